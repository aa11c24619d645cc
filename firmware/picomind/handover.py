"""What a restart for memory hands over beside the save, so that the player sees only a pause.

The same firmware reads it a moment later and removes it, so it has no version.
"""

import json

from picomind.board.files import HANDOVER, Files
from picomind.board.inputs.buttons import Buttons
from picomind.native import const
from picomind.ui.line import Line
from picomind.ui.narrator import Narrator
from picomind.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MAX_BYTES = const(6000)


class Handover:
    def __init__(
        self, files: Files, buttons: Buttons, stage: Stage, line: Line, narrator: Narrator
    ) -> None:
        self._files = files
        self._buttons = buttons
        self._stage = stage
        self._line = line
        self._narrator = narrator

    def text(self, work: "dict[str, Any]") -> bytes:
        """For the file HANDOVER. `work` is what was under way."""
        stage, narrator = self._stage, self._narrator
        inputs = self._buttons.state(), stage.presses.state(), self._line.state()
        words = narrator.caption, narrator.notices, stage.catalogue.text(stage.refusal)
        return json.dumps([work, inputs, words, stage.take_cues()]).encode()

    def take(self) -> "dict[str, Any] | None":
        """Put all back as it was, and return the work; or None after a power-on."""
        try:
            data = self._files.read(HANDOVER, _MAX_BYTES)
            if data is None:
                return None
            self._files.remove(HANDOVER)
            work, (held, presses, typed), words, cues = json.loads(data)
        except (OSError, ValueError):
            return None
        stage, narrator = self._stage, self._narrator
        self._buttons.resume(held)
        for key, action in presses:
            stage.presses.begin(key, action)
        self._line.resume(typed)
        narrator.caption, narrator.notices[:], stage.refusal = words
        stage.cue(cues)
        return dict(work)
