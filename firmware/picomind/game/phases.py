"""Who holds a game's code, and what the game is waiting for."""

from picomind.native import const

DEVICE_HIDES = const(0)  # the device picks it, and a person guesses
PLAYER_HOLDS = const(1)  # a person keeps it in mind, and the device guesses
FRIEND_HIDES = const(2)  # one person enters it, and another guesses

SECRET = const(0)
GUESS = const(1)
ANSWERING = const(2)
THINKING = const(3)
CLUE = const(4)
CONTRADICTION = const(5)
SOLVED = const(6)
LOST = const(7)
