"""What a player can ask for. A keymap gives each button its actions."""

from picomind.native import const

NOTHING = const(0)
PREVIOUS = const(1)
NEXT = const(2)
LESS = const(3)
MORE = const(4)
CONFIRM = const(5)
BACK = const(6)
HINT = const(7)
MENU = const(8)

# A key can also stand for one thing directly:    action = | direct | plain: 4 bits |
PLAIN = const(15)
DIRECT_SHIFT = const(4)
LAST_PEG = const(1)  # go back to it
NOTES = const(2)  # the player has made some, so the game has begun
ONLY_HELP = const(3)  # HINT, but nothing on a screen that names no use for it
EMPTY = const(7)  # make a hole of the last peg that was put in
PEG = const(8)  # plus its place: go to it
CLUE_LIGHT = const(16)  # plus its place: take it away
COLOUR = const(24)  # plus its number: give it to this peg, and go on to the next
CHOICE = const(64)  # plus its place in a list: take it
ROW = const(256)  # plus its number: look at it
VALUE = const(512)  # plus MOST_VALUES times its place in a list, plus that of a value: give it that
MOST_VALUES = const(32)

ACROSS = (PREVIOUS, NEXT)
AMOUNT = (MORE, LESS)


def direction_of(action: int) -> int:
    return 1 if action == NEXT or action == MORE else -1


def direct(number: int) -> int:
    return number << DIRECT_SHIFT
