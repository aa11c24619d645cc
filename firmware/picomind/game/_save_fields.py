"""What a save holds. Each field is named here, and one that a save lacks takes its default."""

from picomind.core.codes import NO_CODE
from picomind.core.errors import InputError
from picomind.game.game import CLUE, PLAYER_HOLDS
from picomind.game.session import Session
from picomind.game.setup import _PREFERENCES, _SETUP, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_RECORD = ("games", "wins", "guesses", "streak", "best_streak")
_GAME = ("seed", "chosen", "secret", "assisted", "resigned", "overtime")
_FROM_SETTINGS = ("brightness", "colour_blind")  # in the order of `Preferences.defaults`


def _taken(owner: object, names: "Iterable[str]") -> "dict[str, Any]":
    return {name: getattr(owner, name) for name in names}


def _fill(owner: object, names: "Iterable[str]", saved: "dict[str, Any]") -> None:
    for name in names:
        default = getattr(owner, name)
        value = saved.get(name, default)
        if type(value) is not type(default):
            raise ValueError(name)
        setattr(owner, name, value)


def _word_list(session: Session) -> int:
    words = session.game.rules.dictionary
    return words.fingerprint if words else 0


def snapshot(session: Session) -> "dict[str, Any]":
    game = session.game
    history = game.history
    undone = game._undone
    data = {
        "setup": _taken(session.setup, _SETUP),
        "preferences": _taken(session.preferences, list(_PREFERENCES) + ["defaults"]),
        "record": _taken(session.record, _RECORD),
        "assisted_record": _taken(session.assisted_record, _RECORD),
        "match": [session.round, session.points[0], session.points[1], session.first_result],
        "word_list": _word_list(session),
        "guesses": list(history.guesses[: history.turns]),
        "clues": list(history.clues[: history.turns]),
        "undone": list(undone.guesses[: undone.turns]),
        "pending": game.pending if game.phase == CLUE else NO_CODE,
        "recorded": session.recorded,
    }
    data.update(_taken(game, _GAME))
    return data


def restore_player(session: Session, data: "dict[str, Any]") -> None:
    """The record and the preferences."""
    if not data:
        raise ValueError("empty")
    _fill(session.record, _RECORD, data.get("record", {}))
    _fill(session.assisted_record, _RECORD, data.get("assisted_record", {}))
    preferences = session.preferences
    saved = data.get("preferences", {})
    for field, then, now in zip(_FROM_SETTINGS, saved.get("defaults", ()), preferences.defaults):
        if then != now:
            saved.pop(field, None)  # the settings file has changed since, and wins
    if saved.get("brightness") not in (1, 2, 3, 4, 5):
        saved.pop("brightness", None)
    _fill(preferences, _PREFERENCES, saved)


def restore_game(session: Session, data: "dict[str, Any]") -> None:
    """The setup and the game. Raises InputError if that game cannot be played here any more."""
    setup = Setup()
    _fill(setup, _SETUP, data.get("setup", {}))
    session.configure(setup)
    if data.get("word_list", _word_list(session)) != _word_list(session):
        raise InputError("its word list has changed")
    game = session.game
    match = data.get("match", (0, 0, 0, 0))
    session.round, session.points[0], session.points[1], session.first_result = match
    session._start_round(data.get("seed", 0), data.get("chosen", NO_CODE))
    _fill(game, _GAME, data)
    _fill(session, ("recorded",), data)
    for guess, clue in zip(data.get("guesses", ()), data.get("clues", ())):
        if not (game.rules.allows(guess) and game.rules.allows_clue(clue)):
            raise ValueError("row")
        game.history.add(guess, clue)
    hidden = game.holder != PLAYER_HOLDS and game.secret != NO_CODE
    if hidden and game.scorer.first_conflict(game.secret, game.history) >= 0:
        raise ValueError("secret")
    for guess in data.get("undone", ()):
        if not (hidden and game.rules.allows(guess)):
            raise ValueError("undone")
        game._undone.add(guess, game.scorer.clue(guess, game.secret))
    game.resume(data.get("pending", NO_CODE))
