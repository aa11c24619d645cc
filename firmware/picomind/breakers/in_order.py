"""What the strategies share that play the next fitting code in some order."""

from picomind.breakers.base import Breaker
from picomind.breakers.order import Order
from picomind.core.history import History
from picomind.core.workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.breakers.listed_walk import ListedWalk
    from picomind.breakers.searched_walk import SearchedWalk


class InOrder(Breaker):
    """Goes on from the last guess and wraps round, so only a full circle is a contradiction."""

    plays_hard = True

    def __init__(self, workspace: Workspace, strides: "list[int] | None") -> None:
        super().__init__(workspace)
        self._order = Order(self.rules, strides)
        self._opening = False
        self._walk: ListedWalk | SearchedWalk
        if self.rules.listable:
            from picomind.breakers import listed_walk

            self._walk = listed_walk.ListedWalk(workspace, self._order)
        else:
            from picomind.breakers import searched_walk

            self._walk = searched_walk.SearchedWalk(workspace, self._order)

    def first_guess(self) -> int:
        return self.rules.first_code

    def begin_search(self, history: History) -> None:
        self._opening = not history.turns
        if history.turns:
            self._walk.begin(history, self._order.start_at(history.guesses[history.turns - 1]))

    def search(self) -> bool:
        if self._opening:
            self.guess = self.first_guess()
        elif self._walk.step():
            self.guess = self._order.nearest()
        else:
            return False
        return True
