"""Lays the view out on a colour screen: a board, a list or the scene's picture, and its words.

    | arrows          ok |      | arrows              ok |
    | board     title    |      | board     title        |
    |               back |      |           message      |
    |               hint |      | arrows            back |
    | message            |
    | arrows        Home |      A square screen, and a wide one.

`serve` draws all that needs words, and only when that has changed. In a tick, `draw` adds what a
press moves, and allocates nothing.
"""

from picomind.game.progress import MOST_STARS
from picomind.native import const
from picomind.text.message import Message
from picomind.ui.button_names import ButtonNames
from picomind.ui.glyphs import FINE_CROWN, FINE_STAR
from picomind.ui.painting.board import Board
from picomind.ui.painting.labels import Labels
from picomind.ui.painting.lists import Lists
from picomind.ui.painting.pen import LINE, Pen
from picomind.ui.scene import (
    A_CLUE,
    BAD,
    EXACT,
    FIELD,
    GREY,
    LINES,
    MAGENTA,
    OFF,
    PATTERN,
    SLATE,
    THE_COLOURS,
    WAITING,
    YELLOW,
)
from picomind.ui.screens import AT_HOME
from picomind.ui.stage import Stage
from picomind.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TURN_MS = const(4000)  # for a page of a long message, and for the labels of holds
_PRESS_MS = const(150)
_TOP = const(18)
_MARGIN = const(3)
_SIDE = const(90)  # the least width beside a board or a list
_PICTURE_WIDTH = const(130)
_PICTURE_LINES = const(3)


