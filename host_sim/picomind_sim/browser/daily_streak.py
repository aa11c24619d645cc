"""What the page shows of the daily puzzle, from the diary that `game/modes/daily.py` keeps."""

import json

from picomind.board.files import Files
from picomind.game.mode_list import DAILY
from picomind.game.modes.daily import days_in_a_row, diary_on
from picomind.game.progress import Progress
from picomind.game.session import Session
from picomind_sim.daily import Day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DIARY = "daily.json"
_MAX_BYTES = 1024


def standing_on(day: Day, progress: Progress) -> "tuple[int | None, int]":
    """That day's stars, if it has been played; and the days in a row."""
    diary = diary_on(day.number, progress)
    return diary["stars"] if diary["stars"] >= 0 else None, days_in_a_row(diary)


def open_day(session: Session) -> str:
    """The date of the daily puzzle, while that is open."""
    return session.progress.lasting[DAILY]["date"] if session.setup.mode == DAILY else ""


def adopt_diary_file(files: Files, progress: Progress) -> int:
    """For a save that has no diary. Return the day whose puzzle was open, or -1.

    The file has the diary's fields, `format` 1, and whether that puzzle is `open`.
    """
    try:
        data = json.loads(files.read(DIARY, _MAX_BYTES) or b"")
        if DAILY in progress.lasting or data["format"] != 1:
            return -1
        diary: dict[str, Any] = {"told": [int(claims) for claims in data["told"]]}
        diary.update(
            {name: int(data[name]) for name in ("day", "slips", "stars", "solved", "streak")}
        )
        progress.lasting[DAILY] = diary
        return int(diary["day"]) if data["open"] else -1
    except (ValueError, KeyError, TypeError):
        return -1
