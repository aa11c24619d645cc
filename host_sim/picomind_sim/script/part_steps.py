"""The arguments of the steps for a fork's own parts: `pin`, `uart` and `clock`."""

from binascii import unhexlify

from picomind.text.errors import InputError
from picomind.text.parsing import parse_number
from picomind.text.words import quoted, split_words
from picomind_sim.pico.chip import PIN_COUNT, SUPPLY_VOLTS
from picomind_sim.pico.stand_ins.time import localtime, mktime

_LED_PIN = 25
_VOLTS = {"low": 0, "0": 0, "high": SUPPLY_VOLTS, "1": SUPPLY_VOLTS, "free": None}
_CLOCK_FIELDS = (
    ("the year", 2000, 2037),
    ("the month", 1, 12),
    ("the day", 1, 31),
    ("the hour", 0, 23),
    ("the minute", 0, 59),
    ("the second", 0, 59),
)


def parse_pin(text: str) -> int:
    digits = text.lower().replace("gpio", "").replace("gp", "")
    return _LED_PIN if digits == "led" else parse_number(digits, "the pin", 0, PIN_COUNT - 1)


def parse_pin_setting(text: str) -> "tuple[int, float | None]":
    """The pin and its volts, from `2 low` or `GP26 1.65 V`."""
    words = text.lower().replace("=", " ").split() + [""]
    pin, value = parse_pin(words[0]), "".join(words[1:]).replace(",", ".")
    if value in _VOLTS:
        return pin, _VOLTS[value]
    digits = value[:-1].replace(".", "", 1)
    in_volts = value.endswith("v") and digits and not digits.strip("0123456789")
    if in_volts and float(value[:-1]) <= SUPPLY_VOLTS:
        return pin, float(value[:-1])
    raise InputError(
        "a pin is high, low, free, or at 0 V to 3.3 V, not %s; write volts with their V"
        % quoted(value)
    )


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] and text[0] in "\"'" else text


def parse_uart_data(text: str, ending: str = "") -> "tuple[int, bytes]":
    """The UART and its bytes, from `0 hello` or `1 hex 7e ff`. Only text gets the `ending`."""
    words = text.split(None, 1) + [""]
    if len(words) < 3:
        raise InputError("uart takes 0 or 1, and then text, or hex and some bytes")
    uart = parse_number(words[0], "the UART", 0, 1)
    if words[1].lower().split()[0] != "hex":
        return uart, (_unquoted(words[1]) + ending).encode()
    groups = [each.replace("0x", "") for each in split_words(words[1])[1:]]
    if not groups or any(len(each) % 2 or each.strip("0123456789abcdef") for each in groups):
        raise InputError("hex takes two hexadecimal digits for each byte, such as: hex 7e ff 06")
    return uart, unhexlify("".join(groups))


def parse_clock(text: str) -> "tuple[int, ...]":
    """From `2026-12-24 18:30`. The time of day, or its seconds, may be left out."""
    words = "".join(" " if char in "-/:.tT" else char for char in text).split()
    if len(words) not in (3, 5, 6) or len(words[0]) != 4:
        raise InputError("clock takes the year first, such as: clock 2026-12-24 18:30")
    fields = tuple(parse_number(word, *field) for word, field in zip(words, _CLOCK_FIELDS))
    if localtime(mktime(fields[:3] + (0,) * 5))[:3] != fields[:3]:
        raise InputError("that month has no day %d" % fields[2])
    return fields
