"""How a message names a remedy: as a keyword of the library, or as an option of a command."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Naming(Protocol):
        def __call__(self, name: str, value: object = None) -> str: ...


def as_keyword(name: str, value: object = None) -> str:
    return name if value is None else "%s=%r" % (name, value)


def as_option(name: str, value: object = None) -> str:
    return "--" + name.replace("_", "-") + ("" if value is None else " %s" % value)
