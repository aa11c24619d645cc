"""Branch and bound over one set of candidates, compiled.

Guesses are tried in an order that depends on the candidates alone, and the first of least cost is
kept. Ceilings and the memo only cut off what cannot beat it, so the answer never depends on them,
nor on which thread searched what.

    queue item = | estimated cost | guess: 16 bits |
"""

from typing import Any

import numpy as np

from picomind_tools.books.bounds import base_cost, fill_floors, is_large, survey
from picomind_tools.books.compiling import entry, inlined, kernel
from picomind_tools.books.memo import Memo, recall, remember
from picomind_tools.books.symmetry import Symmetries, find_symmetries, is_lowest
from picomind_tools.books.tables import (
    IMPOSSIBLE,
    MAX_LEVELS,
    NO_GUESS,
    Array,
    Game,
    Scratch,
    one_less,
)

GUESS_BITS = 16
GUESS_MASK = (1 << GUESS_BITS) - 1
_START, _SIZE, _COST, _SETTLED = range(4)
"""The columns of `Scratch.classes`. `_COST` is a lower bound until the class is settled."""
_WORTH_SYMMETRY = 12
"""With fewer guesses than this to try, looking for symmetries takes longer than it saves."""


_one_less = kernel(one_less)
_variable: Any = np.int64
"""Numba would compile a kernel once more for each constant that it is called with."""


@kernel
def _plain_case(game: Game, codes: Array, left: int) -> tuple[int, int]:
    """The cost and guess if a candidate tells all the others apart, or all but two; else 0."""
    size = len(codes)
    if left < min(size, 2):
        return IMPOSSIBLE, NO_GUESS
    nearly = NO_GUESS
    if size <= game.win + 2:
        for guess in codes:
            row = game.clues[guess]
            seen = clashes = 0
            for code in codes:
                clashes += seen >> row[code] & 1
                seen |= 1 << row[code]
            if clashes == 0:
                return 2 * size - 1, int(guess)
            if clashes == 1 and nearly == NO_GUESS:
                nearly = int(guess)
    # Any guess that is not a candidate costs this much too.
    return (2 * size, nearly) if nearly != NO_GUESS and left > 2 else (0, NO_GUESS)


@inlined
def _glance(
    game: Game, scratch: Scratch, memo: Memo, codes: Array, left: int, level: int
) -> tuple[int, int]:
    """Without searching: the cost and its guess, or else a lower bound and NO_GUESS."""
    cost, guess = _plain_case(game, codes, left)
    if not cost:
        cost, guess = recall(memo, codes, left)
    if not cost:
        cost, _ = survey(game, scratch, codes, scratch.bounds[level], _variable(0))
        if left == 2 and cost > 2 * len(codes):
            cost = IMPOSSIBLE  # no guess tells them all apart
        remember(memo, codes, left, cost, guess)
    return cost, guess


@kernel
def enqueue(
    game: Game,
    scratch: Scratch,
    symmetries: Symmetries,
    codes: Array,
    level: int,
    low: int,
    high: int,
) -> int:
    """Queue the guesses whose bounds are from `low` to below `high`, and return how many.

    Guesses bounded below `low` must have been tried. A large set must be the last one surveyed.
    """
    bounds, queue, floors = scratch.bounds[level], scratch.queue[level], scratch.floors[level]
    sizes = scratch.sizes
    base = base_cost(len(codes))
    listed = 0
    for guess in range(game.size):
        if low <= base + bounds[guess] < high:
            queue[listed] = guess
            listed += 1
    relabellings = find_symmetries(game, symmetries, codes) if listed >= _WORTH_SYMMETRY else 0
    length = 0
    for guess in queue[:listed]:
        if relabellings and not is_lowest(game, symmetries, relabellings, guess):
            continue
        if is_large(game, len(codes)):
            for clue in range(game.win):
                sizes[clue] = scratch.counts[clue, guess]
        else:
            for clue in range(len(sizes)):
                sizes[clue] = 0
            for code in codes:
                sizes[game.clues[code, guess]] += 1
        bound = len(codes)
        estimate = largest = 0
        for size in sizes[: game.win]:
            bound += floors[size]
            estimate += game.estimates[size]
            largest = max(largest, size)
        if largest == len(codes) or bound >= IMPOSSIBLE:
            continue
        if largest <= 2 and bound == low:
            # Classes this small meet their floors, so no guess still untried can do better.
            queue[0] = guess
            return 1
        queue[length] = estimate << GUESS_BITS | guess
        length += 1
    return length


@entry
def enqueue_all(
    game: Game, scratch: Scratch, symmetries: Symmetries, codes: Array, left: int, level: int
) -> int:
    """Queue every guess worth trying, and return how many."""
    low, branches = survey(game, scratch, codes, scratch.bounds[level], _variable(IMPOSSIBLE))
    fill_floors(scratch.floors[level], len(codes), branches, _one_less(left))
    return enqueue(game, scratch, symmetries, codes, level, low, _variable(IMPOSSIBLE))


