"""What the page remembers of the daily puzzle. It lies among the device's files, as JSON.

format    1
day       the number of the last day whose puzzle was opened; the next four are of that day
open      whether it is being played
slips     its wrong answers and facts so far
told      the facts that have been given
stars     its result: -1 until there is one, and 0 if it was given up
solved    the last day whose puzzle was solved
streak    how many days in a row were solved, up to that one
"""

import json

from picomind.board.files import Files
from picomind.game.phases import SOLVED
from picomind.game.progress import MOST_STARS
from picomind.game.session import Session
from picomind_sim.daily import Day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DIARY = "daily.json"
_FORMAT = 1
_MAX_BYTES = 1024
_NEW_DAY: "dict[str, Any]" = {"open": False, "slips": 0, "told": [], "stars": -1}
_EMPTY: "dict[str, Any]" = dict(_NEW_DAY, format=_FORMAT, day=0, solved=0, streak=0)


def _sound(data: "Any") -> bool:
    fields = all(type(data[name]) is type(empty) for name, empty in _EMPTY.items())
    return fields and all(type(claims) is int for claims in data["told"])


class Diary:
    """A damaged one starts again, and one from a newer picomind is left alone."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._data = dict(_EMPTY)
        self._newer = False
        try:
            data = json.loads(files.read(DIARY, _MAX_BYTES) or b"")
            self._newer = data["format"] > _FORMAT
            if not self._newer and _sound(data):
                self._data = data
        except (ValueError, KeyError, TypeError):
            pass

    def _of(self, day: Day) -> "dict[str, Any]":
        return self._data if self._data["day"] == day.number else dict(self._data, **_NEW_DAY)

    def _keep(self, data: "dict[str, Any]") -> None:
        if data != self._data and not self._newer:
            self._files.write(DIARY, json.dumps(data).encode())
        self._data = data

    def was_open(self, day: Day) -> bool:
        return bool(self._of(day)["open"])

    def resume(self, day: Day, session: Session) -> None:
        """Its puzzle has just been opened. To open it again wipes out no slip."""
        data = self._of(day)
        if data["stars"] < 0:
            session.progress.slips, session.game.told = data["slips"], tuple(data["told"])

    def note(self, day: Day, session: Session) -> None:
        """While its puzzle is open. Only the first result of a day counts."""
        game, slips = session.game, session.progress.slips
        data = dict(self._of(day), day=day.number, open=True)
        if data["stars"] < 0:
            data.update(slips=slips, told=list(game.told))
            if game.over():
                data["stars"] = max(1, MOST_STARS - slips) if game.phase == SOLVED else 0
        if data["stars"] > 0 and data["solved"] < day.number:
            data.update(streak=self._streak(day) + 1, solved=day.number)
        self._keep(data)

    def note_closed(self) -> None:
        self._keep(dict(self._data, open=False))

    def _streak(self, day: Day) -> int:
        """It lasts until a whole day has been missed."""
        return int(self._data["streak"]) if self._data["solved"] >= day.number - 1 else 0

    def standing(self, day: Day) -> "dict[str, Any]":
        """For the page to show."""
        data = self._of(day)
        return {
            "date": day.date,
            "grade": day.grade,
            "open": data["open"],
            "stars": data["stars"] if data["stars"] >= 0 else None,
            "streak": self._streak(day),
        }
