"""The handheld's memory on an emulated Pico. PICOMIND_SLOW=1 runs these at full length."""

import json
import random
import re

import pytest

from dev.emulator import EmulatedPico
from picomind.board.settings import parse_settings
from picomind.board.wiring import wired
from picomind.core.notation import format_code
from picomind.core.rules import Rules
from picomind.game.levels import LAST, level_of
from reference import COLOUR_NAMES, score
from small_heap import PLAIN_KB, WIRELESS_KB, files_with_heap

LEDS = "layout = panel\nbuzzer_pin = 20\n"
OLED = LEDS + "display = ssd1306\n"
SCREEN = "kit = pico-lcd-1.3\nbuzzer_pin = 22\n"
PRESETS = ["classic", "super", "words-5", "words-6", "bulls-and-cows"]
CHANGES = """pegs 3|pegs 6|colours 8|colours 10|repeats off|guesses 0|guesses 15|guesses usual
cheat on|cheat off|strategy best|strategy optimal|strategy knuth|strategy entropy|strategy sampler
strategy lexicographic|strategy stride|strategy census"""

CHOICES = {
    "levels": "Guess 1",
    "it guesses": "My guess 1",
    "puzzle": "one code fits",
    "match": "Guess 1",
    "two players": "looks away",
    "settings": "Settings",
    "record": "stars",
    "lesson": "Lesson",
}


class Player:
    def __init__(self, uf2, heap_kb, text):
        wiring = parse_settings(text.encode())
        self.pins = dict(wired(wiring))
        self.pico = EmulatedPico(uf2, files_with_heap(heap_kb, text), wiring=wiring)
        self.pico.skip_lesson()
        self._restarts_waited_for = 0

    @property
    def restarts(self):
        return self.pico.output.count(b"soft reboot")

    def hear(self, pattern):
        """The next line that matches, or that declines. Any question is answered with yes."""
        while True:
            line = self.pico.wait_for("\n", 60_000)
            assert not re.search("Crash|Error|Note", line), line
            if "too little memory" in line:
                assert "UF2 file" in line
                return line
            if re.search(pattern, line) and "soft reboot" not in line:
                return line
            if "Leave this game?" in line:
                self.pico.type("/ok\r")

    def say(self, line, pattern):
        self.pico.type(line + "\r")
        self.pico.wait_for(line + "\r\n", 60_000)
        return self.hear(pattern)

    def pause(self):
        """To read a screen, and for any restart, in whose first second no button is read."""
        self.pico.run_for(1300)
        while self.restarts > self._restarts_waited_for:
            self._restarts_waited_for = self.restarts
            self.pico.run_for(2000)

    def hold(self, button, pattern):
        self.pause()
        self.pico.read()
        self.pico.press(self.pins[button])
        line = self.hear(pattern)
        self.pico.release(self.pins[button])
        self.pico.run_for(700)
        return line

    def tap(self, buttons, pattern):
        for button in buttons.split():
            self.pause()
            self.pico.tap(self.pins[button], 80, 0)
        return self.hear(pattern)

    def saved(self):
        self.pause()
        saves = [data for name, data in self.pico.files().items() if name.endswith(".sav")]
        return json.loads(max(saves, key=lambda data: int(data.split()[2])).split(b"\n")[1])

    def choose(self, choice, words):
        """From Home, by the buttons, and on to those words."""
        said = self.hold("back", "Home")
        while f"Home: {choice}" not in said:
            assert "memory" not in said
            said = self.tap("right", "Home")
        for _ in range(6):
            if words not in said:
                said = self.tap("ok", ".")
        assert words in said

    def guess_hint_and_home(self, prompt):
        """Return what was declined."""
        length, unit = re.search(r"(\d) (pegs|letters|digits)", prompt).groups()
        guess = ("stream" if unit == "letters" else "012345")[: int(length)]
        lines = [self.say(guess, "Guess 2|found")]
        if "Guess 2" in lines[0]:
            lines += [self.hold("ok", "Try"), self.hold("back", "Home")]
            if "memory" not in "".join(lines):
                assert self.tap("back", "Try").split(",")[0] == lines[1].split(",")[0]
            assert len(self.saved()["guesses"]) == 1
        return [line for line in lines if "memory" in line]

    def change_rules(self, count):
        """Return what was declined."""
        rng = random.Random(1)
        changes = [f"game {name}" for name in PRESETS] + re.split(r"[|\n]", CHANGES)
        declined, made = [], 0
        while made < count:
            change = rng.choice(changes)
            said = self.say(f"set {change}", "Guess 1[ ?]|Sorry|Try|found")
            if "memory" in said:
                declined.append(change)
                self.choose("classic", "Guess 1")  # there must be a way out of any game
            elif "Guess 1" in said:
                declined += [f"{change}: {line}" for line in self.guess_hint_and_home(said)]
            made += "memory" in said or "Guess 1" in said
        return declined


