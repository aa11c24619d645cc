"""When memory is short the board saves and restarts, and the player sees only a pause."""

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
from picomind.game.save_fields import snapshot
from picomind.game.saves import Saves
from picomind.game.solvers import Solvers
from picomind.ui.narrator import Narrator
from picomind_sim import Simulator
from picomind_sim.pico.chip import Chip
from portable.from_home import from_home, tour
from portable.fuzz import fuzz
from portable.whole_games import classic, open_menu
from random_steps import steps

SMALL = 188
SAMPLING = ("set cheat on", "set game super")
"""These draw from the candidates as they lie in memory, so a restart may change their choice."""


def small(*lines, heap_kb=SMALL):
    simulator = Simulator(1, heap_kb=heap_kb)
    for line in ("new", *lines):
        simulator.type(line)
    return simulator


def visit_the_menu(simulator):
    simulator.hold("back")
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


def test_a_screen_outlasts_a_restart_and_gives_way_if_it_does_not_fit_even_then(monkeypatch):
    simulator = small("0011")
    press(simulator, "up right")
    simulator.hold("back")
    simulator.press("right")
    caption, printed = simulator.caption, simulator.output
    failing(monkeypatch, Narrator, "serve", 1)
    simulator.wait(200)
    assert (simulator.caption, simulator.output, simulator._pico.resets) == (caption, printed, 2)
    failing(monkeypatch, Narrator, "serve", 2)
    simulator.wait(200)
    assert simulator.view()["screen"] == "guess" and "UF2 file" in simulator.caption
    simulator.press("up")
    assert simulator.caption == "Guess 2 of 10: green [green] green green"
    failing(monkeypatch, Narrator, "serve", 3)
    with pytest.raises(RuntimeError, match="MemoryError"):
        simulator.wait(200)


@pytest.mark.parametrize(
    ("button", "screen", "said"),
    [("up", "guess", "[green] red green"), ("back", "home", "Home"), ("ok", "guess", "Try")],
)
def test_a_button_that_is_down_at_a_restart_is_still_held(monkeypatch, button, screen, said):
    simulator = small("0011")
    simulator.wait(1000)
    simulator.set_button(button, True)
    for _ in range(20):
        simulator.tick()
    frames = []
    simulator.on_tick = lambda: frames.append(any(map(any, simulator.leds)))
    failing(monkeypatch, Narrator, "serve", 1)
    simulator.wait(100 if button == "up" else 700)
    simulator.set_button(button, False)
    simulator.wait(300)
    assert simulator._pico.resets == 2 and all(frames)
    assert simulator.view()["screen"] == screen and said in simulator.caption


@pytest.mark.parametrize(("owner", "name"), [(App, "_obey"), (App, "_serve_parts")])
def test_a_typed_line_is_obeyed_once_across_a_restart(monkeypatch, owner, name):
    simulator = small("0011")
    failing(monkeypatch, owner, name, 1)
    simulator.type("0123")
    assert simulator._pico.resets == 2
    simulator.reboot()
    assert [row["guess"] for row in simulator.history] == ["0011", "0123"]


def test_a_hint_that_finds_no_room_for_its_strategy_comes_after_the_restart(monkeypatch):
    simulator = small("set level 25", "0011")
    failing(monkeypatch, Solvers, "load", 1)
    simulator.hold("ok")
    assert simulator._pico.resets == 2 and simulator.caption.startswith("Try")
    assert simulator.session.mode.slips == 1


def test_a_line_that_never_fits_is_refused(monkeypatch):
    simulator = small("0011")
    failing(monkeypatch, App, "_obey", 1000)
    simulator.type("0123")
    simulator.wait(500)
    assert simulator._pico.resets == 3 and "too little memory" in simulator.caption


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
    assert snapshot(tight.session) == snapshot(roomy.session)
    tight.type("0" * tight.session.game.rules.pegs)
    tight.reboot()
    assert len(tight.history) == 1


def test_a_game_that_does_not_fit_even_then_is_declined_once(monkeypatch):
    simulator = small("0011")
    scattered(monkeypatch, simulator, for_ever=True)
    simulator.type("set game super")
    assert simulator._pico.resets == 3 and len(simulator.history) == 1
    simulator.reboot()
    assert simulator.output.count("too little memory for that game") == 1


def test_a_board_that_cannot_save_does_not_restart(monkeypatch):
    simulator = small("0011")
    scattered(monkeypatch, simulator)
    simulator.app._saves.frozen = True
    with pytest.raises(RuntimeError, match="no way to save"):
        simulator.type("set game super")
    assert simulator._pico.resets == 1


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


def states(seed, heap_kb, left_out=(), count=150):
    """After each step: all that a save would hold, what is being entered, and the last line."""
    simulator = built("layout=stick;display=ssd1306", seed, guided=True, heap_kb=heap_kb)
    for verb, argument in steps(seed, count):
        if argument in left_out:
            continue
        rules = simulator.session.game.rules
        if verb == "code":
            simulator.type("".join(str(each % rules.colours) for each in argument[: rules.pegs]))
        else:
            getattr(simulator, verb)(argument)
        if simulator.view()["screen"] in ("ladder", "lesson"):  # these go by the clock
            simulator.wait(3500)
        stage, game = simulator.app.stage, simulator.session.game
        entering = stage.name, stage.draft.code, stage.draft.cursor, stage.draft.clue
        saved = snapshot(simulator.session)
        yield verb, argument, saved, entering, game.phase, game.hint, simulator.caption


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
    """Any line that allocates on a Pico may raise MemoryError, but not just after a restart."""

    def __init__(self, seed):
        self.hit = set()
        self.with_a_button_down = 0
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
            sys.settrace(None if app.restarts else self._trace)
            try:
                serve(app)
            except MemoryError:
                self.with_a_button_down += bool(app._buttons.down)
                raise
            finally:
                sys.settrace(None)

        return sabotaged


@pytest.mark.parametrize("seed", SEEDS)
def test_and_so_it_is_whichever_allocation_fails(seed, monkeypatch):
    monkeypatch.setattr(Chip, "random_bits", lambda chip: seed)  # a second try draws again
    expected = list(states(seed, None, SAMPLING))
    saboteur = Saboteur(seed)
    monkeypatch.setattr(App, "_serve", saboteur.round(App._serve))
    assert_alike(expected, states(seed, SMALL, SAMPLING))
    assert len(saboteur.hit) > 60 and saboteur.with_a_button_down > 5


@pytest.mark.long
def test_every_mode_plays_and_random_use_crashes_nothing(monkeypatch):
    tour(simulator := Simulator(1, "panel", guided=True, heap_kb=SMALL))
    from_home(simulator, "it guesses")
    simulator.clue(1, 1)
    before = simulator.history, simulator.pending
    simulator.hold("back")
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
