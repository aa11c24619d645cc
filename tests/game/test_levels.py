import runpy
from pathlib import Path

import pytest

from builds import built
from lights import secret_of
from picomind.core.codes import peg_at
from picomind.game import moves
from picomind.game.levels import LAST, level_of, shown
from picomind.game.options import LAST_LEVEL
from picomind.game.phases import CLUE
from picomind.game.session import Session
from picomind.game.setup import Preferences, Setup
from reference import all_codes, fitting, pack, score

ROOT = Path(__file__).parents[2]


def at_level(level, seed=1):
    seeds = iter(range(seed * 1000, 10**6))
    session = Session(Preferences(1, False), lambda: next(seeds), str)
    setup = Setup()
    setup.mode, setup.level = "levels", level
    session.play(moves.NEW_GAME, setup)
    return session


def think(session):
    while session.game.busy():
        session.step()


def pegs_of(code, rules):
    return tuple(peg_at(code, place, rules.pegs) for place in range(rules.pegs))


def reasoned_guess(game):
    """What the hints would say, without the price of asking; or the code that fits a puzzle."""
    rules = game.rules
    if game.given:
        rows = zip(game.history.guesses[: game.given], game.history.clues, strict=False)
        clues = [(pegs_of(guess, rules), divmod(clue, 8)) for guess, clue in rows]
        return pack(fitting(all_codes(rules.pegs, rules.colours), clues)[0])
    game.ask_hint()
    while game.busy():
        game.step()
    return game.hint


def play_honestly(session):
    """Sees only the clues."""
    while think(session) or not session.mode.stars():
        game = session.game
        rules = game.rules
        if game.over():
            assert not session.mode.round, "the duel is lost"
            session.play(moves.NEXT_GAME)
        elif game.phase == CLUE:
            mine = all_codes(rules.pegs, rules.colours, rules.repeats)[-7]
            exact, misplaced = score(pegs_of(game.pending, rules), mine)
            assert not session.play(moves.CLUE, 8 * exact + misplaced)
        else:
            assert not session.play(moves.GUESS, reasoned_guess(game))


@pytest.mark.parametrize("first", range(1, LAST, 16))
@pytest.mark.long
def test_honest_play_wins_every_level_with_three_stars(first):
    session = at_level(first)
    for level in range(first, first + 16):
        assert session.setup.level == level
        play_honestly(session)
        assert session.progress.stars[level - 1] == 3
        session.play(moves.NEXT_GAME)
    session.close()


def test_the_ladder_rises_from_a_tiny_game_to_super_mastermind_and_the_cheater():
    setups = [level_of(level)[0] for level in range(1, LAST + 1)]
    assert 100 <= LAST == LAST_LEVEL
    assert (setups[0].pegs, setups[0].colours, setups[0].clues) == (3, 3, "positional")
    assert {"puzzle", "match", "you-guess"} == {setup.mode for setup in setups}
    assert (5, 8) in {(setup.pegs, setup.colours) for setup in setups} and setups[-1].cheat


def test_the_pars_are_those_that_the_tool_finds():
    tool = runpy.run_path(str(ROOT / "tools" / "dev" / "make_pars.py"))
    assert tool["table"]() == (ROOT / tool["TABLE"]).read_text("utf-8")


@pytest.mark.parametrize(("wasted", "hints", "stars"), [(3, 0, 3), (4, 0, 2), (6, 0, 1), (0, 1, 2)])
def test_guesses_over_par_and_hints_cost_stars(wasted, hints, stars):
    session = at_level(1)
    assert session.mode.par == 4
    wrong = [code for code in map(pack, all_codes(3, 3)) if code != session.game.secret]
    for _ in range(hints):
        session.play(moves.HINT)
    for code in [*wrong[:wasted], session.game.secret]:
        think(session)
        session.play(moves.GUESS, code)
    think(session)
    assert session.mode.stars() == stars


def test_a_retry_has_a_new_secret_and_keeps_the_best_stars():
    simulator = built("layout=panel")
    simulator.type("set level 30")
    simulator.guess(secret_of(simulator))
    simulator.type("set level 30")
    simulator.type("new")
    simulator.type("set level 30")
    secrets = set()
    for _ in range(4):
        secrets.add(secret_of(simulator))
        simulator.type("give up")
        simulator.type("new")
        assert simulator.progress["level"] == 30
    simulator.reboot()
    assert len(secrets) > 2 and simulator.progress["stars"][29] == 3


def test_levels_that_a_build_cannot_show_are_skipped():
    simulator = built("kit=rgb-keypad")
    levels = shown(simulator.session.build)
    assert set(range(1, LAST + 1)) - set(levels) == {*range(73, 81), *range(97, 105)}
    simulator.type("set level 72")
    play_honestly(simulator.session)
    simulator.type("new")
    assert simulator.progress["level"] == 81


def test_the_same_hint_costs_one_star_and_the_settings_are_the_levels():
    simulator = built("layout=panel")
    for line in ("set level 1", "hint", "hint", "settings"):
        simulator.type(line)
    assert {"pegs 3", "clues one for each peg", "level 1"} <= {
        " ".join(line.split()) for line in simulator.output.splitlines()
    }
    simulator.guess(secret_of(simulator))
    assert simulator.progress["earned"] == 2
