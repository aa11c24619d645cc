"""Reads the newest good save into a session. A Pico loads this only at power-on."""

import json
from binascii import crc32

from picomind.game.fields import fill
from picomind.game.game_reader import restore_game, saved_setup
from picomind.game.save_fields import FORMAT, MAGIC, NAMES, PROGRESS, RECORD, ZERO, checksum
from picomind.game.session import Session
from picomind.game.setup import FROM_SETTINGS, Setup
from picomind.native import const
from picomind.text.errors import InputError, reason_of
from picomind.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.text.message import Saying

    Note = Callable[[Saying], None]

_MAX_BYTES = const(6000)


def _restore_player(session: Session, data: "dict[str, Any]") -> None:
    """The record, the progress, the preferences and the player's own rules."""
    if not data:
        raise ValueError("empty")
    fill(session.record, RECORD, data.get("record", {}))
    fill(session.assisted_record, RECORD, data.get("assisted_record", {}))
    fill(session.progress, dict(PROGRESS, lasting={}), data)
    session.own_rules = saved_setup(data.get("own_rules", data.get("setup", {})))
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
    fill(preferences, preferences.usual(), saved)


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
    from picomind.game.gift import start

    return start(session, note, with_preferences)


def _restore_kept(files: "Any", session: Session) -> bool:
    """Return whether there was progress from before a UF2 file replaced the saves."""
    from picomind.game.kept_progress import read_kept

    try:
        _restore_player(session, json.loads(read_kept(files)))
    except (OSError, ValueError):
        return False
    return True


def restore(
    files: "Any", note: "Note", session: Session, with_game: bool
) -> "tuple[int, int, bool, dict[str, Any] | None]":
    """The last sequence number, the next slot, whether not to save, and any save that goes on."""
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
            restore_game(session, data)
            fill(session, {"aside": {}}, data)
            return sequence, 1 - slot, slots.frozen, data
        except InputError as error:
            note(Message("note.unplayable", reason=reason_of(error)))
            break
        except MemoryError:
            note(Message("note.unplayable", reason=Message("bad.memory")))
            break
        except (ValueError, AttributeError, TypeError, LookupError, OverflowError):
            slots.set_aside(slot)
    session.close()
    place = None
    if not (found or slots.frozen) and _restore_kept(files, session):
        levels_first = 0 if session.progress.stars else -1
        sequence, place = 1, {"place": {"screen": "home", "state": levels_first}}
    progress = session.progress
    given = gift != progress.gift
    progress.gift = gift
    if not (gift and with_game and _start_gift(session, note, given)):
        session.configure(Setup())
        session.start()
    return sequence, 1 - slot, slots.frozen, place
