"""A colour screen on the bus of an emulated Pico, at its real speed."""

import pytest

from dev.emulator import EmulatedPico
from picomind.board.settings import parse_settings
from picomind.board.wiring import wired
from small_heap import PLAIN_KB, files_with_heap

_APART_MS = 133


class Player:
    def __init__(self, uf2, text):
        wiring = parse_settings(text.encode())
        self.pins = dict(wired(wiring))
        self.pico = EmulatedPico(uf2, files_with_heap(PLAIN_KB, text), wiring=wiring)
        self.painted = self.pico.parts.painted_ms
        self.pico.run_until(lambda: self.pico.parts.models.display.light)
        self.power_on_ms = self.pico.now_ms

    def tap(self, name):
        """Return how long it took to show, from the pin to the first tile."""
        start, before = self.pico.now_ms, len(self.painted)
        self.pico.tap(self.pins[name], 70, _APART_MS - 70)
        return min(self.painted[before:], default=start + _APART_MS) - start

    def opens(self, name, held_ms=0):
        """Return how long the new screen took, from the release or the end of a hold."""
        self.pico.run_for(800)
        self.pico.press(self.pins[name])
        self.pico.run_for(held_ms or 100)
        start = self.pico.now_ms
        if not held_ms:
            self.pico.release(self.pins[name])
        self.pico.run_for(700)
        self.pico.release(self.pins[name])
        whole = [at for at in self.painted if at > start]
        while len(whole) > 1 and whole[-1] - whole[-3] > 20:  # the line that shows a press
            whole.pop()
        return whole[-1] - start


@pytest.mark.parametrize("kit", ["pico-lcd-1.3", "pico-display-2"])
def test_it_is_quick_and_loses_no_press(stock_uf2, kit):
    player = Player(stock_uf2, f"kit = {kit}\nguided = no")
    pico = player.pico
    pico.run_for(300)
    presses = [player.tap(name) for name in ("up", "right", "up", "up", "right", "right", "up")]
    pico.run_for(200)
    assert pico.read().splitlines()[-1].endswith("green blue red [green]")
    player.opens("ok")
    screens = {"look back": player.opens("back"), "return": player.opens("ok")}
    screens["Home"] = player.opens("back", 620)
    presses += [player.tap("right") for _ in range(5)]
    screens["settings"] = player.opens("ok")
    assert "Settings" in pico.read().splitlines()[-1]
    screens["game"] = player.opens("back")
    print("FIGURE", kit, player.power_on_ms, presses, screens)
    assert player.power_on_ms <= 2000 and max(presses) <= 50 and max(screens.values()) <= 200
