"""The output that puts the screen into words, on the serial port."""

from picomind.core import _cues as cues
from picomind.core._native import const
from picomind.ui._line import Line
from picomind.ui._stage import Stage
from picomind.ui._words import THINKING

_GARBAGE_BYTES = const(1024)  # about what a description leaves
_THINKING_MS = const(300)  # thinking is mentioned once it has taken this long


class Narrator:
    def __init__(self, stage: Stage, line: Line, notices: "list[str]") -> None:
        self._stage = stage
        self._line = line
        self._notices = notices
        self._engine_notice = ""
        self._thinking = False
        self.caption = ""
        """The last line. An equal one is not printed again."""
        self.fresh = False
        """Set when the screen has been described, for a display to catch up."""
        self.due = True
        """Set when the screen has been drawn anew."""

    def serve(self) -> None:
        """Print what is due. Allocates."""
        stage = self._stage
        long_enough = stage.scene.age_ms >= _THINKING_MS
        if (self.due or (self._thinking and long_enough)) and not stage.scene.stale:
            stage.session.memory.leave_garbage(_GARBAGE_BYTES)
            self._note_engine()
            text = stage.refusal or stage.screen.describe()
            self._thinking = text == THINKING and not long_enough
            if text and text != self.caption and not self._thinking:
                self._line.say(text)
                self.caption = text
            self.due = False
            self.fresh = True
            stage.screen.told()
        if self._notices:
            self._line.say("Note: " + self._notices[0])
            del self._notices[0]
            stage.cue(cues.NOTICE)

    def _note_engine(self) -> None:
        notice = self._stage.session.game.mind.notice()
        if notice and notice != self._engine_notice:
            self._notices.append(notice)
        self._engine_notice = notice