@kernel
def _dequeue(queue: Array, length: int, bounds: Array, ceiling: int) -> tuple[int, int]:
    """Drop what cannot get below `ceiling`; return the likeliest guess and the new length."""
    kept = first = 0
    lowest = 1 << 62
    for item in queue[:length]:
        if bounds[item & GUESS_MASK] < ceiling:
            if item < lowest:
                first, lowest = kept, item
            queue[kept] = item
            kept += 1
    if not kept:
        return NO_GUESS, 0
    queue[first] = queue[kept - 1]
    return lowest & GUESS_MASK, kept - 1


@inlined
def _split(game: Game, scratch: Scratch, codes: Array, guess: int, level: int) -> tuple[int, int]:
    """Sort `codes` into classes, and list those of three or more, the largest first.

    Return how many are listed, and the bound that their floors give the guess.
    """
    sizes, classes, floors = scratch.sizes, scratch.classes[level], scratch.floors[level]
    for clue in range(len(sizes)):
        sizes[clue] = 0
    for code in codes:
        sizes[game.clues[code, guess]] += 1
    bound = len(codes)
    start = listed = 0
    for clue in range(len(sizes)):
        size = sizes[clue]
        if clue != game.win:
            bound += floors[size]
        if size > 2:
            at = listed
            while at and classes[at - 1, _SIZE] < size:
                classes[at, _START] = classes[at - 1, _START]
                classes[at, _SIZE] = classes[at - 1, _SIZE]
                at -= 1
            classes[at, _START] = start
            classes[at, _SIZE] = size
            listed += 1
        sizes[clue] = start
        start += size
    for code in codes:
        clue = game.clues[code, guess]
        scratch.members[level, sizes[clue]] = code
        sizes[clue] += 1
    for at in range(listed):
        classes[at, _COST] = floors[classes[at, _SIZE]]
    return listed, bound


@entry
def solve(
    game: Game,
    scratch: Scratch,
    memo: Memo,
    symmetries: Symmetries,
    codes: Array,
    left: int,
    ceiling: int,
    level: int,
) -> tuple[int, int]:
    """The least cost of `codes` and its guess, if it is below `ceiling`; else a lower bound.

    Where `scratch.widths` limits the guesses tried, both are those of that narrower search.
    """
    known, chosen = _plain_case(game, codes, left)
    if not known:
        known, chosen = recall(memo, codes, left)
    if chosen != NO_GUESS or known >= ceiling:
        return known, chosen
    if level + 1 == MAX_LEVELS:
        raise RecursionError("the search went deeper than its memory allows")
    bounds, classes, members = scratch.bounds[level], scratch.classes[level], scratch.members[level]
    low, branches = survey(game, scratch, codes, bounds, ceiling)
    known = max(known, low)
    after = _one_less(left)
    fill_floors(scratch.floors[level], len(codes), branches, after)
    tries = scratch.widths[len(codes)]
    best = ceiling
    length = 0
    while known < best and tries:
        if game.stop[0]:
            return IMPOSSIBLE, NO_GUESS
        guess, length = _dequeue(scratch.queue[level], length, bounds, best - base_cost(len(codes)))
        if guess == NO_GUESS:
            # Few candidates have tight bounds, so their guesses are queued a bound at a time.
            large = is_large(game, len(codes))
            if low >= (best if large else min(best, 3 * len(codes))):
                break
            high = best if large else low + 1
            length = enqueue(game, scratch, symmetries, codes, level, low, high)
            low = high
            continue
        tries -= 1
        listed, cost = _split(game, scratch, codes, guess, level)
        for part in classes[:listed]:
            if cost >= best:
                break
            some = members[part[_START] : part[_START] + part[_SIZE]]
            bound, reply = _glance(game, scratch, memo, some, after, level + 1)
            cost += max(bound - part[_COST], 0)
            part[_COST] = max(bound, part[_COST])
            part[_SETTLED] = reply != NO_GUESS
        for at in range(listed):
            part = classes[at]
            if cost >= best:
                break
            if not part[_SETTLED]:
                some = members[part[_START] : part[_START] + part[_SIZE]]
                room = best - cost + part[_COST]
                bound, _ = solve(game, scratch, memo, symmetries, some, after, room, level + 1)
                cost += bound - part[_COST] if bound < room else IMPOSSIBLE
        if cost < best:
            best, chosen = cost, guess
    if game.stop[0]:
        return IMPOSSIBLE, NO_GUESS
    best = max(best, known) if chosen == NO_GUESS else best
    remember(memo, codes, left, best, chosen)
    return best, chosen
