"""`time`, on the virtual clock."""

from picomind_sim.pico import chip as _chip
from picomind_sim.pico import stand_ins as _stand_ins

_MASK = _chip.TICKS_MASK
_HALF = _MASK >> 1
_DAY_OF_1970 = 719469
_gmtime = __import__("time").gmtime


def __getattr__(name: str) -> object:
    raise _stand_ins.not_modelled("time", name)


def ticks_ms() -> int:
    chip = _chip.Chip.current
    chip.read_clock()
    return chip.ticks_ms


def ticks_us() -> int:
    chip = _chip.Chip.current
    chip.read_clock()
    return 1000 * chip.now_ms + chip.spent_us & _MASK


ticks_cpu = ticks_us


def ticks_add(ticks: int, delta: int) -> int:
    return ticks + delta & _MASK


def ticks_diff(ticks1: int, ticks2: int) -> int:
    return (ticks1 - ticks2 + _HALF + 1 & _MASK) - _HALF - 1


def sleep_ms(ms: int) -> None:
    if not isinstance(ms, int):
        raise TypeError("can't convert %s to int" % type(ms).__name__)
    _chip.Chip.current.advance(ms)


def sleep_us(us: int) -> None:
    chip = _chip.Chip.current
    total = chip.spent_us + max(0, us)
    chip.advance(total // 1000)
    chip.spent_us = total % 1000


def sleep(seconds: float) -> None:
    sleep_us(round(1_000_000 * seconds))


def time() -> int:
    return _chip.Chip.current.clock_ms() // 1000


def time_ns() -> int:
    return 1_000_000 * _chip.Chip.current.clock_ms()


def localtime(secs: "int | None" = None) -> "tuple[int, ...]":
    """A Pico knows no time zone."""
    return tuple(_gmtime(time() if secs is None else secs))[:8]


gmtime = localtime


def mktime(local_time: "tuple[int, ...]") -> int:
    if len(local_time) not in (8, 9):
        raise TypeError("mktime needs a tuple of length 8 or 9")
    year, month, day, hour, minute, second = local_time[:6]
    # Counted from March, a year has its leap day last.
    year, month = divmod(12 * year + month - 3, 12)
    days = 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day
    return ((days - _DAY_OF_1970) * 24 + hour) * 3600 + minute * 60 + second
