"""The text in a file or a pipe, however it was saved."""

import io
import math
import sys
from collections.abc import Iterator
from typing import Any

from charset_normalizer import from_bytes

# With more to choose from, a short file in Windows-1252 is taken for something else.
_ENCODINGS = ["utf_8", "cp1252"]
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # in which a line end has a zero
_LONGEST_LINE = 1000


def _encoding(data: bytes) -> str:
    possible = _ENCODINGS + _WIDE_ENCODINGS if b"\0" in data else _ENCODINGS
    matches = from_bytes(
        data, threshold=math.inf, cp_isolation=possible, preemptive_behaviour=False
    )
    # A few signs or emoji look as odd to it in UTF-8 as they do garbled.
    plain = [
        each for each in matches if "utf_8" in each.could_be_from_charset and b"\0" not in data
    ]
    return matches[0].encoding if matches and not plain else "utf_8"


def decode(data: bytes) -> str:
    return data.decode(_encoding(data), "replace").removeprefix("\ufeff")


def typed_lines() -> Iterator[str]:
    """Those of standard input, as they come. Of a very long one there is only the start."""
    pipe: Any = sys.stdin.buffer
    if isinstance(pipe, io.BytesIO):  # as a program that calls `main` may give
        pipe = io.BufferedReader(pipe)
    stream = io.TextIOWrapper(pipe, _encoding(pipe.peek()), "replace")
    try:
        whole = True
        while line := stream.readline(_LONGEST_LINE):
            if whole:
                yield line.rstrip("\n").removeprefix("\ufeff")
            whole = line.endswith("\n")
    finally:
        stream.detach()  # standard input stays open
