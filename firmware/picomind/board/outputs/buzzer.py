"""A passive buzzer: a pitch for each colour, a clue that can be counted by ear, and a few tunes.

A tune is pairs of bytes: a note of the scale below or REST, and its length in tens of ms.
"""

from picomind.board.hardware import Hardware
from picomind.board.outputs.output import Output
from picomind.core import cues
from picomind.native import const
from picomind.ui.scene import EXACT, MISPLACED, OFF, Scene

# A rest, then a pentatonic scale from G4, in which any two notes go together.
_HERTZ = (0, 392, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760, 2093)
_REST = const(0)
_FIRST_COLOUR = const(2)
_COLOUR_NOTES = const(10)
_EXACT_NOTE = const(12)
_MISPLACED_NOTE = const(5)
_HALF = const(32768)
_ROOM = const(48)
_TICK_MS = const(5)

_CLICK = b"\x0a\x01"
_NOTHING_RIGHT = b"\x01\x19"
_TUNES = (
    (cues.REFUSAL, b"\x01\x06\x00\x03\x01\x06"),
    (cues.WARNING, b"\x06\x08\x04\x0c"),
    (cues.HINT, b"\x07\x05\x09\x05\x0b\x08"),
    (cues.LOSS, b"\x05\x10\x04\x10\x02\x10\x01\x20"),
    (cues.WIN, b"\x02\x09\x04\x09\x05\x09\x07\x10\x00\x03\x05\x09\x07\x20"),
    (cues.STAR, b"\x00\x10\x0a\x06\x0b\x06\x0c\x14"),
)


class Buzzer(Output):
    def __init__(self, hardware: Hardware, pin: int) -> None:
        self._pwm = hardware.pwm(pin)
        self._tune = bytearray(_ROOM)
        self._at = self._end = self._left_ms = self._happened = 0
        self._just_begun = False

    def pass_time(self, elapsed_ms: int) -> None:
        if self._just_begun:  # the rest of that time passed before the note
            elapsed_ms, self._just_begun = min(elapsed_ms, _TICK_MS), False
        self._left_ms = max(0, self._left_ms - elapsed_ms)
        if not self._left_ms:
            self._pwm.duty_u16(0)

    def react(self, happened: int) -> None:
        self._happened |= happened

    def present(self, scene: Scene, redrawn: bool) -> None:
        happened, self._happened = self._happened, 0
        if not scene.sound:
            return
        if happened & cues.PRESS:
            self.hush()
            self._press(scene.chosen)
        if happened & cues.CLUE and not happened & cues.WIN:
            self.hush()
            self._count(scene.last_clue)
        for cue, tune in _TUNES:
            if happened & cue:
                if cue == cues.WIN or not happened & (cues.CLUE | cues.STAR):
                    self.hush()
                self._add_tune(tune)

    def _press(self, ink: int) -> None:
        if ink == EXACT or ink == MISPLACED:
            self._add(_EXACT_NOTE if ink == EXACT else _MISPLACED_NOTE, 8)
        elif ink < OFF:
            self._add(_FIRST_COLOUR + ink % _COLOUR_NOTES, 8)
        else:
            self._add_tune(_CLICK)

    def _count(self, clue: int) -> None:
        """A high beep for each exact peg, and then a lower one for each misplaced."""
        exact = clue >> 3
        for peg in range(exact + (clue & 7)):
            self._add(_EXACT_NOTE if peg < exact else _MISPLACED_NOTE, 9)
            self._add(_REST, 16)
        if not clue:
            self._add_tune(_NOTHING_RIGHT)
            self._add(_REST, 16)

    def _add_tune(self, tune: bytes) -> None:
        for at in range(0, len(tune), 2):
            self._add(tune[at], tune[at + 1])

    def _add(self, note: int, length: int) -> None:
        if self._end < _ROOM:
            self._tune[self._end] = note
            self._tune[self._end + 1] = length
            self._end += 2

    def serve(self) -> str:
        """Notes start here, after any loading or saving, which would draw them out."""
        if not self._left_ms and self._at < self._end:
            note = self._tune[self._at]
            self._left_ms = 10 * self._tune[self._at + 1]
            self._at += 2
            self._just_begun = True
            if note != _REST:
                self._pwm.freq(_HERTZ[note])
                self._pwm.duty_u16(_HALF)
        elif self._at == self._end:
            self._at = self._end = 0
        return ""

    def busy(self) -> bool:
        return self._left_ms > 0 or self._at < self._end

    def hush(self) -> None:
        self._at = self._end = self._left_ms = 0
        self._pwm.duty_u16(0)
