"""The Play view's buttons. A screen that is not named here gets one for each of its keys.

Each has a `label` and the name of its `tap`, and the first is the one that confirms. One with a
`cost` is asked about first.
"""

from picomind.game import moves
from picomind.game.mode_list import DAILY
from picomind.game.phases import GUESS
from picomind.ui.actions import BACK, CONFIRM, HINT, MENU
from picomind.ui.screens.ending import EndingScreen
from picomind_sim.browser.board import CODE, has_palette, holes_of, occasion_of
from picomind_sim.views import cost_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.app import App
    from picomind.text.catalogue import Catalogue
    from picomind.text.message import Saying

    Button = tuple[str, Saying, Saying]
    """Its tap, its label and its cost."""

_TAPS = {(CONFIRM,): "ok", (HINT,): "hold-ok", (BACK,): "back", (MENU,): "home"}
_HELP = (("undo", moves.UNDO), ("hint", moves.HINT), ("why", moves.WHY))
_OWN_CODE = ("lesson", "hide", "confess")


def takes_notes(app: "App") -> bool:
    guessing = occasion_of(app) == CODE and app.stage.name not in _OWN_CODE
    return guessing and has_palette(app.session.game.rules)


def _from_keys(app: "App") -> "list[Button]":
    return [(_TAPS[actions], use, "") for actions, use in app.screen.keys if actions in _TAPS]


def _for_guessing(app: "App") -> "list[Button]":
    session = app.session
    buttons: list[Button] = [("ok", "key.insist" if app.stage.name == "coach" else "key.guess", "")]
    for name, move in _HELP:
        if cost := cost_of(session, move):
            buttons.append(("/" + name, "page." + name, "" if cost == "cost.free" else cost))
    if takes_notes(app):
        buttons.append(("notes", "page.notes", ""))
    if session.game.given and session.game.phase == GUESS:
        cost = ["page.resign-ask", session.mode.cost(moves.RESIGN)]
        buttons.append(("/resign", "page.resign", cost))
    return buttons


def _for_ending(app: "App") -> "list[Button]":
    session, mode = app.session, app.session.mode
    buttons = _from_keys(app)
    if not session.refusal(moves.GO_ON):
        return buttons
    if session.setup.mode == DAILY:
        return [("share", "page.share", ""), ("home", "page.home", "")] + buttons[1:]
    if mode.round_follows():
        first = ("ok", "page.next-round" if mode.round & 1 else "page.change-sides", "")
    elif mode.level:  # typed, so that neither the map nor the colours come first
        first = ("/new", "page.next-level" if mode.stars() else "page.retry", "")
    else:
        first = ("ok", "page.play-again", "")
    return [first] + buttons[1:]


def _buttons(app: "App") -> "list[Button]":
    name = app.stage.name
    if occasion_of(app) == CODE and name not in _OWN_CODE:
        return _for_guessing(app)
    if isinstance(app.screen, EndingScreen):
        return _for_ending(app)
    if name == "settings":
        return [("ok", "page.apply" if app.session.progress.rules_wait else "page.done", "")]
    if name == "contradiction":
        return [("hold-ok", "page.confess", ""), ("back", "page.undo", "")]
    if name == "review":
        return [("back", "page.next-row", ""), ("ok", "page.done", "")]
    if name == "clue" and not app.session.game.history.turns:
        return _from_keys(app)[:1]
    return [] if app.view.choices() else _from_keys(app)


def buttons_of(app: "App", words: "Catalogue") -> "list[dict[str, Any]]":
    buttons: list[dict[str, Any]] = [
        {"tap": tap, "label": words.text(label), "cost": words.text(cost)}
        for tap, label, cost in _buttons(app)
    ]
    if buttons:
        unfinished = occasion_of(app) == CODE and holes_of(app)
        buttons[0]["idle"] = bool(unfinished or app.screen.pending)
    return buttons
