"""A seeded player who mostly plays on, in whatever mode, and sometimes wanders."""

import contextlib
import random

from lights import secret_of
from picomind.core.codes import exact_of, misplaced_of
from picomind.core.notation import format_code
from picomind.core.rng import Rng
from picomind.game.mode_list import MODES
from picomind.game.phases import CLUE, GUESS, SECRET
from picomind_sim import Simulator

WAYS = [f"mode {name}" for name in MODES] + ["level 41", "level 49", "level 105", "daily"]
"""Every mode, and each further kind of level."""
_HELP = ["hint", "why", "undo", "set coach on", "set coach off", "set forgive off", "give up"]
_LEAVING = ["new", "set pegs 3", "set mode match", "set level 2", "new VK4HM-JAZM4"]


def playing(way, seed):
    handheld = Simulator(seed, "panel")
    if way == "daily":
        handheld.guess("0011")
        handheld.daily("2026-12-30")
    else:
        handheld.type("set " + way)
    return contextlib.closing(handheld)


def _move(handheld, rng):
    game = handheld.session.game
    numbers = Rng()
    numbers.seed(game.seed if game.phase == CLUE else rng.randrange(1 << 20), 7)
    code = game.rules.random_code(numbers)
    if game.phase == CLUE:
        clue = game.scorer.clue(game.pending, code) if rng.random() < 0.9 else 0
        return "say", f"{exact_of(clue)} {misplaced_of(clue)}"
    if game.phase == GUESS and rng.random() < 0.4:
        return "say", secret_of(handheld)
    if game.phase in (GUESS, SECRET):
        return "say", format_code(code, game.rules)
    return ("press", "ok") if game.over() else ("say", "undo")


def next_step(handheld, rng, wandering):
    """`wandering` is the share of steps that may lead away from the game."""
    if rng.random() < wandering:
        kind = rng.randrange(10)
        if kind < 1:
            return "say", rng.choice(_LEAVING)
        if kind < 3:
            return "hold", rng.choice(["back", "back", "ok"])
        return "press", rng.choice(["left", "right", "up", "ok", "ok", "back"])
    return ("say", rng.choice(_HELP)) if rng.random() < 0.15 else _move(handheld, rng)


def take(handheld, verb, argument):
    """Unlike `type`, `say` leaves any question unanswered."""
    if verb == "say":
        handheld.send(argument.encode() + b"\n")
        handheld.settle()
    else:
        getattr(handheld, verb)(argument)


def steps_of(handheld, seed, count, wandering):
    """Each follows from the handheld as it then is."""
    rng = random.Random(seed)
    for _ in range(count):
        yield next_step(handheld, rng, wandering)
