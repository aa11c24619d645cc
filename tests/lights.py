"""Frames as text that a person can read, and helpers for playing."""

from picomind.core.notation import format_code
from picomind.ui import scene
from picomind_sim import Simulator

_INKS = "RGBYMCWO" + "x" * 18 + ".#o_+!"
_EFFECTS = {
    scene.STEADY: " ",
    scene.DIM: ",",
    scene.FAINT: ",",
    scene.CURSOR: "<",
    scene.BLINK: "*",
    scene.PULSE: "^",
    scene.WAVE: "~",
}


def lights(simulator):
    """A line for each lit row: the ink, then the effect.

    R G B Y M C W O pegs   # exact   o misplaced   _ waiting   + good   ! bad   . off
    , dimmed   < cursor   * blinking   ^ pulsing   ~ running
    """
    frame = simulator._device.lights.frame
    cells = [_INKS[cell & 31] + _EFFECTS[cell & ~31] for cell in frame.cells]
    rows = [cells[start : start + frame.columns] for start in range(0, len(cells), frame.columns)]
    while rows and set(rows[-1]) == {". "}:
        rows.pop()
    return ["".join(row).rstrip() for row in rows]


def started(*settings, layout="board", secret=None, seed=1, state=None):
    simulator = Simulator(seed, layout, state)
    for setting in settings:
        simulator.type("set " + setting)
        assert "Sorry" not in simulator.caption
    simulator.start(secret, seed)
    return simulator


def secret_of(simulator):
    game = simulator.session.game
    return format_code(game.secret, game.rules)


def misses(secret, count):
    """That many different classic codes, of which none is the secret."""
    codes = (f"{n // 216}{n // 36 % 6}{n // 6 % 6}{n % 6}" for n in range(count + 1))
    return [code for code in codes if code != secret][:count]


def press(simulator, buttons):
    for button in buttons.split():
        simulator.press(button)
