"""The LEDs as an output: scene -> layout -> frame -> dimmer -> wire."""

from picomind.board.hardware import Hardware
from picomind.board.outputs.dimmer import Dimmer
from picomind.board.outputs.frame import STEP_MS, STEPS, Frame
from picomind.board.outputs.output import Output
from picomind.board.outputs.tiles import Tiles
from picomind.core import cues
from picomind.memory import load
from picomind.native import const
from picomind.ui.scene import BAD, OFF, YELLOW, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.outputs.banner import Banner
    from picomind.board.settings import Settings

_REFUSAL_MS = const(300)
_NOTICE_MS = const(900)
_BANNER_SIDE = const(5)
_GAP_MS = const(200)  # keeps a run of refusals from flashing


def layout_for(frame: Frame, settings: "Settings") -> Tiles:
    if settings.buttons == "keypad":
        from picomind.board.outputs.keys import Keys

        return Keys(frame)
    return Tiles(frame, settings.shape, frame.rows)


class Lights(Output):
    def __init__(self, hardware: Hardware, settings: "Settings") -> None:
        self.frame = Frame(settings)
        self.length = self.frame.length
        self.layout = layout_for(self.frame, settings)
        self._banner: Banner | None = None
        if min(settings.rows, settings.columns) >= _BANNER_SIDE:
            from picomind.board.outputs import banner

            self._banner = banner.Banner(self.frame)
        self._dimmer = Dimmer(self.frame.length, settings.max_milliamps)
        self._wire = load("board.outputs." + settings.led_type).Driver(hardware, settings)
        self._level: int | None = None
        self._step = -1
        self._signal = OFF
        self._signal_ms = 0
        self._stale = False

    def new_scene(self) -> Scene:
        scene = Scene(self.layout.room)
        scene.rows_for = self.layout.rows_for
        return scene

    def pass_time(self, elapsed_ms: int) -> None:
        if self._signal_ms:
            self._signal_ms = max(0, self._signal_ms - elapsed_ms)
            if self._signal_ms <= _GAP_MS and self._signal != OFF:
                self._signal = OFF
                self._stale = True

    def react(self, happened: int) -> None:
        if happened & (cues.REFUSAL | cues.NOTICE) and not self._signal_ms:
            refusal = happened & cues.REFUSAL
            self._signal = BAD if refusal else YELLOW
            self._signal_ms = (_REFUSAL_MS if refusal else _NOTICE_MS) + _GAP_MS
            self._stale = True

    def busy(self) -> bool:
        return self._signal_ms > 0

    def present(self, scene: Scene, redrawn: bool) -> None:
        step = scene.age_ms // STEP_MS
        stale = redrawn or self._stale
        if stale or step != self._step:
            if stale or scene.banner or self.layout.outdated(scene):
                self.layout.place(scene, self._signal)
            if scene.banner and self._banner:
                self._banner.place(scene, self._signal)
            self._stale = False
            self._step = step
            self.show(step, scene.brightness, scene.dimmed, scene.colour_blind)

    def hush(self) -> None:
        self.show(0, 0)

    def show(
        self, step: int, brightness: int, dimmed: bool = False, colour_blind: bool = False
    ) -> None:
        """Show the frame as it looks after `step` steps of its effects. Brightness 0 is dark."""
        level = -brightness if dimmed else brightness
        changed = brightness and self.frame.shade(step % STEPS, colour_blind)
        if changed or level != self._level:
            self._level = level
            self._wire.send(self._dimmer.levels(self.frame.picture, brightness, dimmed))
