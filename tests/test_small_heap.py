"""A small board is slower, never different."""

import ast
import functools
import random
import sys
from pathlib import Path

import pytest

import picomind
from builds import built
from lights import press, secret_of
from picomind.app import App
from picomind.game import moves
from picomind.game.game import Game
from picomind.game.game_maker import GameMaker
from picomind.game.save_fields import snapshot
from picomind.game.saves import Saves
from picomind.ui.narrator import Narrator
from picomind_sim import Simulator
from portable.from_home import from_home, tour
from portable.fuzz import fuzz
from portable.whole_games import classic, open_menu
from random_steps import steps

SMALL = 184


def small(*lines, heap_kb=SMALL):
    simulator = Simulator(1, heap_kb=heap_kb)
    for line in ("new", *lines):
        simulator.type(line)
    return simulator


def visit_the_menu(simulator):
    simulator.hold("back")
    assert not simulator.session.game.solvers.built
    simulator.press("back")


def test_half_a_guess_outlasts_the_menu():
    simulator = small("0011")
    press(simulator, "up right up up")
    before = simulator.caption
    visit_the_menu(simulator)
    assert simulator.caption == before == "Guess 2 of 10: green [blue] green green"


@pytest.mark.parametrize("between", [visit_the_menu, Simulator.reboot])
def test_the_same_hint_costs_one_star_once(between):
    simulator = small("set level 25", "hint")
    between(simulator)
    simulator.type("hint")
    simulator.type(secret_of(simulator))
    assert simulator.progress["earned"] == 2


def test_the_hint_of_another_row_costs_another():
    simulator = small("set level 25", "hint", "3333", "hint")
    assert simulator.session.mode.slips == 2


def test_a_match_keeps_its_score_through_the_menu():
    simulator = small("set guesses 1", "set mode match")
    for line in (secret_of(simulator), "new", "1 0"):
        simulator.type(line)
    open_menu(simulator)
    simulator.press("ok")
    assert (simulator.session.mode.round, simulator.session.mode.score(0)) == (1, 1)


def failing(monkeypatch, owner, name, times):
    real, left = getattr(owner, name), [MemoryError] * times

    def fail(*arguments):
        if left:
            raise left.pop()
        return real(*arguments)

    monkeypatch.setattr(owner, name, fail)


def test_a_win_is_saved_although_the_first_try_finds_no_room(monkeypatch):
    simulator = small(heap_kb=None)
    failing(monkeypatch, Saves, "save", 1)
    simulator.type(secret_of(simulator))
    simulator.reboot()
    assert (simulator.outcome, simulator.session.record.wins) == ("solved", 1)


def test_without_a_gap_it_drops_what_thinks_then_restarts_then_gives_way(monkeypatch):
    simulator = small("0011", heap_kb=None)
    press(simulator, "up right")
    simulator.hold("back")
    failing(monkeypatch, Narrator, "serve", 2)
    simulator.wait(20)
    assert (simulator.view()["screen"], simulator.session.game.solvers.built) == ("home", False)
    failing(monkeypatch, Narrator, "serve", 3)
    simulator.wait(200)
    assert (simulator.view()["screen"], simulator._pico.resets) == ("home", 2)
    simulator.press("back")
    assert simulator.caption == "Guess 2 of 10: green [red] green green"
    simulator.hold("back")
    failing(monkeypatch, Narrator, "serve", 6)
    simulator.wait(200)
    assert simulator.view()["screen"] == "guess" and "too little memory" in simulator.caption
    assert simulator._pico.resets == 3
    simulator.type("hint")
    assert simulator.caption.startswith("Try")
    failing(monkeypatch, Narrator, "serve", 7)
    with pytest.raises(RuntimeError, match="MemoryError"):
        simulator.wait(200)


@pytest.mark.parametrize(("owner", "name"), [(App, "_run"), (App, "_serve_parts")])
def test_a_typed_line_is_obeyed_once_across_a_restart(monkeypatch, owner, name):
    simulator = small("0011")
    failing(monkeypatch, owner, name, 3)
    simulator.type("0123")
    simulator.settle()
    assert simulator._pico.resets == 2
    simulator.reboot()
    assert [row["guess"] for row in simulator.history] == ["0011", "0123"]


