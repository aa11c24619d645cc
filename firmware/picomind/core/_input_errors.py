"""The errors that a player can cause. A program gets English, and the handheld the message."""

from picomind.core._catalogue import english
from picomind.core._message import Message
from picomind.core.errors import InputError


def input_error(name: str, **arguments: object) -> InputError:
    message = Message(name, **arguments)
    error = InputError(english(message))
    error.message = message  # type: ignore[attr-defined]
    return error


def reason_of(error: InputError) -> object:
    """As the argument of a message. An error that is meant for the board's owner has only words."""
    return getattr(error, "message", None) or str(error)
