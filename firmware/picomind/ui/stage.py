"""Holds the screen that is open: gives it actions and cues, and opens the next."""

from picomind.core import cues
from picomind.core.codes import NO_CODE, exact_of, misplaced_of, peg_at
from picomind.game.phases import SECRET
from picomind.game.session import Session
from picomind.memory import SCREEN, end, keep
from picomind.native import const
from picomind.text.catalogue import Catalogue
from picomind.ui.actions import (
    CHOICE,
    CLUE_LIGHT,
    COLOUR,
    CONFIRM,
    DIRECT_SHIFT,
    EMPTY,
    HINT,
    LAST_PEG,
    LESS,
    MENU,
    MORE,
    MOST_VALUES,
    NEXT,
    NOTES,
    NOTHING,
    ONLY_HELP,
    PEG,
    PLAIN,
    PREVIOUS,
    ROW,
    VALUE,
)
from picomind.ui.draft import Draft
from picomind.ui.presses import Presses
from picomind.ui.scene import (
    A_CLUE,
    A_CODE,
    CLUES,
    EXACT,
    MISPLACED,
    NO_ENTRY,
    OFF,
    Scene,
)
from picomind.ui.screen import GAME_SCREEN, Screen, screen_class
from picomind.ui.screens.answer import AnswerScreen
from picomind.ui.screens.browse import BrowseScreen
from picomind.ui.screens.guess import GuessScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.text.message import Saying

FOR_PHASE = ("hide", "guess", "answer", "clue", "clue", "contradiction", "ending", "ending")
_KEPT = (("guess", GuessScreen), ("answer", AnswerScreen), ("browse", BrowseScreen))
"""Loaded for good, and opened within a tick. Any other is loaded just after the tick, for as long
as it is open."""
_KEYS_ACROSS = const(4)
_TURNED = bytes((NOTHING, LESS, MORE, NEXT, PREVIOUS))  # for PREVIOUS, NEXT, LESS and MORE
_HELD_BACK = cues.CLUE | cues.WIN | cues.LOSS | cues.STAR  # until the result is shown


def _light_at(place: int, clue: int) -> int:
    """The action that takes that light of a clue away."""
    if place < exact_of(clue):
        return LESS
    return PREVIOUS if place < exact_of(clue) + misplaced_of(clue) else NOTHING


