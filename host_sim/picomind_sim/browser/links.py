"""What a link opens: a game by its ID, or the puzzle of a day."""

from picomind.game.game_id import game_id, read_id
from picomind.game.mode_list import DAILY
from picomind.game.phases import FRIEND_HIDES
from picomind.game.session import Session
from picomind.ui.screens.start import losses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.app import App
    from picomind.text.message import Saying


def name_of(session: Session) -> str:
    """Its game's ID, even where that is not yet shown; but never that of a friend's code."""
    return "" if session.game.holder == FRIEND_HIDES else game_id(session.game)


def is_open(text: str, session: Session) -> bool:
    """Whether that ID is of the game being played. Raises InputError if it is none."""
    setup, seed, _ = read_id(text, session.setup, session.rules_for)
    own = name_of(session)
    if not own or session.progress.new:
        return False
    own_setup, own_seed, _ = read_id(own, session.setup, session.rules_for)
    return bool(setup.changes() == own_setup.changes() and seed == own_seed)


def cost_of_leaving(app: "App") -> "Saying":
    session = app.session
    if session.mode.begun():
        return losses(session)
    started = app.stage.draft.edited or session.setup.mode == DAILY
    return (
        "leave.unfinished" if started and not (session.game.over() or session.progress.new) else ""
    )
