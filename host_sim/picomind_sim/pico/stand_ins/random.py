"""`random`, from the simulator's seed."""

from picomind_sim.pico import chip as _chip
from picomind_sim.pico import stand_ins as _stand_ins


def __getattr__(name: str) -> object:
    raise _stand_ins.not_modelled("random", name)


def seed(n: "int | None" = None) -> None:
    if n is not None:
        _chip.Chip.current.seed = n & 0x3FFFFFFF


def getrandbits(n: int) -> int:
    if not 0 <= n <= 32:
        raise ValueError("bits must be 32 or less")
    bits = _chip.Chip.current.random_bits()
    return bits >> 30 - n if n <= 30 else bits << n - 30 | getrandbits(n - 30)


def randrange(start: int, stop: "int | None" = None, step: int = 1) -> int:
    if stop is None:
        start, stop = 0, start
    count = -((start - stop) // step)
    if count <= 0:
        raise ValueError("empty range")
    return start + step * (getrandbits(30) % count)


def randint(a: int, b: int) -> int:
    return randrange(a, b + 1)


def choice(sequence: "list[object]") -> object:
    return sequence[randrange(len(sequence))]


def random() -> float:
    return getrandbits(30) / (1 << 30)


def uniform(a: float, b: float) -> float:
    return a + (b - a) * random()
