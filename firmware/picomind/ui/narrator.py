"""The output that puts the open screen into words, on the serial port."""

from picomind.core import cues
from picomind.native import const
from picomind.text.message import Message
from picomind.ui.line import Line
from picomind.ui.stage import Stage
from picomind.ui.words import WORKING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

_THINKING_MS = const(300)  # thinking is mentioned once it has taken this long
_NOTE = "Note: "  # in any language, as programs that read the port look for it


class Narrator:
    def __init__(self, stage: Stage, line: Line) -> None:
        self._stage = stage
        self._line = line
        self._engine_notice = self._catalogue_fault = ""
        self._thinking = False
        self.notices: list[str] = []
        """Notes that are still to be printed."""
        self.message: Saying = ""
        """The last that the screen had to say, which holds until it has something else."""
        self.caption = ""
        """The last line. An equal one is not printed again."""
        self.descriptions = 0
        """Changes whenever the screen has been described, for other outputs to catch up."""
        self.due = True
        """Set when the screen has been drawn anew."""

    def note(self, saying: "Saying") -> None:
        if saying:
            self.notices.append(self._stage.catalogue.text(saying))

    def forget(self) -> None:
        """So that the next line is printed even if it is the same."""
        self.caption = self.message = ""

    def news(self) -> "Saying":
        """What the screen has to say now, or ""."""
        return self._stage.refusal or self._stage.screen.describe()

    def serve(self) -> None:
        """Print what is due. Allocates."""
        stage = self._stage
        long_enough = stage.scene.age_ms >= _THINKING_MS
        if (self.due or (self._thinking and long_enough)) and not stage.scene.stale:
            news = self.news()
            self._thinking = news == WORKING and not long_enough
            if news and not self._thinking:
                self._tell(news)
            self._note_faults()
            self.due = False
            self.descriptions = self.descriptions + 1 & 0xFFFF
            stage.screen.told()
        if self.notices:
            self._line.say(_NOTE + self.notices[0])
            del self.notices[0]
            stage.cue(cues.NOTICE)

    def _tell(self, news: "Saying") -> None:
        text = self._stage.catalogue.text(news)
        if text != self.caption:
            self._line.say(text)
            self.caption = text
        self.message = news

    def _note_faults(self) -> None:
        notice = self._stage.session.game.solvers.notice()
        if notice and notice != self._engine_notice:
            self.note(Message("note.strategy", notice=notice))
        self._engine_notice = notice
        fault = self._stage.catalogue.fault
        if fault != self._catalogue_fault:
            self.note(fault)
            self._catalogue_fault = fault
