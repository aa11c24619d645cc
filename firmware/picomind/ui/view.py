"""What the open screen shows, as data and free of wording. Each part is built when it is asked for.

Displays and the simulator's front ends render this. It allocates.
"""

from picomind.core.codes import NO_CODE
from picomind.game import moves
from picomind.game.phases import ANSWERING, CLUE, SECRET, SOLVED, THINKING
from picomind.text.message import Message, term
from picomind.ui.actions import ACROSS, AMOUNT
from picomind.ui.narrator import Narrator
from picomind.ui.scene import A_CLUE, A_CODE, PATTERN
from picomind.ui.stage import Stage
from picomind.ui.words import Row, turn_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from picomind.text.message import Saying

_HELP = {"key.hint": moves.HINT, "key.why": moves.WHY, "key.why-more": moves.WHY}


class View:
    def __init__(self, stage: Stage, narrator: Narrator) -> None:
        self._stage = stage
        self._narrator = narrator

    @property
    def message(self) -> "Saying":
        return self._narrator.message

    def title(self) -> "Saying":
        game = self._stage.session.game
        if self._stage.screen.title:
            return self._stage.screen.title
        if game.over():
            return "title.found" if game.phase == SOLVED else "title.over"
        return Message("title.hide" if game.phase == SECRET else "title.guess", turn=turn_of(game))

    def asks(self) -> int:
        """One of the scene's kinds of entry."""
        return self._stage.entry()

    def buttons(self) -> "list[tuple[tuple[int, ...], Saying]]":
        """Its keys: groups of actions, and what each does."""
        keys = self._stage.screen.keys
        if self._stage.turns_arrows():
            both = AMOUNT in [actions for actions, _ in keys]
            turned: dict[tuple[int, ...], tuple[int, ...]] = {AMOUNT: ACROSS}
            turned[ACROSS] = AMOUNT if both else ACROSS + AMOUNT
            keys = tuple((turned.get(actions, actions), use) for actions, use in keys)
        return [(actions, self._priced(use)) for actions, use in keys]

    def _priced(self, use: str) -> "Saying":
        if use in _HELP and self._stage.session.mode.cost(_HELP[use]) == "cost.star":
            return Message("key.for-a-star", use=Message(use))
        return use

    def code(self) -> int:
        """That of the row being made: entered, or awaiting its clue. This does not allocate."""
        screen, game = self._stage.screen, self._stage.session.game
        if screen.leads_to or (screen.asks == A_CLUE and game.phase == THINKING):
            return NO_CODE
        if screen.interrupts or screen.asks == A_CODE:
            return self._stage.draft.code
        if screen.asks == A_CLUE and game.phase != CLUE:
            return game.history.guesses[self._stage.draft.row]
        return game.pending if screen.asks == A_CLUE or game.phase == ANSWERING else NO_CODE

    def marked(self) -> "list[int]":
        """The rows that the message is about."""
        return [self.row()] if self.row() >= 0 else self._stage.screen.cites()

    def rows(self) -> "Iterable[Row]":
        screen = self._stage.screen
        return (screen.row(number) for number in range(screen.turns()))

    def shows_board(self) -> bool:
        """Whether the screen is about the rows of a game, and not a list or a picture."""
        screen = self._stage.screen
        own_picture = screen.title or self._stage.scene.kind == PATTERN
        return screen.has_own_code or not (own_picture or screen.selected >= 0)

    def draft_row(self) -> int:
        """Where `code` belongs, or -1."""
        screen = self._stage.screen
        if self.code() == NO_CODE:
            return -1
        mends = screen.asks == A_CLUE and self._stage.session.game.phase != CLUE
        return self._stage.draft.row if mends else screen.turns()

    def length(self) -> int:
        """How many rows a board has, with the one being made and those to come."""
        screen, game = self._stage.screen, self._stage.session.game
        limited = not (game.given or game.overtime or game.over() or game.phase == SECRET)
        rows = screen.rules().limit if limited or screen.has_own_code else 0
        return max(rows, screen.turns(), self.draft_row() + 1)

    def first_row(self, room: int) -> int:
        """With room for that many: the latest rows, unless a marked one is earlier."""
        end = max(self._stage.screen.turns(), self.draft_row() + 1)
        wanted = self.marked() + [self.draft_row()] * (self.draft_row() >= 0)
        return max(0, min(wanted + [end - room]))

    def stars(self) -> "tuple[int, bool]":
        """Those just won, and whether the crown is too."""
        mode, screen = self._stage.session.mode, self._stage.screen
        shown = self.shows_board() and not (screen.has_own_code or screen.pending)
        return (mode.stars(), mode.crowned()) if shown and mode.stars() else (0, False)

    def row(self) -> int:
        """The one that is chosen, or -1 where none is."""
        return self._stage.draft.row if self._stage.screen.chooses_rows else -1

    def choices(self) -> "list[Message]":
        screen = self._stage.screen
        return [screen.label_of(place) for place in range(screen.choices())]

    def selected(self) -> int:
        return self._stage.screen.selected

    def score(self) -> "list[tuple[Message, int]]":
        """Each side and its points, in a match."""
        mode = self._stage.session.mode
        return [(term("side", name), mode.score(side)) for side, name in enumerate(mode.sides)]
