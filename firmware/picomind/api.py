"""Mastermind in plain values, for a lesson. It also works at a Pico's REPL.

A code is a string, and may be given as a tuple or list of digits. A clue is `(exact, misplaced)`,
and a history is a list of `(guess, clue)`. A strategy is a name, a function
`guess(history, candidates)`, or a function `guess(history)`. Bad input raises ValueError.

Every function takes these keywords:

    pegs=4, colours=6, repeats=True
    symbols       your names for the colours, such as "123456" or ["red", "blue", "black"]
    letters       5 or 6, for words
    dictionary    the words that may be the secret: a list, or the path of a file
    clues         "positional" gives each place a mark, as in "gy---": exact, misplaced, wrong
    guess_list    with positional clues, more words that may be guessed
"""

from picomind.core import codes, notation
from picomind.core.plain_values import code_text
from picomind.core.rules import ALPHABET, MAX_COLOURS, Rules
from picomind.core.scoring import Scorer
from picomind.core.symbols import Symbols
from picomind.library import arguments
from picomind.library.counted import CountedGame
from picomind.library.game import Contradiction
from picomind.text.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picomind.library.game import LibraryGame

    _Code = str | Sequence[int]
    _Rows = Sequence[tuple[_Code, Any]]
    _Strategy = str | Callable[..., _Code] | None

__all__ = [
    "Contradiction",
    "best_guess",
    "candidates",
    "facts",
    "partition",
    "play",
    "score",
    "statistics",
]

_REMEMBERED = 1296
_scorer = Scorer(4)
_read: "dict[str, tuple[int, int]]" = {}  # a lesson scores the same codes millions of times


def _game(given: "dict[str, Any]") -> "LibraryGame":
    rules = arguments.read_rules(given)
    if not arguments.is_positional(given):
        return CountedGame(rules)
    from picomind.library.marked import MarkedGame

    return MarkedGame(rules, arguments.other_guesses(given, rules))


def _is_word(text: str) -> bool:
    return len(text) in (5, 6) and text.isalpha()


def _any_code(text: str) -> "tuple[int, int]":
    """Its pegs, and the code."""
    if text not in _read:
        pegs = len(notation.parse_pegs(text, _is_word(text)))
        if len(_read) > _REMEMBERED:
            _read.clear()
        rules = Rules(pegs, ALPHABET if _is_word(text) else MAX_COLOURS)
        _read[text] = pegs, notation.parse_code(text, rules)
    return _read[text]


def _shape_of(guess: str, given: "dict[str, Any]") -> "dict[str, Any]":
    """The keywords that a guess implies, beside those that are given."""
    if {"pegs", "letters", "dictionary"} & set(given):
        return {}
    if given.get("symbols"):
        return {"pegs": len(Symbols(given["symbols"]).read(guess))}
    if set(given) != {"clues"}:
        return {"pegs": _any_code(guess)[0]}
    if _is_word(guess):
        return {"letters": len(guess)}
    return {"pegs": _any_code(guess)[0], "colours": MAX_COLOURS}


def score(guess: "_Code", secret: "_Code", **rules: "Any") -> "Any":
    """The clue. Unless `pegs` is given, the codes say how long they are."""
    guess, secret = code_text(guess), code_text(secret)
    if rules:
        game = _game(dict(rules, **_shape_of(guess, rules)))
        code = notation.parse_code(secret, game.rules)
        return game.plain_clue(game.clue(game.read_guess(guess), code))
    (pegs, one), (length, other) = _any_code(guess), _any_code(secret)
    if pegs != length:
        raise InputError("%r has %d pegs and %r has %d" % (guess, pegs, secret, length))
    _scorer.pegs = pegs
    clue = _scorer.clue(one, other)
    return codes.exact_of(clue), codes.misplaced_of(clue)


def candidates(history: "_Rows" = (), **rules: "Any") -> "list[str]":
    """The codes that fit, in dictionary order. Raises Contradiction if none does."""
    game = _game(rules)
    return [notation.format_code(code, game.rules) for code in game.left(game.read_rows(history))]


def facts(history: "_Rows" = (), **rules: "Any") -> "list[dict[str, Any]]":
    """What the rows prove about each colour, the easiest first. Raises Contradiction.

    Each fact says whether a `colour` is `present` in a `place`, or anywhere if that is None, and
    has the fewest `rows` that prove it. Places and rows count from 1.
    """
    from picomind.library.facts import fact_data, facts_of

    game = _game(rules)
    rows = game.read_rows(history)
    found = facts_of(rows, game.rules, arguments.is_positional(rules))
    game.left(rows)
    return [fact_data(fact, game.rules) for fact in found]


def partition(guess: "_Code", history: "_Rows" = (), **rules: "Any") -> "dict[Any, int]":
    """For each clue that the guess could get, how many candidates give it."""
    game = _game(rules)
    classes = game.classes(game.read_guess(guess), game.left(game.read_rows(history)))
    return {game.plain_clue(clue): len(classes[clue]) for clue in sorted(classes)}


def best_guess(history: "_Rows" = (), strategy: "_Strategy" = None, **rules: "Any") -> str:
    """The next guess of a strategy, by default the best for the rules."""
    game = _game(rules)
    rows = game.read_rows(history)
    if game.rules.listable:
        game.left(rows)
    player = game.player(strategy)
    try:
        guess = player.choose(rows)
    finally:
        player.close()
    if guess == codes.NO_CODE:
        raise Contradiction("no code fits all of those rows")
    return notation.format_code(guess, game.rules)


def play(
    secret: "_Code", strategy: "_Strategy" = None, opening: "_Code | None" = None, **rules: "Any"
) -> "list[tuple[str, Any]]":
    """The history of a whole game."""
    game = _game(rules)
    code = notation.parse_code(code_text(secret), game.rules)
    player = game.player(strategy, opening)
    try:
        return game.plain_rows(game.play(player, code))
    finally:
        player.close()


def statistics(
    strategy: "_Strategy" = None, opening: "_Code | None" = None, **rules: "Any"
) -> "dict[str, Any]":
    """Over every secret: `games`, `total`, `mean`, `worst`, and the `histogram` from one guess up.

    A function is asked once in each position, unless it is seen to remember or to be random.
    """
    game = _game(rules)
    secrets = game.secrets()
    player = game.player(strategy, opening)
    try:
        histogram = game.histogram(player, secrets)
    finally:
        player.close()
    total = sum(games * (turns + 1) for turns, games in enumerate(histogram))
    return {
        "games": len(secrets),
        "total": total,
        "mean": total / len(secrets),
        "worst": len(histogram),
        "histogram": histogram,
    }
