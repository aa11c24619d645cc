"""The settings of a new board, and what is wrong with any: for the tools and for the page."""

import io

from picomind.board.settings import Settings, parse_settings
from picomind.core.dictionary import pack_dictionary
from picomind.game.gift import first_game
from picomind.game.session import Session
from picomind.game.setup import Preferences
from picomind.text.errors import InputError


def _any_word_list(letters: int) -> io.BytesIO:
    return io.BytesIO(pack_dictionary([0], letters))


def problems_of(settings: Settings) -> "list[str]":
    """Its own, and those of its first game. Whether a word list is there is left to the board."""
    problems = list(settings.problems)
    if settings.first_game:
        session = Session(Preferences(1, False), int, _any_word_list)
        session.build.take(settings)
        first_game(session, session.preferences, problems)
    return problems


def new_settings(lines: "list[tuple[str, str]]") -> bytes:
    """A whole file, with these keys set in this order. Raises InputError."""
    settings = Settings()
    for key, value in lines:
        settings.set(key, value)
    data = settings.text().encode()
    if problems := problems_of(parse_settings(data)):
        raise InputError("those choices do not go together: " + problems[0])
    return data
