"""All that the Handheld view draws, as plain data: the lights, and what the buttons do."""

from binascii import hexlify

from picomind.core.spelling import COLOUR_NAMES
from picomind.game import moves
from picomind.ui.actions import HINT
from picomind_sim.colours import label
from picomind_sim.views import buttons_for, cost_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.app import App
    from picomind_sim.simulator import Simulator


def lights_of(simulator: "Simulator", initials: "list[str]") -> "dict[str, Any]":
    """The initials of two colours may be alike, so each language has its own."""
    marks = simulator.marks
    return {
        "leds": hexlify(simulator.picture).decode(),
        "labels": "".join(
            initials[COLOUR_NAMES.index(ink)] if ink in COLOUR_NAMES else label(ink)
            for ink, _ in marks
        ),
        "effects": [effect for _, effect in marks],
        "at_ms": simulator.now_ms,
    }


def keys_of(app: "App") -> "list[tuple[list[str], str]]":
    """A star is named by the device itself. What else help costs is added here."""
    text = app.stage.catalogue.text
    keys = []
    for actions, use in app.view.buttons():
        costly = actions == (HINT,) and use == "key.hint"
        costly = costly and cost_of(app.session, moves.HINT) == "cost.streak"
        keys.append((buttons_for(actions), text([use, "page.no-streak" if costly else ""])))
    return keys
