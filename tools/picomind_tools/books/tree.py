"""A book in memory, and the way to and from its bytes, which `breakers/book_file.py` draws."""

import dataclasses
import io
import struct
from array import array
from binascii import crc32

from picomind.breakers import book_file as layout
from picomind.breakers.relabelling import Relabelling
from picomind.core.codes import NO_CODE, peg_at
from picomind.core.rules import Rules
from picomind.core.scoring import Scorer
from picomind.library.positions import secrets_of
from picomind.text.errors import InputError

FORCED_OPENING = 1
"""As the `effort` of a proven book: the proof is only for trees with its first guess."""


@dataclasses.dataclass
class Node:
    """A guess, whether it may be the secret, and what follows each of its other clues."""

    guess: int
    fits: bool
    children: dict[int, "Node"]
    size: int = dataclasses.field(init=False)
    """The candidates here."""
    total: int = dataclasses.field(init=False)
    """The guesses that they take together, from here on."""
    worst: int = dataclasses.field(init=False)

    def __post_init__(self) -> None:
        size, total, worst = int(self.fits), 0, 0
        for child in self.children.values():
            size += child.size
            total += child.total
            worst = max(worst, child.worst)
        self.size, self.total, self.worst = size, size + total, worst + 1


@dataclasses.dataclass(frozen=True)
class Book:
    """A book's bytes, and what its header claims."""

    data: bytes
    rules: Rules
    total: int
    worst: int
    proven: bool
    """Whether an exhaustive search showed that no tree within `max_depth` has a lower total."""
    max_depth: int | None
    effort: int


def parse_book(data: bytes) -> Book:
    """An InputError's message says what is wrong with the book, to follow its name."""
    file = layout.BookFile(io.BytesIO(data))
    try:
        rules = Rules(file.pegs, file.colours, file.repeats, 0)
    except InputError:
        raise InputError("is damaged") from None
    if rules.words or not rules.listable:
        raise InputError("is damaged")
    return Book(
        data, rules, file.total, file.worst, file.proven, file.max_depth or None, file.effort
    )


def pack_book(
    root: Node, rules: Rules, *, proven: bool, max_depth: int | None, effort: int = 0
) -> Book:
    size = layout.guess_size(rules.pegs, rules.colours)
    body = bytearray()

    def add_table(table: dict[int, Node]) -> None:
        links = []
        last = max(table)
        for clue, node in sorted(table.items()):
            body.append(clue | layout.LAST * (clue == last) | layout.BRANCHES * bool(node.children))
            body.extend(_number(node.guess, rules).to_bytes(size, "little"))
            if node.children:
                links.append((len(body), node))
                body.extend(bytes(layout.OFFSET_SIZE))
        for at, node in links:
            offset = layout.FIRST_TABLE + len(body)
            body[at : at + layout.OFFSET_SIZE] = offset.to_bytes(layout.OFFSET_SIZE, "little")
            add_table(node.children)

    add_table({layout.START: root})
    shape = (rules.pegs, rules.colours, rules.repeats)
    facts = struct.pack(
        layout.FACTS, *shape, proven, max_depth or 0, root.worst, root.total, effort
    )
    seal = struct.pack(layout.SEAL, layout.MAGIC, layout.VERSION, crc32(facts + body))
    return parse_book(seal + facts + body)


def unpack_book(book: Book) -> Node:
    """The tree, checked against every code. Errors read as those of `parse_book`."""
    file = layout.BookFile(io.BytesIO(book.data))
    rules = book.rules
    scorer = Scorer(rules.pegs)
    unchanged = Relabelling(rules)

    def read(table: int, clue: int, codes: "array[int]", left: int) -> Node:
        number = file.look_up(table, clue) if table and left else layout.ABSENT
        guess = unchanged.code(number) if number >= 0 else NO_CODE
        if not rules.allows(guess):
            raise InputError("does not find every code")
        table = file.next_table[0]
        clues = bytearray(len(codes))
        scorer.clues(guess, codes, len(codes), clues)
        classes: dict[int, array[int]] = {clue: array("i") for clue in sorted(set(clues))}
        for code, clue in zip(codes, clues, strict=True):
            classes[clue].append(code)
        fits = classes.pop(rules.win, None) is not None
        children = {clue: read(table, clue, part, left - 1) for clue, part in classes.items()}
        return Node(guess, fits, children)

    return read(layout.FIRST_TABLE, layout.START, secrets_of(rules), book.worst)


def _number(code: int, rules: Rules) -> int:
    number = 0
    for position in range(rules.pegs):
        number = number * rules.colours + peg_at(code, position, rules.pegs)
    return number
