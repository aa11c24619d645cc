"""The catalogue as the Play view speaks it: of taps and a board, not of buttons and lights."""

from picomind.text.catalogue import Catalogue

INSTEAD = "page.instead."
"""Before a message's name, it names the wording that the Play view has in its place."""


class Words(Catalogue):
    def __init__(self, language: str) -> None:
        self._known: dict[str, str] = {}
        super().__init__(language)

    def template(self, name: str) -> str:
        if name not in self._known:
            try:
                self._known[name] = super().template(INSTEAD + name)
            except KeyError:
                self._known[name] = super().template(name)
        return self._known[name]