class Stage:
    def __init__(self, session: Session, scene: Scene, catalogue: Catalogue) -> None:
        self.session = session
        self.scene = scene
        self.catalogue = catalogue
        self.draft = Draft()
        self.presses = Presses()
        self.refusal: Saying = ""
        """Why the last thing that the player asked for was not done."""
        self._cues = self._unheard = 0  # for the outputs, and for the screen
        self._kept: dict[str, Screen] = {
            name: kind(session, self.draft, scene, catalogue) for name, kind in _KEPT
        }
        self.name = "guess"
        self.screen = self._kept[self.name]
        self.screen.close()
        self._loaded: Screen | None = None

    def _build(self, name: str) -> Screen:
        kind = screen_class(name)
        keep(SCREEN)
        screen: Screen = kind(self.session, self.draft, self.scene, self.catalogue)
        self._loaded = screen
        return screen

    def _switch(self, name: str, screen: Screen) -> None:
        self.screen.leads_to = ""
        self.screen.leave()
        self.name = name
        self.screen = screen
        self.scene.stale = True
        self.presses.note_news()
        screen.enter()

    def _wanted(self) -> str:
        name = self.screen.leads_to
        if name != GAME_SCREEN:
            return name
        unexplained = self.session.progress.unexplained
        return "chapter" if unexplained else FOR_PHASE[self.session.game.phase]

    def _go_on(self) -> None:
        """Open the screen that was asked for, if that takes no loading."""
        if self.screen.leads_to:
            name = self._wanted()
            if name in self._kept or (name == self.name and not self.screen.explains):
                self._switch(name, self._kept.get(name, self.screen))

    def serve(self) -> bool:
        """Whatever the screens need that allocates. Return whether one was loaded."""
        if self._loaded and (self._loaded is not self.screen or self.screen.leads_to):
            self._loaded = None
            end(SCREEN)
        if not self.screen.leads_to:
            self.refuse(self.screen.serve())
            return False
        while True:
            self.let_go()
            name = self._wanted()
            self._switch(name, self._kept.get(name) or self._build(name))
            self.follow()
            if self.screen.leads_to != "forgiven":  # one frame of `ending` before it would flicker
                return True

    def let_go(self) -> None:
        """Leave a screen that has asked for another, so that it is gone before the next comes."""
        if asked := self.screen.leads_to:
            self._switch("answer", self._kept["answer"])
            self.screen.leads_to = asked

    def drop_screen(self) -> None:
        """Before a restart, as it may hold the game's memory."""
        self._loaded, self.screen = None, self._kept["answer"]

    def changes_game(self) -> bool:
        """Whether `serve` is about to give this game up for another."""
        return self.name == "start" and self.screen.pending and not self.screen.leads_to

    def pass_time(self, elapsed_ms: int) -> None:
        self.scene.age_ms = self.scene.age_ms + elapsed_ms & 0xFFFFFFF
        self.presses.pass_time(elapsed_ms)
        if self.screen.pending:
            self.presses.note_result()
        self.screen.pass_time(elapsed_ms)

    def act(self) -> bool:
        """Give the screen the next press that is due, and return whether there was one."""
        self.follow()
        screen = self.screen
        action = NOTHING
        first = self.presses.first()
        if screen.explains and first != NOTHING and first != CONFIRM and first != MENU:
            screen.close()  # and the press waits for the next
        if self.presses.waiting and not screen.leads_to:
            action = self.presses.take(screen.pending, screen.drops_early_presses)
        if action != NOTHING:
            self.acknowledge()
            self._cues |= cues.PRESS
            self.refuse(self._obey(action))
        if self.scene.touched != (self.presses.waiting > 0):
            self.scene.touched = not self.scene.touched
            self.scene.stale = True
        return action != NOTHING

    def entry(self) -> int:
        """What the player is asked for."""
        return NO_ENTRY if self.screen.pending else self.screen.asks

    def _obey(self, action: int) -> "Saying":
        """A direct action edits the draft here, so that screens know only the plain ones."""
        direct = action >> DIRECT_SHIFT
        if direct == NOTES:
            self.session.noted = True
            return ""
        if direct >= VALUE:
            return self.screen.choose_value((direct - VALUE) // MOST_VALUES, direct % MOST_VALUES)
        if direct >= ROW:
            return self._choose_row(direct - ROW)
        if direct >= CHOICE:
            return self.screen.choose(direct - CHOICE)
        if direct == ONLY_HELP and not self._offers_help():
            return ""
        action &= PLAIN
        if action <= MORE and self.turns_arrows():
            action = _TURNED[action]
        draft = self.draft
        rules = self.screen.rules()
        if self._takes_key(direct):
            return ""
        on_code = direct >= COLOUR or EMPTY <= direct < CLUE_LIGHT
        if self.screen.interrupts and on_code:
            self.screen.close()
            self._go_on()
        entry = self.entry()
        place = draft.cursor
        if entry == A_CLUE and CLUE_LIGHT <= direct < COLOUR:
            action = _light_at(direct - CLUE_LIGHT, draft.clue)
        refusal: Saying = ""
        on_code = on_code or (direct == LAST_PEG and place > 0)
        if entry == A_CODE and on_code:
            refusal = draft.point(direct, rules)
        elif action == MENU and self.name != "home":
            self.screen.open("home")
        elif action != NOTHING:
            refusal = self.screen.handle(action)
        self.scene.chosen = OFF
        if entry == A_CODE and (on_code or action <= MORE) and not self.hides_typing():
            place = place if direct >= COLOUR else draft.cursor
            self.scene.chosen = peg_at(draft.code, place, rules.pegs)
        elif entry == A_CLUE and (action == MORE or action == NEXT):
            self.scene.chosen = EXACT if action == MORE else MISPLACED
        return refusal

    def turns_arrows(self) -> bool:
        """Where a list is seen to run downwards, up and down move along it."""
        return self.session.build.lists_run_down and self.screen.selected >= 0

    def _offers_help(self) -> bool:
        for actions, _ in self.screen.keys:
            if HINT in actions:
                return True
        return False

    def _takes_key(self, direct: int) -> bool:
        if not (self.session.build.keypad and direct >= PEG):
            return False
        if direct >= COLOUR:
            return self.screen.take_key(2 * _KEYS_ACROSS + direct - COLOUR)
        lower = direct >= CLUE_LIGHT
        return self.screen.take_key(_KEYS_ACROSS + direct - CLUE_LIGHT if lower else direct - PEG)

    def _choose_row(self, row: int) -> str:
        if row >= self.session.game.history.turns:
            return "no.row"
        if self.screen.browses:
            self.screen.open("browse")
            self._go_on()
        return self.screen.choose_row(row) if self.screen.chooses_rows else "no.row-here"

    def draw(self) -> None:
        scene = self.scene
        game = self.session.game
        turns = game.history.turns
        scene.entry = A_CODE if self.screen.interrupts else self.entry()
        scene.colours = self.screen.rules().colours
        scene.last_clue = game.history.clues[turns - 1] if turns else 0
        counts = self.name == "guess" and game.rules.limit
        scene.left = game.limit() - turns - 1 if counts and not game.given else 0
        self.screen.draw()

    def acknowledge(self) -> None:
        """The player has done something, which ends the last refusal and restarts animations."""
        self.refusal = ""
        self.scene.age_ms = 0
        self.scene.stale = True

    def refuse(self, reason: "Saying") -> None:
        if reason:
            self.refusal = reason
            self.cue(cues.REFUSAL)

    def cue(self, cue: int) -> None:
        self._cues |= cue
        self.scene.stale = True

    def follow(self) -> None:
        """Catch up with what has happened in the session, whoever made the move."""
        happened = self.session.take_cues()
        if happened:
            self.cue(happened)
            self._react(happened)
        self._go_on()
        if self._unheard and not self.screen.leads_to:
            happened, self._unheard = self._unheard, 0
            self.screen.react(happened)
            self._go_on()

    def _react(self, happened: int) -> None:
        game = self.session.game
        draft = self.draft
        if happened & (cues.POSITION | cues.HINT | cues.WARNING) and not self.screen.explains:
            self.presses.note_result()
        if happened & cues.CLUE:
            draft.leading = CLUES
        elif happened & cues.POSITION:
            draft.reset(game)
            self.scene.age_ms = 0
        if happened & cues.POSITION:
            draft.row = max(0, game.history.turns - 1)
            if not self.screen.outlasts_moves:
                self.screen.close()
        if happened & cues.HINT and game.hint != NO_CODE:
            draft.set_code(game.hint)
        if happened & cues.WARNING:
            self.refusal = ""  # the screen says more
            self.screen.open("objection" if happened & cues.REFUSAL else "coach")
        self._unheard |= happened

    def take_cues(self) -> int:
        """What the outputs should now react to."""
        due = self._cues & ~_HELD_BACK if self.screen.pending else self._cues
        self._cues ^= due
        return due

    def busy(self) -> bool:
        """Whether something is still to be shown."""
        screen = self.screen
        return self.scene.stale or screen.pending or self.scene.touched or screen.leads_to != ""

    def hides_typing(self) -> bool:
        return self.session.game.phase == SECRET
