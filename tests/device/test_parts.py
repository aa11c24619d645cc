"""The keypad, the display and the buzzer, on the buses of an emulated Pico."""

import re

import pytest

from dev.bench.device import heap_in_use
from dev.emulator import EmulatedPico
from picomind.board.settings import parse_settings
from picomind.board.wiring import button_names, wired
from reference import COLOUR_NAMES, all_codes, fitting
from small_heap import PLAIN_KB, files_with_heap


class Player:
    """`slowest` is the longest wait from a press to a change of hue."""

    def __init__(self, uf2, text):
        self.wiring = parse_settings(text.encode())
        self.pico = EmulatedPico(uf2, files_with_heap(PLAIN_KB, text), wiring=self.wiring)
        self.slowest = 0

    def hues(self):
        return [byte > 0 for byte in self.pico.frames[-1].data[:12]]

    def move(self, name, down):
        pico = self.pico
        if self.wiring.buttons == "keypad":
            key = button_names(self.wiring).index(name)
            pico.parts.models.keypad.keys[key].outside = 0 if down else None
        else:
            (pico.press if down else pico.release)(dict(wired(self.wiring))[name])

    def press(self, name, changes_hue=False):
        before, start = self.hues(), self.pico.now_ms
        self.move(name, True)
        if changes_hue:
            self.pico.run_until(lambda: self.hues() != before)
            self.slowest = max(self.slowest, self.pico.frames[-1].at_ms - start)
        self.pico.run_for(start + 80 - self.pico.now_ms)
        self.move(name, False)
        self.pico.run_for(53)  # so that presses are 133 ms apart

    def win(self):
        candidates, shown = all_codes(4, 6), (0, 0, 0, 0)
        self.pico.wait_for("Guess 1")
        while True:
            self.pico.run_for(600)
            guess = candidates[len(candidates) // 27]
            first_row = len(candidates) == 1296 or self.wiring.buttons == "keypad"
            for colour, before in zip(guess, shown, strict=True):
                self.press(COLOUR_NAMES[colour], first_row and colour != before)
            self.pico.read()
            self.press("ok")
            line = ""
            while "misplaced" not in line and "found it" not in line:
                line = self.pico.wait_for("\n")
                assert "Crash" not in line and "Note" not in line, line
            if "found it" in line:
                self.pico.run_for(1200)
                return
            clue = tuple(map(int, re.search(r"(\d) in place, (\d) misplaced", line).groups()))
            candidates, shown = fitting(candidates, [(guess, clue)]), guess


WITH_A_DISPLAY = (
    "layout=panel;buttons=colours;display=sh1106;buzzer_pin=20",
    "kit=rgb-keypad;display=ssd1306;buzzer_pin=20",
)


@pytest.mark.parametrize("text", ["kit=rgb-keypad", *WITH_A_DISPLAY])
def test_a_game_is_won_within_the_budgets(stock_uf2, text):
    player = Player(stock_uf2, text.replace(";", "\n") + "\nguided=no")
    player.win()
    parts = player.pico.parts
    assert 20 < player.slowest <= 50
    if parts.models.display:
        assert re.match("Found! .*●●●● You found it", " ".join(parts.models.display.lines()))
        assert any(abs(hertz - 523) < 3 for _, hertz in parts.tones)
    print("FIGURE", text, player.slowest, heap_in_use(player.pico))


def test_the_keypad_counts_a_key_twice_while_the_oled_is_full_of_rows(stock_uf2):
    player = Player(
        stock_uf2, "kit=rgb-keypad\ndisplay=ssd1306\nbuzzer_pin=20\nguided=no\ncheat=on"
    )
    player.pico.wait_for("Guess 1")
    for pair in ("red green", "green red", "blue cyan", "cyan blue", "red cyan", "cyan red"):
        names = [name for name in pair.split() for _ in range(2)]
        player.pico.run_for(1500)
        for name in [*names, "ok"]:
            player.press(name)
        player.pico.wait_for(" ".join(names) + ":", 5000)
