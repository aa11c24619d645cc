"""Draws a fact, with the rows that prove it."""

from picomind.game.session import Session
from picomind.native import const
from picomind.ui.rows import draw_clue
from picomind.ui.scene import (
    BAD,
    BLINK,
    DIM,
    EXACT,
    FAINT,
    GAME,
    GOOD,
    PULSE,
    STEADY,
    Scene,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.analysis.facts import Fact

BEAT_MS = const(300)
_BEATS_A_TURN = const(8)
_BLINKING_BEATS = const(3)


def _all_fit(scene: Scene, session: Session) -> bool:
    return scene.rows_for(session.game.rules.pegs) > session.game.history.turns


def showing_ms(scene: Scene, session: Session, fact: "Fact") -> int:
    """How long it takes to show all of it once."""
    return BEAT_MS * _BEATS_A_TURN * (2 if _all_fit(scene, session) else 1 + len(fact.rows))


def draw_fact(scene: Scene, session: Session, fact: "Fact", age_ms: int) -> None:
    """Its rows blink above its peg. Where they do not all fit, the peg and each row take turns."""
    game = session.game
    turns = game.history.turns
    beat = age_ms // BEAT_MS
    turn = 0 if _all_fit(scene, session) else beat // _BEATS_A_TURN % (1 + len(fact.rows))
    focus = fact.rows[turn - 1] if turn else turns
    scene.begin(GAME, game.rules.pegs, turns, focus)
    scene.positional = game.marker is not None
    proof = BLINK if beat % _BEATS_A_TURN < _BLINKING_BEATS else STEADY  # and then can be read
    for row in range(scene.first, min(turns, scene.first + scene.room)):
        proves = row in fact.rows
        scene.code(row, game.history.guesses[row], proof if proves else DIM)
        draw_clue(scene, game, row, STEADY if proves else DIM)
    for place in range(scene.width):
        if fact.place >= 0:
            shown = place == fact.place
        else:  # a colour that is somewhere wanders from place to place
            shown = not fact.present or place == beat % scene.width
        scene.put(turns, place, fact.colour if shown else EXACT | FAINT)
    scene.bar(turns, GOOD | PULSE if fact.present else BAD | BLINK)
