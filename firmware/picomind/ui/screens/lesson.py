"""A first game, which shows what to press, and then what each clue light means."""

from picomind.core.codes import NO_CODE, make_clue, peg_at
from picomind.core.rules import Rules
from picomind.native import const
from picomind.text.message import Message
from picomind.ui import words
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT, MENU
from picomind.ui.glyphs import RIGHT, TICK, UP
from picomind.ui.scene import (
    A_CHOICE,
    A_CODE,
    BLINK,
    CYAN,
    EXACT,
    FIELD,
    GAME,
    GOOD,
    NO_MARK,
    OFF,
    PEGS,
    STEADY,
    WAVE,
)
from picomind.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_PEGS = const(3)
_BLUE = const(2)
# The secret is green, yellow, blue. Each guess, and its marks as `Scene.marks` takes them:
_GUESSES = (1 << 10, 1 << 10 | 2 << 5, 1 << 10 | 3 << 5 | 2)
_MARKS = (18, 21, 26)
_MEANINGS = (
    "lesson.exact",
    "lesson.misplaced",
    "lesson.found",
)
_FRAME_MS = const(400)
_CLUE_MS = const(30000)  # then it goes on by itself
_INVITING_MS = const(3200)
_LOOK_MS = const(1600)  # at a clue, before a press may cut it short
_ENTERING = (
    (ACROSS, "key.peg"),
    (AMOUNT, "key.colour"),
    ((CONFIRM,), "key.guess"),
    ((MENU,), "key.skip"),
)
_WATCHING = (((CONFIRM,), "key.go-on"),)


def _not_yet(guess: int) -> Message:
    colours = [words.colour(peg_at(guess, place, _PEGS)) for place in range(_PEGS)]
    return Message("lesson.not-yet", colours=colours)


