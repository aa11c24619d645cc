"""What a button held at power-on leads to. A Pico loads this only then."""

from picomind.board.hardware import Hardware
from picomind.board.inputs.buttons import Buttons
from picomind.board.outputs.output import Output
from picomind.core import cues
from picomind.native import const
from picomind.text.catalogue import Catalogue
from picomind.text.message import Message
from picomind.ui.legend import words_of, wrap
from picomind.ui.presses import Presses
from picomind.ui.scene import Scene
from picomind.ui.screens.self_test import SelfTestScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.settings import Settings

_SKIP_MS = const(3000)  # `back` held for longer than this is stuck, not meant


class HeldButton:
    """Runs the self-test, unless the button is `back` and is let go soon."""

    def __init__(
        self,
        hardware: Hardware,
        buttons: Buttons,
        lights: Output,
        extras: "list[Output]",
        scene: Scene,
        settings: "Settings",
    ) -> None:
        self._hardware = hardware
        self._buttons = buttons
        self._lights = lights
        self._extras = extras
        scene.sound = True
        self._unused = Presses()
        coloured = settings.display == "st7789"
        self.screen = SelfTestScreen(scene, lights.length, coloured, buttons.names, buttons.down)
        self._skipping = "back" in buttons.names and buttons.down == 1 << buttons.names.index(
            "back"
        )
        self._catalogue = Catalogue(settings.language)
        self._caption = ""
        self.finished = False

    def step(self, elapsed_ms: int) -> bool:
        """Return False if the game is to be skipped."""
        screen = self.screen
        screen.scene.age_ms += elapsed_ms
        before = self._buttons.down
        self._buttons.poll(elapsed_ms, self._unused)
        self._serve_extras(elapsed_ms, self._buttons.down & ~before != 0)
        if self._skipping and not self._buttons.down and screen.scene.age_ms < _SKIP_MS:
            self._hardware.write("picomind: back was held at power-on, so the game is skipped.\n")
            return False
        screen.note(self._buttons.down)
        screen.pass_time(elapsed_ms)
        screen.draw()
        self._lights.present(screen.scene, True)
        self._tell(screen.describe())
        if screen.leads_to:
            self.finished = True
            self._catalogue.close()
        return True

    def _tell(self, message: Message) -> None:
        text = self._catalogue.text
        if text(message) != self._caption:
            self._caption = text(message)
            self._hardware.write(self._caption + "\n")
            for output in self._extras:
                output.tell([text(self.screen.title)] + wrap(words_of(text(message, True))))

    def _serve_extras(self, elapsed_ms: int, pressed: bool) -> None:
        """A buzzer plays a tune for each press."""
        for output in self._extras:
            output.pass_time(elapsed_ms)
            output.react(cues.HINT if pressed else 0)
            output.present(self.screen.scene, False)
            if note := output.serve():
                self._hardware.write("Note: %s\n" % self._catalogue.text(note))
