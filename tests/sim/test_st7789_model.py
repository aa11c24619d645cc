"""The model of the colour screen, driven with the makers' numbers and none of the game's.

They are from Waveshare's `Pico_code` for its two boards, and from `drivers/st7789` in
pimoroni/pimoroni-pico. Each row is the byte for the order of writing, and the window's corner.
"""

import pytest

from picomind_sim.pico.chip import Chip
from picomind_sim.pico.parts.st7789 import St7789Panel
from picomind_sim.pico.storage import MemoryFiles

RED, GREEN, WHITE, BLACK = b"\xf8\x00", b"\x07\xe0", b"\xff\xff", b"\x00\x00"
UPRIGHT = [
    ("240x240", 0x70, 0, 0),
    ("240x135", 0x70, 40, 53),
    ("320x240", 0x70, 0, 0),
    ("240x240", 0x64, 0, 0),
]
TURNED = [  # and the corners of the glass in which the first pixel and the first row's last land
    ("240x240", 0x04, 0, 0, (0, 239), (0, 0)),
    ("240x240", 0xC4, 0, 80, (239, 0), (239, 239)),
    ("240x240", 0xA0, 80, 0, (239, 239), (0, 239)),
    ("320x240", 0xB0, 0, 0, (319, 239), (0, 239)),
    ("240x135", 0x00, 52, 40, (0, 134), (0, 0)),
]


class Bench:
    def __init__(self, size, order=0x70, leaving_out=None):
        self.chip = Chip(MemoryFiles())
        self.panel = St7789Panel(self.chip, size, [18, 19, -1, 16, -1, -1])
        for code, *values in ((0x3A, 5), (0x36, order), (0x21,), (0x11,), (0x29,)):
            if code != leaving_out:
                self.command(code, bytes(values))

    def command(self, code, data=b""):
        self.panel.receive(bytes([code]), False)
        if data:
            self.panel.receive(data, True)

    def paint(self, left, top, width, height):
        """White, but for a red pixel and a green one at the ends of the first row."""
        for code, first, length in ((0x2A, left, width), (0x2B, top, height)):
            self.command(code, first.to_bytes(2, "big") + (first + length - 1).to_bytes(2, "big"))
        self.command(0x2C, RED + WHITE * (width - 2) + GREEN + WHITE * width * (height - 1))

    def at(self, x, y):
        return self.panel.line(y)[2 * x : 2 * x + 2]

    def is_covered(self):
        return self.panel.pixels().count(WHITE) == self.panel.width * self.panel.height - 2


@pytest.mark.parametrize(("size", "order", "left", "top"), UPRIGHT)
def test_a_maker_s_window_covers_the_glass_upright(size, order, left, top):
    bench = Bench(size, order)
    width, height = map(int, size.split("x"))
    bench.paint(left, top, width, height)
    assert (bench.at(0, 0), bench.at(width - 1, 0)) == (RED, GREEN) and bench.is_covered()


@pytest.mark.parametrize(("size", "order", "left", "top", "first", "last"), TURNED)
def test_their_other_turns_cover_it_too(size, order, left, top, first, last):
    bench = Bench(size, order)
    sides = [int(side) for side in size.split("x")]
    bench.paint(left, top, *(sides if order & 0x20 else sides[::-1]))
    assert (bench.at(*first), bench.at(*last)) == (RED, GREEN) and bench.is_covered()


@pytest.mark.parametrize(("left", "top"), [(0, 0), (39, 53), (41, 53), (40, 52), (40, 54)])
def test_a_window_that_is_out_by_one_leaves_noise_at_an_edge(left, top):
    bench = Bench("240x135")
    bench.paint(left, top, 240, 135)
    assert b"\x5a\xc3" in bench.panel.pixels()


@pytest.mark.parametrize(
    ("leaving_out", "seen"),
    [(0x21, b"\x07\xff"), (0x11, BLACK), (0x29, BLACK), (0x3A, b"\x5a\xc3")],
)
def test_each_step_of_setting_it_up_is_needed(leaving_out, seen):
    bench = Bench("240x240", leaving_out=leaving_out)
    bench.paint(0, 0, 240, 2)
    assert bench.at(0, 0) == seen


def test_it_does_not_wake_too_soon_after_a_reset():
    bench = Bench("240x240")
    bench.command(0x01)
    for waited_ms, lit in ((10, False), (120, True)):
        bench.chip.now_ms = waited_ms
        bench.command(0x11)
        bench.command(0x29)
        assert bool(bench.panel.light) == lit
