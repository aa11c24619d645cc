"""Where the player is: the screen, and what has been entered. The save keeps it over a restart.

It is plain data, and empty at the game's own screen with nothing entered. Before a restart to make
room, it also has the typed `line` and the `move` that were under way.
"""

from picomind.core.codes import NO_CODE
from picomind.game import moves
from picomind.game.fields import changed, fill
from picomind.game.phases import ANSWERING, CONTRADICTION, THINKING
from picomind.game.requests import plain_request, read_request
from picomind.ui.draft import Draft
from picomind.ui.screen import GAME_SCREEN
from picomind.ui.stage import FOR_PHASE, Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.game.saves import Place

_OF_THE_DRAFT = ("code", "cursor", "clue", "row", "edited", "lingers")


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
        place["wanted"] = plain_request(draft.wanted) + [draft.typed]
    if game.hint != NO_CODE:
        place["hint"] = game.hint
    return place


def with_work_under_way(stage: Stage, line: "str | None") -> "Place":
    game = stage.session.game
    place = dict(place_of(stage), line=line)
    if game.phase == ANSWERING or game.hinting():
        place["move"] = [moves.HINT if game.hinting() else moves.INSIST, game.pending]
    return place


def go_back_to(stage: Stage, place: "Place") -> None:
    """At power-on. Once the screen has been loaded, `resume` must follow."""
    session = stage.session
    while session.game.phase == THINKING:
        session.step()  # as to learn that no code fits would undo the rest
    if "move" in place:
        session.play(*place["move"])
    stage.follow()
    session.game.hint = place.get("hint", NO_CODE)
    fill(stage.draft, _untouched_draft(stage), place)
    if "wanted" in place:
        stage.draft.wanted = read_request(place["wanted"][:-1])
        stage.draft.typed = place["wanted"][-1]
    stage.screen.open(place.get("screen", GAME_SCREEN))


def resume(stage: Stage, place: "Place") -> None:
    """To open a screen may have changed the draft."""
    if screen_of(stage) == place.get("screen"):
        fill(stage.draft, _untouched_draft(stage), place)
        stage.screen.resume(place.get("state", -1))
        stage.scene.stale = True
