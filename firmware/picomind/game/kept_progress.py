"""A copy of the player's progress in the two files that a new UF2 file leaves as they are.

    picomind-keep <format> <sequence number>\\n<JSON>\\n<CRC-32 of all before it, 8 hex digits>\\n

The JSON is a save's, without the game. Anything may follow, and at first a file holds whatever
the flash held. They are written in turn, so that the one before the last is always whole.
"""

from picomind.game.save_fields import checksum
from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MAGIC = b"picomind-keep "
_FORMAT = const(1)


def _read(files: "Any", slot: int) -> "tuple[int, int, int, bytes]":
    """Its format, sequence number, slot and JSON. If it is not whole, the first two are 0."""
    with files.open(files.KEPT[slot]) as file:
        if file.read(len(_MAGIC)) == _MAGIC:
            head, text = file.readline(), file.readline()
            if file.read(9) == checksum(_MAGIC + head + text):
                version, sequence = head.split()[:2]
                return int(version), int(sequence), slot, text[:-1]
    return 0, 0, slot, b""


def _newest(files: "Any") -> "tuple[int, int, int, bytes]":
    return max(_read(files, 0), _read(files, 1))


def read_kept(files: "Any") -> str:
    """The JSON, or "". Raises OSError on a board without these files."""
    version, _, _, text = _newest(files)
    return text.decode() if version == _FORMAT else ""


def write_kept(files: "Any", text: bytes) -> None:
    """What a later release has kept stays for that release. Raises OSError."""
    version, sequence, slot, kept = _newest(files)
    if version <= _FORMAT and text != kept:
        body = _MAGIC + ("%d %d\n" % (_FORMAT, sequence + 1)).encode() + text + b"\n"
        files.write_kept(1 - slot, body + checksum(body))
