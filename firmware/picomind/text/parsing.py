"""Reads a choice, a number or a switch as a person types it. These functions allocate."""

from picomind.text.errors import input_error
from picomind.text.message import Message
from picomind.text.words import key_name, quoted


def parse_choice(text: str, what: "str | Message", choices: "tuple[str, ...]") -> str:
    if key_name(text) not in choices:
        raise input_error("bad.choice", what=what, choices=choices, text=quoted(text))
    return key_name(text)


def parse_number(text: str, what: "str | Message", low: int, high: int) -> int:
    text = text.strip()
    if not text or len(text) > 10 or text.strip("0123456789") or not low <= int(text) <= high:
        raise input_error("bad.number", what=what, low=low, high=high, text=quoted(text))
    return int(text)


def parse_switch(text: str, what: "str | Message") -> bool:
    if key_name(text) not in ("yes", "on", "true", "1", "no", "off", "false", "0"):
        raise input_error("bad.switch", what=what, text=quoted(text))
    return key_name(text) in ("yes", "on", "true", "1")
