"""The rules in the plainest terms, sharing nothing with the firmware."""

import itertools
from collections import Counter

COLOUR_NAMES = ("red", "green", "blue", "yellow", "magenta", "cyan")


def pack(pegs):
    code = 0
    for peg in pegs:
        code = code * 32 + peg
    return code


def all_codes(pegs, colours, repeats=True):
    if repeats:
        return list(itertools.product(range(colours), repeat=pegs))
    return list(itertools.permutations(range(colours), pegs))


def score(guess, secret):
    """(exact, misplaced) for two sequences."""
    exact = sum(a == b for a, b in zip(guess, secret, strict=True))
    common = sum(min(guess.count(peg), secret.count(peg)) for peg in set(guess))
    return exact, common - exact


def fitting(codes, rows):
    """The codes that fit every (guess, (exact, misplaced))."""
    return [code for code in codes if all(score(guess, code) == clue for guess, clue in rows)]


def partition(guess, codes):
    return Counter(score(guess, code) for code in codes)


def marks_of(guess, secret):
    spare = [peg for peg, guessed in zip(secret, guess, strict=True) if peg != guessed]
    marks = []
    for guessed, peg in zip(guess, secret, strict=True):
        marks.append("exact" if guessed == peg else "misplaced" if guessed in spare else "wrong")
        if marks[-1] == "misplaced":
            spare.remove(guessed)
    return marks
