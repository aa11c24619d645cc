"""The ladder. Each chapter is a kind of game, whose levels gain colours one by one."""

from picomind.core.rng import mix
from picomind.core.rules import POSITIONAL
from picomind.game.build import Build
from picomind.game.pars import WORST
from picomind.game.progress import CHAPTER
from picomind.game.setup import Setup
from picomind.native import const

_SEED = const(1970)
_TIGHT = const(-2)  # a limit of one more than par
_URGENCY = (0, 1, 1, 2)  # by its stars: not yet passed, then with stars to win
_MARKED = ("clues", POSITIONAL)
_DUEL = ("mode", "match")
_PUZZLE = ("mode", "puzzle")

# Pegs; the colours of the first level and of the last; and what else differs from the classic game.
_CHAPTERS = (
    (3, 3, 6, (_MARKED,)),
    (4, 4, 6, (_MARKED,)),
    (3, 3, 6, ()),
    (4, 4, 6, ()),
    (4, 4, 6, (("limit", _TIGHT),)),
    (4, 4, 6, (_PUZZLE,)),
    (4, 4, 6, (_DUEL, ("strategy", "easy"))),
    (4, 4, 6, (_PUZZLE, ("grade", 2))),
    (4, 5, 6, (_DUEL, ("strategy", "medium"))),
    (4, 7, 8, ()),
    (4, 5, 6, (_PUZZLE, ("grade", 3))),
    (4, 5, 6, (_DUEL, ("limit", _TIGHT))),
    (5, 5, 8, ()),
    (4, 4, 6, (("cheat", True),)),
)
LAST = CHAPTER * len(_CHAPTERS)


def untimed(level: int) -> Setup:
    """The rules of a level but for a tight limit, which follows from them."""
    chapter, step = divmod(level - 1, CHAPTER)
    setup = Setup()
    setup.pegs, first, last, others = _CHAPTERS[chapter]
    setup.colours = first + (last + 1 - first) * step // CHAPTER
    for field, value in others:
        setattr(setup, field, value)
    # Some levels have no repeats: never the first or last of a chapter, nor a puzzle.
    if 0 < step < CHAPTER - 1 and setup.colours > setup.pegs and _PUZZLE not in others:
        setup.repeats = mix(_SEED, level) % 3 > 0
    return setup


def rules_key(setup: Setup) -> str:
    """Where `WORST` has these rules."""
    kind = ("p" if setup.clues == POSITIONAL else "") + ("" if setup.repeats else "n")
    return "%dx%d%s" % (setup.pegs, setup.colours, kind)


def level_of(level: int) -> "tuple[Setup, int]":
    """Its setup, and its par: one guess more than the hints ever need, or one for a puzzle."""
    setup = untimed(level)
    par = 1 if setup.mode == _PUZZLE[1] else WORST[rules_key(setup)] + 1
    if setup.limit == _TIGHT:
        setup.limit = par + 1
    return setup, par


def shown(build: Build) -> "list[int]":
    """The levels that its buttons can play."""
    levels: list[int] = []
    for chapter, (pegs, _, colours, _) in enumerate(_CHAPTERS):
        if pegs <= build.pegs:
            every = range(chapter * CHAPTER + 1, (chapter + 1) * CHAPTER + 1)
            fits = colours <= build.colours
            levels += [each for each in every if fits or untimed(each).colours <= build.colours]
    return levels


def choose(level: int, stars: bytearray, build: Build) -> int:
    """That level, or the next that is shown. For 0, and past the top, one with stars to win."""
    levels = shown(build)
    for each in levels:
        if 0 < level <= each:
            return each
    best = stars + bytearray(LAST)
    return min(levels, key=lambda each: _URGENCY[best[each - 1]])
