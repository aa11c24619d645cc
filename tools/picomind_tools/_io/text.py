"""The text in a file or a pipe, however it was saved."""

import io
import sys
from collections.abc import Iterator
from typing import Any

from charset_normalizer import from_bytes

# With more to choose from, a short file in Windows-1252 is taken for something else.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_LONGEST_LINE = 1000


def _encoding(data: bytes) -> str:
    match = from_bytes(
        data, threshold=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    return match.encoding if match else "utf_8"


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
