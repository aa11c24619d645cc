"""What a button held at power-on leads to. A Pico loads this only then."""

from picomind.board._inputs.buttons import Buttons
from picomind.board._outputs.lights import Lights
from picomind.board.hardware import Hardware
from picomind.board.settings import BUTTONS
from picomind.core._native import const
from picomind.ui._presses import Presses
from picomind.ui._scene import Scene
from picomind.ui._screens.self_test import SelfTest

_SKIP_MS = const(3000)  # `back` held for longer than this is stuck, not meant


class HeldButton:
    """Runs the self-test, unless the button is `back` and is let go soon."""

    def __init__(self, hardware: Hardware, buttons: Buttons, lights: Lights, scene: Scene) -> None:
        self._hardware = hardware
        self._buttons = buttons
        self._lights = lights
        self._unused = Presses()
        self.screen = SelfTest(scene, lights.frame.length, BUTTONS, buttons.down)
        self._skipping = buttons.down == 1 << BUTTONS.index("back")
        self._caption = ""
        self.finished = False

    def step(self, elapsed_ms: int) -> bool:
        """Return False if the game is to be skipped."""
        screen = self.screen
        screen.scene.age_ms += elapsed_ms
        self._buttons.poll(elapsed_ms, self._unused)
        if self._skipping and not self._buttons.down and screen.scene.age_ms < _SKIP_MS:
            self._hardware.write("picomind: back was held at power-on, so the game is skipped.\n")
            return False
        screen.note(self._buttons.down)
        screen.pass_time(elapsed_ms)
        screen.draw()
        self._lights.present(screen.scene, True)
        if screen.describe() != self._caption:
            self._caption = screen.describe()
            self._hardware.write(self._caption + "\n")
        self.finished = screen.leads_to != ""
        return True
