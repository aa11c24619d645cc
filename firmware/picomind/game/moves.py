"""The moves of `Session.play`, each with the `value` and `extra` that it takes."""

from picomind.native import const

GUESS = const(0)  # a code. An earlier row may stop it: see `Session.objection`.
INSIST = const(1)  # a code, to be guessed whatever the coach says
HIDE = const(2)  # the code for a friend to find
HINT = const(3)
RESIGN = const(4)
UNDO = const(5)
CLUE = const(6)  # a clue, for the device's guess
CORRECT = const(7)  # a clue, and the row from 0 that should have it
CORRECT_ALL = const(8)  # the player's secret
GO_ON = const(9)  # let the device guess past the limit
REVIEW = const(10)  # a row, from 0
PREFER = const(12)  # take the session's preferences, as they now are, into the game
WHY = const(15)  # this allocates. The next useful fact is then the game's `fact`.

# These lead to another game. They allocate, and raise InputError instead of returning a refusal.
NEXT_GAME = const(11)  # or the next round
NEW_GAME = const(13)  # a Setup, which becomes the player's own rules; and the secret or NO_CODE
REPLAY = const(14)  # a game's ID
CHOOSE = const(16)  # as NEW_GAME, but the player's own rules stay as they are
DETOUR = const(17)  # a Setup. The game under way waits, until any other of these moves.
COME_BACK = const(18)  # from a detour, if there is one
ERASE = const(19)  # as CHOOSE, but the stars, the crowns and the record are forgotten
TO_ANOTHER_GAME = (NEXT_GAME, NEW_GAME, REPLAY, CHOOSE, DETOUR, COME_BACK, ERASE)
