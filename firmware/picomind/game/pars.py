"""Written by tools/dev/make_pars.py: the most guesses that following the hints takes.

After pegs x colours, `p` is for positional clues and `n` for no repeats.
"""

WORST = {
    "3x3": 4,
    "3x3p": 3,
    "3x4": 4,
    "3x4p": 4,
    "3x4pn": 3,
    "3x5n": 4,
    "3x5p": 5,
    "3x5pn": 3,
    "3x6": 5,
    "3x6p": 6,
    "3x6pn": 4,
    "4x4": 4,
    "4x4p": 4,
    "4x5": 5,
    "4x5n": 5,
    "4x5p": 5,
    "4x5pn": 4,
    "4x6": 5,
    "4x6n": 5,
    "4x6p": 6,
    "4x7": 6,
    "4x8": 7,
    "4x8n": 7,
    "5x5": 6,
    "5x6": 6,
    "5x6n": 6,
    "5x7n": 6,
    "5x8": 8,
}
