"""For each button, by its name: the action of a press, and of a hold.

A button with no action for a hold acts as it goes down, and again and again while it stays down.
Any other acts as it comes up, or once it has been held. A key with a direct action, such as a
colour, also has a plain one for the screens where that means nothing.
"""

from picomind.ui.actions import (
    BACK,
    CLUE_LIGHT,
    COLOUR,
    CONFIRM,
    HINT,
    LAST_PEG,
    LESS,
    MENU,
    MORE,
    NEXT,
    NOTHING,
    ONLY_HELP,
    PEG,
    PREVIOUS,
    direct,
)

SIX_BUTTONS = (
    (PREVIOUS, NOTHING),
    (NEXT, NOTHING),
    (MORE, NOTHING),
    (LESS, NOTHING),
    (CONFIRM, HINT),
    (BACK, MENU),
)
_FEW = ((NEXT, PREVIOUS), (MORE, LESS), (CONFIRM, HINT), (BACK, MENU))


_HELP = direct(ONLY_HELP) | HINT
_MORE = {"press": (CONFIRM, HINT), "hint": (_HELP, _HELP), "home": (MENU, MENU)}


def _colours(plain: "tuple[int, ...]") -> "list[tuple[int, int]]":
    return [(direct(COLOUR + number) | each, NOTHING) for number, each in enumerate(plain)]


def keymap_for(buttons: str, names: "tuple[str, ...]") -> "tuple[tuple[int, int], ...]":
    """For the setting `buttons`, in the order of its names."""
    if buttons == "colours":
        arrows = (PREVIOUS, NEXT, MORE, LESS) + (NOTHING,) * (len(names) - 6)
        return tuple(_colours(arrows)) + ((CONFIRM, HINT), (direct(LAST_PEG) | BACK, MENU))
    if buttons == "keypad":
        # As arrows, the colours make a cross round green.
        colours = _colours((PREVIOUS, MORE, NEXT, NOTHING, LESS, NOTHING))
        keys = [(direct(PEG + place), NOTHING) for place in range(4)]
        keys += [(direct(CLUE_LIGHT + place) | BACK, NOTHING) for place in range(4)]
        return tuple(keys + colours[:4] + [(BACK, MENU)] + colours[4:] + [(CONFIRM, HINT)])
    return SIX_BUTTONS + tuple(_MORE[name] for name in names[6:]) if buttons == "six" else _FEW