@pytest.mark.parametrize(("line", "said"), [("0123", "red green blue yellow: "), ("hint", "Try")])
def test_a_move_that_waits_for_thought_outlasts_a_restart(monkeypatch, line, said):
    simulator = small("0011")
    visit_the_menu(simulator)
    failing(monkeypatch, GameMaker, "build", 3)
    simulator.type(line)
    simulator.settle()
    assert simulator._pico.resets == 2 and simulator.caption.startswith(said)


def test_the_table_is_given_up_if_there_is_no_room_to_save_before_a_restart(monkeypatch):
    simulator = small("0011")
    buffers = simulator.session.buffers
    failing(monkeypatch, App, "_run", 3)
    failing(monkeypatch, Saves, "save", 1)
    simulator.type("0123")
    assert (len(buffers.table), simulator._pico.resets, len(simulator.history)) == (0, 2, 2)


def test_a_line_that_never_fits_is_refused_after_one_restart(monkeypatch):
    simulator = small("0011")
    failing(monkeypatch, App, "_run", 1000)
    simulator.type("0123")
    simulator.wait(500)
    assert simulator._pico.resets == 2 and "too little memory" in simulator.caption


def scattered(monkeypatch, simulator, for_ever=False):
    """No new game finds room, until the board has been reset."""
    make, resets = Game.__init__, simulator._pico.resets

    def make_or_fail(game, workspace, *arguments):
        if simulator._pico.resets == resets or (for_ever and workspace.rules.pegs == 5):
            raise MemoryError
        make(game, workspace, *arguments)

    monkeypatch.setattr(Game, "__init__", make_or_fail)


def choose_super_in_the_menu(simulator):
    from_home(simulator, "settings")
    press(simulator, "right up ok ok")


def pass_the_level(simulator):
    simulator.type(secret_of(simulator))
    simulator.press("ok")


@pytest.mark.parametrize(
    "choose", ["set game super", "new", choose_super_in_the_menu, pass_the_level]
)
def test_a_scattered_heap_restarts_the_board_into_the_chosen_game(choose, monkeypatch):
    if choose == "new":
        choose += " " + small("set pegs 3").session.game_id()
    roomy, tight = (small("set level 25", "3333") for _ in range(2))
    for simulator in (roomy, tight):
        if simulator is tight:
            scattered(monkeypatch, tight)
        simulator.type(choose) if isinstance(choose, str) else choose(simulator)
    assert (roomy._pico.resets, tight._pico.resets) == (1, 2) and "Sorry" not in tight.output
    roomy.show_game()
    roomy.settle()
    assert snapshot(tight.session) == snapshot(roomy.session)
    tight.type("0" * tight.session.game.rules.pegs)
    tight.reboot()
    assert len(tight.history) == 1


def test_a_game_that_does_not_fit_even_then_is_declined_once(monkeypatch):
    simulator = small("0011")
    scattered(monkeypatch, simulator, for_ever=True)
    simulator.type("set game super")
    assert simulator._pico.resets == 2 and len(simulator.history) == 1
    simulator.reboot()
    assert simulator.output.count("too little memory for that game") == 1


def test_a_board_that_cannot_save_does_not_restart(monkeypatch):
    simulator = small("0011")
    scattered(monkeypatch, simulator)
    simulator._app._saves.frozen = True
    simulator.type("set game super")
    assert simulator._pico.resets == 1 and "too little memory" in simulator.caption


@pytest.mark.parametrize("row", [7, 1, -1])
def test_there_is_no_review_of_a_row_that_was_not_played(row):
    simulator = small()
    simulator.type(secret_of(simulator))
    assert simulator.session.play(moves.REVIEW, row) == "no.row"
    simulator.wait(100)


def test_run_takes_the_heap_on_either_runtime(cli, micropython_path):
    script = "guess 0011\npress up\nhold back\npress back\nhold ok\npress ok"
    results = [
        cli("run", "-", "--json", "--cheat", *options, stdin=script).json()
        for options in ((), ("--heap", 200), ("--heap", 200, "--runtime", "micropython"))
    ]
    assert results[1] == results[2] and results[1]["history"] == results[0]["history"]


