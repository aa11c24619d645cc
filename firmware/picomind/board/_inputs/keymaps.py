"""For each button, in the order of its pin in the settings: the action of a press, and of a hold.

A button with no action for a hold acts as it goes down, and again and again while it stays down.
Any other acts as it comes up, or once it has been held.
"""

from picomind.ui._actions import BACK, CONFIRM, HINT, LESS, MENU, MORE, NEXT, NOTHING, PREVIOUS

SIX_BUTTONS = (
    (PREVIOUS, NOTHING),
    (NEXT, NOTHING),
    (MORE, NOTHING),
    (LESS, NOTHING),
    (CONFIRM, HINT),
    (BACK, MENU),
)
