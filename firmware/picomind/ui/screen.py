"""The base class of every screen. docs/adding.md has a whole example.

A new screen needs three methods: `handle` reacts to a button, `draw` says what the lights show,
and `describe` says the same in words. The rest have defaults.

Most methods run in a tick, the pass through the main loop that comes every 5 ms. There they must
not allocate memory, as collecting the garbage would make the lights stutter. So they may not make
a string, tuple, list or float, or set a new attribute. Only these methods may allocate: `prepare`,
`serve`, `told`, `describe`, `row`, `cites`, `label_of`, `icon_of`, `state` and `resume`.
"""

from picomind.core.codes import NO_CODE
from picomind.core.rules import Rules
from picomind.game import moves
from picomind.game.phases import SECRET
from picomind.game.session import Session
from picomind.memory import load_class
from picomind.native import const
from picomind.text.catalogue import Catalogue
from picomind.ui.draft import Draft
from picomind.ui.scene import A_CHOICE, Scene
from picomind.ui.words import Row, row_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Message, Saying

    Keys = tuple[tuple[tuple[int, ...], str], ...]

_LOWER_KEYS = const(4)
GAME_SCREEN = "."
"""Stands for whichever screen the game needs now, such as `guess` or `ending`."""


def screen_class(name: str) -> "Any":
    return load_class("ui.screens.", name, "Screen")


class Screen:
    """A screen is opened by the name of its file. `high_scores.py` holds `HighScoresScreen`.

    It has no words of its own. It names messages, whose words are in `text/catalogues`.
    """

    choice = icon = film = ""
    """If Home offers it: its name there, and its signs as `signs.py` reads them."""
    keys: "Keys" = ()
    """For the help line: groups of actions, each with the message that says what they do."""
    title = ""
    """The message for the top of a display. Without one, that shows the number of the guess."""
    asks = A_CHOICE
    """What the player enters here. With A_CODE or A_CLUE, coloured keys edit the draft."""
    selected = -1
    """The place of the selected one among its `choices`."""
    chooses_rows = False
    """Whether the player moves from row to row here."""
    browses = False
    """Whether touching an earlier row opens the screen `browse`."""
    pending = False
    """Whether a result is on its way, which presses must wait for."""
    drops_early_presses = False
    """Whether a press that began before this screen was seen is dropped, instead of waiting."""
    outlasts_moves = False
    """Whether it stays open when the game moves on."""
    interrupts = False
    """Whether it interrupts a guess. Touching a colour or a peg then returns to that guess."""
    explains = False
    """Whether it only explains: `ok` closes it, and any other input closes it and then acts."""
    has_own_code = False
    """Whether a typed code is for `take_own_code`, and not for the game."""

    def __init__(self, session: Session, draft: Draft, scene: Scene, catalogue: Catalogue) -> None:
        self.session = session
        self.draft = draft
        self.scene = scene
        self.catalogue = catalogue
        self.leads_to = ""
        self.confirmed = False
        """Whether `serve` is still to act on an `ok`. A restart for memory keeps this."""
        self.prepare()

    def prepare(self) -> None:
        """Give every attribute its first value here, because a new attribute allocates."""

    def rules(self) -> Rules:
        """The rules of the code that is entered here."""
        return self.session.game.rules

    def open(self, name: str) -> str:
        """Give way to another screen. Returns "", so that `handle` can return it."""
        self.leads_to = name
        self.scene.stale = True
        return ""

    def close(self) -> str:
        return self.open(GAME_SCREEN)

    def ask_for(self, move: int, value: object) -> str:
        """A move to another game, which `start` makes if the player agrees. Allocates."""
        self.draft.wanted, self.draft.typed = (move, value, NO_CODE), False
        return self.open("start")

    def enter(self) -> None:
        """It has just been opened."""

    def leave(self) -> None:
        """Another is being opened."""

    def state(self) -> "Any":
        """Plain data, if it shows something that neither the game nor the draft holds."""
        return self.selected

    def resume(self, state: "Any") -> None:
        """After a restart, it has been opened again. `state` is as it was, or -1 if it had none."""

    def handle(self, action: int) -> "Saying":
        """Obey an action of `actions.py`. Return "", or the message that says why not.

        MENU never arrives here: it opens Home from every screen.
        """
        raise NotImplementedError

    def choose(self, place: int) -> "Saying":
        """The player has touched one of its `choices`."""
        return "no.choice"

    def choose_value(self, place: int, value: int) -> "Saying":
        """The player has touched one of the values that a choice can have."""
        return "no.choice"

    def choose_row(self, row: int) -> str:
        """The player has touched a row of the game. Called only if it `chooses_rows`."""
        self.draft.look_at(row)
        self.draft.edited = True
        return ""

    def submit(self, code: int) -> str:
        """A whole code has been entered, by the buttons or by typing."""
        if self.session.game.phase == SECRET:
            return self.session.play(moves.HIDE, code)
        self.draft.code = code
        self.close()
        return self.session.play(moves.GUESS, code)

    def ask_for_help(self) -> str:
        """A hint; or in a puzzle, a fact."""
        return self.open("why") if self.session.game.given else self.session.play(moves.HINT)

    def take_own_code(self, code: int) -> "Saying":
        raise NotImplementedError

    def take_key(self, key: int) -> bool:
        """A keypad's keys count from 0, its colours from 8. Return whether it means anything."""
        looks_back = self.browses and _LOWER_KEYS <= key < 2 * _LOWER_KEYS
        if looks_back and self.session.game.history.turns:
            self.open("browse")
        return looks_back

    def react(self, happened: int) -> None:
        """Something has happened, such as a win. `happened` has a bit for each of `cues.py`."""

    def pass_time(self, elapsed_ms: int) -> None:
        """Called in each tick. To be drawn again, set `self.scene.stale`."""

    def draw(self) -> None:
        """Begin the scene and fill it. This changes nothing else."""
        raise NotImplementedError

    def describe(self) -> "Saying":
        """The screen in one line, or "" while the last line still holds."""
        raise NotImplementedError

    def turns(self) -> int:
        """How many rows it has."""
        return self.session.game.history.turns

    def row(self, number: int) -> Row:
        """From 0. They come one at a time, as a long game's would not fit the heap."""
        return row_of(self.session.game, number)

    def cites(self) -> "list[int]":
        """The rows that it speaks of, from 0."""
        return []

    def choices(self) -> int:
        """How many entries it has, if this screen is a list."""
        return 0

    def label_of(self, place: int) -> "Message":
        """That of one of its `choices`."""
        raise NotImplementedError

    def icon_of(self, place: int) -> "tuple[bytes, int]":
        """That of one of its `choices`, and its ink."""
        return b"", 0

    def serve(self) -> "Saying":
        """Called after each tick, for work that allocates. Return "", or a refusal's message."""
        return ""

    def told(self) -> None:
        """The line from `describe` has just been printed."""