def test_no_change_of_rules_is_declined_on_the_plain_image(stock_uf2, slow):
    player = Player(stock_uf2, PLAIN_KB, OLED)
    declined = player.change_rules(count := 100 if slow else 10)
    print("FIGURE restarts", player.restarts)
    assert not declined and player.restarts <= count // 10


def test_nothing_crashes_on_the_wireless_image(stock_uf2, slow):
    player = Player(stock_uf2, WIRELESS_KB, LEDS)
    declined = player.change_rules(100 if slow else 10)
    print("FIGURE restarts", player.restarts, "declined", declined)
    for name in PRESETS[::-1]:
        player.choose("classic", "Guess 1")
        assert not player.guess_hint_and_home(player.say(f"set game {name}", "Guess 1"))


def test_every_choice_of_home_fits_the_wireless_image(stock_uf2):
    player = Player(stock_uf2, WIRELESS_KB, LEDS)
    for choice, words in CHOICES.items():
        player.choose(choice, words)
    assert b"too little" not in player.pico.output


@pytest.mark.parametrize(
    ("heap_kb", "text", "game"),
    [
        (WIRELESS_KB, LEDS, "mode match"),
        (WIRELESS_KB, LEDS, "level 92"),
        (PLAIN_KB, SCREEN, "level 55"),
    ],
)
def test_the_device_can_take_its_turn_also_after_a_power_cut(stock_uf2, heap_kb, text, game):
    player = Player(stock_uf2, heap_kb, text)
    player.say(f"set {game}", "Guess 1")
    secret = player.saved()["secret"]
    presses = " right ".join("up " * (secret >> shift & 31) for shift in (15, 10, 5, 0))
    player.tap(presses + " ok", "found")
    said = player.tap("ok", "ready|My guess")
    if "ready" in said:  # the words before its turn may be declined instead
        player.tap("ok", "My guess 1")
    assert "My guess 2" in player.tap("right ok", "My guess 2")
    player.pause()
    player.pico.power_cycle()
    assert "My guess 2" in player.hear("My guess")


def test_a_restart_finds_room_beside_the_words_before_its_turn(stock_uf2):
    player = Player(stock_uf2, WIRELESS_KB, LEDS)
    player.say("set mode match", "Guess 1")
    player.say(format_code(player.saved()["secret"], Rules()), "found")
    player.tap("ok", "ready")
    player.pico.run_for(3000)  # through the save that a pause brings
    assert "My guess 1" in player.tap("right", "My guess")


def test_every_game_plays_on_a_colour_screen(stock_uf2):
    player = Player(stock_uf2, PLAIN_KB, SCREEN)
    for name in PRESETS[::-1]:
        assert not player.guess_hint_and_home(player.say(f"set game {name}", "Guess 1"))
    for line in ("set mode puzzle", "set mode pico-guesses", "set game super", "set game words-6"):
        assert "memory" not in player.say(line, "one code fits|My guess 1")


def test_the_levels_need_no_restart_on_the_plain_image(stock_uf2, slow):
    """Each has a hint or a fact, and is then passed with the code from its save."""
    player = Player(stock_uf2, PLAIN_KB, LEDS)
    for level in range(1, LAST + 1, 1 if slow else 8):
        setup = level_of(level)[0]
        if slow and level > 1:
            said = player.tap("ok", f"Level {level}\\b")
            while "Guess" not in said:
                said = player.tap("ok", ".")
        else:
            said = player.say(f"set level {level}", f"Level {level}\\b")
        rules = Rules(setup.pegs, setup.colours)
        player.say("why" if setup.mode == "puzzle" else "hint", ".")
        while "!" not in said:
            said = player.say(format_code(player.saved()["secret"], rules), r"Guess \d|!")
        if setup.mode == "match":
            said = player.tap("ok", "ready|My guess")
            said = said if "My guess" in said else player.tap("ok", "My guess")
            while guess := re.search(r"My guess .*? is ([\w ]+)", said):
                colours = [COLOUR_NAMES.index(name) for name in guess[1].split()]
                exact, misplaced = score(colours, (3, 2, 1, 0))
                said = player.tap("up " * exact + "right " * misplaced + "ok", "clue\\?|star")
        assert player.saved()["stars"][level - 1] != "0", said
    assert player.restarts == 0
