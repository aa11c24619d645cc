"""The first game, which an owner can choose in `picomind.ini` by the names of the options."""

from picomind.core.errors import InputError
from picomind.core.rules import Rules
from picomind.game._options import OPTIONS
from picomind.game.session import Session
from picomind.game.setup import Preferences, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def first_game(text: str, preferences: Preferences, problems: "list[str]") -> Setup:
    """A faulty value keeps its default, and is named in `problems`."""
    values = {line.split("=")[0]: line.split("=", 1)[1] for line in text.split("\n") if line}
    setup = Setup()
    for option in OPTIONS:
        if option.name in values:
            try:
                value = option.parse(values[option.name], option.name, Rules())
                option.put(preferences if option.preference else setup, value)
            except InputError as error:
                problems.append(str(error))
    return setup


def start(session: Session, note: "Callable[[str], None]", with_preferences: bool) -> bool:
    """Return False if that game cannot be played."""
    problems: list[str] = []
    preferences = session.preferences if with_preferences else Preferences(1, False)
    setup = first_game(session.build.first_game, preferences, problems)
    started = False
    try:
        session.configure(setup)
        session.start()
        started = True
    except InputError as error:
        problems.append(str(error))
    for problem in problems:
        note("picomind.ini, %s." % problem)
    return started
