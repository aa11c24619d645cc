"""Seeded presses and typed lines that wander through every mode."""

import random

GAMES = """
game classic|game super|cheat on|cheat off|mode match|mode levels|mode pico-guesses|mode you-guess
mode puzzle|level 25|level 49|pegs 3|clues positional|clues counts|strategy easy|coach on
mode two-player|forgive on|forgive off
"""
LINES = "hint|hint|why|undo|new|ok|give up|review|rows|settings|record|1 0|0 1|BW|0 0|secret 0123"


def steps(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        kind = rng.randrange(20)
        if kind < 2:
            yield "type", "set " + rng.choice(GAMES.strip().replace("\n", "|").split("|"))
        elif kind < 6:
            yield "type", rng.choice(LINES.split("|"))
        elif kind < 9:
            yield "code", [rng.randrange(60) for _ in range(6)]
        elif kind < 12:
            yield "hold", rng.choice(["back", "back", "ok"])
        else:
            yield "press", rng.choice(["left", "right", "up", "ok", "ok", "back"])
