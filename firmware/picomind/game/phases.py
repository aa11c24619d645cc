"""What a game is waiting for."""

from picomind.native import const

SECRET = const(0)
GUESS = const(1)
ANSWERING = const(2)
THINKING = const(3)
CLUE = const(4)
CONTRADICTION = const(5)
SOLVED = const(6)
LOST = const(7)
