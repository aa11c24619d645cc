"""Mastermind in plain values, for a lesson. It also works at a Pico's REPL.

A code is a string, a clue is `(exact, misplaced)`, and a history is a list of `(guess, clue)`.
Every function takes the keywords `pegs=4`, `colours=6`, `repeats=True`, `letters` (5 or 6, for
words) and `symbols`, such as `"123456"` or `["red", "blue", "black"]`. A strategy is a name, or a
function `guess(history, candidates)`. Bad input raises ValueError.
"""

from picomind.breakers import default_strategy as _default_strategy
from picomind.breakers import make_breaker as _make_breaker
from picomind.breakers._function import Function as _Function
from picomind.breakers._function import every_code as _every_code
from picomind.breakers._function import fitting as _fitting
from picomind.core import codes as _codes
from picomind.core import notation as _notation
from picomind.core._symbols import Symbols as _Symbols
from picomind.core.errors import InputError as _InputError
from picomind.core.history import History as _History
from picomind.core.limits import HANDHELD as _HANDHELD
from picomind.core.rules import ALPHABET as _ALPHABET
from picomind.core.rules import MAX_COLOURS as _MAX_COLOURS
from picomind.core.rules import MAX_LISTED as _MAX_LISTED
from picomind.core.rules import Rules as _Rules
from picomind.core.scoring import Scorer as _Scorer
from picomind.core.workspace import Workspace as _Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from picomind.breakers.base import Breaker

    _Clue = tuple[int, int]
    _Rows = Sequence[tuple[str, _Clue]]
    _Strategy = str | Callable[[list[tuple[str, _Clue]], list[str]], str] | None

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
_scorer = _Scorer(4)
_read: "dict[str, tuple[int, int]]" = {}  # a lesson scores the same codes millions of times


class Contradiction(_InputError):
    """No code fits the history."""


def _rules(
    pegs: int = 4,
    colours: "int | None" = None,
    repeats: bool = True,
    letters: "int | None" = None,
    symbols: "Any" = None,
    colors: "int | None" = None,
) -> _Rules:
    colours = colors if colours is None else colours
    if letters is not None:
        if symbols is not None or colours is not None:
            raise _InputError("words have no colours or symbols; leave those out")
        return _Rules(letters, _ALPHABET, repeats)
    if symbols is None:
        return _Rules(pegs, 6 if colours is None else colours, repeats)
    named = _Symbols(symbols)
    if colours not in (None, len(named.names)):
        raise _InputError("there are %d symbols but %d colours" % (len(named.names), colours or 0))
    return named.attach(_Rules(pegs, len(named.names), repeats))


def _text(code: object) -> str:
    if not isinstance(code, str):
        raise _InputError("a code is a string such as '0012', not %r" % (code,))
    return code


def _pair(clue: int) -> "_Clue":
    return _codes.exact_of(clue), _codes.misplaced_of(clue)


def _history(rows: "_Rows", rules: _Rules) -> _History:
    rows = list(rows)
    history = _History(len(rows))
    for row in rows:
        try:
            guess, clue = row
            written = clue if isinstance(clue, str) else "%d %d" % tuple(clue)
        except (TypeError, ValueError):
            raise _InputError("a row is like ('0011', (1, 1)), not %r" % (row,))
        history.add(_notation.parse_code(_text(guess), rules), _notation.parse_clue(written, rules))
    return history


def _left(history: _History, rules: _Rules) -> "Iterable[int]":
    if not rules.listable:
        raise _InputError("%s make too many codes to list; the limit is %d" % (rules, _MAX_LISTED))
    codes = _every_code(rules)
    for row in range(history.turns):
        guess = history.guesses[row]
        codes = _fitting(codes, guess, history.clues[row], _Scorer(rules.pegs))
        if not codes:
            raise Contradiction(
                "no code fits: row %d (%s) cannot be true with those before it"
                % (row + 1, _notation.format_code(guess, rules))
            )
    return codes


def _classes(guess: int, codes: "Iterable[int]", rules: _Rules) -> "dict[int, list[int]]":
    scorer = _Scorer(rules.pegs)
    classes: dict[int, list[int]] = {}
    for code in codes:
        classes.setdefault(scorer.clue(guess, code), []).append(code)
    return classes


class _Given(_Function):
    function: "Any"

    def ask(self, history: "list[tuple[str, _Clue]]", candidates: "list[str]") -> object:
        return self.function(history, candidates)


def _breaker(strategy: "_Strategy", opening: "str | None", rules: _Rules) -> "Breaker":
    first = _codes.NO_CODE if opening is None else _notation.parse_code(_text(opening), rules)
    turns = rules.size + 110 if rules.listable else _HANDHELD.turns  # enough for any game that ends
    workspace = _Workspace(rules, _HANDHELD.with_turns(turns))
    breaker: Breaker
    if callable(strategy):
        _left(_History(0), rules)
        breaker = _Given(workspace)
        breaker.function = strategy
    else:
        breaker = _make_breaker(strategy or _default_strategy(rules), workspace)
    if opening is not None and not breaker.takes_opening:
        raise _InputError("%s has a fixed opening" % strategy)
    breaker.new_game(opening=first)
    return breaker


