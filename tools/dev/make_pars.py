"""Writes the table that the levels take their par from. Run it from the top of the checkout."""

from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

from picomind.breakers import default_strategy, make_breaker
from picomind.breakers.positional import Positional
from picomind.core.history import History
from picomind.core.marks import Marker
from picomind.core.rules import POSITIONAL, Rules
from picomind.core.workspace import Workspace
from picomind.game.levels import LAST, rules_key, untimed
from picomind.game.setup import Setup
from picomind.library.positions import secrets_of
from picomind.library.referee import Branch, Referee
from picomind_tools.jit.kernels import accelerate

TABLE = Path("firmware/picomind/game/pars.py")
_HEAD = '''"""Written by tools/dev/make_pars.py: the most guesses that following the hints takes.

After pegs x colours, `p` is for positional clues and `n` for no repeats.
"""

WORST = {
'''


def _positional_worst(workspace: Workspace) -> int:
    game = SimpleNamespace(secret=0, rules=workspace.rules)
    marker = Marker(game)
    adviser = Positional(workspace, marker)
    history = History()

    def worst(secrets: list[int]) -> int:
        game.secret = secrets[0]
        guess = adviser.choose(history)
        classes = defaultdict(list)
        for secret in secrets:
            game.secret = secret
            if secret != guess:
                classes[marker.marks(guess)].append(secret)
        history.add(guess, 0)
        further = max(map(worst, classes.values()), default=0)
        history.turns -= 1
        return 1 + further

    return worst(list(secrets_of(workspace.rules)))


def worst_case(setup: Setup) -> int:
    """Over every secret, with the handheld's own limits."""
    rules = Rules(setup.pegs, setup.colours, setup.repeats)
    if setup.clues == POSITIONAL:
        return _positional_worst(Workspace(rules))
    referee = Referee(make_breaker(default_strategy(rules), Workspace(rules)))
    referee.new_game()
    referee.play_all(Branch((), secrets_of(rules)))
    referee.breaker.close()
    return max(referee.wins)


def table() -> str:
    accelerate()
    setups = {rules_key(setup): setup for setup in map(untimed, range(1, LAST + 1))}
    lines = (f'    "{key}": {worst_case(setups[key])},\n' for key in sorted(setups))
    return _HEAD + "".join(lines) + "}\n"


if __name__ == "__main__":
    TABLE.write_text(table(), "utf-8", newline="\n")
