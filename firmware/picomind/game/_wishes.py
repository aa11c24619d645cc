"""A wish is a choice of game, kept in the save while the board restarts to make room for it."""

from picomind.core._input_errors import reason_of
from picomind.core._message import Message
from picomind.core.errors import InputError
from picomind.game import moves
from picomind.game.session import Session
from picomind.game.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.game._game_maker import Wish


def written(wish: "Wish") -> "list[Any]":
    move, value, secret = wish
    return [move, value.__dict__ if move == moves.NEW_GAME else value, secret]


def grant(session: Session, wish: "list[Any]") -> "Message | str":
    """Return "", or why it cannot be played even now."""
    move, value, secret = wish
    if move == moves.NEW_GAME:
        fields, value = value, Setup()
        for name, each in fields.items():
            setattr(value, name, each)
    try:
        return session.attempt(move, value, secret)
    except InputError as error:
        return Message("sorry", reason=reason_of(error))
