"""A beginner, who heeds the last clue and forgets the others more often the older they are."""

from picomind.breakers.fallible import Fallible


class Strategy(Fallible):
    def overlooks(self, age: int) -> bool:
        return self.workspace.rng.below(100) < min(62 * age, 81)
