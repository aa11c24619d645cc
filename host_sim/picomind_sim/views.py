"""The firmware's view in words and plain data, for front ends. docs/scripts.md has the keys."""

from picomind.board.inputs.keymaps import SIX_BUTTONS
from picomind.board.setting_keys import BUTTONS
from picomind.core.codes import exact_of, misplaced_of
from picomind.game import moves
from picomind.game.mode_list import DAILY
from picomind.game.phases import CLUE
from picomind.game.session import Session
from picomind.text.catalogue import Catalogue
from picomind.text.message import Message
from picomind.ui.scene import A_CLUE, A_CODE
from picomind.ui.screens.start import losses
from picomind.ui.words import Code, Row, row_of
from picomind_sim.touch import palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from picomind.app import App
    from picomind.text.message import Saying

_ASKS = ("nothing", "code", "clue", "choice")
_APART = "\x01"  # which no text of a person can hold
_LISTS = ("sentences", "parts", "keys", "rows", "choices", "entries", "score", "palette")
_FLAGS = ("asleep", "editing", "answering", "hides_typing", "words", "listed", "puzzle")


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
        clue=catalogue.text(Message("row.clue", **row.arguments)),
        text=catalogue.text(row),
        spoken=catalogue.text(Message("row.spoken", **row.arguments)),
    )


def game_rows(app: "App") -> "Iterator[dict[str, Any]]":
    """As in a view, but the game's even while the lesson shows its own."""
    game = app.session.game
    for row in range(game.history.turns):
        yield _worded_row(row_of(game, row), app.stage.catalogue)


def shown_rows(app: "App") -> "Iterator[dict[str, Any]]":
    for row in app.view.rows():
        yield _worded_row(row, app.stage.catalogue)


