"""The rows of a game: numbered, with their clues; the row being made; and those to come."""

from picomind.core.codes import NO_CODE, exact_of, misplaced_of, peg_at
from picomind.native import const
from picomind.ui.painting.pen import Pen
from picomind.ui.scene import (
    A_CLUE,
    EXACT,
    FIELD,
    GAME,
    GREY,
    INK_MASK,
    MISPLACED,
    OFF,
    SLATE,
    WAITING,
    YELLOW,
)
from picomind.ui.stage import Stage
from picomind.ui.view import View

_LEAST_PITCH = const(16)
_MOST_PITCH = const(26)
_NUMBER_WIDTH = const(20)
_LIGHTS = {"exact": EXACT, "misplaced": MISPLACED, "wrong": GREY}
_IN_A_LINE = const(4)  # more lights are smaller, and a count of them has two lines


def _light_of(clue: int, place: int) -> int:
    if place < exact_of(clue):
        return EXACT
    return MISPLACED if place < exact_of(clue) + misplaced_of(clue) else GREY


class Board:
    """`measure` and `draw` allocate. `draw_live` does not."""

    def __init__(self, pen: Pen, stage: Stage, view: View) -> None:
        self._pen = pen
        self._stage = stage
        self._view = view
        self._top = self._pitch = self._first = self._count = self._draft_row = 0
        self._pegs = self._lights_across = self._light_pitch = 0
        self.width = self.bottom = 0
        """The latter is that of the last row that is not empty."""

    def measure(self, top: int, height: int, widest: int) -> None:
        view, screen = self._view, self._stage.screen
        pegs = self._pegs = screen.rules().pegs
        marked = screen.has_own_code or self._stage.session.game.marker is not None
        self._lights_across = pegs if pegs <= _IN_A_LINE or marked else 3
        self._light_pitch = 11 if pegs <= _IN_A_LINE else 8
        beside = _NUMBER_WIDTH + self._lights_across * self._light_pitch + 4
        self._count = max(1, min(view.length(), height // _LEAST_PITCH))
        pitch = min(height // self._count, (widest - beside) // pegs - 1, _MOST_PITCH)
        self._top, self._pitch = top, max(pitch, _LEAST_PITCH)
        self._first, self._draft_row = view.first_row(self._count), view.draft_row()
        used = max(screen.turns(), self._draft_row + 1, 1) - self._first
        self.width = beside + pegs * (self._pitch + 1)
        self.bottom = top + min(used, self._count) * self._pitch

    def shown(self) -> "tuple[object, ...]":
        """What `draw` depends on, apart from the game."""
        view = self._view
        return view.first_row(self._count), view.draft_row(), view.marked()

    def _y(self, row: int) -> int:
        return self._top + (row - self._first) * self._pitch

    def _x(self, place: int) -> int:
        return _NUMBER_WIDTH + place * (self._pitch + 1)

    def _in_sight(self, row: int) -> bool:
        return self._first <= row < self._first + self._count

    def _draw_peg(self, row: int, place: int, peg: int, wrong: bool = False) -> None:
        inset = 3 if wrong else 1
        x, y, rules = self._x(place) + inset, self._y(row) + inset, self._stage.screen.rules()
        self._pen.peg(x, y, self._pitch - 2 * inset, peg, rules)

    def _draw_light(self, row: int, place: int, ink: int) -> None:
        pitch, across = self._light_pitch, self._lights_across
        lines = 1 if across == self._pegs else 2
        x = self._x(self._pegs) + 2 + place % across * pitch
        y = self._y(row) + (self._pitch - lines * pitch) // 2 + place // across * pitch + 1
        if ink < OFF:  # the lesson's code to copy
            self._pen.canvas.disc(x, y, pitch - 2, ink)
        else:
            self._pen.light(x, y, pitch - 1, ink)

    def _draw_played(self, number: int) -> None:
        row = self._stage.screen.row(number)
        for place in range(self._pegs):
            ink = _LIGHTS[row.marks[place]] if row.marks else _light_of(row.clue, place)
            wrong = bool(row.marks) and ink == GREY
            self._draw_peg(number, place, peg_at(row.guess.code, place, self._pegs), wrong)
            self._draw_light(number, place, ink)

    def draw(self, end: int) -> None:
        """Empty rows are left out from `end` down."""
        canvas, pitch = self._pen.canvas, self._pitch
        turns, cited = self._stage.screen.turns(), self._stage.screen.cites()
        for row in range(self._first, self._first + self._count):
            y = self._y(row)
            if y >= self.bottom and y + pitch > end:
                break
            if row == self._draft_row:
                canvas.box(0, y, self.width, pitch, SLATE)
            number = str(row + 1).encode()
            x = _NUMBER_WIDTH - 2 - canvas.length(number, row < 9)
            canvas.write(x, y + (pitch - 14) // 2, number, GREY, row < 9)
            if row != self._draft_row and row < turns:
                self._draw_played(row)
            elif row != self._draft_row:
                for place in range(self._pegs):
                    canvas.disc(self._x(place) + pitch // 2 - 3, y + pitch // 2 - 3, 6, SLATE)
            if row in cited:
                canvas.box(0, y, self.width, pitch, YELLOW, 1)

    def _of_the_scene(self, row: int, place: int) -> int:
        """The colour that the lights have there, or OFF."""
        scene = self._stage.scene
        shown = scene.kind == GAME and scene.focus == row
        return scene.cells[scene.start_of(row) + place] & INK_MASK if shown else OFF

    def _draw_draft(self, row: int, code: int) -> None:
        screen, draft = self._stage.screen, self._stage.draft
        for place in range(self._pegs):
            self._draw_peg(row, place, peg_at(code, place, self._pegs))
            if screen.asks == A_CLUE:
                self._draw_light(row, place, _light_of(draft.clue, place))
            elif (
                screen.has_own_code
                and self._of_the_scene(row, FIELD + place) < screen.rules().colours
            ):
                self._draw_light(row, place, self._of_the_scene(row, FIELD + place))
        if screen.asks != A_CLUE and not screen.pending:
            x = self._x(draft.cursor) - 1
            self._pen.canvas.box(x, self._y(row) - 1, self._pitch + 2, self._pitch + 2, EXACT, 2)

    def _draw_chosen(self, row: int) -> None:
        """The screen may show another code in its place, as a review does."""
        canvas, y = self._pen.canvas, self._y(row)
        canvas.box(0, y, self.width, self._pitch, WAITING, 1)
        played = self._stage.session.game.history.guesses[row]
        for place in range(self._pegs):
            peg = self._of_the_scene(row, place)
            if peg < OFF and peg != peg_at(played, place, self._pegs):
                canvas.box(self._x(place), y + 1, self._pitch, self._pitch - 2, OFF)
                self._draw_peg(row, place, peg)

    def draw_live(self) -> bool:
        """Return whether that shows where the player is."""
        code, chosen = self._view.code(), self._view.row()
        if code != NO_CODE and self._in_sight(self._draft_row):
            self._draw_draft(self._draft_row, code)
        elif self._in_sight(chosen):
            self._draw_chosen(chosen)
        else:
            return False
        return True
