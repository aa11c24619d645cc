"""The Play view's board: the rows so far, the row being made, and what it is made with."""

from picomind.core.codes import NO_CODE, exact_of, misplaced_of, peg_at
from picomind.core.notation import format_code
from picomind.core.rules import POSITIONAL, Rules
from picomind.core.spelling import COLOUR_NAMES
from picomind.game.phases import ANSWERING, GUESS, THINKING
from picomind.text.message import Message
from picomind.ui.scene import A_CLUE, A_CODE, FIELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.app import App
    from picomind.text.catalogue import Catalogue
    from picomind.ui.words import Row

CODE = "code"


def occasion_of(app: "App") -> str:
    """What a tap is made on. One guess is like the next, so that the player can type ahead."""
    stage, game = app.stage, app.session.game
    screen = stage.screen
    next_row = stage.name == "answer" and game.phase in (GUESS, ANSWERING)
    if screen.asks == A_CODE or screen.interrupts or next_row:
        return CODE
    return "%s %d" % (stage.name, game.history.turns)


def holes_of(app: "App") -> "list[int]":
    pegs = app.screen.rules().pegs
    holes = app.stage.draft.holes(pegs)
    return [place for place in range(pegs) if holes >> place & 1]


def has_palette(rules: Rules) -> bool:
    """Or else its codes are typed."""
    return rules.colours <= FIELD


def _pegs(code: int, rules: Rules) -> "list[str]":
    """Each is the name of a colour, a letter or a digit."""
    if rules.words or rules.digits:
        return list(format_code(code, rules))
    return [COLOUR_NAMES[peg_at(code, place, rules.pegs)] for place in range(rules.pegs)]


def _lights(clue: int) -> "list[str]":
    return ["exact"] * exact_of(clue) + ["misplaced"] * misplaced_of(clue)


def _row(row: "Row", words: "Catalogue") -> "dict[str, Any]":
    return {
        "pegs": _pegs(row.guess.code, row.guess.rules),
        "lights": row.marks or _lights(row.clue),
        "spoken": words.text(Message("row.spoken", **row.arguments)),
    }


def _draft(app: "App", rows: int) -> "dict[str, Any] | None":
    """A hole is "". It has a `cursor` while it takes colours, and `lights` while it takes those."""
    stage, game = app.stage, app.session.game
    rules, code = stage.screen.rules(), app.view.code()
    empty = [""] * rules.pegs
    if stage.screen.asks == A_CLUE:
        if game.phase == THINKING:
            return {"row": rows, "pegs": empty}
        row = app.view.draft_row()
        return {"row": row, "pegs": _pegs(code, rules), "lights": _lights(stage.draft.clue)}
    if occasion_of(app) != CODE:
        return None
    if stage.name == "answer":
        waits = game.phase == ANSWERING
        return {"row": rows, "pegs": _pegs(code, rules) if waits else empty, "cursor": -waits}
    pegs = _pegs(code, rules) if code != NO_CODE else empty
    for place in holes_of(app):
        pegs[place] = ""
    return {"row": rows, "pegs": pegs, "cursor": stage.draft.cursor}


def board_of(app: "App", words: "Catalogue") -> "dict[str, Any]":
    stage = app.stage
    screen, rules = stage.screen, stage.screen.rules()
    rows = [_row(row, words) for row in app.view.rows()]
    draft = _draft(app, len(rows))
    entry = ""
    if screen.asks == A_CLUE:
        entry = "lights"
    elif draft and has_palette(rules):
        entry = "colours"
    elif draft:
        entry = "secret" if stage.hides_typing() else "letters"
    return {
        "width": rules.pegs,
        "length": max(app.view.length(), draft["row"] + 1 if draft else 0),
        "positional": stage.name == "lesson" or app.session.game.setup.clues == POSITIONAL,
        "rows": rows,
        "marked": app.view.marked(),
        "choosable": screen.chooses_rows,
        "draft": draft,
        "entry": entry,
        "waiting": screen.asks == A_CLUE and screen.pending,
        "palette": list(COLOUR_NAMES[: rules.colours]) if entry == "colours" else [],
    }
