"""The firmware's view in words and plain data, for front ends. docs/simulator.md has the keys."""

from picomind.board._inputs.keymaps import SIX_BUTTONS
from picomind.board.settings import BUTTONS
from picomind.core._catalogue import Catalogue
from picomind.core._message import Message
from picomind.core.codes import exact_of, misplaced_of
from picomind.ui._words import Code, Row, row_of
from picomind_sim._portable.touch import palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from picomind.app import App
    from picomind.core._message import Saying

_ASKS = ("nothing", "code", "clue", "choice")
_FLAGS = ("asleep", "editing", "answering", "hides_typing", "words")


def row_data(row: Row) -> "dict[str, Any]":
    data = {
        "guess": row.guess.typed(),
        "exact": exact_of(row.clue),
        "misplaced": misplaced_of(row.clue),
    }
    return dict(data, marks=row.marks) if row.marks else data


def _worded_row(row: Row, catalogue: Catalogue) -> "dict[str, Any]":
    return dict(
        row_data(row),
        clue=catalogue.text(row.told),
        text=catalogue.text(row),
        spoken=catalogue.text(Message("row.spoken", **row.arguments)),
    )


def game_rows(app: "App") -> "Iterator[dict[str, Any]]":
    """As in a view, but the game's even while the lesson shows its own."""
    game = app.session.game
    for row in range(game.history.turns):
        yield _worded_row(row_of(game, row), app._stage.catalogue)


def shown_rows(app: "App") -> "Iterator[dict[str, Any]]":
    for row in app._view.rows():
        yield _worded_row(row, app._stage.catalogue)


def _argument(value: object) -> object:
    if isinstance(value, Message):
        return {"name": value.name, "arguments": _argument(value.arguments)}
    if isinstance(value, dict):
        return {name: _argument(each) for name, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [_argument(each) for each in value]
    return value.typed() if isinstance(value, Code) else value


def _sentences(saying: "Saying") -> "list[object]":
    if isinstance(saying, str):
        return [_argument(Message(saying))] if saying else []
    if isinstance(saying, Message):
        return [_argument(saying)]
    return [each for part in saying for each in _sentences(part)]


def _buttons_for(actions: "tuple[int, ...]") -> "list[str]":
    names = {}
    for name, (press, hold) in zip(BUTTONS, SIX_BUTTONS):
        names[press], names[hold] = name, "hold " + name
    return [names[action] for action in actions]


def _worded(app: "App") -> "dict[str, Any]":
    view, catalogue = app._view, app._stage.catalogue
    text = catalogue.text
    return {
        "title": text(view.title()),
        "message": text(view.message),
        "sentences": _sentences(view.message),
        "keys": [(_buttons_for(actions), text(use)) for actions, use in view.buttons()],
        "choices": [text(choice) for choice in view.choices()],
        "score": [{"side": text(side), "points": points} for side, points in view.score()],
    }


def _unworded(app: "App") -> "dict[str, Any]":
    stage, view = app._stage, app._view
    return {
        "screen": stage.name,
        "asks": _ASKS[view.asks()],
        "selected": view.selected() if view.selected() >= 0 else None,
        "row": view.row() if view.row() >= 0 else None,
        "palette": palette(stage.scene),
        "asleep": app.asleep(),
        "editing": stage.draft.edited and not stage.refusal,
        "answering": stage.screen.pending,
        "hides_typing": stage.hides_typing(),
        "words": app.session.game.rules.words,
    }


def without_rows(app: "App") -> "dict[str, Any]":
    """For a capped heap, which cannot hold all those of a long game at once."""
    return dict(_worded(app), **_unworded(app))


def without_game(screen: str) -> "dict[str, Any]":
    view: dict[str, Any] = dict.fromkeys(_FLAGS, False)
    view.update({name: [] for name in ("sentences", "keys", "rows", "choices", "score", "palette")})
    return dict(view, screen=screen, title="", message="", asks=_ASKS[0], selected=None, row=None)


class Views:
    """A front end asks for the view in every frame, so its words are kept until they may differ."""

    def __init__(self) -> None:
        self._words: dict[str, Any] = {}
        self._state: object = None

    def forget(self) -> None:
        self._words, self._state = {}, None

    def of(self, app: "App") -> "dict[str, Any]":
        stage = app._stage
        moment = app._narrator.descriptions, app.session.game.positions
        state = (moment, stage.name, app._view.buttons())
        if state != self._state or stage.scene.stale:
            self._words, self._state = dict(_worded(app), rows=list(shown_rows(app))), state
        return dict(self._words, **_unworded(app))
