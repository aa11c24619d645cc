"""The memory rules: a tick allocates nothing, and no integer in it outgrows a Pico's."""

import subprocess

import pytest

from compiled import compiled_firmware
from picomind_sim.desktop.micropython import lay_out
from range_check import add_checks, copy_firmware, on_cpython, plant

LOCKED = """
import micropython
from portable import whole_games
whole_games.guard_ticks(micropython.heap_lock, micropython.heap_unlock)
whole_games.%s
print(whole_games.guarded_ticks)
"""
RANGE_CHECKED = """
import checks
from portable import whole_games
def switch(on):
    checks.active[0] = on
whole_games.guard_ticks(lambda: switch(True), lambda: switch(False))
whole_games.%s
print(whole_games.guarded_ticks)
"""
TOUR = """everything()
from portable import from_home
from_home.tour(whole_games.Simulator(1, "panel", guided=True))"""


def test_whole_games_run_with_the_heap_locked(micropython):
    assert int(micropython(LOCKED % "everything()")) > 20_000


def test_the_lock_catches_a_planted_allocation(micropython, tmp_path):
    plant(
        copy_firmware(tmp_path),
        "ui/screens/guess.py",
        "scene = self.scene",
        "scene = [self.scene][0]",
    )
    with pytest.raises(AssertionError, match="MemoryError"):
        micropython(LOCKED % "classic('board')", first_on_path=tmp_path)


@pytest.mark.long
def test_no_integer_leaves_31_bits(micropython, tmp_path):
    add_checks(copy_firmware(tmp_path), in_kernels=False)
    output = micropython(RANGE_CHECKED % TOUR, "-X", "heapsize=8m", first_on_path=tmp_path)
    assert int(output) > 20_000


@pytest.mark.long
def test_the_range_check_catches_an_overflow_that_the_lock_misses(micropython, tmp_path):
    package = copy_firmware(tmp_path)
    plant(package, "core/rng.py", "self._draw() << 15 |", "self._draw() << 20 >> 5 |")
    micropython(LOCKED % "classic('board')", first_on_path=tmp_path)
    add_checks(package, in_kernels=False)
    with pytest.raises(AssertionError, match="no small integer"):
        micropython(RANGE_CHECKED % "classic('board')", "-X", "heapsize=8m", first_on_path=tmp_path)


def test_no_kernel_leaves_32_bits(tmp_path):
    add_checks(copy_firmware(tmp_path), in_kernels=True)
    done = on_cpython(tmp_path, RANGE_CHECKED % "classic('stick')")
    assert done.returncode == 0, done.stderr


def test_the_kernel_check_catches_a_planted_overflow(tmp_path):
    package = copy_firmware(tmp_path)
    plant(package, "board/outputs/dimmer.py", "total += value", "total += value << 28 >> 28")
    add_checks(package, in_kernels=True)
    assert "no 32-bit word" in on_cpython(tmp_path, RANGE_CHECKED % "classic('stick')").stderr


RULE_CHANGES = """
import gc
from picomind_sim.heap.cap import Cap
cap = Cap(%d)
cap.load_firmware(["board.pico", "start", "device"])
from picomind_sim.simulator import Simulator
from picomind_sim.heap.capped_job import _renew_at_each_start
_renew_at_each_start(cap)
cap.tighten()
gc.threshold(49152)
simulator = Simulator(layout="board", heap_kb=188)
changes = (
    "game super|letters 6|strategy stride|guesses 0|game classic|mode pico-guesses|"
    "strategy entropy|colours 10|pegs 6|letters 5|mode you-guess|pegs 5|repeats off|"
    "strategy lexicographic"
).split("|")
declined = 0
for change in (changes * 8)[:100]:
    simulator.type("set " + change)
    declined += "Sorry" in simulator.read()
print(declined + simulator._pico.resets - 1)
"""
HEAP_BYTES = 272 * 1024
"""For the firmware and its virtual board. A Pico W has 188 KB, and objects of half the size."""


@pytest.fixture(scope="module")
def declined(micropython_path, tmp_path_factory):
    """Or cost a restart, of a hundred changes of rules; compiled and given back as on a board."""
    folder = tmp_path_factory.mktemp("board")
    lay_out(folder)
    compiled_firmware(folder, RULE_CHANGES % 0)

    def run(heap_bytes):
        done = subprocess.run(
            [micropython_path, "-X", "heapsize=2m", "-c", RULE_CHANGES % heap_bytes],
            cwd=folder,
            env={"MICROPYPATH": "lib:simulator"},
            capture_output=True,
            encoding="utf-8",
        )
        said = done.stdout + done.stderr
        assert done.returncode == 0 or "MemoryError" in said or "too little memory" in said, said
        return 100 if done.returncode else int(done.stdout)

    return run


@pytest.mark.long
def test_a_hundred_changes_of_rules_are_all_made_in_a_picos_heap(declined):
    """tests/device runs the same on the emulated Pico's own heap."""
    assert declined(HEAP_BYTES) == 0


@pytest.mark.long
def test_that_heap_has_no_room_for_24_kb_more(declined):
    assert declined(HEAP_BYTES - 24 * 1024) > 0
