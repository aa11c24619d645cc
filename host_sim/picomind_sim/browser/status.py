"""What the Play view says round its board: the game, its target and score, and one instruction."""

from picomind.game.mode_list import DAILY
from picomind.game.modes.daily import days_in_a_row
from picomind.game.progress import MOST_STARS
from picomind.game.session import Session
from picomind.text.message import Message, term
from picomind.ui.scene import A_CLUE
from picomind.ui.screens.ending import EndingScreen
from picomind.ui.words import WORKING, rules_message
from picomind_sim.browser.board import CODE, has_palette, holes_of, occasion_of
from picomind_sim.views import parts_of, sentences_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.app import App
    from picomind.text.catalogue import Catalogue
    from picomind.text.message import Saying

_IN_SIGHT = (
    "guess.level",
    "stars.left",
    "stars.costs",
    "stars.won",
    "end.stars",
    "end.score",
    "end.match",
    "list",
    "menu",
    "ladder",
    "ladder.crowned",
)
_FOR_LISTS = ("grades", "opponents", "ladder")


def stars(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def name_of_game(session: Session) -> Message:
    if session.mode.level:
        return Message("page.level", level=session.mode.level)
    if session.setup.mode == DAILY:
        return Message("page.daily-title", date=session.progress.lasting[DAILY]["date"])
    rules = session.game.rules
    if rules.words:
        return Message("page.words" if rules.dictionary else "page.letters", letters=rules.pegs)
    return term("choice", session.mode.choice)


def _target(session: Session) -> "Saying":
    mode: Any = session.mode
    game = session.game
    if mode.standing() or not mode.level or game.over():
        return mode.standing() or rules_message(game.rules)
    turn = game.history.turns + 1
    name = "page.target" if turn <= mode.par else "page.target-late"
    return Message(name, stars=stars(mode.earned(turn)), par=mode.par)


def _score(app: "App") -> "Saying":
    session = app.session
    if sides := app.view.score():
        (first, one), (second, other) = sides
        return Message("score", first=first, one=one, second=second, other=other)
    if session.setup.mode == DAILY:
        return Message("page.days", count=days_in_a_row(session.progress.lasting[DAILY]))
    if session.mode.level:
        return Message("page.all-stars", count=sum(session.progress.stars))
    counts = not (session.device_guesses() or session.game.given)
    return Message("record.streak", count=session.record.streak) if counts else ""


def status_of(app: "App", words: "Catalogue") -> "dict[str, str]":
    if app.view.choices() or app.stage.name in ("lesson", "erase"):
        return {"heading": words.text(app.view.title()), "target": "", "score": ""}
    return {
        "heading": words.text(name_of_game(app.session)),
        "target": words.text(_target(app.session)),
        "score": words.text(_score(app)),
    }


def result_of(app: "App", words: "Catalogue") -> "dict[str, Any] | None":
    if not isinstance(app.screen, EndingScreen) or app.screen.pending:
        return None
    mode = app.session.mode
    won = [each for each in sentences_of(mode.verdict()) if each.name == "end.match"]
    title = words.text(won or app.view.title())
    return {"title": title, "stars": mode.stars(), "crowned": mode.crowned()}


def _next_step(app: "App") -> str:
    """For when the device has nothing to say that is not in sight."""
    if app.stage.name in _FOR_LISTS:
        return "page.next." + app.stage.name
    if app.screen.asks == A_CLUE:
        return WORKING if app.screen.pending else "page.next.clue"
    if occasion_of(app) != CODE:
        return ""
    rules = app.screen.rules()
    if not has_palette(rules):
        letters = "page.next.word" if rules.dictionary else "page.next.letters"
        return letters if rules.words else "page.next.typed"
    return "page.next.holes" if holes_of(app) else "page.next.full"


def advice_of(app: "App", words: "Catalogue") -> "list[list[str | None]]":
    """In pieces, of which some name a colour."""
    stale = app.screen.pending and not app.narrator.news()
    message = "" if stale else app.view.message
    said = [each for each in sentences_of(message) if each.name not in _IN_SIGHT]
    return parts_of(said, words, True) or parts_of(_next_step(app), words)
