"""`neopixel`. A strip is taken to be wired to whichever free pin it is given."""

from picomind_sim.pico import chip as _chip
from picomind_sim.pico.parts import ws2812 as _ws2812
from picomind_sim.pico.stand_ins import machine as _machine
from picomind_sim.pico.stand_ins import pins as _pins

_TIMINGS = ((800, 1700, 1600, 900), (400, 850, 800, 450))


class NeoPixel:
    ORDER: "tuple[int, ...]" = (1, 0, 2, 3)

    def __init__(
        self, pin: _pins.Pin, n: int, bpp: int = 3, timing: "int | tuple[int, ...]" = 1
    ) -> None:
        pin.init(pin.OUT)
        self.pin, self.n, self.bpp = pin, n, bpp
        self.buf = bytearray(n * bpp)
        self.timing = _TIMINGS[timing != 0] if isinstance(timing, int) else timing
        chip = _chip.Chip.current
        number = _pins.pin_number(pin)
        if number not in chip.strips:
            order = "".join("RGBW"[self.ORDER.index(place)] for place in range(bpp))
            _ws2812.Ws2812Strip(chip, number, n, order, self.timing)

    def __len__(self) -> int:
        return self.n

    def __getitem__(self, index: int) -> "tuple[int, ...]":
        return tuple(self.buf[index * self.bpp + place] for place in self.ORDER[: self.bpp])

    def __setitem__(self, index: int, colour: "tuple[int, ...]") -> None:
        for channel in range(self.bpp):
            if not isinstance(colour[channel], int):
                raise TypeError("can't convert %s to int" % type(colour[channel]).__name__)
            self.buf[index * self.bpp + self.ORDER[channel]] = colour[channel] & 255

    def fill(self, colour: "tuple[int, ...]") -> None:
        for index in range(self.n):
            self[index] = colour

    def write(self) -> None:
        _machine.bitstream(self.pin, 0, self.timing, self.buf)
