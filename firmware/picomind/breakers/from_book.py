"""What the strategies share that look their moves up in a book."""

from picomind.breakers import live_strategy, make_breaker
from picomind.breakers.base import CANONICAL, Breaker
from picomind.breakers.book_file import ABSENT, FIRST_TABLE, START, BookFile
from picomind.breakers.relabelling import Relabelling
from picomind.core.codes import NO_CODE, peg_at
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.native import integers
from picomind.text.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


_DEEPEST = 8
_NOT_IN_FIVE = "no book can always win in five guesses after that opening; playing optimal instead"


def _pattern(code: int, pegs: int) -> str:
    """Such as 0012 for any code with one pair."""
    colours = [peg_at(code, place, pegs) for place in range(pegs)]
    runs = sorted((colours.count(colour) for colour in set(colours)), reverse=True)
    return "".join(str(colour) * run for colour, run in enumerate(runs))


class _Book:
    """A named book, which has a `file` unless it has a `fault`."""

    def __init__(self, open_book: "Callable[[str], Any]", name: str, rules: Rules) -> None:
        self.name = name
        self.file: BookFile | None = None
        self._opened: Any = None
        self.worst = 1
        self.limited = False
        # Written now because nothing may allocate when they are needed.
        complaint = "the %s book %%s; playing %s instead"
        complaint %= (name.replace("%", "%%"), live_strategy(rules))
        self._damaged = complaint % "is damaged"
        self.no_such_opening = complaint % "has no opening of that pattern"
        fault = self._open(open_book, rules)
        self.fault = fault and complaint % fault
        if fault:
            self.close()

    def _open(self, open_book: "Callable[[str], Any]", rules: Rules) -> str:
        """Return what is wrong with the book, if anything."""
        try:
            self._opened = open_book(self.name)
            book = BookFile(self._opened)
        except OSError:
            return "cannot be read" if self._opened else "is missing"
        except InputError as error:
            return str(error)
        if (book.pegs, book.colours, book.repeats) != (rules.pegs, rules.colours, rules.repeats):
            return "is for other rules"
        self.opening = book.look_up(FIRST_TABLE, START)
        self.first_table = book.next_table[0]
        if not (0 <= self.opening < rules.colours**rules.pegs and book.worst):
            return "is damaged"
        self.file, self.worst, self.limited = book, book.worst, book.max_depth > 0
        return ""

    def give_up(self) -> None:
        self.file = None
        self.fault = self._damaged

    def close(self) -> None:
        self.file = None
        if self._opened:
            self._opened.close()
            self._opened = None


def only_for(rules: Rules, pegs: int, colours: int, repeats: bool = True) -> str:
    """The objection of a strategy whose book is for that many pegs and colours."""
    if (rules.pegs, rules.colours, rules.repeats) == (pegs, colours, repeats):
        return ""
    kind = "with" if repeats else "without"
    return "has a book only for %d pegs and %d colours %s repeats" % (pegs, colours, kind)


class FromBook(Breaker):
    """Plays the book, relabelled by the seed, and searches wherever the book has no answer.

    The path last walked is kept, so the usual move reads a single table. At each depth it holds
    the book's guess, the offset of the table that answers it, and the clue that was followed.
    """

    others: "dict[str, str]" = {}
    """By a pattern of opening that its own book lacks, the book that has it."""

    def __init__(
        self, workspace: Workspace, name: str, open_book: "Callable[[str], Any] | None" = None
    ) -> None:
        super().__init__(workspace)
        self.searching = False
        """Whether the move comes from live search and not from the book."""
        self.sampled = False
        self._name = self.playing = name
        """The strategy that the book in use is for."""
        self._live = make_breaker(live_strategy(self.rules), workspace)
        self._relabelling = Relabelling(self.rules)
        self._open_book = open_book or workspace.open_book
        self._own = self._other = self._book = self._load(name)
        self._other_opening = NO_CODE
        self._path = History(max(_DEEPEST, self._own.worst))
        self._tables = integers(len(self._path.clues))
        self.new_game()

    def _load(self, name: str) -> "_Book":
        return _Book(self._open_book, name, self.rules)

    def _book_for(self, opening: int) -> "_Book":
        """Allocates, unless the opening is the last one or has the pattern of its own book."""
        own = self._own
        if opening == NO_CODE or not own.file or self._relabelling.steer(own.opening, opening):
            return own
        if opening != self._other_opening and self.others:
            self._other_opening = opening
            name = self.others.get(_pattern(opening, self.rules.pegs), self._name)
            if name != self._other.name:
                if self._other is not own:
                    self._other.close()
                self._other = own if name == self._name else self._load(name)
        return self._other

    def new_game(self, seed: int = CANONICAL, opening: int = NO_CODE) -> None:
        self.seed = seed
        self.opening = opening
        self.searching = False
        self._live.new_game(seed, opening)
        relabelling = self._relabelling
        book = self._book = self._book_for(opening)
        self.notice = book.fault
        if not book.file:
            return
        relabelling.draw(seed)
        if opening != NO_CODE and not relabelling.steer(book.opening, opening):
            self.notice = book.no_such_opening
        self.playing = self._name
        if book is not self._own and not book.limited and self._own.limited:
            self.playing = "optimal"
            self.notice = _NOT_IN_FIVE
        self._path.turns = 0
        self._path.guesses[0] = relabelling.code(book.opening)
        self._tables[0] = book.first_table

    def begin_search(self, history: History) -> None:
        self.searching = False
        if self._book.file:
            self._path.turns = history.shared_rows(self._path)
        else:
            self._leave_book()

    def search(self) -> bool:
        if not self.searching:
            return self._walk()
        if not self._live.step():
            return False
        self.guess = self._live.guess
        self.sampled = self._live.sampled
        return True

    def _walk(self) -> bool:
        """Follow one more row of the history."""
        history = self._history
        path = self._path
        row = path.turns
        self.guess = path.guesses[row]
        if row == history.turns:
            return True
        clue = history.clues[row]
        # The book does not say whether a guess could have won.
        if history.guesses[row] != self.guess or clue == self.rules.win:
            return self._leave_book()
        book: BookFile = self._book.file  # type: ignore[assignment]
        table = self._tables[row]
        number = book.look_up(table, clue) if table else ABSENT
        if number == ABSENT:
            self.guess = NO_CODE
            return True
        self.guess = self._relabelling.code(number) if number >= 0 else NO_CODE
        path.clues[row] = clue
        row += 1
        if self.guess == NO_CODE or row == min(book.worst, len(path.clues)):
            self._book.give_up()
            self.notice = self._book.fault
            return self._leave_book()
        path.guesses[row] = self.guess
        self._tables[row] = book.next_table[0]
        path.turns = row
        return row == history.turns

    def _leave_book(self) -> bool:
        self.searching = True
        self._live.begin(self._history)
        return False

    def close(self) -> None:
        self._own.close()
        self._other.close()
