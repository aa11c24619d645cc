"""The MicroPython that `device` runs on the emulated Pico."""

HANDHELD = """
import gc, time
from picomind.board.pico import Pico
from picomind.device import Device
device = Device(Pico())
device.step()
app = device.app
session = app.session

def settle():
    while app.busy():
        device.step()

def choose(pegs, colours, mode, strategy="", dictionary=False):
    setup = type(session.setup)()
    setup.reshape(pegs, colours, True)
    setup.mode, setup.strategy, setup.dictionary = mode, strategy, dictionary
    session.configure(setup)
    session.start(1)
    session.game.solvers.load()
    app.screen.close()

def timed(begin, waiting):
    "From a move to its answer, with the buttons polled and the lights running as usual."
    gc.collect()
    start = time.ticks_us()
    begin()
    step = session.step
    end = [time.ticks_us()]
    def stamping():
        step()
        end[0] = time.ticks_us()
    session.step = stamping
    session.step()
    while waiting():
        device.step()
    del session.step
    return time.ticks_diff(end[0], start)

def think(seed, rows, hint=False):
    session.start(seed)
    game = session.game
    for guess, clue in rows:
        game.history.add(guess, clue)
    if hint:
        game.resume()
        return timed(game.ask_hint, game.hinting)
    return timed(game.resume, game.busy)

def slowest_book_move(secret):
    game = session.game
    slowest = 0
    settle()
    while game.pending != secret:
        clue = game.scorer.clue(game.pending, secret)
        slowest = max(slowest, timed(lambda: game.clue(clue), game.busy))
    return slowest
"""

ALLOCATION = """
levels = bytearray(b"\\1" * 6)
device.buttons._readers = [lambda button=button: levels[button] for button in range(6)]
spent = [0]

def tick():
    gc.disable()
    before = gc.mem_alloc()
    app.tick(40)
    spent[0] += gc.mem_alloc() - before
    gc.enable()
    app.serve()

def push(button, ticks=2):
    for level in range(2):
        levels[button] = level
        for _ in range(20 if level else ticks):
            tick()
    while app.busy():
        tick()

def allocated():
    "In the ticks of a game won by following hints, its review, and the start of the next."
    push(2)
    push(4)
    while not session.game.over():
        push(4, 18)
        push(4)
    push(5)
    push(4)
    push(4)
    assert not session.game.history.turns
    return spent[0]
"""

PUZZLE = """
def slowest_puzzle():
    "No puzzle has grade 4, so that takes as many tries as any can."
    choose(4, 6, "puzzle")
    session.setup.grade = 4
    start = time.ticks_us()
    session.start(1)
    return time.ticks_diff(time.ticks_us(), start)
"""

FACTS = """
from picomind.game import moves

def slowest_fact(clues):
    "From as many rows as it reasons from, with the time that it takes to load."
    setup = type(session.setup)()
    setup.clues, setup.limit = clues, 0
    session.configure(setup)
    session.start(1)
    game = session.game
    for guess in (0, 33825, 67650, 101475, 135300, 33, 67683, 135333, 1091, 34916):
        game.history.add(guess, game.scorer.clue(guess, game.secret))
    game.resume()
    settle()
    gc.collect()
    start = time.ticks_us()
    assert not session.play(moves.WHY)
    return time.ticks_diff(time.ticks_us(), start)
"""

BASELINE = """
import time

def score(guess, secret):
    exact = sum(a == b for a, b in zip(guess, secret))
    common = sum(min(guess.count(colour), secret.count(colour)) for colour in range(6))
    return exact, common - exact

def weigh(guess):
    "Knuth's measure of one guess, over the 256 codes left when 0011 scores nothing."
    left = [[2 + (number >> shift & 3) for shift in (6, 4, 2, 0)] for number in range(256)]
    start = time.ticks_us()
    classes = {}
    for code in left:
        clue = score(guess, code)
        classes[clue] = classes.get(clue, 0) + 1
    max(classes.values())
    return time.ticks_diff(time.ticks_us(), start)
"""
