"""Why a game has no fact to give. It is apart, as a front end asks this after every move."""

from picomind.core.limits import HANDHELD
from picomind.game.game import Game
from picomind.game.phases import GUESS, LOST, PLAYER_HOLDS
from picomind.game.refusals import WAITING_FOR


def why_refusal(game: Game) -> str:
    """It may still be asked once the game is lost."""
    if game.holder == PLAYER_HOLDS or game.phase not in (GUESS, LOST):
        return WAITING_FOR[game.phase]
    if game.rules.words or game.rules.size > HANDHELD.listed:
        return "no.why-size"
    if game.hinting() or (game.over() and game.busy()):  # which need the same table
        return "wait.thought"
    return "" if game.history.turns else "no.why-yet"