class LessonScreen(Screen):
    title = "title.lesson"
    choice = "lesson"
    icon = ".###. #...# #...# .###. .###."
    film = "rrr..... grr..... grr.W--."
    outlasts_moves = has_own_code = True

    def prepare(self) -> None:
        self._watch(False)
        self._rules = Rules(_PEGS, 4, True, len(_GUESSES))
        self._not_yet = [_not_yet(guess) for guess in _GUESSES]
        self._row = 0
        self._watched_ms = _LOOK_MS
        self._code_before = self.draft.code
        self._positions = self.session.game.positions

    def _watch(self, watching: bool) -> None:
        """The player either watches a clue, or enters a guess."""
        self._watching = watching
        self.keys = _WATCHING if watching else _ENTERING
        self.asks = A_CHOICE if watching else A_CODE

    def state(self) -> int:
        return 2 * self._row + self._watching

    def resume(self, state: int) -> None:
        if state >= 0:
            self._row, self._code_before = state // 2, NO_CODE
            self._watch(state % 2 == 1)

    def row(self, number: int) -> words.Row:
        marks = words.mark_names(_MARKS[number], _PEGS)
        clue = make_clue(marks.count("exact"), marks.count("misplaced"))
        return words.Row(words.Code(_GUESSES[number], self._rules), clue, marks)

    def turns(self) -> int:
        return self._row + 1 if self._watching else self._row

    def rules(self) -> Rules:
        return self._rules

    def enter(self) -> None:
        self.draft.code = 0
        self._begin_row(0)

    def _begin_row(self, cursor: int) -> None:
        self.draft.cursor = cursor
        self.draft.set_code(self.draft.code, (1 << _PEGS) - (1 << cursor))

    def leave(self) -> None:
        session = self.session
        moved_on = session.game.positions != self._positions
        if not moved_on:
            self.draft.reset(session.game)
            if self._code_before != NO_CODE:
                self.draft.code = self._code_before
        if session.progress.new:
            session.progress.new = False
            session.progress.newcomer = not (moved_on or session.build.first_game)
            session.save_soon()

    def submit(self, code: int) -> str:
        self._code_before = code
        return super().submit(code)

    def take_own_code(self, code: int) -> "Saying":
        if self._watching:
            self._go_on()
        if self.leads_to:
            return ""
        self.draft.code = code
        self._watched_ms = _LOOK_MS
        return self.handle(CONFIRM)

    def react(self, happened: int) -> None:
        if self.session.game.positions != self._positions:  # that has reset the draft
            self.enter()

    def handle(self, action: int) -> "Saying":
        if self._watching:
            if action == CONFIRM or self._watched_ms >= _LOOK_MS:
                self._go_on()
        elif action == BACK:
            return "lesson.skip"
        elif action != CONFIRM and action != HINT:
            self.draft.edit_code(action, self._rules)
        elif self.draft.code != _GUESSES[self._row]:
            # A press that was meant for the last clue may come just after it has gone.
            return self._not_yet[self._row] if self._watched_ms >= _LOOK_MS else ""
        else:
            self._watch(True)
            self._watched_ms = 0
            self.session.save_soon()
        return ""

    def _go_on(self) -> None:
        if self._row == len(_GUESSES) - 1:
            self.open("intro" if self._first_game() else "home")
        else:
            self._row += 1
            self._watch(False)
            self._begin_row(1 if self.session.build.colour_keys else 0)  # peg 1 is right
            self._watched_ms = self.scene.age_ms = 0
            self.session.save_soon()
            self.scene.stale = True

    def _first_game(self) -> bool:
        return self.session.progress.new and self.session.build.first_game != ""

    def pass_time(self, elapsed_ms: int) -> None:
        self.scene.stale |= self.scene.age_ms % _FRAME_MS < elapsed_ms
        self._watched_ms = min(self._watched_ms + elapsed_ms, _CLUE_MS)
        if self._watching and self._watched_ms >= _CLUE_MS:
            self._go_on()

    def _wanted(self) -> int:
        """The colour that the peg at the cursor should have."""
        return peg_at(_GUESSES[self._row], self.draft.cursor, _PEGS)

    def _button(self) -> bytes:
        """The icon of the one to press."""
        draft = self.draft
        if draft.code == _GUESSES[self._row]:
            return TICK
        return RIGHT if peg_at(draft.code, draft.cursor, _PEGS) == self._wanted() else UP

    def draw(self) -> None:
        scene = self.scene
        scene.begin(GAME, _PEGS, self._row, self._row)
        scene.positional = True
        for row in range(self.turns()):
            scene.code(row, _GUESSES[row], STEADY)
            scene.marks(row, _MARKS[row], STEADY)
        if self._watching:
            self._draw_meaning(self._watched_ms // _FRAME_MS)
        else:
            scene.leading = PEGS
            self._draw_prompt()

    def _draw_prompt(self) -> None:
        """Beside the pegs is the code to copy. Once they are alike, it blinks for `ok` instead."""
        scene = self.scene
        row = self._row
        button = self._button()
        self.draft.draw_code(scene)
        scene.bar(row, NO_MARK, _PEGS)
        if button is TICK:
            scene.code(row, self.draft.code, STEADY)
            if not self.session.build.colour_keys:
                scene.bar(row, CYAN | BLINK, _PEGS)
            scene.banner, scene.icon_ink, scene.invited = TICK, CYAN, EXACT
            return
        if self.session.build.colour_keys:
            scene.invited = self._wanted()
        else:
            scene.banner, scene.icon_ink = button, CYAN
        if not self.session.build.keypad:  # where any light is taken for a key
            for place in range(_PEGS):
                scene.put(row, FIELD + place, peg_at(_GUESSES[row], place, _PEGS))

    def _draw_meaning(self, frame: int) -> None:
        """A peg blinks with its light. The misplaced one then moves over, and its light turns."""
        scene = self.scene
        row = self._row
        scene.invited = NO_MARK  # which no key has
        if self._watched_ms >= _INVITING_MS:
            scene.banner, scene.icon_ink, scene.invited = TICK, CYAN, EXACT
        if row == 2:
            if frame >= 3:
                scene.bar(row, GOOD | WAVE, _PEGS)
        elif row == 1 and frame & 7 >= 4:
            scene.put(row, 1, OFF)
            scene.put(row, FIELD + 1, NO_MARK)
            scene.put(row, 2, _BLUE)
            scene.put(row, FIELD + 2, EXACT)
        elif frame & 1 and frame > 1:
            scene.put(row, row, OFF)
            scene.put(row, FIELD + row, NO_MARK)

    def describe(self) -> "Saying":
        if self._watching:
            return [_MEANINGS[self._row], "lesson.go-on"]
        button = self._button()
        if button is TICK:
            advice = Message("lesson.ok")
        elif self.session.build.colour_keys:
            advice = words.colour(self._wanted())
        else:
            advice = Message("lesson.right" if button is RIGHT else "lesson.up")
        code, target = self.draft.entered(self._rules), words.Code(_GUESSES[self._row], self._rules)
        return Message("lesson", code=code, target=target, advice=advice)
