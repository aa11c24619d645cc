"""All that the heap holds of a catalogue: three bytes a message.

sums   = | the sum of the name's bytes, modulo 256 | ...
starts = | where its line starts: 16 bits | ...              one more, for the end of the file
"""

from picomind.native import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_MESSAGES = const(1024)
_MOST_BYTES = const(0xFFFF)
_CHUNK_BYTES = const(512)
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_LINE_FEED = const(10)
_SPACE = const(32)
_HASH = const(35)
_EQUALS = const(61)

# What `_index` is in the middle of, as it goes from chunk to chunk.
_LINE_START = const(0)
_NAME = const(1)
_WORDS = const(2)


@micropython.viper
def _index(chunk: ptr8, length: int, offset: int, state: int, sums: ptr8, starts: ptr8) -> int:
    """Return the new `state`, which is the number of names so far, above two bits for the part."""
    count = state >> 2
    part = state & 3
    at = 0
    while at < length and count < _MOST_MESSAGES:
        byte = chunk[at]
        if byte == _LINE_FEED:
            part = _LINE_START
        elif part == _LINE_START:
            part = _NAME if byte > _HASH else _WORDS
            sums[count] = byte
            starts[2 * count] = offset + at >> 8
            starts[2 * count + 1] = offset + at & 255
        elif part == _NAME:
            if byte == _EQUALS:
                part = _WORDS
                count += 1
            elif byte > _SPACE:
                sums[count] = sums[count] + byte & 255
        at += 1
    return count << 2 | part


def index_of(file: "Any") -> "tuple[bytes, bytes]":
    """The sums and the starts. Raises ValueError if the file is too long."""
    offset = 3 if file.read(3) == _BYTE_ORDER_MARK else 0
    file.seek(offset)
    chunk = bytearray(_CHUNK_BYTES)
    sums, starts = bytearray(_MOST_MESSAGES), bytearray(2 * _MOST_MESSAGES)
    state = 0
    while length := file.readinto(chunk):
        if offset + length > _MOST_BYTES:
            raise ValueError
        state = _index(chunk, length, offset, state, sums, starts)
        offset += length
    count = state >> 2
    return bytes(sums[:count]), bytes(starts[: 2 * count]) + offset.to_bytes(2, "big")
