"""What a save holds. Each field is named here, and one that a save lacks has its default.

So a default may never change without a new format. A value must have the type of its default, and
on MicroPython `|`, `&` and `^` turn two bools into an int.
"""

from binascii import crc32

from picomind.core.codes import NO_CODE
from picomind.game.modes import PLAYER_HOLDS
from picomind.game.phases import CLUE
from picomind.game.session import Session
from picomind.game.setup import _PREFERENCES, _SETUP
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FORMAT = const(2)
ZERO = const(48)  # the stars are a digit for each level
NAMES = ("picomind-0.sav", "picomind-1.sav")
MAGIC = b"picomind-save "
RECORD = {"games": 0, "wins": 0, "guesses": 0, "streak": 0, "best_streak": 0}
GAME = {"assisted": False, "resigned": False, "overtime": False, "chosen": NO_CODE, "seed": 0}
PROGRESS = {"slips": 0, "hinted": 0, "new": False, "gift": 0}
FROM_SETTINGS = ("brightness", "colour_blind")  # in the order of `Preferences.defaults`


def checksum(body: bytes) -> bytes:
    return ("%08x\n" % crc32(body)).encode()


def _taken(owner: object, defaults: "dict[str, Any]") -> "dict[str, Any]":
    values = {name: getattr(owner, name) for name in defaults}
    return {name: value for name, value in values.items() if value != defaults[name]}


def preferred(session: Session) -> "dict[str, Any]":
    """The preferences as they are until the player changes them."""
    defaults = dict(_PREFERENCES)
    defaults.update(zip(FROM_SETTINGS, session.preferences.defaults))
    defaults["forgive"] = session.preferences.usually_forgives
    return defaults


def word_list(session: Session) -> int:
    words = session.game.rules.dictionary
    return words.fingerprint if words else 0


def snapshot(session: Session) -> "dict[str, Any]":
    game = session.game
    history = game.history
    undone = game.undone
    match = [session.round, session.points[0], session.points[1], session.first_result]
    preferences = _taken(session.preferences, preferred(session))
    if preferences:
        preferences["defaults"] = session.preferences.defaults
    fields = {
        "setup": _taken(session.setup, _SETUP),
        "preferences": preferences,
        "record": _taken(session.record, RECORD),
        "assisted_record": _taken(session.assisted_record, RECORD),
        "match": any(match) and match,
        "word_list": word_list(session),
        "guesses": list(history.guesses[: history.turns]),
        "clues": list(history.clues[: history.turns]),
        "undone": list(undone.guesses[: undone.turns]),
        "recorded": session.recorded,
        "given": game.given,
        "told": game.told,
        "needs": game.needs,
        "crowns": list(bytes(session.progress.crowns).rstrip(b"\0")),
        "stars": bytes(stars + ZERO for stars in session.progress.stars).decode(),
    }
    data: dict[str, Any] = {name: value for name, value in fields.items() if value}
    data.update(_taken(game, GAME))
    data.update(_taken(session.progress, PROGRESS))
    data["secret"] = game.secret
    if game.holder == PLAYER_HOLDS:
        data["forgives"] = game.forgives
    if game.phase == CLUE:
        data["pending"] = game.pending
    return data
