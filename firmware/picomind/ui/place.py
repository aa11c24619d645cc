"""Where the player is: the screen, and what has been entered. The save keeps it over a restart.

It is plain data, and empty at the game's own screen with nothing entered. After a restart for
memory, it also has the `work_under_way`.
"""

from picomind.core.codes import NO_CODE
from picomind.game import moves
from picomind.game.fields import changed, fill
from picomind.game.phases import ANSWERING, CONTRADICTION, THINKING
from picomind.game.setup import Setup
from picomind.ui.draft import Draft
from picomind.ui.screen import GAME_SCREEN
from picomind.ui.stage import FOR_PHASE, Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.game.saves import Place

_OF_THE_DRAFT = ("code", "cursor", "clue", "row", "edited", "unfilled", "lingers")

_FINDINGS = ("remaining", "counted", "weighed", "hint_leaves")


def screen_of(stage: Stage) -> str:
    """Its name; or "" for the one that the game needs anyway. This does not allocate."""
    name = stage.screen.leads_to or stage.name
    return "" if name in FOR_PHASE or name == GAME_SCREEN else name


def _untouched_draft(stage: Stage) -> "dict[str, Any]":
    draft = Draft()
    draft.reset(stage.session.game)
    draft.row = max(0, stage.session.game.history.turns - 1)
    return {name: getattr(draft, name) for name in _OF_THE_DRAFT}


def place_of(stage: Stage) -> "Place":
    draft, game = stage.draft, stage.session.game
    place = changed(draft, _untouched_draft(stage))
    if screen := screen_of(stage):
        place["screen"] = screen
    elif game.phase != CONTRADICTION or not draft.edited:
        place.pop("row", None)
    if not stage.screen.leads_to and stage.screen.state() != -1:
        place["state"] = stage.screen.state()
    if screen == "start":
        move, value, secret = draft.wanted
        plain = value.changes() if isinstance(value, Setup) else value
        place["wanted"] = [move, plain, secret, draft.typed]
    if game.hint != NO_CODE:
        place["hint"] = game.hint
    return place


def work_under_way(stage: Stage) -> "Place":
    """What a power cut would only make the player ask for again."""
    game = stage.session.game
    work: Place = {"opening": stage.screen.leads_to != "", "confirmed": stage.screen.confirmed}
    work["objection"] = stage.session.objection
    work["found"] = [getattr(game, name) for name in _FINDINGS]
    if game.phase == ANSWERING or game.hinting():
        work["move"] = [moves.HINT if game.hinting() else moves.INSIST, game.pending]
    elif stage.screen.leads_to.startswith("review"):
        work["move"] = [moves.REVIEW, 0]
    return work


def go_back_to(stage: Stage, place: "Place") -> None:
    """At power-on. Once the screen has been loaded, `resume` must follow."""
    session = stage.session
    while session.game.phase == THINKING:
        session.step()  # as to learn that no code fits would undo the rest
    if "move" in place:
        session.play(*place["move"])
    stage.follow()
    session.game.hint = place.get("hint", NO_CODE)
    session.objection = place.get("objection", session.objection)
    for name, value in zip(_FINDINGS, place.get("found", ())):
        setattr(session.game, name, value)
    fill(stage.draft, _untouched_draft(stage), place)
    if "wanted" in place:
        move, plain, secret, stage.draft.typed = place["wanted"]
        stage.draft.wanted = move, Setup(plain) if isinstance(plain, dict) else plain, secret
    stage.screen.open(place.get("screen", GAME_SCREEN))


def resume(stage: Stage, place: "Place") -> None:
    """To open a screen may have changed the draft."""
    if screen_of(stage) == place.get("screen") and not place.get("opening"):
        fill(stage.draft, _untouched_draft(stage), place)
        stage.screen.resume(place.get("state", -1))
        stage.screen.confirmed = place.get("confirmed", False)
        stage.scene.stale = True
