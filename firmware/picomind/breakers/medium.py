"""A careful player, who now and then overlooks an earlier clue."""

from picomind.breakers.fallible import Fallible


class Strategy(Fallible):
    def overlooks(self, age: int) -> bool:
        return age > 0 and self.workspace.rng.below(100) < 30
