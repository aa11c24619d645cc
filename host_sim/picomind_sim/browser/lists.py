"""The Play view's lists: Home and what it leads to, the map of the levels, and the settings."""

from picomind.board.files import WORD_LENGTHS
from picomind.game.crowns import has_crown
from picomind.text.message import Message, term
from picomind.ui.screens.start import losses
from picomind.ui.signs import icon
from picomind_sim.browser.status import name_of_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.app import App
    from picomind.text.catalogue import Catalogue

    Data = dict[str, Any]

_CONTINUE = icon(".#... .##.. .###. .##.. .#...")
_DAILY = icon(".#.#. ##### #...# #...# #####")
_WORDS = icon(".###. #...# ##### #...# #...#")
_OF_THE_BOARD = ("brightness", "sound")  # which mean nothing without its LEDs and its buzzer


def _optional(name: str, words: "Catalogue", fallback: str = "") -> str:
    """A fork's own choice or option has no such line."""
    try:
        return words.template(name)
    except KeyError:
        return fallback


def _choice(tap: str, label: str, about: str, picture: bytes, cost: str = "") -> "Data":
    return {"tap": tap, "label": label, "about": about, "icon": list(picture), "cost": cost}


def choices_of(app: "App", words: "Catalogue") -> "list[Data]":
    """A figure of the record has no `tap`."""
    choices = []
    for place, label in enumerate(app.view.choices()):
        about = _optional("page.about." + label.name.split(".")[-1], words)
        picture = app.screen.icon_of(place)[0]
        choices.append(_choice("choice%d" % (place + 1), words.text(label), about, picture))
        if app.stage.name == "record":
            choices[-1].update(tap="", about="")
    return choices


def home_of(app: "App", words: "Catalogue", listed: "list[int]", today: str) -> "list[Data]":
    """With what only the page offers. `listed` has the lengths for which it has a word list."""
    session, text = app.session, words.text
    choices = choices_of(app, words)
    cost = text(["leave", losses(session)]) if session.mode.begun() else ""
    names = [each.name for each in app.view.choices()]
    at = names.index("choice.settings") if "choice.settings" in names else len(names)
    for letters in reversed(WORD_LENGTHS):
        kind = "words" if letters in listed else "letters"
        label, about = text(Message("page." + kind, letters=letters)), text("page.about." + kind)
        choices.insert(at, _choice("words%d" % letters, label, about, _WORDS, cost))
        if cost and label == text(name_of_game(session)) and session.setup.mode == "you-guess":
            choices[at].update(tap="back", cost="")  # it is the game under way
    choices.insert(1, _choice("daily", text("page.daily"), today, _DAILY))
    game = Message("page.level", level=1) if session.progress.newcomer else name_of_game(session)
    return [_choice("continue", text("page.continue"), text(game), _CONTINUE)] + choices


def levels_of(app: "App", words: "Catalogue") -> "list[Data]":
    return [
        {
            "tap": "choice%d" % (place + 1),
            "label": words.text(label),
            "level": label.arguments["level"],
            "stars": label.arguments["stars"],
            "crowned": has_crown(app.session.progress, int(str(label.arguments["level"]))),
            "current": place == app.view.selected(),
        }
        for place, label in enumerate(app.view.choices())
    ]


def settings_of(app: "App", words: "Catalogue") -> "list[Data]":
    """The preferences come first."""
    screen: Any = app.screen
    preferences: list[Data] = []
    others: list[Data] = []
    for place, (option, owner) in enumerate(screen.options()):
        values = [
            {
                "tap": "value%d.%d" % (place + 1, number + 1),
                "label": words.text(term("value", option.spelt(value, screen.rules()))),
                "chosen": number == option.place(owner),
            }
            for number, value in enumerate(option.values)
            if option.fits(value, app.session.build)
        ]
        if option.name == "erase":
            values = [dict(values[1], label=words.text("key.erase"))]
        if option.name not in _OF_THE_BOARD and not option.objection(owner):
            label = words.text(term("option", option.name))
            about = _optional("page.does." + option.name, words, option.label)
            setting = {"label": label, "about": about, "values": values}
            (preferences if option.preference else others).append(setting)
    return preferences + others
