"""The file that `--settings` names."""

from pathlib import Path

from picomind.board.settings import MAX_BYTES, Settings, parse_settings
from picomind.core.errors import InputError
from picomind.game._gift import first_game
from picomind.game.session import Session
from picomind.game.setup import Preferences
from picomind_tools._io.errors import read_input

_MOST_NAMED = 3


def problems_of(settings: Settings) -> list[str]:
    """Its own, and those of its first game. Whether a word list is there is left to the board."""
    problems = list(settings.problems)
    if settings.first_game:
        session = Session(Preferences(1, False), int, str)
        setup = first_game(settings.first_game, session.preferences, problems)
        setup.dictionary = False
        try:
            session.configure(setup)
            session.build.take(settings)
            if (
                refusal := ""
                if session.setup.level
                else session.build.objection(session.game.rules)
            ):
                problems.append(refusal)
            elif settings.locked and session.game.rules.words and settings.display == "none":
                problems.append("a locked word game needs a display; add one, or unlock it")
        except InputError as error:
            problems.append(str(error))
        session.close()
    return problems


def read_settings(path: Path, layout: str, kit: str | None = None) -> bytes:
    """Its bytes, unless it has a fault. `layout` holds where the file names none."""
    data = read_input(path, "settings file", MAX_BYTES)
    if problems := problems_of(parse_settings(data, layout, kit)):
        more = f" (and {len(problems) - _MOST_NAMED} more)" if problems[_MOST_NAMED:] else ""
        raise InputError(f"{path}: {'; '.join(problems[:_MOST_NAMED])}{more}")
    return data
