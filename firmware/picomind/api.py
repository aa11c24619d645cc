"""Mastermind in plain values, for a lesson. It also works at a Pico's REPL.

A code is a string, and may be given as a tuple or list of digits. A clue is `(exact, misplaced)`,
and a history is a list of `(guess, clue)`. A strategy is a name, a function
`guess(history, candidates)`, or a function `guess(history)`. Bad input raises ValueError.

Every function takes these keywords:

    pegs=4, colours=6, repeats=True
    symbols       your names for the colours, such as "123456" or ["red", "blue", "black"]
    letters       4, 5 or 6, for words
    preset        a size of game, such as "bulls-and-cows"
    dictionary    the words that may be the secret: a list, or the path of a file
    column        of the words, if that file is a table
    accents       "keep" or "fold"
    clues         "positional" gives each place a mark, as in "gy---": exact, misplaced, wrong
    guess_list    with positional clues, more words that may be guessed
    clue_style    for clues given as text, such as "a-b"
    hard          True makes every guess of a strategy fit the clues so far
"""

from picomind.breakers.base import Breaker
from picomind.breakers.function import Function, takes_candidates
from picomind.core import codes, notation
from picomind.core.limits import HANDHELD
from picomind.core.plain_values import any_guess, code_text, parse_guess, plain_clue
from picomind.core.rules import ALPHABET, MAX_COLOURS, Rules
from picomind.core.scoring import Scorer
from picomind.core.symbols import Symbols
from picomind.library import arguments, strategies
from picomind.library.naming import as_keyword
from picomind.library.positions import Contradiction, classes_of, codes_left, scorer_for, secrets_of
from picomind.library.referee import Branch, Referee, histogram_of
from picomind.native import ON_PICO
from picomind.text.errors import InputError
from picomind.text.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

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


def _position(history: "_Rows", given: "dict[str, Any]") -> "tuple[list[tuple[int, int]], Rules]":
    rules = arguments.read_rules(given)
    arguments.check_listable(rules, as_keyword)
    typed = arguments.typed_rows(history, rules)
    if not typed:
        return [], rules
    from picomind.library.rows import RowReader

    return RowReader(rules, given.get("clue_style"), as_keyword).read(typed), rules


def _played(guess: "_Code", rules: Rules) -> int:
    return notation.parse_code(code_text(guess), any_guess(rules))


def _breaker(strategy: "_Strategy", rules: Rules) -> Breaker:
    """It makes the handheld's moves."""
    kind: Any
    if callable(strategy):
        members = {"function": staticmethod(strategy), "lists": takes_candidates(strategy)}
        kind = type("Strategy", (Function,), members)
        if kind.lists:
            secrets_of(rules)
    elif strategy is None or isinstance(strategy, str):
        kind = strategies.class_of(strategies.name_for(strategy or None, rules), rules)
    else:
        raise InputError("strategy is a name or a function, not " + quoted(repr(strategy))[1:-1])
    roomy = rules.listable and not (ON_PICO and kind.uses_clues)
    turns = rules.size + 110 if roomy else HANDHELD.turns  # for any game that ends
    breaker: Breaker = kind(strategies.workspace_for(rules, HANDHELD.with_turns(turns)))
    return breaker


def _referee(strategy: "_Strategy", opening: "_Code | None", rules: Rules) -> Referee:
    first = codes.NO_CODE if opening is None else parse_guess(code_text(opening), rules)
    referee = Referee(_breaker(strategy, rules))
    if opening is not None and not referee.breaker.takes_opening:
        raise InputError("%s has a fixed opening" % strategy)
    referee.new_game(opening=first)
    return referee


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
    if {"pegs", "letters", "dictionary", "preset"} & set(given):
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
        game = arguments.read_rules(dict(rules, **_shape_of(guess, rules)))
        code = notation.parse_code(secret, game)
        return plain_clue(scorer_for(game).clue(_played(guess, game), code), game)
    (pegs, one), (length, other) = _any_code(guess), _any_code(secret)
    if pegs != length:
        raise InputError("%r has %d pegs and %r has %d" % (guess, pegs, secret, length))
    _scorer.pegs = pegs
    clue = _scorer.clue(one, other)
    return codes.exact_of(clue), codes.misplaced_of(clue)


def candidates(history: "_Rows" = (), **rules: "Any") -> "list[str]":
    """The codes that fit, in dictionary order. Raises Contradiction if none does."""
    rows, game = _position(history, rules)
    return [notation.format_code(code, game) for code in codes_left(rows, game)]


def facts(history: "_Rows" = (), **rules: "Any") -> "list[dict[str, Any]]":
    """What the rows prove about each colour, the easiest first. Raises Contradiction.

    Each fact says whether a `colour` is `present` in a `place`, or anywhere if that is None, and
    has the fewest `rows` that prove it. Places and rows count from 1.
    """
    from picomind.library.facts import fact_data, facts_of

    rows, game = _position(history, rules)
    found = facts_of(rows, game)
    codes_left(rows, game)
    return [fact_data(fact, game) for fact in found]


def partition(guess: "_Code", history: "_Rows" = (), **rules: "Any") -> "dict[Any, int]":
    """For each clue that the guess could get, how many candidates give it."""
    rows, game = _position(history, rules)
    classes = classes_of(_played(guess, game), codes_left(rows, game), game, scorer_for(game))
    return {plain_clue(clue, game): len(classes[clue]) for clue in sorted(classes)}


def best_guess(history: "_Rows" = (), strategy: "_Strategy" = None, **rules: "Any") -> str:
    """The next guess of a strategy, by default the best for the rules."""
    rows, game = _position(history, rules)
    if game.listable:
        codes_left(rows, game)
    breaker = _breaker(strategy, game)
    try:
        guess = breaker.choose(strategies.join_game(breaker, rows))
    finally:
        breaker.close()
    if guess == codes.NO_CODE:
        raise Contradiction("no code fits all of those rows")
    return notation.format_code(guess, game)


def play(
    secret: "_Code", strategy: "_Strategy" = None, opening: "_Code | None" = None, **rules: "Any"
) -> "list[tuple[str, Any]]":
    """The history of a whole game."""
    game = _position((), rules)[1]
    code = notation.parse_code(code_text(secret), game)
    referee = _referee(strategy, opening, game)
    try:
        rows = referee.play(code)
    finally:
        referee.breaker.close()
    return [(notation.format_code(guess, game), plain_clue(clue, game)) for guess, clue in rows]


def statistics(
    strategy: "_Strategy" = None, opening: "_Code | None" = None, **rules: "Any"
) -> "dict[str, Any]":
    """Over every secret: `games`, `total`, `mean`, `worst`, and the `histogram` from one guess up.

    A function is asked once in each position, unless it is seen to remember or to be random.
    """
    game = _position((), rules)[1]
    secrets = secrets_of(game)
    referee = _referee(strategy, opening, game)
    try:
        if not callable(strategy) or referee.is_steady():
            referee.play_all(Branch((), secrets))
        else:
            for secret in secrets:
                referee.play(secret)
    finally:
        referee.breaker.close()
    histogram = histogram_of(referee.wins)
    total = sum(games * (turns + 1) for turns, games in enumerate(histogram))
    return {
        "games": len(secrets),
        "total": total,
        "mean": total / len(secrets),
        "worst": len(histogram),
        "histogram": histogram,
    }
