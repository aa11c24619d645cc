"""Games in every role, through the buttons, with a guard round each tick. Runs on both runtimes."""

from picomind.app import App
from picomind.core.codes import exact_of, misplaced_of
from picomind.core.notation import parse_code
from picomind_sim import Simulator

guarded_ticks = 0


def guard_ticks(enter, leave):
    tick = App.tick

    def guarded(app, elapsed_ms):
        global guarded_ticks
        guarded_ticks += 1
        enter()
        try:
            tick(app, elapsed_ms)
        finally:
            leave()

    App.tick = guarded


def answer(simulator, secret):
    game = simulator._game
    clue = game.scorer.clue(game.pending, parse_code(secret, game.rules))
    simulator.clue(exact_of(clue), misplaced_of(clue))


def let_it_find(simulator, secret):
    while simulator.outcome != "solved":
        if simulator.outcome == "out-of-guesses":
            simulator.press("ok")
        answer(simulator, secret)
    assert simulator.history[-1]["guess"] == secret


def follow_hints(simulator):
    while simulator.outcome == "playing":
        simulator.hold("ok")
        simulator.press("ok")


def presses(simulator, buttons):
    for button in buttons.split():
        simulator.press(button)


def open_menu(simulator):
    simulator.hold("back")
    names = [entry["name"] for entry in simulator.view()["entries"]]
    simulator.touch("choice" + str(names.index("choice.settings") + 1))
    simulator.wait(300)


def get_ready(simulator):
    """Watches each screen that explains the game, and goes on."""
    while simulator.view()["screen"] in ("ladder", "intro", "chapter"):
        simulator.wait(2800)
        simulator.press("ok")


def classic(layout):
    simulator = Simulator(7, layout)
    simulator.type("set coach on")
    simulator.type("set colour-blind on")
    simulator.start("2035")
    simulator.guess("0011")
    simulator.guess("0012")  # warned of, and played anyway
    presses(simulator, "back back up down ok")
    follow_hints(simulator)
    assert simulator.outcome == "solved"
    presses(simulator, "back down right up ok ok")  # the review, then a new game
    assert simulator.history == []

    simulator.type("set cheat on")
    for number in range(10):
        simulator.guess(f"00{number // 5}{number % 5}")
    assert simulator.outcome == "out-of-guesses"

    open_menu(simulator)
    presses(simulator, "right up down right up down " * 7 + "back")
    simulator.type("set mode pico-guesses")
    for strategy in ("optimal-5", "knuth", "lexicographic"):
        simulator.type("set strategy " + strategy)
        let_it_find(simulator, "5012")
        simulator.press("back")
        let_it_find(simulator, "5012")
        simulator.press("ok")
        while simulator.outcome == "playing":
            simulator.clue(0, 0)
        presses(simulator, "left up ok up back")
        simulator.hold("ok")
        presses(simulator, "up ok down ok")  # owns up to a secret, and has the clues put right
        assert simulator.outcome != "contradiction"

    simulator.type("set cheat off")
    simulator.type("set mode match")
    simulator.start("2035")
    simulator.guess("2035")
    simulator.wait(4000)
    simulator.press("ok")
    let_it_find(simulator, "1234")
    simulator.wait(4000)
    simulator.type("set mode two-player")
    simulator.guess("1100")
    simulator.guess("1100")
    assert simulator.outcome == "solved"
    simulator.wait(400000)
    simulator.press("ok")


def large(preset, secret):
    simulator = Simulator(3, "stick")
    simulator.type("set game " + preset)
    simulator.type("set cheat on")
    follow_hints(simulator)
    simulator.press("back")
    simulator.type("set mode pico-guesses")
    let_it_find(simulator, secret)
    if preset == "super":
        simulator.press("ok")
        simulator.clue(0, 5)
        let_it_find(simulator, secret)


def everything():
    classic("board")
    classic("stick")
    from_another_opening()
    large("super", "70261")
    large("words-6", "zigzag")
    simulator = Simulator(3, "stick")
    simulator.type("set clues positional")
    for preset in ("classic", "words-5"):
        simulator.type("set game " + preset)
        follow_hints(simulator)
    for strategy in ("easy", "medium", "random"):
        simulator = Simulator(3, "stick")
        simulator.type("set mode pico-guesses")
        simulator.type("set strategy " + strategy)
        let_it_find(simulator, "5012")


def on_build(simulator):
    """Both roles, browsing, a hint, Home, and a wrong clue mended."""
    simulator.start("2035")
    simulator.guess("0011")
    simulator.guess("4523")
    presses(simulator, "back up")
    assert simulator.view()["screen"] == "browse"
    presses(simulator, "ok left down")
    follow_hints(simulator)
    assert simulator.outcome == "solved"
    simulator.hold("back")
    presses(simulator, "left right right ok ok")
    assert simulator.pending
    while simulator.outcome == "playing":
        simulator.clue(0, 0)
    presses(simulator, "left ok up right left back back")
    simulator.type("new")
    let_it_find(simulator, "5012")


def from_another_opening():
    simulator = Simulator(3, "stick")
    for line in ("set opening 1122", "set mode match"):
        simulator.type(line)
    simulator.start("2035")
    simulator.guess("2035")
    simulator.wait(400)
    simulator.press("ok")
    let_it_find(simulator, "1351")
    assert len(simulator.history) <= 5