def _argument(value: object) -> object:
    if isinstance(value, Message):
        return {"name": value.name, "arguments": _argument(value.arguments)}
    if isinstance(value, dict):
        return {name: _argument(each) for name, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [_argument(each) for each in value]
    return value.typed() if isinstance(value, Code) else value


def sentences_of(saying: "Saying") -> "list[Message]":
    if isinstance(saying, str):
        return [Message(saying)] if saying else []
    if isinstance(saying, Message):
        return [saying]
    return [each for part in saying for each in sentences_of(part)]


def buttons_for(actions: "tuple[int, ...]") -> "list[str]":
    names = {}
    for name, (press, hold) in zip(BUTTONS, SIX_BUTTONS):
        names[press], names[hold] = name, "hold " + name
    return [names[action] for action in actions]


class _ColourTagging(Catalogue):
    """The same catalogue, which sets the name of each colour apart."""

    def __init__(self, catalogue: Catalogue) -> None:
        for name, value in catalogue.__dict__.items():
            setattr(self, name, value)
        self._catalogue = catalogue

    def template(self, name: str) -> str:
        return self._catalogue.template(name)

    def text(self, saying: "Saying", brief: bool = False) -> str:
        words = super().text(saying, brief)
        kind, _, name = getattr(saying, "name", "").partition(".")
        return _APART + name + _APART + words + _APART if kind == "colour" else words


def parts_of(
    saying: "Saying", catalogue: Catalogue, brief: bool = False
) -> "list[list[str | None]]":
    """Pairs of some words and the colour that they name, if they do."""
    pieces = _ColourTagging(catalogue).text(saying, brief).split(_APART)
    parts: list[list[str | None]] = [[pieces[0], None]]
    for at in range(1, len(pieces) - 2, 3):
        parts += [[pieces[at + 1], pieces[at]], [pieces[at + 2], None]]
    return [part for part in parts if part[0]]


def _draft(app: "App") -> "dict[str, Any] | None":
    """A friend's secret stays out of it."""
    stage, game = app.stage, app.session.game
    draft = stage.draft
    entry = A_CODE if stage.screen.interrupts else stage.entry()
    if entry == A_CODE and not stage.hides_typing():
        return {"code": draft.entered(stage.screen.rules()).typed(), "cursor": draft.cursor}
    if entry != A_CLUE or stage.screen.leads_to:
        return None
    code = game.pending if game.phase == CLUE else game.history.guesses[draft.row]
    row = row_data(Row(Code(code, game.rules), draft.clue, []))
    return {"code": row["guess"], "exact": row["exact"], "misplaced": row["misplaced"]}


def cost_of(session: Session, move: int) -> "Saying":
    """Of a hint, a fact or an undo; "" if it would be refused."""
    if session.refusal(move):
        return ""
    free = session.game.assisted or session.game.given or session.device_guesses()
    return session.mode.cost(move) or ("cost.free" if free else "cost.streak")


def _worded(app: "App") -> "dict[str, Any]":
    view, catalogue = app.view, app.stage.catalogue
    text, session = catalogue.text, app.session
    choices = view.choices()
    costs = {"hint": cost_of(session, moves.HINT), "undo": cost_of(session, moves.UNDO)}
    costs["why"] = cost_of(session, moves.WHY)
    costs["resign"] = session.mode.cost(moves.RESIGN)
    costs["leave"] = losses(session) if session.mode.begun() else ""
    return {
        "title": text(view.title()),
        "message": text(view.message),
        "sentences": _argument(sentences_of(view.message)),
        "keys": [(buttons_for(actions), text(use)) for actions, use in view.buttons()],
        "parts": parts_of(view.message, catalogue),
        "choices": [text(choice) for choice in choices],
        "entries": _argument(choices),
        "costs": {name: text(cost) or None for name, cost in costs.items()},
        "standing": text(session.mode.standing()),
        "score": [{"side": text(side), "points": points} for side, points in view.score()],
    }


def _unworded(app: "App") -> "dict[str, Any]":
    stage, view, session, game = app.stage, app.view, app.session, app.session.game
    return {
        "screen": stage.name,
        "asks": _ASKS[view.asks()],
        "selected": view.selected() if view.selected() >= 0 else None,
        "row": view.row() if view.row() >= 0 else None,
        "draft": _draft(app),
        "palette": palette(stage.scene),
        "asleep": app.asleep(),
        "editing": stage.draft.edited and not stage.refusal,
        "answering": stage.screen.pending,
        "hides_typing": stage.hides_typing(),
        "words": game.rules.words,
        "listed": game.rules.dictionary is not None,
        "puzzle": game.given > 0,
        "daily": session.progress.lasting[DAILY]["date"] if session.setup.mode == DAILY else None,
    }


def without_rows(app: "App") -> "dict[str, Any]":
    """For a capped heap, which cannot hold all those of a long game at once."""
    return dict(_worded(app), **_unworded(app))


def without_game(screen: str) -> "dict[str, Any]":
    view: dict[str, Any] = dict.fromkeys(_FLAGS, False)
    view.update({name: [] for name in _LISTS})
    view.update(dict.fromkeys(("title", "message", "standing"), ""))
    view.update(dict.fromkeys(("selected", "row", "draft", "daily")))
    costs = dict.fromkeys(("hint", "undo", "why", "resign", "leave"))
    return dict(view, screen=screen, asks=_ASKS[0], costs=costs)


class Views:
    """A front end asks for the view in every frame, so its words are kept until they may differ."""

    def __init__(self) -> None:
        self._words: dict[str, Any] = {}
        self._state: object = None

    def forget(self) -> None:
        self._words, self._state = {}, None

    def of(self, app: "App") -> "dict[str, Any]":
        stage = app.stage
        moment = app.narrator.descriptions, app.session.game.positions
        state = (moment, stage.name, stage.screen.keys)
        if state != self._state or stage.scene.stale:
            self._words, self._state = dict(_worded(app), rows=list(shown_rows(app))), state
        return dict(self._words, **_unworded(app))
