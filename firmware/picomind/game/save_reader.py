"""Reads the newest good save into a session. A Pico loads this only at power-on."""

import json
from binascii import crc32

from picomind.breakers import _OWN
from picomind.core.codes import NO_CODE
from picomind.game.game import Game
from picomind.game.modes import PLAYER_HOLDS
from picomind.game.save_fields import (
    FORMAT,
    FROM_SETTINGS,
    GAME,
    MAGIC,
    NAMES,
    PROGRESS,
    RECORD,
    ZERO,
    checksum,
    preferred,
    word_list,
)
from picomind.game.session import Session
from picomind.game.setup import _SETUP, Setup
from picomind.memory import Borrowing
from picomind.native import const
from picomind.text.errors import InputError, input_error, reason_of
from picomind.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.text.message import Saying

    Note = Callable[[Saying], None]

_MAX_BYTES = const(6000)


def _fill(owner: object, defaults: "dict[str, Any]", saved: "dict[str, Any]") -> None:
    for name, default in defaults.items():
        value = saved.get(name, default)
        if type(value) is not type(default):
            raise ValueError(name)
        setattr(owner, name, value)


def _restore_player(session: Session, data: "dict[str, Any]") -> None:
    """The record, the progress and the preferences."""
    if not data:
        raise ValueError("empty")
    _fill(session.record, RECORD, data.get("record", {}))
    _fill(session.assisted_record, RECORD, data.get("assisted_record", {}))
    _fill(session.progress, PROGRESS, data)
    stars = data.get("stars", "")
    if stars.strip("0123"):
        raise ValueError("stars")
    session.progress.stars = bytearray(bytes(digit - ZERO for digit in stars.encode()))
    crowns = data.get("crowns", ())
    for chapter in range(len(session.progress.crowns)):
        session.progress.crowns[chapter] = crowns[chapter] if chapter < len(crowns) else 0
    preferences = session.preferences
    saved = data.get("preferences", {})
    for field, then, now in zip(FROM_SETTINGS, saved.get("defaults", ()), preferences.defaults):
        if then != now:
            saved.pop(field, None)  # the settings file has changed since, and wins
    if saved.get("brightness") not in (1, 2, 3, 4, 5):
        saved.pop("brightness", None)
    _fill(preferences, preferred(session), saved)


def _saved_setup(data: "dict[str, Any]") -> Setup:
    setup = Setup()
    _fill(setup, _SETUP, data.get("setup", {}))
    if setup.strategy.endswith(".py") and setup.strategy not in _OWN:
        setup.strategy = ""  # a file is only ever run when it is named on the command line
    return setup


def _may_have_forgiven(game: Game, data: "dict[str, Any]") -> bool:
    """For a save that does not say. One that stood at a contradiction must stand there again."""
    turns = game.history.turns
    won = turns > 0 and game.history.clues[turns - 1] == game.rules.win
    return data.get("pending", NO_CODE) != NO_CODE or (won and game.overtime)


def _restore_game(session: Session, data: "dict[str, Any]") -> None:
    """The setup and the game. Raises InputError if that game cannot be played here any more."""
    setup = _saved_setup(data)
    session.configure(setup)
    if session.setup.level != setup.level:
        raise input_error("bad.level")
    if data.get("word_list", word_list(session)) != word_list(session):
        raise input_error("bad.changed-list")
    game = session.game
    match = data.get("match", (0, 0, 0, 0))
    session.round, session.points[0], session.points[1], session.first_result = match
    session.start_round(data.get("seed", 0), data.get("chosen", NO_CODE))
    _fill(game, GAME, data)
    _fill(game, {"secret": game.secret}, data)
    _fill(session, {"recorded": False}, data)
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
        _fill(game, {"forgives": game.forgives and _may_have_forgiven(game, data)}, data)
    game.told = tuple(int(claims) for claims in data.get("told", ()))
    game.resume(data.get("pending", NO_CODE), int(data.get("needs", 0)))


class _Slots:
    def __init__(self, files: "Any", note: "Note") -> None:
        self._files = files
        self._note = note
        self.frozen = False

    def read(self, slot: int) -> "tuple[int, str]":
        try:
            data = self._files.read(NAMES[slot], _MAX_BYTES)
            if data is None:
                return 0, ""
            whole = data[-9:] == checksum(data[:-9])
            if data.startswith(MAGIC) and (whole or len(data) > _MAX_BYTES):
                head, text = data[:-9].split(b"\n", 1)
                words = head.decode().split()
                if int(words[1]) > FORMAT:
                    self._freeze(NAMES[slot])
                    return 0, ""
                if whole:
                    return int(words[2]), text.decode()
        except (OSError, ValueError, IndexError):
            pass
        self.set_aside(slot)
        return 0, ""

    def _freeze(self, newer: str) -> None:
        if not self.frozen:
            self._note(Message("note.newer", file=newer))
        self.frozen = True

    def set_aside(self, slot: int) -> None:
        name = NAMES[slot]
        try:
            self._files.rename(name, name + ".damaged")
            self._note(Message("note.set-aside", file=name))
        except OSError:
            self._note(Message("note.skipped", file=name))


def _start_gift(session: Session, note: "Note", with_preferences: bool) -> bool:
    with Borrowing():
        from picomind.game.gift import start
    return start(session, note, with_preferences)


def restore(
    files: "Any", note: "Note", session: Session, with_game: bool, takes_request: bool
) -> "tuple[int, int, bool, dict[str, Any] | None]":
    """The last sequence number, the next slot, whether not to save, and any save that goes on.

    If it `takes_request` and the save has one, the session is left with no game, for that one.
    """
    slots = _Slots(files, note)
    found = []
    for slot in range(2):
        sequence, text = slots.read(slot)
        if text:
            found.append((sequence, slot, text))
    found.sort(reverse=True)
    sequence = found[0][0] if found else 0
    gift = crc32(session.build.first_game.encode()) & 0xFFFFFF
    slot = 1
    for _, slot, text in found:
        try:
            session.close()  # a game that was only half restored is not one that was left
            data = json.loads(text)
            _restore_player(session, data)
            if not with_game or gift not in (0, session.progress.gift):
                break
            if takes_request and "wish" in data:
                session.setup.copy_from(_saved_setup(data))  # an ID says only what differs
            else:
                _restore_game(session, data)
            return sequence, 1 - slot, slots.frozen, data
        except InputError as error:
            note(Message("note.unplayable", reason=reason_of(error)))
            break
        except (ValueError, AttributeError, TypeError, IndexError, OverflowError):
            slots.set_aside(slot)
    session.close()
    progress = session.progress
    given = gift != progress.gift
    progress.gift = gift
    if not (gift and with_game and _start_gift(session, note, given)):
        session.configure(Setup())
        session.start()
    return sequence, 1 - slot, slots.frozen, None
