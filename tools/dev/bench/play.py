"""How well the handheld copes with a wrong clue, and how hard its crowns are to earn."""

import collections
import contextlib

from dev.bench.figure import Figure
from picomind.analysis.forgiving import Forgiving
from picomind.breakers import default_strategy, make_breaker
from picomind.breakers.function import every_code
from picomind.core.codes import NO_CODE, peg_at, with_peg
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.game import moves
from picomind.game.session import Session
from picomind.game.setup import Preferences, Setup
from picomind_tools.jit.kernels import accelerate

_CROWN_LEVELS = range(9, 17)
_GAMES_A_LEVEL = 500


def games_with_a_wrong_clue(rules: Rules) -> collections.Counter[int]:
    """By their length: one for every secret, row of its clean game, and wrong clue but a win."""
    workspace = Workspace(rules)
    forgiver = Forgiving(workspace, History())
    history = History()
    lengths: collections.Counter[int] = collections.Counter()

    def play_on(wrong_clues: dict[int, int]) -> None:
        """For the secrets that at most one clue so far is wrong for."""
        guess = breaker.choose(history)
        guess = forgiver.choose(history) if guess == NO_CODE else guess
        lengths[history.turns + 1] += wrong_clues.get(guess, 0)
        right = {code: workspace.scorer.clue(guess, code) for code in wrong_clues}
        for clue in rules.clues[:-1]:
            counts = ((code, wrong + (right[code] != clue)) for code, wrong in wrong_clues.items())
            if left := {code: wrong for code, wrong in counts if wrong <= 1}:
                history.add(guess, clue)
                play_on(left)
                history.turns -= 1

    with contextlib.closing(make_breaker(default_strategy(rules), workspace)) as breaker:
        play_on(dict.fromkeys(every_code(rules), 0))
    return +lengths


def _one_colour_at_a_time(session: Session, keeps_pegs: bool) -> bool:
    """Whether it earns the crown. A peg that was exact is kept at once, or only for the answer."""
    game = session.game
    pegs = game.rules.pegs
    found: dict[int, int] = {}
    for colour in range(game.rules.colours + 1):
        keeps = keeps_pegs or len(found) == pegs or colour == game.rules.colours - 1
        guess = 0
        for place in range(pegs):
            guess = with_peg(guess, place, pegs, found.get(place, colour) if keeps else colour)
        session.play(moves.GUESS, guess)
        while game.busy():
            session.step()
        if game.over():
            break
        found |= {at: colour for at in range(pegs) if peg_at(game.secret, at, pegs) == colour}
    return bool(session.mode.crowned())


def crown_share(keeps_pegs: bool, games_a_level: int = _GAMES_A_LEVEL) -> float:
    """In per cent, of the levels that allow a guess of one colour."""
    crowns = []
    with contextlib.closing(Session(Preferences(1, False), int, str)) as session:
        for level in _CROWN_LEVELS:
            session.configure(Setup({"mode": "levels", "level": level}))
            for seed in range(games_a_level if session.game.rules.repeats else 0):
                session.start(seed)
                crowns.append(_one_colour_at_a_time(session, keeps_pegs))
    return 100 * sum(crowns) / len(crowns)


def measure() -> list[Figure]:
    accelerate()
    lengths = games_with_a_wrong_clue(Rules())
    games = lengths.total()
    mean = sum(length * count for length, count in lengths.items()) / games
    over = sum(count for length, count in lengths.items() if length > 7)
    return [
        Figure("forgiven_games", "Classic games with one wrong clue", games, "games"),
        Figure("forgiven_mean", "Their mean length", mean, "guesses", 6),
        Figure("forgiven_worst", "The longest", max(lengths), "guesses", 8),
        Figure("forgiven_over_7", "Those longer than 7", over, "games"),
        Figure("crown_share", "Crowns for one colour at a time", crown_share(False), "%", 33),
        Figure("crown_share_keeping", "The same, keeping exact pegs", crown_share(True), "%"),
    ]
