"""The calendar for the daily puzzle. A Pico has none, so there the puzzle is opened by its ID."""

from picomind.text.errors import InputError
from picomind.text.words import quoted, split_words

_MONTH_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def _numbers_in(text: str) -> "list[int]":
    for sign in "-/.\u2010\u2011\u2013":
        text = text.replace(sign, " ")
    parts = split_words(text)
    if len(parts) == 1 and len(parts[0]) == 8:
        parts = [parts[0][:4], parts[0][4:6], parts[0][6:]]
    sound = len(parts) == 3 and len(parts[0]) == 4 and len(text) < 20
    return [int(part) for part in parts] if sound and not "".join(parts).strip("0123456789") else []


class Day:
    """From a date with its year first. `number` counts the days since Monday, 0001-01-01."""

    def __init__(self, text: str) -> None:
        from picomind.game.modes.daily import puzzle_of

        year, month, day = _numbers_in(text) or (0, 0, 0)
        lengths = list(_MONTH_DAYS)
        if year % 4 == 0 and (year % 100 or year % 400 == 0):
            lengths[1] += 1
        if not (year and 1 <= month <= len(lengths) and 1 <= day <= lengths[month - 1]):
            raise InputError(
                "%s is not a date; give the year, month and day, such as 2026-12-30" % quoted(text)
            )
        past = year - 1
        leap_days = past // 4 - past // 100 + past // 400
        self.number = 365 * past + leap_days + sum(lengths[: month - 1]) + day - 1
        self.date = "%04d-%02d-%02d" % (year, month, day)
        self.grade, self.seed = puzzle_of(self.number)
