"""A kernel before it is compiled."""

import marshal
from collections.abc import Callable, Iterator
from typing import Any


class Kernel:
    """A function for Numba, which may call others of its kind. `options` are those of `njit`."""

    def __init__(self, function: Callable[..., Any], **options: Any) -> None:
        self.function = function
        self.options = options

    def globals_used(self) -> dict[str, Any]:
        scope = self.function.__globals__
        return {name: scope[name] for name in self.function.__code__.co_names if name in scope}

    def essence(self, seen: set["Kernel"]) -> Iterator[object]:
        """All that its machine code depends on."""
        if self not in seen:
            seen.add(self)
            code = self.function.__code__
            yield code.co_code, marshal.dumps(code.co_consts, 2), code.co_names, self.options
            for value in self.globals_used().values():
                if isinstance(value, Kernel):
                    yield from value.essence(seen)
                elif isinstance(value, int):
                    yield value
