"""Builds, reads and checks books: files that hold the guess to play after every run of clues.

Only building imports Numba.
"""

from picomind_tools.books.building import build_optimal, build_timeboxed
from picomind_tools.books.reading import book_breaker, load_book, verify_book
from picomind_tools.books.tree import Book

__all__ = ["Book", "book_breaker", "build_optimal", "build_timeboxed", "load_book", "verify_book"]
