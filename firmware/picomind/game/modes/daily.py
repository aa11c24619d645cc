"""The puzzle of a day. Players compare results, so what a day gives must never change.

A day's number counts from Monday, 0001-01-01. The *diary* outlasts the game:

day       the last day whose puzzle was opened; the next three are of that day
slips     its wrong answers and facts so far
told      the facts that have been given
stars     its result: -1 until there is one, and 0 if it was given up
solved    the last day whose puzzle was solved
streak    how many days in a row were solved, up to that one
earlier   for the last few other days that were played, each one's number and those three
"""

from picomind.core.rng import mix
from picomind.game import moves
from picomind.game.mode_list import DAILY, MODES
from picomind.game.modes.starred import Starred
from picomind.game.progress import Progress
from picomind.game.setup import Setup
from picomind.native import const
from picomind.text.errors import input_error
from picomind.text.message import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Saying

_GRADES = (1, 1, 2, 2, 2, 3, 3)  # from Monday
_SALT = const(3000)
_MOST_EARLIER = const(7)
_NEW_DAY: "dict[str, Any]" = {"slips": 0, "told": (), "stars": -1}


def puzzle_of(day: int) -> "tuple[int, int]":
    """Its grade and its seed."""
    return _GRADES[day % len(_GRADES)], mix(day, _SALT)


def diary_on(day: int, progress: Progress) -> "dict[str, Any]":
    diary: dict[str, Any] = progress.lasting.get(DAILY) or dict(
        _NEW_DAY, day=-1, solved=0, streak=0
    )
    if diary["day"] == day:
        return diary
    earlier = list(diary.get("earlier", ()))
    if diary["slips"] or diary["stars"] >= 0:
        earlier.append([diary["day"], {name: diary[name] for name in _NEW_DAY}])
    others = [each for each in earlier if each[0] != day][-_MOST_EARLIER:]
    return dict(diary, day=day, earlier=others, **dict(earlier).get(day, _NEW_DAY))


def days_in_a_row(diary: "dict[str, Any]") -> int:
    """A day that is missed or given up ends them."""
    return diary["streak"] if diary["stars"] and diary["solved"] >= diary["day"] - 1 else 0


class Daily(Starred):
    has_stakes = False  # anyone can look its ID up

    def __init__(self, session: "Any", setup: Setup) -> None:
        """For the day of the diary."""
        super().__init__(session, setup)
        if DAILY not in session.progress.lasting:
            raise input_error("bad.mode", modes=MODES)
        self._diary = session.progress.lasting[DAILY]
        grade, self.seed = puzzle_of(self._diary["day"])
        self.play_as(Setup({"mode": "puzzle", "grade": grade}), 1)

    def deal(self) -> None:
        """As it was left, as only the first result of a day counts."""
        super().deal()
        game, diary = self.game, self._diary
        self.slips, game.told = diary["slips"], tuple(diary["told"])
        if diary["stars"] > 0:
            game.history.add(game.secret, game.rules.win)
        game.resigned = diary["stars"] == 0
        game.resume()

    def begun(self) -> bool:
        return False

    def slip(self) -> None:
        super().slip()
        self._diary["slips"] = self.slips
        self._diary["told"] = self.game.told

    def finish(self) -> None:
        diary = self._diary
        diary["stars"] = self.stars()
        if diary["stars"] and diary["solved"] < diary["day"]:
            diary["streak"] = days_in_a_row(diary) + 1
            diary["solved"] = diary["day"]

    def cost(self, move: int) -> "Saying":
        days = days_in_a_row(self._diary)
        if move == moves.RESIGN and days and not self.game.over():
            return Message("cost.days", count=days)
        return super().cost(move)

    def prompt(self) -> "Saying":
        return [super().prompt(), self.cost(moves.RESIGN)]

    def verdict(self) -> "Saying":
        stars = self.stars()
        return [Message("stars.won", count=stars) if stars else "", "end.return"]
