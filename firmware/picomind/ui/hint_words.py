"""What makes a hint good. Allocates."""

from picomind.game.game import Game
from picomind.text.message import Message


def hint_reason(game: Game) -> Message:
    if not game.counted or game.weighed < game.remaining:
        return Message("hint.sample", share=100 - 100 * game.hint_leaves // game.weighed)
    if game.hint_leaves == 0:
        return Message("hint.only")
    name = "hint.settles" if game.hint_leaves == 1 else "hint.leaves"
    return Message(name, count=game.remaining, left=game.hint_leaves)
