"""What every screen in `_screens` is."""

from picomind.core._catalogue import Catalogue
from picomind.core.rules import MAX_TURNS, Rules
from picomind.game import moves
from picomind.game.game import SECRET
from picomind.game.session import Session
from picomind.ui._draft import Draft
from picomind.ui._scene import A_CHOICE, Scene
from picomind.ui._words import Row, row_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from picomind.core._message import Message, Saying

    Keys = tuple[tuple[tuple[int, ...], str], ...]

GAME_SCREEN = "."
"""Stands for the screen that goes with the game's phase."""


class Screen:
    """A screen is opened by the name of its file: `high_scores` is the class `HighScores`.

    It holds no words, only the names of messages. Only `prepare`, `serve`, `told` and the parts of
    its view may allocate: `describe`, `rows` and `choices`.
    """

    keys: "Keys" = ()
    """Its actions, in groups, each with the message for what it does."""
    title = ""
    """Its message, instead of the number of the guess."""
    asks = A_CHOICE
    """Or A_CODE or A_CLUE, which keys and touches then enter directly."""
    selected = -1
    """The place of the selected one among its `choices`."""
    chooses_rows = False
    """Whether the player moves from row to row here."""
    browses = False
    """Whether a row that is chosen directly is shown by `browse`."""
    pending = False
    """Whether a result is on its way, which presses must wait for."""
    drops_early_presses = False
    """Whether a press that began before this screen was seen is dropped, instead of waiting."""
    outlasts_moves = False
    """Whether it stays open when the game moves on."""
    interrupts = False
    """Whether it only interrupts a guess, so that a colour or a peg goes back to that."""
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
        self.prepare()

    def prepare(self) -> None:
        """Set every attribute that will change, as setting a new one allocates."""

    def rules(self) -> Rules:
        """Those of the code that is entered here."""
        return self.session.game.rules

    def open(self, name: str) -> str:
        """Give way to another screen. Returns "", so that `handle` can return it."""
        self.leads_to = name
        self.scene.stale = True
        return ""

    def close(self) -> str:
        return self.open(GAME_SCREEN)

    def enter(self) -> None:
        """It has just been opened."""

    def leave(self) -> None:
        """Another is being opened."""

    def handle(self, action: int) -> "Saying":
        """Return "" or the message for refusing. MENU is handled for every screen."""
        raise NotImplementedError

    def choose(self, place: int) -> "Saying":
        """One of its `choices` has been taken directly."""
        return "no.choice"

    def choose_row(self, row: int) -> str:
        """Likewise a row of the game, if it `chooses_rows`."""
        self.draft.look_at(row)
        self.draft.edited = True
        return ""

    def submit(self, code: int) -> str:
        """A whole code has been entered, by the buttons or by typing."""
        if self.session.game.phase == SECRET:
            return self.session.attempt(moves.HIDE, code)
        self.draft.code = code
        self.close()
        return self.session.attempt(moves.GUESS, code)

    def take_own_code(self, code: int) -> "Saying":
        raise NotImplementedError

    def take_key(self, key: int) -> bool:
        """A keypad's upper keys count from 0, and yellow is 8. Return whether it means anything."""
        return False

    def react(self, happened: int) -> None:
        """Something has happened while it is open."""

    def pass_time(self, elapsed_ms: int) -> None:
        """For a screen that changes by itself: set `scene.stale` to be drawn again."""

    def draw(self) -> None:
        """Begin the scene and fill it. This changes nothing else."""
        raise NotImplementedError

    def describe(self) -> "Saying":
        """The screen in one line, or "" while the last line still holds."""
        raise NotImplementedError

    def rows(self, most: int = MAX_TURNS) -> "Iterable[Row]":
        """The latest, one at a time, as all of a long game's would not fit the heap."""
        game = self.session.game
        turns = game.history.turns
        return (row_of(game, row) for row in range(max(0, turns - most), turns))

    def choices(self) -> "list[Message]":
        """If it is a list."""
        return []

    def serve(self) -> "Saying":
        """After each tick, for work that allocates. Return "" or the message for refusing."""
        return ""

    def told(self) -> None:
        """Its line has just been narrated."""