def _any_code(text: str) -> "tuple[int, int]":
    """Its pegs, and the code. Five or six letters are a word."""
    if _text(text) not in _read:
        words = len(text) in (5, 6) and text.isalpha()
        pegs = len(_notation.parse_pegs(text, words))
        if len(_read) > _REMEMBERED:
            _read.clear()
        rules = _Rules(pegs, _ALPHABET if words else _MAX_COLOURS)
        _read[text] = pegs, _notation.parse_code(text, rules)
    return _read[text]


def score(guess: str, secret: str, **rules: "Any") -> "_Clue":
    """The clue. Unless `pegs` is given, the codes say how long they are."""
    if rules:
        if "pegs" not in rules and "letters" not in rules:
            symbols = rules.get("symbols")
            pegs = len(_Symbols(symbols).read(_text(guess))) if symbols else _any_code(guess)[0]
            rules["pegs"] = pegs
        game = _rules(**rules)
        one, other = (_notation.parse_code(_text(text), game) for text in (guess, secret))
        return _pair(_Scorer(game.pegs).clue(one, other))
    (pegs, one), (length, other) = _any_code(guess), _any_code(secret)
    if pegs != length:
        raise _InputError("%r has %d pegs and %r has %d" % (guess, pegs, secret, length))
    _scorer.pegs = pegs
    return _pair(_scorer.clue(one, other))


def candidates(history: "_Rows" = (), **rules: "Any") -> "list[str]":
    """The codes that fit, in dictionary order. Raises Contradiction if none does."""
    game = _rules(**rules)
    return [_notation.format_code(code, game) for code in _left(_history(history, game), game)]


def facts(history: "_Rows" = (), **rules: "Any") -> "list[dict[str, Any]]":
    """What the rows prove about each colour, the easiest first. Raises Contradiction.

    Each fact says whether a `colour` is `present` in a `place`, or anywhere if that is None, and
    has the fewest `rows` that prove it. Places and rows count from 1.
    """
    from picomind.game._desk_facts import fact_data, facts_of

    game = _rules(**rules)
    rows = _history(history, game)
    found = facts_of(rows, game)
    _left(rows, game)
    return [fact_data(fact, game) for fact in found]


def partition(guess: str, history: "_Rows" = (), **rules: "Any") -> "dict[_Clue, int]":
    """For each clue that the guess could get, how many candidates give it."""
    game = _rules(**rules)
    code = _notation.parse_code(_text(guess), game)
    classes = _classes(code, _left(_history(history, game), game), game)
    return {_pair(clue): len(classes[clue]) for clue in sorted(classes)}


def best_guess(history: "_Rows" = (), strategy: "_Strategy" = None, **rules: "Any") -> str:
    """The next guess of a strategy, by default the best for the rules."""
    game = _rules(**rules)
    rows = _history(history, game)
    if game.listable:
        _left(rows, game)
    breaker = _breaker(strategy, None, game)
    try:
        if rows.turns and hasattr(breaker, "others"):  # a book, which may have that opening
            breaker.new_game(opening=rows.guesses[0])
        guess = breaker.choose(rows)
    finally:
        breaker.close()
    if guess == _codes.NO_CODE:
        raise Contradiction("no code fits all of those rows")
    return _notation.format_code(guess, game)


def play(
    secret: str, strategy: "_Strategy" = None, opening: "str | None" = None, **rules: "Any"
) -> "list[tuple[str, _Clue]]":
    """The history of a whole game."""
    game = _rules(**rules)
    code = _notation.parse_code(_text(secret), game)
    breaker = _breaker(strategy, opening, game)
    history = _History(breaker.workspace.limits.turns)
    rows: list[tuple[str, _Clue]] = []
    try:
        while breaker.guess != code:
            guess = breaker.choose(history)
            history.add(guess, breaker.workspace.scorer.clue(guess, code))
            rows.append((_notation.format_code(guess, game), _pair(history.clues[len(rows)])))
    finally:
        breaker.close()
    return rows


def statistics(
    strategy: "_Strategy" = None, opening: "str | None" = None, **rules: "Any"
) -> "dict[str, Any]":
    """Over every secret: `games`, `total`, `mean`, `worst`, and the `histogram` from one guess up.

    A function is asked once in each position, unless it is seen to remember or to be random.
    """
    game = _rules(**rules)
    secrets = list(_left(_History(0), game))
    breaker = _breaker(strategy, opening, game)
    singly = isinstance(breaker, _Given) and not breaker.is_steady()
    waiting = [(0, 0, 0, part) for part in ([[code] for code in secrets] if singly else [secrets])]
    history = _History(breaker.workspace.limits.turns)
    histogram: list[int] = []
    try:
        while waiting:
            turns, guess, clue, codes = waiting.pop()
            history.turns = max(0, turns - 1)
            if turns:
                history.add(guess, clue)
            guess = breaker.choose(history)
            classes = _classes(guess, codes, game)
            histogram += [0] * (turns + 1 - len(histogram))
            histogram[turns] += len(classes.pop(game.win, ()))
            waiting += [(turns + 1, guess, clue, part) for clue, part in classes.items()]
    finally:
        breaker.close()
    total = sum(games * (turns + 1) for turns, games in enumerate(histogram))
    return {
        "games": game.size,
        "total": total,
        "mean": total / game.size,
        "worst": len(histogram),
        "histogram": histogram,
    }
