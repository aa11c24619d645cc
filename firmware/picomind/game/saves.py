"""Two save files, written in turn, so that the one before the last is always whole.

    picomind-save <format> <sequence number>\\n<JSON>\\n<CRC-32 of all before it, 8 hex digits>\\n

Every later format keeps the first two words and the last line, so that a newer save can be told
from a damaged one. To add a field with a default is no new format.

Format 1 has every field. Format 2 leaves out defaults, so that a usual save is within the 512 bytes
that littlefs keeps inside a folder's own block, and seldom costs an erase.
"""

import json

from picomind.game.requests import grant, plain_request
from picomind.game.save_fields import FORMAT, MAGIC, NAMES, checksum, snapshot
from picomind.game.session import Session
from picomind.memory import Borrowing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.game.game_maker import Request
    from picomind.text.message import Saying

    Place = dict[str, Any]
    """Where the player is: see `ui/place.py`."""


def _text(session: Session, place: "Place | None", request: "Request | None" = None) -> str:
    """A restart may be for want of room to load code, so this loads none."""
    data = snapshot(session)
    if request:
        record = "assisted_record" if session.game.assisted else "record"
        data["wish"] = plain_request(request) + [record if session.record_at_stake() else ""]
    if place:
        data["place"] = place
    return json.dumps(data, separators=(",", ":"))


class Saves:
    """Never raises for the state of the storage: what the player should know goes to `note`."""

    def __init__(self, files: "Any", note: "Callable[[Saying], None]") -> None:
        self.files = files
        self._note = note
        self.sequence = 0
        self.slot = 0
        self.written = b""
        """The checksum of the session as last written, which takes less heap than its text."""
        self._failing = False
        self.frozen = False

    def are_new(self) -> bool:
        """Whether this device has never saved."""
        return not (self.sequence or self.frozen)

    def save(
        self, session: Session, place: "Place | None" = None, request: "Request | None" = None
    ) -> bool:
        """Write the session, unless it is as it was last written. Return whether it is stored."""
        text = _text(session, place, request)
        fingerprint = checksum(text.encode())
        if self.frozen or fingerprint == self.written:
            return not self.frozen
        body = MAGIC + ("%d %d\n%s\n" % (FORMAT, self.sequence + 1, text)).encode()
        try:
            self.files.write(NAMES[self.slot], body + checksum(body))
        except OSError:
            if not self._failing:
                self._note("note.storage")
            self._failing = True
            return False
        self._failing = False
        self.written = fingerprint
        self.sequence += 1
        self.slot = 1 - self.slot
        return True

    def _restore(
        self, session: Session, with_game: bool, takes_request: bool
    ) -> "dict[str, Any] | None":
        """Its code has been given back by the time that a request needs the room."""
        with Borrowing():
            from picomind.game.save_reader import restore
        self.sequence, self.slot, self.frozen, saved = restore(
            self.files, self._note, session, with_game, takes_request
        )
        return saved

    def load(self, session: Session, with_game: bool = True) -> "Place":
        """Leave `session` with the newest good save, or with a new game."""
        saved = self._restore(session, with_game, True)
        if saved and "wish" in saved:
            if not (refusal := grant(session, saved["wish"])):
                return {}
            self._note(refusal)
            self._restore(session, with_game, False)
            return {}
        place: Place = saved.get("place", {}) if saved else {}
        if saved:
            self.written = checksum(_text(session, place).encode())
        return place
