"""Books on an emulated Pico's littlefs. Times are counted cycles, so they never vary."""

import pytest

from dev import emulator

PROGRAM = """
import micropython
from time import ticks_diff, ticks_us
from picomind.breakers import make_breaker
from picomind.breakers.book_file import BookFile
from picomind.core.history import History
from picomind.core.rng import Rng
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace, open_shipped_book

def measure(name, rules):
    start = ticks_us()
    BookFile(open_shipped_book(name))
    opening = ticks_diff(ticks_us(), start)
    workspace = Workspace(rules)
    breaker = make_breaker(name, workspace)
    history = History()
    rng = Rng(1)
    slowest = 0
    micropython.heap_lock()
    try:
        for seed in range(12):
            breaker.new_game(seed)
            secret = rules.random_code(rng)
            history.turns = 0
            while not history.turns or breaker.guess != secret:
                start = ticks_us()
                breaker.begin(history)
                assert breaker.step()
                slowest = max(slowest, ticks_diff(ticks_us(), start))
                history.add(breaker.guess, workspace.scorer.clue(breaker.guess, secret))
    finally:
        micropython.heap_unlock()
    print(opening, slowest)
"""


@pytest.mark.parametrize(("name", "rules"), [("optimal-5", "Rules()"), ("super", "Rules(5, 8)")])
def test_a_book_opens_and_moves_at_once(stock_uf2, name, rules):
    pico = emulator.EmulatedPico(stock_uf2, emulator.game_files(PROGRAM, main=False))
    opening_us, move_us = map(int, pico.exec(f"{PROGRAM}\nmeasure({name!r}, {rules})").split())
    print(f"{name}: opened in {opening_us} us, slowest move {move_us} us")
    assert opening_us < 100_000
    assert move_us < 10_000
