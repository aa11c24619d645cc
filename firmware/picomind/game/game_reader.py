"""Goes on with a game from its fields in a save."""

from picomind.breakers import _OWN
from picomind.core.codes import NO_CODE
from picomind.game.fields import fill
from picomind.game.game import Game
from picomind.game.phases import PLAYER_HOLDS
from picomind.game.save_fields import GAME, word_list
from picomind.game.setup import Setup
from picomind.text.errors import InputError, input_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def saved_setup(fields: "dict[str, Any]") -> Setup:
    setup = Setup(fields)
    if setup.strategy.endswith(".py") and setup.strategy not in _OWN:
        setup.strategy = ""  # a file is only ever run when it is named on the command line
    return setup


def _may_have_forgiven(game: Game, data: "dict[str, Any]") -> bool:
    """For a save that does not say. One that stood at a contradiction must stand there again."""
    turns = game.history.turns
    won = turns > 0 and game.history.clues[turns - 1] == game.rules.win
    return data.get("pending", NO_CODE) != NO_CODE or (won and game.overtime)


def restore_game(session: "Any", data: "dict[str, Any]") -> None:
    """Raises InputError if that game cannot be played here any more."""
    setup = saved_setup(data.get("setup", {}))
    session.configure(setup)
    game: Game = session.game
    if session.setup.level != setup.level:
        raise input_error("bad.level")
    if data.get("word_list", word_list(game)) != word_list(game):
        raise input_error("bad.changed-list")
    session.mode.start()
    session.mode.restore(data)
    session.open_round(data.get("seed", 0), data.get("chosen", NO_CODE))
    fill(game, GAME, data)
    fill(game, {"secret": game.secret}, data)
    fill(session, {"recorded": False}, data)
    fill(session.progress, {"unexplained": False}, data)
    for guess, clue in zip(data.get("guesses", ()), data.get("clues", ())):
        if not (game.rules.allows(guess) and game.rules.allows_clue(clue)):
            raise ValueError("row")
        game.history.add(guess, clue)
    game.given = data.get("given", 0)
    if not 0 <= game.given <= game.history.turns:
        raise ValueError("given")
    hidden = game.holder != PLAYER_HOLDS and game.secret != NO_CODE
    if hidden and game.scorer.first_conflict(game.secret, game.history) >= 0:
        raise ValueError("secret")
    for guess in data.get("undone", ()):
        if not (hidden and game.rules.allows(guess)):
            raise ValueError("undone")
        game.undone.add(guess, game.scorer.clue(guess, game.secret))
    if game.holder == PLAYER_HOLDS:
        fill(game, {"forgives": game.forgives and _may_have_forgiven(game, data)}, data)
    game.told = tuple(int(claims) for claims in data.get("told", ()))
    game.wording = tuple(str(word) for word in data.get("wording", ()))
    game.resume(data.get("pending", NO_CODE), int(data.get("needs", 0)))


def come_back(session: "Any") -> None:
    """To the game that has waited for a detour; or to a new one, if its word list is gone."""
    try:
        restore_game(session, session.aside)
    except InputError:
        session.configure(Setup())
        session.start()
    session.aside = {}
