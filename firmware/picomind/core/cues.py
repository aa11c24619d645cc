"""What has just happened. Each cue is a bit, so that one integer carries all those of a tick."""

from picomind.native import const

# From the game.
POSITION = const(1)  # the rows or the phase have changed
FINDING = const(2)  # a search has ended
HINT = const(4)
CLUE = const(8)  # the device has answered a guess

# From the session.
WARNING = const(16)  # a guess has been stopped, because of an earlier row
WIN = const(32)
LOSS = const(64)
UNSAVED = const(128)  # something that the save holds has changed
STAR = const(2048)  # a level has been passed

# From the interface.
PRESS = const(256)
REFUSAL = const(512)
NOTICE = const(1024)  # there is a note on the serial port
