"""Any code that fits every clue."""

from picomind.breakers.fallible import Fallible


class Strategy(Fallible):
    plays_hard = True
