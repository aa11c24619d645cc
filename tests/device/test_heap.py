"""The handheld's memory on an emulated Pico."""

import random
import re

import pytest

from dev.emulator import EmulatedPico
from picomind.board.setting_keys import BUTTONS
from picomind.board.settings import parse_settings
from small_heap import BUDGET_KB, files_with_heap

WIRING = parse_settings(b"layout = panel\ndisplay = ssd1306\nbuzzer_pin = 20\nlanguage = en")
PINS = dict(zip(BUTTONS, WIRING.button_pins, strict=True))
CHANGES = """
game classic|game super|game words-5|game words-6|pegs 3|pegs 6|colours 8|colours 10|repeats off
guesses 0|guesses 15|guesses usual|cheat on|cheat off|strategy best|strategy optimal|strategy knuth
strategy entropy|strategy sampler|strategy lexicographic|strategy stride|strategy census
"""


def pico_with(uf2, heap_kb):
    pico = EmulatedPico(uf2, files_with_heap(heap_kb, WIRING.text()), wiring=WIRING)
    pico.skip_lesson()
    return pico


def reply(pico, line, pattern):
    pico.command(line)
    while True:
        printed = pico.wait_for("\n", 60_000)
        assert not re.search("Crash|Error|too little memory", printed), printed
        if re.search(pattern, printed):
            return printed


def open_home(pico):
    pico.press(PINS["back"])
    assert "too little" not in pico.wait_for("Home")
    pico.release(PINS["back"])
    pico.run_for(300)


def guess_hint_and_home(pico, prompt):
    length, unit = re.search(r"(\d) (pegs|letters)", prompt).groups()
    guess = ("stream" if unit == "letters" else "012345")[: int(length)]
    if "Guess 2" in reply(pico, guess, "Guess 2|found"):
        reply(pico, "hint", "Try")
    open_home(pico)
    pico.tap(PINS["back"], 60, 600)
    pico.read()


def change_rules(pico, change):
    """All that it says about the change. After a restart, a note follows the prompt."""
    pico.command(f"set {change}")
    said = ""
    while not re.search("Guess 1 |Guess 1[?]|Sorry|Try|found", said):
        said += pico.wait_for("\n", 60_000)
    pico.run_for(300)
    said += pico.read()
    assert not re.search("Crash|Error|cannot go on", said), said
    return said


def test_a_hundred_changes_of_rules_are_made(stock_uf2, slow):
    """Only the 255 rows of a game with no limit may not fit, beside the constraint search."""
    if not slow:
        pytest.skip("takes hours; set PICOMIND_SLOW=1")
    pico = pico_with(stock_uf2, BUDGET_KB)
    rng = random.Random(1)
    made = 0
    while made < 100:
        change = rng.choice(re.split(r"[|\n]", CHANGES.strip()))
        said = change_rules(pico, change)
        print(made, change, said.splitlines()[1:], pico.output.count(b"soft reboot"))
        if "too little memory" in said:
            assert change == "guesses 0" or "Guess 1?" in said, said
        elif "Guess 1" in said:
            made += 1
            guess_hint_and_home(pico, said)


def test_a_game_that_does_not_fit_after_the_restart_leaves_the_old_game(stock_uf2):
    pico = pico_with(stock_uf2, BUDGET_KB)
    change_rules(pico, "pegs 6")
    change_rules(pico, "guesses 0")
    said = change_rules(pico, "colours 8")
    assert "too little memory" in said and "6 pegs, 6 colours. Guess 1?" in said


def test_the_largest_game_is_played_with_the_console_and_home(stock_uf2):
    """Their names are more than MicroPython's first tables hold."""
    pico = pico_with(stock_uf2, BUDGET_KB)
    guess_hint_and_home(pico, reply(pico, "set game super", "Guess 1"))
    restarts = pico.output.count(b"soft reboot")
    reply(pico, "12345", "Guess 3")
    assert pico.output.count(b"soft reboot") == restarts


def test_rules_that_do_not_fit_are_declined_and_the_game_goes_on(stock_uf2):
    pico = pico_with(stock_uf2, BUDGET_KB - 5)
    reply(pico, "0011", "Guess 2")
    pico.command("set game super")
    pico.wait_for("too little memory", 30_000)
    reply(pico, "0123", "Guess 3")


def test_home_levels_puzzles_and_the_menu_fit(stock_uf2):
    pico = pico_with(stock_uf2, BUDGET_KB)

    def from_home(presses, until):
        open_home(pico)
        for button in presses.split():
            pico.tap(PINS[button], 60, 1500 if button == "ok" else 200)
        assert "Sorry" not in pico.wait_for(until, 20_000)

    from_home("left ok ok ok", "Level 1")
    from_home("right right right ok left ok ok", "one code fits")
    from_home("left left ok ok ok", "Guess 1")
    from_home("left left left left ok right up ok ok", "5 pegs")
    from_home("left left ok", "stars")
