"""Before a game: its colours, and for a beginner, how marks pile up to make a counted clue."""

from picomind.core._message import Message
from picomind.core._native import const
from picomind.game._modes import POSITIONAL
from picomind.ui._actions import CONFIRM
from picomind.ui._glyphs import BULB
from picomind.ui._scene import FIELD, WAVE, YELLOW
from picomind.ui._screen import Screen
from picomind.ui._signs import FRAME_MS, banner, draw_film, film

_COLOUR_FRAMES = const(3)
_BEGINNER = const(4)  # games
_FIRST_COUNTED_LEVEL = const(17)
_PILING = "rgby-A-W rgby-A-W rgby-AW- rgby-WA- rgbyWA-- rgbyWA--"


class Intro(Screen):
    keys = (((CONFIRM,), "key.play"),)
    outlasts_moves = interrupts = True

    def prepare(self) -> None:
        session = self.session
        games = session.record.games + session.assisted_record.games
        level = session.setup.level
        beginner = level == _FIRST_COUNTED_LEVEL if level else games < _BEGINNER
        counted = session.played.clues != POSITIONAL
        self._colour_frames = 0 if self.rules().words else _COLOUR_FRAMES
        if session.device_guesses():
            self._colour_frames *= 2  # time to think
        frames = "." * FIELD * max(1, self._colour_frames)
        self._film = film(frames + _PILING if beginner and counted else frames)
        self._banner = b""
        if session.device_guesses():
            self._banner = banner(BULB, self.catalogue.text("intro.sign"))

    def enter(self) -> None:
        self.scene.age_ms = 0

    def handle(self, action: int) -> str:
        return self.close()

    def pass_time(self, elapsed_ms: int) -> None:
        scene = self.scene
        scene.stale |= scene.age_ms % FRAME_MS < elapsed_ms
        if scene.age_ms // FRAME_MS * FIELD >= len(self._film):
            scene.age_ms = 0
            self.close()

    def draw(self) -> None:
        scene = self.scene
        scene.sign(self._banner, YELLOW)
        draw_film(scene, self._film)
        if scene.age_ms < self._colour_frames * FRAME_MS:
            colours = min(self.rules().colours, FIELD)
            for colour in range(colours):  # spread out, so as not to look like a code
                scene.put(0, colour * (FIELD - 1) // (colours - 1), colour | WAVE)

    def describe(self) -> Message:
        rules = self.rules()
        things = Message("intro.letters" if rules.words else "intro.colours", count=rules.colours)
        return Message("intro.think" if self.session.device_guesses() else "intro", things=things)
