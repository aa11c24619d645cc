"""The first game, which an owner can choose in `picomind.ini` by the names of the options."""

from picomind.core.rules import Rules
from picomind.game.options import OPTIONS
from picomind.game.session import Session
from picomind.game.setup import Preferences, Setup
from picomind.text.errors import InputError, input_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def first_game(session: Session, preferences: Preferences, problems: "list[str]") -> Setup:
    """That of the session's build. The board, the tools and the page all judge a gift by this.

    A faulty value keeps its default, and values that cannot be played together give the classic
    game. Either is named in `problems`.
    """
    lines = session.build.first_game.split("\n")
    values = {line.split("=")[0]: line.split("=", 1)[1] for line in lines if line}
    setup = Setup()
    for option in OPTIONS:
        if option.name in values:
            try:
                value = option.parse(values[option.name], option.name, Rules())
                option.put(preferences if option.preference else setup, value)
            except InputError as error:
                problems.append(str(error))
    try:
        _check(session, setup)
    except InputError as error:
        problems.append(str(error))
        return Setup()
    return setup


def _check(session: Session, setup: Setup) -> None:
    """Even beside a level, as Home's other choices take these rules."""
    build = session.build
    if setup.mode == "levels":
        setup = Setup(dict(setup.changes(), mode="you-guess"))
    rules = session.check(setup)
    if objection := build.objection(rules):
        raise InputError(objection)
    if build.locked and rules.words and not build.letters:
        raise InputError("a locked word game needs a display; add one, or unlock it")


def start(session: Session, note: "Callable[[str], None]", with_preferences: bool) -> bool:
    """Return False if that game cannot be played."""
    problems: list[str] = []
    preferences = session.preferences if with_preferences else Preferences(1, False)
    started = False
    try:
        session.configure(first_game(session, preferences, problems))
        session.start()
        if with_preferences:
            session.own_rules.copy_from(session.setup)
        started = True
    except InputError as error:
        problems.append(str(error))
    except MemoryError:
        problems.append(str(input_error("bad.memory")))
    for problem in problems:
        note("picomind.ini, %s." % problem)
    return started
