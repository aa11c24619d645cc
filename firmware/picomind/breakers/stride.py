"""The next code that fits every clue, in an order that changes every peg at each step.

A step adds each peg's stride to it, modulo the number of colours: for letters 1, 3, 5, 7, 9 and 11,
so aaaaa is followed by bdfhj, and uuuuu by vxzbd. Whenever the first peg returns to 0, the others
also advance as an odometer with the same strides, the last peg fastest.

That visits every code once. Write the number of steps from 00...0 in base `colours`, with the
digits d[1], ..., d[pegs - 1], d[0], the highest first. Then the first peg is d[0] and peg i is
stride[i] * (d[0] + d[i]). Each stride is coprime with `colours`, so it has an inverse and a code
gives its digits back. So the first colours**pegs steps reach as many different codes: all of them.
"""

from picomind.breakers.in_order import InOrder
from picomind.breakers.opening import varied_opening
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace


def strides(rules: Rules) -> "list[int]":
    """For each peg, the next number that is coprime with the number of colours."""
    factors = [factor for factor in range(2, rules.colours + 1) if rules.colours % factor == 0]
    found: list[int] = []
    stride = 0
    while len(found) < rules.pegs:
        stride += 1
        if all(stride % factor for factor in factors):
            found.append(stride)
    return found


class Strategy(InOrder):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, strides(workspace.rules))

    def first_guess(self) -> int:
        return varied_opening(self.workspace, self.seed)
