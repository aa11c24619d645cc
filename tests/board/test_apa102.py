"""What APA102 LEDs and a Pico's SPI ask of the firmware."""

import pytest

from builds import built
from picomind_sim.pico.chip import Chip
from picomind_sim.pico.parts.apa102 import Apa102Strip


@pytest.mark.parametrize(("leds", "ending"), [(8, 5), (16, 6), (144, 14)])
def test_a_frame_that_ends_too_soon_shows_only_with_the_next(leds, ending):
    strip = Apa102Strip(Chip({}), (18, 19, -1), leds, "BGR")

    def shown_after(level, zeros):
        strip.clock_in(19, True, bytes(4) + bytes([255, level, 0, 0]) * leds + bytes(zeros), 1)
        return strip.led(0)[2]

    assert [shown_after(1, ending), shown_after(2, ending - 1), shown_after(3, 4)] == [1, 1, 2]


def after_a_sleep():
    simulator = built("kit=rgb-keypad;sleep_seconds=5")
    simulator.unplug()
    simulator.wait(6000)
    simulator.press("red")
    assert simulator._pico.light_sleeps > 0
    return simulator._pico.strip.hz


def test_spi_keeps_its_speed_after_a_light_sleep():
    assert after_a_sleep() == 4_000_000


def test_a_bus_that_is_not_set_again_runs_too_fast(monkeypatch):
    from picomind_sim.pico.stand_ins.buses import SPI

    init = SPI.init
    monkeypatch.setattr(
        SPI, "init", lambda bus, *given, **more: given and init(bus, *given, **more)
    )
    assert after_a_sleep() > 10_000_000
