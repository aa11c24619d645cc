"""Before a game: the length and colours of its code."""

from picomind.core.rules import POSITIONAL
from picomind.game.phases import FRIEND_HIDES
from picomind.native import const
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import CONFIRM
from picomind.ui.glyphs import BULB, TICK
from picomind.ui.scene import BLINK, CYAN, EXACT, FAINT, FIELD, GAME, THE_COLOURS, WAVE, YELLOW
from picomind.ui.score import draw_score
from picomind.ui.screen import Screen
from picomind.ui.signs import FRAME_MS, banner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_FRAMES = const(7)  # for each of its two pictures
_SCORE_FRAMES = const(4)
_SETTLES_AT = const(2)
_HIDES_AT = const(5)
_BEGINNER = const(2)  # games
_FIRST_COUNTED = const(17)  # level


class IntroScreen(Screen):
    keys = (((CONFIRM,), "key.play"),)
    title = "title.ready"
    outlasts_moves = explains = True

    def prepare(self) -> None:
        self._thinks = self.session.device_guesses()
        self._banner = banner(BULB, self.catalogue.text("intro.sign")) if self._thinks else b""
        progress = self.session.progress
        self._taught = any(progress.stars[_FIRST_COUNTED - 1 :])
        self._taught |= progress.counts_shown >= _BEGINNER

    def enter(self) -> None:
        self.scene.age_ms = 0
        session = self.session
        if not (session.mode.level or self._taught or session.game.setup.clues == POSITIONAL):
            session.progress.unexplained = not session.mode.round

    def handle(self, action: int) -> str:
        return self.close()

    def pass_time(self, elapsed_ms: int) -> None:
        if self.scene.age_ms % FRAME_MS < elapsed_ms:
            self.scene.stale = True

    def draw(self) -> None:
        scene, session = self.scene, self.session
        frame = scene.age_ms // FRAME_MS
        if session.mode.sides and not session.mode.round:  # which sets it apart from a single game
            frame -= _SCORE_FRAMES
        colours_apart = not (session.build.keypad or self.rules().words)
        if frame < 0:
            draw_score(scene, session)
        elif not colours_apart or (frame // _FRAMES & 1 == 0) == self._thinks:
            self._draw_length(frame)
        else:
            self._draw_colours()
        scene.entry = THE_COLOURS

    def _draw_length(self, frame: int) -> None:
        """The device's code is hidden. The player's may be any: it changes, settles and hides."""
        scene = self.scene
        rules = self.rules()
        scene.begin(GAME, rules.pegs, 0, 0)
        step = frame % _FRAMES
        shown = self._thinks and step < _HIDES_AT
        shuffle = frame - max(0, step - _SETTLES_AT)
        for place in range(rules.pegs):
            any_colour = (shuffle * (place + 1) + place) % min(rules.colours, FIELD)
            scene.put(0, place, any_colour if shown else EXACT | FAINT)
        if not self.session.build.keypad:  # whose `ok` blinks
            scene.bar(0, CYAN | BLINK, rules.pegs)
            scene.banner, scene.icon_ink = TICK, CYAN

    def _draw_colours(self) -> None:
        colours = min(self.rules().colours, FIELD)
        self.scene.sign(self._banner, YELLOW)
        for colour in range(colours):  # spread out, so as not to look like a code
            self.scene.put(0, colour * (FIELD - 1) // (colours - 1), colour | WAVE)

    def describe(self) -> "Saying":
        rules = self.rules()
        things = Message("intro.letters" if rules.words else "intro.colours", count=rules.colours)
        others = "intro.friend" if self.session.game.holder == FRIEND_HIDES else "intro"
        name = "intro.think" if self._thinks else others
        named = 0 if rules.words or rules.symbols else rules.colours
        colours = [words.colour(each) for each in range(named)]
        sentences: list[Saying] = [Message(name, things=things, pegs=rules.pegs, colours=colours)]
        sentences.append("intro.repeats" if rules.repeats else "intro.no-repeats")
        return sentences + ["intro.ready"]
