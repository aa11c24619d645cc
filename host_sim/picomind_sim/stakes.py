"""What is at stake, for a front end to show beside the screen: costs, and how a match stands."""

from picomind.game.progress import MOST_STARS
from picomind.game.session import POINTS_TO_WIN, Session
from picomind.text.message import Message, term
from picomind.ui.screens.start import losses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying


def cost_of(session: Session, move: int) -> "Saying":
    """Of a hint, a fact or an undo; "" if it would be refused."""
    if session.refusal(move):
        return ""
    if session.costs_a_star(move) and session.progress.slips < MOST_STARS - 1:
        return "cost.star"
    game = session.game
    return "cost.free" if game.assisted or game.given or session.device_guesses() else "cost.streak"


def cost_of_leaving(session: Session) -> "Saying":
    """Empty if nothing has been begun."""
    return (losses(session) or "leave.unfinished") if session.begun() else ""


def standing(session: Session) -> "Saying":
    """In a match or a duel: its rule, whose turn it is, and the number to beat."""
    if not session.keeps_score():
        return ""
    rule = Message("match.rule", count=POINTS_TO_WIN) if session.in_match() else "match.duel"
    sentences: list[Saying] = [rule]
    if not session.game.over():
        side = term("side", session.mode.sides[session.guesser()])
        sentences.append(Message("match.turn", side=side))
        if session.guesser() == 1:
            found = session.found_in(session.first_result)
            beat = Message("match.beat", count=session.first_result)
            sentences.append(beat if found else "match.find")
    return sentences
