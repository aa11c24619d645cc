"""What is to be said, free of its wording. A catalogue puts it into words. These allocate."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    Saying: TypeAlias = "Message | str | Sequence[Saying]"
    """A message; just its name, which a tick can pass on; or a list of sentences."""


class Message:
    """An argument is a number, a person's text, another message, a code, or a list of these."""

    fallback = ""
    """What to say if the catalogue lacks it, where that is no fault."""

    def __init__(self, name: str, **arguments: object) -> None:
        self.name = name
        self.arguments = arguments


def term(kind: str, name: str) -> Message:
    """The word for something that has a name already, and that a fork may have added."""
    message = Message(kind + "." + name.replace(" ", "-"))
    message.fallback = name
    return message
