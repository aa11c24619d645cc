"""How hard each channel is driven: gamma, brightness and the current cap, for any kind of LED."""

from picomind.native import const, micropython, ptr8

_PEAKS = (16, 36, 72, 140, 255)  # the level of a full channel, at each brightness
_CHANNEL_MILLIAMPS = const(20)
_DARK_MILLIAMPS = const(1)


@micropython.viper
def _scale(picture: ptr8, length: int, peak: int, levels: ptr8) -> int:
    """Apply a gamma of 2, and return the sum of the levels."""
    total = 0
    while length:
        length -= 1
        value = picture[length]
        if value:
            value = value * (value + 2) * peak + 0x8000 >> 16
            if value == 0 and peak:
                value = 1
            total += value
        levels[length] = value
    return total


class Dimmer:
    def __init__(self, leds: int, max_milliamps: int) -> None:
        self._levels = bytearray(3 * leds)
        spare = max(0, max_milliamps - leds * _DARK_MILLIAMPS)
        self._budget = spare * 255 // _CHANNEL_MILLIAMPS

    def levels(self, picture: bytearray, brightness: int, dimmed: bool = False) -> bytearray:
        """A level for each byte of `picture`. A `brightness` of 0 is dark."""
        peak = _PEAKS[brightness - 1] if brightness else 0
        if dimmed:
            peak //= 4
        while True:
            total = _scale(picture, len(picture), peak, self._levels)
            if total <= self._budget:
                return self._levels
            peak = peak * self._budget // total