class Painter:
    def __init__(self, stage: Stage, view: View, canvas: "Any", buttons: ButtonNames) -> None:
        self._stage = stage
        self._view = view
        self._canvas = canvas
        self._pen = pen = Pen(canvas, stage.catalogue)
        self._board = Board(pen, stage, view)
        self._lists = Lists(pen, stage)
        self._labels = Labels(pen, stage, view, buttons)
        self._square = canvas.height >= canvas.width
        self._bottom: int = canvas.height - _TOP
        self._part: Any = None
        """The board or the lists; or None for the scene's picture."""
        self._name = ""
        self._positions = self._descriptions = -1
        self._shown: object = None
        self._turn = 0
        self._takes_turns = self._pressed = False
        self._learns_signs = True

    # In a tick

    def _is_current(self) -> bool:
        stage = self._stage
        same = stage.name == self._name and stage.session.game.positions == self._positions
        return same and not stage.screen.leads_to

    def draw(self, redrawn: bool, pressed: bool) -> None:
        """A press that moves nothing at once lights a line under the top labels."""
        scene = self._stage.scene
        lit = pressed or (self._pressed and scene.age_ms < _PRESS_MS)
        if redrawn or lit != self._pressed:
            self._pressed = lit
            if self._is_current():
                self._draw_live()

    def _draw_live(self) -> None:
        canvas = self._canvas
        canvas.rewind()
        shown = self._part.draw_live() if self._part else self._draw_picture()
        if self._stage.scene.touched or (
            self._pressed and not (shown and self._part is self._board)
        ):
            canvas.box(0, LINE, canvas.width, 1, WAITING)
        canvas.finish()

    def _draw_picture(self) -> bool:
        scene, rules = self._stage.scene, self._stage.screen.rules()
        lines = _PICTURE_LINES if scene.kind == LINES else 1
        across = min(scene.length, FIELD) if scene.kind == PATTERN else scene.width
        pitch = min(_PICTURE_WIDTH // max(1, across), 26)
        gaps = 0  # LEDs spread the colours out, as far as they can
        for at in range(lines * across):
            line, place = at // across, at % across
            cell = scene.cells[line * FIELD + place % scene.width]
            gaps += scene.entry == THE_COLOURS and cell == OFF
            x, y = _MARGIN + (place - gaps) * pitch, _TOP + 4 + line * pitch
            self._pen.cell(x, y, pitch - 2, cell, rules)
        return False

    # After it

    def serve(self, descriptions: int) -> None:
        """`descriptions` is the narrator's."""
        stage = self._stage
        turn = stage.scene.age_ms // _TURN_MS if self._takes_turns else 0
        if descriptions == self._descriptions and turn == self._turn:
            return
        if stage.screen.leads_to or stage.changes_game() or stage.scene.stale:
            return
        said = self._message()
        shown = self._summary(said, turn)
        if shown != self._shown or not self._is_current():
            self._turn = turn = stage.scene.age_ms // _TURN_MS
            self._lay_out(said)
            self._shown = self._summary(said, turn * self._takes_turns)
        self._descriptions, self._turn = descriptions, turn * self._takes_turns

    def use_a_pause(self) -> None:
        """Home shows all its signs at once, so load one now, unless a strategy has the room."""
        session = self._stage.session
        if self._learns_signs and not session.game.solvers.loaded:
            try:
                from picomind.ui.home_signs import learn_a_sign

                self._learns_signs = learn_a_sign(session, AT_HOME)
            except MemoryError:  # nobody has asked for this, so it is not worth a restart
                self._learns_signs = False

    def _message(self) -> bytes:
        stage = self._stage
        if stage.screen.pending and stage.session.game.over():
            return b""  # it is still about the last guess
        return self._pen.glyphs(self._view.message if stage.screen.selected < 0 else stage.refusal)

    def _summary(self, said: bytes, turn: int) -> object:
        """All that `_lay_out` depends on, apart from the screen's name and the position."""
        screen = self._stage.screen
        part: object = self._board.shown() if self._part is self._board else None
        if self._part is self._lists:
            part = self._lists.is_true()
        return said, turn, part, screen.keys, screen.pending, self._stage.scene.colour_blind

    def _lay_out(self, said: bytes) -> None:
        stage, canvas = self._stage, self._canvas
        self._name, self._positions = stage.name, stage.session.game.positions
        self._pen.colour_blind = stage.scene.colour_blind
        canvas.begin(stage.scene.colour_blind)
        if stage.screen.keys or stage.session.game.over():  # the last stay while the device answers
            self._labels.choose(self._turn & 1 == 1)
        self._takes_turns = self._labels.take_turns
        if stage.screen.choices():
            self._part = self._lists
            self._lay_out_list(said)
        else:
            self._part = self._board if self._view.shows_board() else None
            self._lay_out_game(said)
        canvas.keep()
        self._draw_live()

    def _lay_out_list(self, said: bytes) -> None:
        canvas = self._canvas
        width = canvas.width - _SIDE * self._labels.four
        end = self._bottom - 2 * LINE * bool(said)
        self._pen.write(_MARGIN, _TOP + 1, width, self._view.title(), YELLOW)
        self._lists.draw(_TOP + LINE + 2, width, end - _TOP - LINE - 2)
        self._draw_message(said, _MARGIN, end)
        self._labels.draw(width)

    def _lay_out_game(self, said: bytes) -> None:
        canvas, board = self._canvas, self._board
        left, used = _PICTURE_WIDTH, _TOP + 4 + 26 * _PICTURE_LINES
        if self._part:
            height = self._bottom - _TOP - 2 * LINE * self._square
            board.measure(_TOP, height, min(canvas.width - _SIDE, canvas.width // 2 + 20))
            left, used = board.width, board.bottom
            said = said or self._about_the_row()
        left += 2 * _MARGIN
        below = self._draw_heading(left)
        if self._square:
            end = self._draw_message(said, _MARGIN, max(used + 2, below, self._labels.bottom()))
        else:
            end = self._bottom
            self._draw_message(said, left, below)
        if self._part:
            board.draw(end)
        self._labels.draw(left)

    def _about_the_row(self) -> bytes:
        """With nothing else to say, it reads out the clue that the player is looking at."""
        screen = self._stage.screen
        row = screen.turns() - 1 if self._view.row() < 0 else self._view.row()
        if row < 0 or screen.asks == A_CLUE or self._stage.session.game.given:
            return b""
        return self._pen.glyphs(Message("row.clue", **screen.row(row).arguments))

    def _draw_heading(self, x: int) -> int:
        """The title, and any stars or score. Return where it ends."""
        canvas, pen, view = self._canvas, self._pen, self._view
        stars, crowned = view.stars()
        sides = view.score()
        y, width = _TOP + 3, canvas.width - x
        lines, wide = pen.wrapped(pen.glyphs(view.title()), width, 1)
        for line in lines:
            canvas.write(x, y, line, YELLOW, wide)
            y += LINE
        if stars:
            for star in range(MOST_STARS):
                canvas.icon(x + 20 * star, y, FINE_STAR, YELLOW if star < stars else SLATE, 2)
            canvas.icon(x + 20 * MOST_STARS, y, FINE_CROWN * crowned, MAGENTA, 2)
            return y + LINE + 2
        for side, points in sides:
            canvas.write(x, y, str(points).encode(), EXACT, True)
            pen.write(x + LINE, y, width - LINE, side)
            y += LINE
        return y + 2 * bool(sides)

    def _draw_message(self, said: bytes, x: int, top: int) -> int:
        """A page at a time. On a square screen it lies low. Return where it begins."""
        canvas = self._canvas
        room = max(1, (self._bottom + 2 - top) // LINE)
        lines, wide = self._pen.wrapped(said, canvas.width - x - 2 * _MARGIN, room)
        pages = -(-len(lines) // room)
        y = self._bottom + 2 - LINE * min(room, len(lines)) if self._square else top
        start = y
        if pages > 1:
            self._takes_turns = True
            page = self._turn % pages
            lines = lines[page * room :][:room]
            for each in range(pages):
                ink = EXACT if each == page else GREY
                canvas.disc(canvas.width - 4, y + 6 * each, 4 if each == page else 2, ink)
        for line in lines:
            canvas.write(x, y, line, BAD if self._stage.refusal else EXACT, wide)
            y += LINE
        return start
