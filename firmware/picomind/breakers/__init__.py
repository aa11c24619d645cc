"""The ways in which the device can guess. Each strategy is one file, loaded by its name."""

from picomind.breakers.base import Breaker
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.memory import load
from picomind.text.errors import input_error
from picomind.text.words import key_name, quoted

STRATEGIES = (
    "optimal-5",
    "optimal",
    "super",
    "knuth",
    "most-parts",
    "expected-size",
    "entropy",
    "sampler",
    "lexicographic",
    "stride",
    "census",
    "brute-force",
    "random",
    "medium",
    "easy",
    "bulls-and-cows",
)
"""Each is the class `Strategy` in the module of that name, with `_` for `-`."""
_OWN: "dict[str, type[Breaker]]" = {}
"""Those that a desktop has loaded from a person's file, by its path."""


def strategy_name(text: str) -> str:
    """The name in `STRATEGIES` that `text` means, in any case and with `_` or a space for `-`."""
    if text in _OWN:
        return text
    name = key_name(text)
    if name == "perfect":
        raise input_error("bad.perfect")
    if name not in STRATEGIES:
        raise input_error("bad.strategy", text=quoted(text), names=STRATEGIES)
    return name


def default_strategy(rules: Rules) -> str:
    """The strongest strategy for these rules."""
    shape = (rules.pegs, rules.colours, rules.repeats)
    if shape == (4, 6, True):
        return "optimal-5"
    if shape == (5, 8, True):
        return "super"
    if shape == (4, 10, False) and rules.digits:
        return "bulls-and-cows"
    return live_strategy(rules)


def live_strategy(rules: Rules) -> str:
    """The strategy for hints, and for positions that a book does not hold."""
    if rules.words or not rules.listable:
        return "sampler"
    return "knuth" if rules.size <= 1296 else "entropy"


def strategy_class(name: str) -> "type[Breaker]":
    if name in _OWN:
        return _OWN[name]
    strategy: type[Breaker] = load("breakers." + strategy_name(name).replace("-", "_")).Strategy
    return strategy


def check_strategy(name: str, rules: Rules) -> "type[Breaker]":
    """The strategy's class, or an InputError that says why it cannot play these rules."""
    strategy = strategy_class(name)
    objection = strategy.objection(rules)
    if objection:
        raise input_error(
            "bad.unfit",
            strategy=strategy_name(name),
            objection=objection,
            best=default_strategy(rules),
        )
    return strategy


def make_breaker(name: str, workspace: Workspace) -> Breaker:
    """A codebreaker for the workspace's rules; see `check_strategy`."""
    return check_strategy(name, workspace.rules)(workspace)