def states(seed, heap_kb, count=150):
    """After each step: all that is saved, all that is on the flash, and what is being entered."""
    simulator = built("layout=stick;display=ssd1306", seed, guided=True, heap_kb=heap_kb)
    for verb, argument in steps(seed, count):
        rules = simulator.session.game.rules
        if verb == "code":
            simulator.type("".join(str(each % rules.colours) for each in argument[: rules.pegs]))
        else:
            getattr(simulator, verb)(argument)
        if simulator.view()["screen"] == "ladder":  # which may close after a time
            simulator.wait(2500)
        stage, game = simulator._app._stage, simulator.session.game
        files = simulator._pico.flash.files.contents.values()
        newest = max((int(data.split()[2]), data.split(b"\n")[1]) for data in files)[1]
        entering = stage.name, stage.draft.code, stage.draft.cursor, stage.draft.clue
        yield verb, argument, snapshot(simulator.session), newest, entering, game.phase, game.hint


def assert_alike(one, other):
    for number, (expected, found) in enumerate(zip(one, other, strict=True)):
        assert found == expected, number


SEEDS = [*range(2), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 12))]


@pytest.mark.parametrize("seed", SEEDS)
def test_random_play_is_the_same_as_with_room_to_spare(seed):
    assert_alike(states(seed, None), states(seed, SMALL))


_ALLOCATING = (ast.List, ast.Dict, ast.Set, ast.Slice, ast.Lambda, ast.Import, ast.ImportFrom)
_ALLOCATING += (ast.ListComp, ast.DictComp, ast.GeneratorExp)
_ALLOCATING_CALLS = "join split strip replace encode decode lower upper dumps open bytes list dict"
_ALLOCATING_CALLS += " set str tuple sorted bytearray integers __import__"


def allocates(node):
    if isinstance(node, ast.Call):
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        is_screen = name == "open" and "files" not in ast.unparse(node.func)
        return name.lstrip("_")[:1].isupper() or (
            name in _ALLOCATING_CALLS.split() and not is_screen
        )
    if isinstance(node, ast.BinOp):
        return isinstance(getattr(node.left, "value", None), str)
    return isinstance(node, _ALLOCATING)


@functools.cache
def allocating_lines(path):
    if not path.startswith(str(Path(picomind.__file__).parent)):
        return ()
    tree = ast.parse(Path(path).read_text("utf-8"))
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    nodes = (node for each in functions for part in each.body for node in ast.walk(part))
    return {node.lineno for node in nodes if allocates(node)}


class Saboteur:
    """In a call of `serve`, one line that allocates on a Pico may raise MemoryError."""

    def __init__(self, seed):
        self.hit = set()
        self._rng = random.Random(seed)

    def _trace(self, frame, event, argument):
        lines = allocating_lines(frame.f_code.co_filename)
        if event == "line" and frame.f_lineno in lines:
            place = Path(frame.f_code.co_filename).name, frame.f_lineno
            if self._rng.random() < (0.002 if place in self.hit else 0.5):
                self.hit.add(place)
                raise MemoryError(place)  # which also ends the tracing
        return self._trace if lines else None

    def round(self, serve):
        def sabotaged(app):
            sys.settrace(self._trace)
            try:
                serve(app)
            finally:
                sys.settrace(None)

        return sabotaged


@pytest.mark.long
@pytest.mark.parametrize("seed", SEEDS)
def test_and_so_it_is_whichever_allocation_fails(seed, monkeypatch):
    expected = list(states(seed, None))
    saboteur = Saboteur(seed)
    monkeypatch.setattr(App, "serve", saboteur.round(App.serve))
    assert_alike(expected, states(seed, SMALL))
    assert len(saboteur.hit) > 80


@pytest.mark.long
def test_every_mode_plays_and_random_use_crashes_nothing(monkeypatch):
    tour(simulator := Simulator(1, "panel", guided=True, heap_kb=SMALL))
    from_home(simulator, "it guesses")
    simulator.clue(1, 1)
    before = simulator.history, simulator.pending
    simulator.hold("back")
    assert simulator.session.game.breaker is None
    simulator.type("settings")
    assert (simulator.history, simulator.pending) == before
    simulator.clue(0, 1)
    assert len(simulator.history) == 2
    assert "home" in fuzz(6, "layout=4x4", 2000, False, SMALL)[0]
    assert "clue" in fuzz(7, "layout=4x4", 2000, False, SMALL)[0]
    monkeypatch.setattr(
        "portable.whole_games.Simulator", functools.partial(Simulator, heap_kb=SMALL)
    )
    classic("stick")
