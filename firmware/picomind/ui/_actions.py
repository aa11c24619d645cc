"""What a player can ask for. A keymap gives each button its actions."""

from picomind.core._native import const

NOTHING = const(0)
PREVIOUS = const(1)
NEXT = const(2)
LESS = const(3)
MORE = const(4)
CONFIRM = const(5)
BACK = const(6)
HINT = const(7)
MENU = const(8)

ACROSS = (PREVIOUS, NEXT)
AMOUNT = (MORE, LESS)


def direction_of(action: int) -> int:
    return 1 if action == NEXT or action == MORE else -1
