"""What the strategies share that look their moves up in a book."""

from picomind.breakers import live_strategy, make_breaker
from picomind.breakers._book_file import ABSENT, FIRST_TABLE, START, BookFile
from picomind.breakers._relabelling import Relabelling
from picomind.breakers.base import CANONICAL, Breaker
from picomind.core._native import integers
from picomind.core.codes import NO_CODE
from picomind.core.errors import InputError
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def only_for(rules: Rules, pegs: int, colours: int) -> str:
    """The objection of a strategy whose book is for that many pegs and colours."""
    if (rules.pegs, rules.colours, rules.repeats) == (pegs, colours, True):
        return ""
    return "has a book only for %d pegs and %d colours with repeats" % (pegs, colours)


class FromBook(Breaker):
    """Plays the book, relabelled by the seed, and searches wherever the book has no answer.

    The path last walked is kept, so the usual move reads a single table. At each depth it holds
    the book's guess, the offset of the table that answers it, and the clue that was followed.
    """

    def __init__(
        self, workspace: Workspace, name: str, open_book: "Callable[[str], Any] | None" = None
    ) -> None:
        super().__init__(workspace)
        self.searching = False
        """Whether the move comes from live search and not from the book."""
        self.sampled = False
        live = live_strategy(self.rules)
        self._live = make_breaker(live, workspace)
        self._relabelling = Relabelling(self.rules)
        self._book: BookFile | None = None
        self._file: Any = None
        # Written now because nothing may allocate when they are needed.
        complaint = "the %s book %%s; playing %s instead" % (name.replace("%", "%%"), live)
        self._damaged = complaint % "is damaged"
        self._other_opening = complaint % "has no opening of that pattern"
        fault = self._open(open_book or workspace.open_book, name)
        if fault:
            self.close()
            self.notice = complaint % fault
        depth = self._book.worst if self._book else 1
        self._path = History(depth)
        self._tables = integers(depth)
        self.new_game()

    def _open(self, open_book: "Callable[[str], Any]", name: str) -> str:
        """Return what is wrong with the book, if anything."""
        try:
            self._file = open_book(name)
            book = BookFile(self._file)
        except OSError:
            return "cannot be read" if self._file else "is missing"
        except InputError as error:
            return str(error)
        rules = self.rules
        if (book.pegs, book.colours, book.repeats) != (rules.pegs, rules.colours, rules.repeats):
            return "is for other rules"
        self._first_guess = book.look_up(FIRST_TABLE, START)
        self._first_table = book.next_table[0]
        if self._first_guess < 0 or self._relabelling.code(self._first_guess) < 0 or not book.worst:
            return "is damaged"
        self._book = book
        return ""

    def new_game(self, seed: int = CANONICAL, opening: int = NO_CODE) -> None:
        self.seed = seed
        self.opening = opening
        self.searching = False
        self._live.new_game(seed, opening)
        if not self._book:
            return
        relabelling = self._relabelling
        relabelling.draw(seed)
        held = opening == NO_CODE or relabelling.steer(self._first_guess, opening)
        self.notice = "" if held else self._other_opening
        self._path.turns = 0
        self._path.guesses[0] = relabelling.code(self._first_guess)
        self._tables[0] = self._first_table

    def begin_search(self, history: History) -> None:
        self.searching = False
        if self._book:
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
        book = self._book
        assert book is not None
        table = self._tables[row]
        number = book.look_up(table, clue) if table else ABSENT
        if number == ABSENT:
            self.guess = NO_CODE
            return True
        self.guess = self._relabelling.code(number) if number >= 0 else NO_CODE
        path.clues[row] = clue
        row += 1
        if self.guess == NO_CODE or row == book.worst:
            self._book = None
            self.notice = self._damaged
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
        self._book = None
        if self._file:
            self._file.close()
            self._file = None
