"""A request is a move to another game. A save keeps it while the player is being asked about it,
and while the board restarts to make room for it.
"""

from picomind.game.session import Session
from picomind.game.setup import Setup
from picomind.text.errors import InputError, reason_of
from picomind.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.game.game_maker import Request


def plain_request(request: "Request") -> "list[Any]":
    move, value, secret = request
    return [move, value.changes() if isinstance(value, Setup) else value, secret]


def read_request(plain: "list[Any]") -> "Request":
    move, value, secret = plain
    return move, Setup(value) if isinstance(value, dict) else value, secret


def grant(session: Session, wish: "list[Any]") -> "Message | None":
    """Before the saved game is restored, which would only scatter the heap again.

    After its request, a `wish` names the record in which to leave that game is a loss, or has "".
    Return why it cannot be played even now, if it cannot.
    """
    try:
        session.play(*read_request(wish[:-1]))
        if wish[-1]:
            getattr(session, wish[-1]).add(False, 0)
    except InputError as error:
        return Message("sorry", reason=reason_of(error))
    except (ValueError, AttributeError, TypeError):
        return Message("no.move")  # a damaged request costs no more than itself
    session.progress.new = False  # whoever chooses a game has left the lesson
    return None
