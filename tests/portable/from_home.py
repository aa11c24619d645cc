"""A tour from the first power-on, by the buttons alone. Runs on both runtimes."""

from picomind.core.notation import format_code
from portable.whole_games import answer, follow_hints, get_ready, let_it_find, presses


def screen(simulator):
    return simulator.view()["screen"]


def take_lesson(simulator):
    """Presses what it asks for."""
    while screen(simulator) == "lesson":
        if "Press " in simulator.caption:
            simulator.press(simulator.caption.split("Press ")[1].split()[0].rstrip("."))
        else:
            simulator.wait(3600)
            simulator.press("ok")


def choose(simulator, name):
    for _ in range(20):
        if ": " + name + " " in simulator.caption:
            simulator.press("ok")
            return
        simulator.press("right")
    raise AssertionError("no choice " + name)


def from_home(simulator, *names):
    if screen(simulator) != "home":
        simulator.hold("back")
    for name in names:
        choose(simulator, name)
    if screen(simulator) == "start":
        simulator.press("ok")
    get_ready(simulator)


def secret(simulator):
    return format_code(simulator._game.secret, simulator._game.rules)


def tour(simulator):
    simulator.settle()
    take_lesson(simulator)
    from_home(simulator, "levels")
    follow_hints(simulator)
    simulator.wait(4000)
    presses(simulator, "ok left right ok ok")
    assert simulator.progress["level"] == 2
    from_home(simulator, "classic")
    for _ in range(2):
        simulator.guess("0011")
    assert screen(simulator) == "objection"
    from_home(simulator, "it guesses")
    simulator.wait(6000)
    let_it_find(simulator, "5012")
    from_home(simulator, "puzzle", "grade 2")
    simulator.guess("5555")
    for _ in range(2):
        simulator.hold("ok")
    assert screen(simulator) == "why"
    simulator.wait(3000)
    simulator.guess(secret(simulator))
    assert simulator.outcome == "solved"
    simulator.press("ok")
    simulator.type("give up")
    assert screen(simulator) == "solution"
    simulator.wait(6000)
    from_home(simulator, "match", "easy")
    simulator.guess(secret(simulator))
    simulator.press("ok")
    get_ready(simulator)
    answer(simulator, "1234")
    simulator.clue(0, 4)
    let_it_find(simulator, "1234")
    assert screen(simulator) == "forgiven"
    simulator.wait(6000)
    from_home(simulator, "record")
    presses(simulator, "right right")
    simulator.wait(3000)
    from_home(simulator, "settings")
    presses(simulator, "right up left")
    simulator.wait(3000)
    simulator.press("back")
