"""The errors that a person can put right. A program gets English, and the handheld the message."""

from picomind.native import ON_PICO
from picomind.text.catalogue import english
from picomind.text.message import Message


class InputError(ValueError):
    """Bad input. The message is one line that names the cause and the remedy."""


class _InEnglish:
    """To read a second catalogue takes a Pico's time and heap, so it waits until someone asks."""

    def __init__(self, message: Message) -> None:
        self._message = message

    def __str__(self) -> str:
        return english(self._message)


def input_error(name: str, **arguments: object) -> InputError:
    message = Message(name, **arguments)
    error = InputError(_InEnglish(message) if ON_PICO else english(message))
    error.message = message  # type: ignore[attr-defined]
    return error


def reason_of(error: InputError) -> object:
    """As the argument of a message. An error that is meant for the board's owner has only words."""
    return getattr(error, "message", None) or str(error)
