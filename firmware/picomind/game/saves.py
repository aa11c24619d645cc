"""Two save files, written in turn, so that the one before the last is always whole.

    picomind-save <format> <sequence number>\\n<JSON>\\n<CRC-32 of all before it, 8 hex digits>\\n

Every later format keeps the first two words and the last line, so that a newer save can be told
from a damaged one. To add a field with a default is no new format.

Format 1 has every field. Format 2 leaves out defaults, so that a usual save is within the 512 bytes
that littlefs keeps inside a folder's own block, and seldom costs an erase.
"""

import json

from picomind.game.save_fields import FORMAT, MAGIC, NAMES, checksum, player_fields, snapshot
from picomind.game.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.text.message import Saying

    Place = dict[str, Any]
    """Where the player is: see `ui/place.py`."""


def texts_of(session: Session, place: "Place | None") -> "tuple[bytes, bytes]":
    """The save, and the progress to keep. As there may be no room for code, this loads none."""
    data = snapshot(session)
    if place:
        data["place"] = place
    return _json(data), _json(player_fields(session))


def _json(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


class Saves:
    """Never raises for the state of the storage: what the player should know goes to `note`."""

    def __init__(self, files: "Any", note: "Callable[[Saying], None]") -> None:
        self.files = files
        self._note = note
        self.sequence = 0
        self.slot = 0
        self.written = b""
        """The checksum of the session as last written, which takes less heap than its text."""
        self._kept = b""
        """Likewise, of the player's progress."""
        self._keeps = files.has(files.KEPT[0])
        self._failing = False
        self.frozen = False

    def are_new(self) -> bool:
        """Whether this device has never saved."""
        return not (self.sequence or self.frozen)

    def whole(self) -> bool:
        """Whether the last `save` is stored."""
        return not (self.frozen or self._failing)

    def save(self, texts: "tuple[bytes, bytes]") -> None:
        """Write each, unless it is as it was last written."""
        if not self.frozen:
            self._write(texts[0])
            self._keep(texts[1])

    def _write(self, text: bytes) -> None:
        fingerprint = checksum(text)
        if fingerprint == self.written:
            return
        body = MAGIC + ("%d %d\n" % (FORMAT, self.sequence + 1)).encode() + text + b"\n"
        try:
            self.files.write(NAMES[self.slot], body + checksum(body))
        except OSError:
            if not self._failing:
                self._note("note.storage")
            self._failing = True
            return
        self._failing = False
        self.written = fingerprint
        self.sequence += 1
        self.slot = 1 - self.slot

    def _keep(self, text: bytes) -> None:
        """Where it outlasts a UF2 file."""
        if self._keeps and checksum(text) != self._kept:
            from picomind.game.kept_progress import write_kept

            try:
                write_kept(self.files, text)
            except OSError:
                self._note("note.storage")
            self._kept = checksum(text)

    def load(self, session: Session, with_game: bool = True) -> "Place":
        """Leave `session` with the newest good save, or with a new game."""
        from picomind.game.save_reader import restore

        self.sequence, self.slot, self.frozen, saved = restore(
            self.files, self._note, session, with_game
        )
        place: Place = saved.get("place", {}) if saved else {}
        if saved and "secret" in saved:
            self.written = checksum(texts_of(session, place)[0])
        return place
