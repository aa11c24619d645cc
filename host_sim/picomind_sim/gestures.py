"""What to press, on any build, to do what one of the six buttons does."""

from picomind.board.inputs.keymaps import SIX_BUTTONS
from picomind.board.setting_keys import BUTTONS, MORE_BUTTONS
from picomind.core.codes import peg_at
from picomind.core.spelling import COLOUR_NAMES
from picomind.text.errors import InputError
from picomind.ui.actions import ACROSS, AMOUNT, PLAIN, direction_of
from picomind.ui.scene import A_CODE, THE_CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.board.inputs.buttons import Buttons
    from picomind.ui.stage import Stage

    Gesture = tuple[tuple[str, ...], bool]
    """Buttons that go down together, and whether they are held."""

KEYS = tuple(kind + place for kind in ("peg", "clue") for place in "1234")
ALL_BUTTONS = BUTTONS + MORE_BUTTONS + COLOUR_NAMES[:8] + KEYS


def gestures(buttons: "Buttons", stage: "Stage | None", name: str, held: bool) -> "list[Gesture]":
    """A button that the build has is simply pressed."""
    names = buttons.names
    if name in names:
        return [((name,), held)]
    if name not in BUTTONS:
        raise InputError("this build has no button %s; it has %s" % (name, ", ".join(names)))
    press, hold = SIX_BUTTONS[BUTTONS.index(name)]
    action = hold if held and hold else press
    if stage and buttons.keymap[0][0] > PLAIN and stage.entry() == A_CODE:
        return [((key,), False) for key in _on_a_code(action, stage, names)]
    if stage and stage.scene.entry == THE_CHOICES and action in ACROSS + AMOUNT:
        return [(("cyan" if direction_of(action) > 0 else "magenta",), False)]
    for index, (press, hold) in enumerate(buttons.keymap):
        if action in (press & PLAIN, hold):
            return [(names[index : index + 1] or names[:2], action == hold)]
    return []


def _on_a_code(action: int, stage: "Stage", names: "tuple[str, ...]") -> "list[str]":
    """There the keys are colours, each of which also moves the cursor on."""
    rules = stage.screen.rules()
    cursor = stage.draft.cursor
    pegs = [peg_at(stage.draft.code, place, rules.pegs) for place in range(rules.pegs)]
    if (
        rules.pegs > (4 if KEYS[0] in names else 6)
        or COLOUR_NAMES[rules.colours % 26 - 1] not in names
    ):
        raise InputError("this build has no keys for so large a game; type the code")
    target = (cursor + direction_of(action)) % rules.pegs if action in ACROSS else cursor
    keys = []
    if action in AMOUNT:
        pegs[cursor] = (pegs[cursor] + direction_of(action)) % rules.colours
        keys.append(COLOUR_NAMES[pegs[cursor]])
        cursor = (cursor + 1) % rules.pegs
    if KEYS[0] in names:
        return keys + [KEYS[target]]
    if target == cursor - 1:
        return keys + ["back"]
    while cursor != target:
        keys.append(COLOUR_NAMES[pegs[cursor]])
        cursor = (cursor + 1) % rules.pegs
    return keys
