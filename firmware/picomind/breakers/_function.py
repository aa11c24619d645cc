"""A strategy that is a person's function, `guess(history, candidates)`. It allocates."""

from picomind.breakers.base import Breaker
from picomind.core._native import integers
from picomind.core.codes import NO_CODE, exact_of, misplaced_of
from picomind.core.errors import InputError
from picomind.core.history import History
from picomind.core.notation import format_code, parse_code, quoted
from picomind.core.rules import MAX_LISTED, Rules
from picomind.core.scoring import Scorer
from picomind.core.space import Space
from picomind.core.workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Row = tuple[str, tuple[int, int]]

_MOST_REPEATS = 100
_CHUNK = 256
_ROWS_NAMED = 6


def fitting(codes: "Iterable[int]", guess: int, clue: int, scorer: Scorer) -> "list[int]":
    return [code for code in codes if scorer.clue(guess, code) == clue]


def every_code(rules: Rules) -> "Iterable[int]":
    """In dictionary order."""
    space, chunk = Space(rules), integers(_CHUNK)
    while space.left:
        yield from chunk[: space.read(chunk)]


def position(rows: "list[Row]") -> str:
    """As `picomind hint` takes it."""
    named = ["%s=%d,%d" % (guess, clue[0], clue[1]) for guess, clue in rows[:_ROWS_NAMED]]
    return (
        "after " + " ".join(named + ["..."] if len(rows) > _ROWS_NAMED else named)
        if rows
        else "at the first guess"
    )


class Function(Breaker):
    uses_seed = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._seen = History(workspace.limits.turns)
        self._rows: list[Row] = []
        self._left = [list(every_code(self.rules))]  # before the first row, and after each

    @staticmethod
    def objection(rules: Rules) -> str:
        return "" if rules.listable else "is given every candidate, so at most %d" % MAX_LISTED

    def ask(self, history: "list[Row]", candidates: "list[str]") -> object:
        raise NotImplementedError

    def fault(self, reason: str) -> BaseException:
        return InputError("the strategy %s, %s" % (reason, position(self._rows)))

    def is_steady(self) -> bool:
        """Whether, in one game, it gives the same answers when asked again in reverse order.

        One that remembers, or is random, has to play each game on its own to be measured.
        """
        secret = self._left[0][len(self._left[0]) * 6 // 7]
        history = History(len(self._seen.clues))
        while self.choose(history) != secret:
            history.add(self.guess, self.workspace.scorer.clue(self.guess, secret))
        try:
            while history.turns:
                history.turns -= 1
                if self.choose(history) != history.guesses[history.turns]:
                    return False
        except KeyboardInterrupt:
            raise
        except BaseException:
            return False
        return True

    def begin_search(self, history: History) -> None:
        shared = self._seen.shared_rows(history)
        del self._rows[shared:], self._left[shared + 1 :]
        for row in range(shared, history.turns):
            guess, clue = history.guesses[row], history.clues[row]
            self._rows.append(
                (format_code(guess, self.rules), (exact_of(clue), misplaced_of(clue)))
            )
            self._left.append(fitting(self._left[-1], guess, clue, self.workspace.scorer))
        self._seen.copy_from(history)

    def search(self) -> bool:
        rules, rows = self.rules, self._rows
        self.guess = NO_CODE
        if not self._left[-1]:
            return True
        if len(rows) > _MOST_REPEATS and len(rows) - len(set(rows)) > _MOST_REPEATS:
            raise self.fault("never ends the game: it keeps repeating guesses")
        answer = self.ask(rows[:], [format_code(code, rules) for code in self._left[-1]])
        if not isinstance(answer, str):
            example = format_code(self._left[-1][0], rules)
            raise self.fault(
                "returned %s, not a string such as %r" % (quoted(repr(answer))[1:-1], example)
            )
        try:
            self.guess = parse_code(answer, rules)
        except InputError as error:
            raise self.fault("returned an illegal guess (%s)" % error)
        return True
