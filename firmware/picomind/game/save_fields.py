"""What a save holds. Each field is named here or by its mode, and one that a save lacks has its
default. So a default may never change without a new format.
"""

from binascii import crc32

from picomind.core.codes import NO_CODE
from picomind.game.fields import changed
from picomind.game.game import Game
from picomind.game.phases import CLUE, PLAYER_HOLDS
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FORMAT = const(2)
ZERO = const(48)  # the stars are a digit for each level
NAMES = ("picomind-0.sav", "picomind-1.sav")
MAGIC = b"picomind-save "
RECORD = {"games": 0, "wins": 0, "guesses": 0, "streak": 0, "best_streak": 0}
GAME = {
    "assisted": False,
    "resigned": False,
    "overtime": False,
    "chosen": NO_CODE,
    "seed": 0,
    "doubts": 0,
}
PROGRESS = {"new": False, "newcomer": False, "rules_wait": False, "gift": 0, "counts_shown": 0}


def checksum(body: bytes) -> bytes:
    return ("%08x\n" % crc32(body)).encode()


def word_list(game: Game) -> int:
    words = game.rules.dictionary
    return words.fingerprint if words else 0


def _given(fields: "dict[str, Any]") -> "dict[str, Any]":
    return {name: value for name, value in fields.items() if value}


def game_fields(session: "Any") -> "dict[str, Any]":
    game: Game = session.game
    history, undone = game.history, game.undone
    fields = {
        "setup": session.setup.changes(),
        "word_list": word_list(game),
        "guesses": list(history.guesses[: history.turns]),
        "clues": list(history.clues[: history.turns]),
        "undone": list(undone.guesses[: undone.turns]),
        "recorded": session.recorded,
        "unexplained": session.progress.unexplained,
        "given": game.given,
        "told": game.told,
        "wording": game.wording,
        "needs": game.needs,
    }
    data: dict[str, Any] = session.mode.saved()
    data.update(_given(fields))
    data.update(changed(game, GAME))
    data["secret"] = game.secret
    if game.holder == PLAYER_HOLDS:
        data["forgives"] = game.forgives
    if game.phase == CLUE:
        data["pending"] = game.pending
    return data


def player_fields(session: "Any") -> "dict[str, Any]":
    progress = session.progress
    preferences = changed(session.preferences, session.preferences.usual())
    if preferences:
        preferences["defaults"] = session.preferences.defaults
    fields = {
        "preferences": preferences,
        "record": changed(session.record, RECORD),
        "assisted_record": changed(session.assisted_record, RECORD),
        "crowns": list(bytes(progress.crowns).rstrip(b"\0")),
        "stars": bytes(stars + ZERO for stars in progress.stars).decode(),
        "lasting": progress.lasting,
    }
    data = _given(fields)
    data.update(changed(progress, PROGRESS))
    data["own_rules"] = session.own_rules.changes()
    return data


def snapshot(session: "Any") -> "dict[str, Any]":
    data = game_fields(session)
    data.update(player_fields(session))
    if session.aside:
        data["aside"] = session.aside
    if data["own_rules"] == data.get("setup", {}):
        del data["own_rules"]
    return data
