"""A request is a choice of game, kept in the save while the board restarts to make room for it.

It is granted before the saved game is restored, which would only scatter the heap again.
"""

from picomind.game import moves
from picomind.game.session import Session
from picomind.game.setup import Setup
from picomind.text.errors import InputError, reason_of
from picomind.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def grant(session: Session, request: "list[Any]") -> "Message | None":
    """Return why it cannot be played even now, if it cannot.

    `loser` names the record in which to leave the saved game is a loss, or is "".
    """
    try:
        move, value, secret, loser = request
        if move == moves.NEW_GAME:
            fields, value = value, Setup()
            for name, each in fields.items():
                setattr(value, name, each)
        session.play(move, value, secret)
        if loser:
            getattr(session, loser).add(False, 0)
    except InputError as error:
        return Message("sorry", reason=reason_of(error))
    except (ValueError, AttributeError, TypeError):
        return Message("no.move")  # a damaged request costs no more than itself
    session.progress.new = False  # whoever chooses a game has left the lesson
    return None
