"""Opening a book by its name or path, and playing it with the device's walker."""

import io
from pathlib import Path

from picomind.breakers import optimal, optimal_5
from picomind.breakers.base import CANONICAL
from picomind.breakers.from_book import FromBook
from picomind.core.workspace import Workspace, open_shipped_book
from picomind.library.positions import secrets_of
from picomind.library.referee import Branch, Referee, histogram_of
from picomind.text.errors import InputError
from picomind.text.words import key_name
from picomind_tools.books.tree import Book, Node, parse_book, unpack_book
from picomind_tools.io.errors import Failure, read_input

SHIPPED = ("optimal", "optimal-5", "super", "bulls-and-cows")
_FOR_OPENINGS = {*optimal.Strategy.others.values(), *optimal_5.Strategy.others.values()}
_LARGEST_FILE = 1 << 20


def load_book(source: str | Path) -> Book:
    """A shipped book by its name, or else a file. A Path is always a file."""
    try:
        if isinstance(source, str) and key_name(source) in (*SHIPPED, *_FOR_OPENINGS):
            with open_shipped_book(key_name(source)) as file:
                data = file.read()
        elif Path(source).exists() or source == "-":
            data = read_input(Path(source), "book", _LARGEST_FILE)
        else:
            raise InputError(f"there is no book {source}; name a file, or {', '.join(SHIPPED)}")
    except OSError as error:
        raise InputError(f"cannot read the book {source}: {error.strerror}; check it") from None
    try:
        return parse_book(data)
    except InputError as fault:
        raise InputError(_complaint(source, fault)) from None


def _complaint(source: str | Path, fault: object) -> str:
    remedy = "update picomind" if "newer" in str(fault) else "make one with picomind book build"
    return f"{source} {fault}; {remedy}"


def read_tree(book: Book, source: str | Path) -> Node:
    try:
        return unpack_book(book)
    except InputError as fault:
        raise Failure(_complaint(source, fault)) from None


def book_breaker(book: Book, workspace: Workspace | None = None) -> FromBook:
    """The device's walker on any book. A `workspace` must be for the book's rules."""
    return FromBook(workspace or Workspace(book.rules), "given", lambda _: io.BytesIO(book.data))


def verify_book(book: Book, source: str | Path = "the book", seed: int = CANONICAL) -> list[int]:
    """Play every secret, and return how many games took 1, 2, ... guesses.

    Raises Failure unless the book alone wins them all, with the total and worst that it claims.
    """
    read_tree(book, source)  # the walker would cover a gap by searching, or fail without a reason
    referee = Referee(book_breaker(book))
    referee.new_game(seed)
    referee.play_all(Branch((), secrets_of(book.rules)))
    total = sum(turns * games for turns, games in referee.wins.items())
    worst = max(referee.wins)
    if (total, worst) != (book.total, book.worst):
        fault = (
            f"claims a total of {book.total} and a worst of {book.worst}"
            f" but plays to {total} and {worst}"
        )
        raise Failure(_complaint(source, fault))
    return histogram_of(referee.wins)
