"""Touching a colour, a peg, a choice or a row, on any build, by direct actions as a keypad has."""

from picomind.board.outputs.frame import Frame
from picomind.board.outputs.lights import layout_for
from picomind.board.settings import Settings
from picomind.core.codes import MAX_PEGS
from picomind.core.rules import MAX_TURNS
from picomind.core.spelling import COLOUR_NAMES
from picomind.text.parsing import parse_choice, parse_number
from picomind.text.words import key_name
from picomind.ui import actions
from picomind.ui.actions import CHOICE, CLUE_LIGHT, COLOUR, MOST_VALUES, PEG, ROW, VALUE, direct
from picomind.ui.scene import A_CLUE, A_CODE, FIELD, GAME, INK_MASK, OFF, WAVE, Scene

_PLACES = [str(place + 1) for place in range(MAX_PEGS)]
_ACTIONS = {name: direct(COLOUR + number) for number, name in enumerate(COLOUR_NAMES[:8])}
_ACTIONS.update({"peg" + name: direct(PEG + place) for place, name in enumerate(_PLACES)})
_ACTIONS.update({"clue" + name: direct(CLUE_LIGHT + place) for place, name in enumerate(_PLACES)})
_ACTIONS.update({"exact": actions.MORE, "misplaced": actions.NEXT})
_ACTIONS.update({"less-exact": actions.LESS, "less-misplaced": actions.PREVIOUS})
_ACTIONS.update({"ok": actions.CONFIRM, "back": actions.BACK})
_ACTIONS.update({"hold-ok": actions.HINT, "home": actions.MENU})
_ACTIONS.update({"empty": direct(actions.EMPTY), "notes": direct(actions.NOTES)})
_NUMBERED = {"choice": (CHOICE, ROW - CHOICE), "row": (ROW, MAX_TURNS)}
_TOUCHES = tuple(sorted(_ACTIONS)) + ("choice1", "row1", "value1.1")
_TRACER = WAVE | 10  # and the next 15: cells that no game draws


def numbered(name: str) -> "tuple[str, int]":
    """The kind and the number of a name such as `choice3` or `row1`; or "" and 0."""
    for kind, (_, most) in _NUMBERED.items():
        if key_name(name).startswith(kind):
            digits = key_name(name)[len(kind) :].lstrip("-")
            return kind, parse_number(digits, "the " + kind, 1, most)
    return "", 0


def action_for(name: str) -> int:
    if name.lower().startswith("value") and name.count(".") == 1:
        place, value = [parse_number(n, "a place", 1, MOST_VALUES) - 1 for n in name[5:].split(".")]
        return direct(VALUE + MOST_VALUES * place + value)
    kind, number = numbered(name)
    if kind:
        return direct(_NUMBERED[kind][0] + number - 1)
    return _ACTIONS[parse_choice(name, "what to touch", _TOUCHES)]


def palette(scene: Scene) -> "list[str]":
    """What there is to choose from."""
    if scene.entry == A_CODE and scene.colours <= FIELD:
        return list(COLOUR_NAMES[: scene.colours])
    return ["exact", "misplaced"] if scene.entry == A_CLUE else []


def touch_at(led: int, scene: Scene, settings: Settings, entry: int, row: int) -> str:
    """The peg or clue light of that row that an LED shows, or "".

    Only a layout knows where things go, so a spare one lays out a row of tracers.
    """
    if scene.kind != GAME or entry not in (A_CODE, A_CLUE):
        return ""
    traced = Scene(scene.room)
    for name, value in scene.__dict__.items():
        setattr(traced, name, value)
    traced.cells = bytearray(scene.cells)
    traced.banner, traced.left = b"", 0
    ink = _cell_at(led, traced, settings) & INK_MASK
    field = 0 if entry == A_CODE else FIELD
    start = scene.start_of(row) + field
    inks = [cell & INK_MASK for cell in scene.cells[start : start + scene.width]]
    for place in range(scene.width):
        traced.put(row, field + place, _TRACER + place)
    place = _cell_at(led, traced, settings) - _TRACER
    if not 0 <= place < scene.width:
        return ""
    if field and ink in inks and ink != inks[place]:  # the layout has turned the lights round
        place = inks.index(ink)
    return ("clue" if field else "peg") + _PLACES[place]


def _cell_at(led: int, scene: Scene, settings: Settings) -> int:
    frame = Frame(settings)
    layout_for(frame, settings).place(scene, OFF)
    return frame.cells[led]
