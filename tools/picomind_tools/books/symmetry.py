"""Guesses that need not be tried because a lower one is as good.

A relabelling of colours and positions that maps the candidates onto themselves maps each guess to
one of equal cost. Counts of colours by position only suggest such relabellings: each is checked
against every candidate before it is used, so one that is missed costs time and nothing else.

Twins are colours that can be swapped on their own. A guess is skipped if a relabelling, followed
by naming twins in order of appearance, makes it lower. The lowest of its kind never is.
"""

from typing import NamedTuple

import numpy as np

from picomind_tools.books.compiling import inlined, kernel
from picomind_tools.books.tables import Array, Game


class Symmetries(NamedTuple):
    orders: Array
    """For each relabelling, a row of `Game.orders`: position p takes the peg from order[p]."""
    renamings: Array
    """[relabelling, colour]"""
    first_twin: Array
    next_twin: Array
    census: Array
    """[colour, position]: how many candidates have it there."""
    present: Array
    """By a code's number, whether it is a candidate. All false between calls."""
    names: Array
    unused: Array


def new_symmetries(game: Game) -> Symmetries:
    orders, pegs = game.orders.shape
    return Symmetries(
        orders=np.zeros(orders + 1, np.uint16),
        renamings=np.zeros((orders + 1, game.colours), np.uint8),
        first_twin=np.zeros(game.colours, np.uint8),
        next_twin=np.zeros(game.colours, np.uint8),
        census=np.zeros((game.colours, pegs), np.int32),
        present=np.zeros(game.colours**pegs, np.bool_),
        names=np.zeros(game.colours, np.uint8),
        unused=np.zeros(game.colours, np.uint8),
    )


@kernel
def find_symmetries(game: Game, found: Symmetries, codes: Array) -> int:
    """Return how many relabellings `is_lowest` should try: 0 if it would skip nothing."""
    census = found.census
    for colour in range(game.colours):
        for position in range(census.shape[1]):
            census[colour, position] = 0
    for code in codes:
        found.present[game.numbers[code]] = True
        for position in range(census.shape[1]):
            census[game.pegs[code, position], position] += 1
    twins = _find_twins(game, found, codes)
    count = 0
    for index in range(len(game.orders)):
        order, renaming = game.orders[index], found.renamings[count]
        if _suggest(census, order, renaming) and (
            index == 0 or _preserves(game, found.present, codes, order, renaming)
        ):
            found.orders[count] = index
            count += 1
    for code in codes:
        found.present[game.numbers[code]] = False
    return count if twins or count > 1 else 0


@kernel
def _alike(census: Array, order: Array, colour: int, image: int) -> bool:
    position = 0
    while position < len(order) and census[colour, order[position]] == census[image, position]:
        position += 1
    return position == len(order)


@inlined
def _suggest(census: Array, order: Array, renaming: Array) -> bool:
    """Rename each colour to the first free one whose counts agree, if there always is one."""
    taken = 0
    for colour in range(len(renaming)):
        for image in range(len(renaming)):
            if not taken >> image & 1 and _alike(census, order, colour, image):
                taken |= 1 << image
                renaming[colour] = image
                break
        else:
            return False
    return True


@kernel
def _preserves(game: Game, present: Array, codes: Array, order: Array, renaming: Array) -> bool:
    for code in codes:
        number = 0
        for position in order:
            number = number * game.colours + renaming[game.pegs[code, position]]
        if not present[number]:
            return False
    return True


@inlined
def _find_twins(game: Game, found: Symmetries, codes: Array) -> bool:
    swap, in_place = found.names, game.orders[0]
    for colour in range(game.colours):
        swap[colour] = found.first_twin[colour] = found.next_twin[colour] = colour
    any_twins = False
    for colour in range(game.colours):
        for lower in range(colour - 1, -1, -1):
            if not _alike(found.census, in_place, colour, lower):
                continue
            swap[colour], swap[lower] = lower, colour
            twins = _preserves(game, found.present, codes, in_place, swap)
            swap[colour], swap[lower] = colour, lower
            if twins:
                any_twins = True
                found.first_twin[colour] = found.first_twin[lower]
                uses = 0
                for count in found.census[colour]:
                    uses += count
                # Colours that no candidate has all score alike, so the first can stand for all.
                if uses or not game.repeats:
                    found.next_twin[lower] = colour
                break
    return any_twins


@inlined
def is_lowest(game: Game, found: Symmetries, count: int, guess: int) -> bool:
    pegs = game.pegs[guess]
    for index in range(count):
        order, renaming = game.orders[found.orders[index]], found.renamings[index]
        named = started = 0
        for position in range(len(pegs)):
            colour = renaming[pegs[order[position]]]
            if not named >> colour & 1:
                first = found.first_twin[colour]
                name = found.unused[first] if started >> first & 1 else first
                named |= 1 << colour
                started |= 1 << first
                found.names[colour] = name
                found.unused[first] = found.next_twin[name]
            if found.names[colour] < pegs[position]:
                return False
            if found.names[colour] > pegs[position]:
                break
    return True
