"""What is already known about sets of candidates, which many orders of guesses lead to.

Each set is stored whole and compared whole, so a collision of hashes cannot spoil a proof.

    slot   = | hash | offset of its record, or 0 | cost | best guess, or NO_GUESS for a bound |
    record = | guesses left | size - 1 | codes ... |
"""

from typing import NamedTuple

import numpy as np

from picomind_tools.books.compiling import entry, kernel
from picomind_tools.books.tables import NO_GUESS, Array, Game

_HASH, _RECORD, _COST, _GUESS = range(4)
_MOST_SLOT_BITS = 22
_WORDS_PER_SLOT = 16


class Memo(NamedTuple):
    slots: Array
    records: Array
    used: Array


def new_memo(game: Game) -> Memo:
    slots = 1 << min(_MOST_SLOT_BITS, max(10, (game.size**3 >> 15).bit_length()))
    return Memo(
        slots=np.zeros((slots, 4), np.int32),
        records=np.empty(slots * _WORDS_PER_SLOT, np.uint16),
        used=np.ones(1, np.int64),
    )


@entry
def forget(memo: Memo) -> None:
    for slot in range(len(memo.slots)):
        memo.slots[slot, _RECORD] = 0
    memo.used[0] = 1


@kernel
def _find(memo: Memo, codes: Array, left: int) -> tuple[int, int, bool]:
    """The slot for these codes, their hash, and whether the slot holds them now."""
    mixed = left
    for code in codes:
        mixed = (mixed + code) * 0x2545F4914F6CDD1D
    index = mixed >> 40 & len(memo.slots) - 1
    slot = memo.slots[index]
    hashed = mixed >> 16 & 0x7FFFFFFF
    record = memo.records[slot[_RECORD] :]
    if slot[_HASH] != hashed or not slot[_RECORD]:
        return index, hashed, False
    if record[0] != left or record[1] != len(codes) - 1:
        return index, hashed, False
    for at in range(len(codes)):
        if record[2 + at] != codes[at]:
            return index, hashed, False
    return index, hashed, True


@kernel
def recall(memo: Memo, codes: Array, left: int) -> tuple[int, int]:
    """The cost and its guess; or a lower bound, 0 if none is known, and NO_GUESS."""
    index, _, found = _find(memo, codes, left)
    slot = memo.slots[index]
    return (int(slot[_COST]), int(slot[_GUESS])) if found else (0, NO_GUESS)


@kernel
def remember(memo: Memo, codes: Array, left: int, cost: int, guess: int) -> None:
    index, hashed, found = _find(memo, codes, left)
    slot = memo.slots[index]
    if not found:
        if memo.used[0] + 2 + len(codes) > len(memo.records):
            forget(memo)
        record = memo.records[memo.used[0] :]
        record[0] = left
        record[1] = len(codes) - 1
        for at in range(len(codes)):
            record[2 + at] = codes[at]
        slot[_HASH] = hashed
        slot[_RECORD] = memo.used[0]
        memo.used[0] += 2 + len(codes)
    slot[_COST] = cost
    slot[_GUESS] = guess
