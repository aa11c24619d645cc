"""One measured figure."""

import dataclasses


@dataclasses.dataclass(frozen=True)
class Figure:
    """`key` names it in the JSON and `label` in the table. `target` is its upper bound."""

    key: str
    label: str
    value: float
    unit: str
    target: float | None = None

    def missed(self) -> bool:
        return self.target is not None and self.value > self.target
