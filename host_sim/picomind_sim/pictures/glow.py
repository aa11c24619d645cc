"""How the bytes on the LED wire look on a screen."""

from collections.abc import Iterable, Sequence

Colour = tuple[int, int, int]

UNLIT: Colour = (30, 32, 38)
_DEFAULT_PEAK = 36


def exposure(leds: Iterable[Sequence[int]]) -> int:
    """The byte that is drawn as full light. Like an eye, it adapts to a bright strip."""
    return max([_DEFAULT_PEAK, *(max(led) for led in leds)])


def glow(led: Sequence[int], full: int) -> Colour:
    """An LED's light is linear in its bytes, and a screen's is not."""
    red, green, blue = (
        round(dark + (255 - dark) * (byte / full) ** 0.5)
        for byte, dark in zip(led, UNLIT, strict=True)
    )
    return red, green, blue
