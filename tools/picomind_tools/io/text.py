"""Text from a file or a pipe, however it was saved; and a person's text on its way out."""

import io
import math
import sys
from collections.abc import Iterator
from typing import Any

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_LONGEST_LINE = 1000


def encoding_of(data: bytes) -> str:
    """The first that can decode it. Left to judge the text, the library misreads short ones."""
    found = from_bytes(data, 1, 1, math.inf, _ENCODINGS, preemptive_behaviour=False).best()
    return found.encoding if found else _ENCODINGS[0]


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace").removeprefix("\ufeff")


def typed_lines() -> Iterator[str]:
    """Those of standard input, as they come. Of a very long one there is only the start."""
    pipe: Any = sys.stdin.buffer
    if isinstance(pipe, io.BytesIO):  # as a program that calls `main` may give
        pipe = io.BufferedReader(pipe)
    stream = io.TextIOWrapper(pipe, encoding_of(pipe.peek()), "replace")
    try:
        whole = True
        while line := stream.readline(_LONGEST_LINE):
            if whole:
                yield line.rstrip("\n").removeprefix("\ufeff")
            whole = line.endswith("\n")
    finally:
        stream.detach()  # standard input stays open
