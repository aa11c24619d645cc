"""Game after game: every move, the mode that is open, and the player's preferences and record."""

from picomind.core import cues
from picomind.core.buffers import Buffers
from picomind.core.codes import NO_CODE
from picomind.core.limits import HANDHELD
from picomind.core.rules import MAX_COLOURS, USUAL, Rules
from picomind.core.workspace import open_shipped_book
from picomind.game import moves
from picomind.game.build import Build
from picomind.game.game import Game
from picomind.game.game_maker import check_playable, close_words, make_game
from picomind.game.mode_list import mode_class
from picomind.game.modes.base import Mode
from picomind.game.phases import CONTRADICTION, DEVICE_HIDES, PLAYER_HOLDS, SOLVED
from picomind.game.progress import Progress, Record
from picomind.game.refusals import refusal_of
from picomind.game.save_fields import game_fields
from picomind.game.setup import Preferences, Setup
from picomind.memory import GAME, MOMENT, collect, end, keep
from picomind.text.errors import InputError, input_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


_NO_GAME: "Any" = None


class Session:
    """Change a game only through `play`, which asks the mode and the coach and keeps the record."""

    def __init__(
        self,
        preferences: Preferences,
        entropy: "Callable[[], int]",
        open_words: "Callable[[int], Any]",
        open_book: "Callable[[str], Any]" = open_shipped_book,
        buffers: "Buffers | None" = None,
    ) -> None:
        """There is no game until `configure` and `start` have been called."""
        self.buffers = buffers or Buffers(HANDHELD)
        self.game: Game = _NO_GAME
        self.build = Build()
        self.symbols: Any = None
        """The owner's names for the colours, if there are any."""
        self.preferences = preferences
        self.setup = Setup()
        """As it was chosen. A mode may play by another, which is the game's `setup`."""
        self.own_rules = Setup()
        """Those that the player last set."""
        self.progress = Progress()
        self.objection = -1
        """The row because of which the last guess was stopped."""
        self.record = Record()
        self.assisted_record = Record()
        self.recorded = False
        self.noted = False
        """Whether the player has notes on this round, which a front end keeps."""
        self.aside: dict[str, Any] = {}
        """During a detour, the save of the game that waits."""
        self._entropy = entropy
        self._open_words = open_words
        self._open_book = open_book
        self._started = False
        self._cues = 0

    def play(self, move: int, value: "Any" = 0, extra: int = NO_CODE) -> str:
        """Make one of `picomind.game.moves`. Return "", or the name of the message that refuses."""
        while self._started and self.game.needs < 0:
            self.step()  # finish judging the last game, which decides a point or a crown
        if move in moves.TO_ANOTHER_GAME:
            self._change_game(move, value, extra)
            return ""
        game = self.game
        was_decided, was_assisted = game.decided(), game.assisted
        if refusal := self.refusal(move, value, extra):
            return refusal
        if move == moves.GUESS or move == moves.INSIST:
            if refusal := self._barred(value):
                self._cues |= cues.WARNING | cues.REFUSAL | cues.UNSAVED
                return refusal
            if move == moves.GUESS and self._wasted(value):
                self._cues |= cues.WARNING
                return ""
        if move == moves.WHY:
            from picomind.game.why import tell_fact

            if refusal := tell_fact(game, self.buffers):
                return refusal
        self._move(move, value, extra)
        self.mode.charge(move)
        self._take_stock(was_decided)
        if move == moves.PREFER or move == moves.WHY or game.assisted != was_assisted:
            self._cues |= cues.UNSAVED
        return ""

    def refusal(self, move: int, value: int = 0, extra: int = NO_CODE) -> str:
        """The name of the message with which a move within this game would be refused, or ""."""
        if refusal := self.mode.refusal(move):
            return refusal
        if move == moves.WHY:
            from picomind.game.why_refusal import why_refusal

            return why_refusal(self.game)
        return refusal_of(self.game, move, value, extra)

    def _barred(self, code: int) -> str:
        """Why a guess is refused: it is a repeat, or the mode objects."""
        game = self.game
        for row in range(game.history.turns):
            if game.history.guesses[row] == code:
                self.objection = row
                return "no.repeat"
        self.objection = game.conflict(code)
        return self.mode.objection(code)

    def _wasted(self, code: int) -> bool:
        """Whether the coach objects to a guess, as an earlier clue rules it out."""
        return self.objection >= 0 and self.preferences.coach and code != self.game.hint

    def _move(self, move: int, value: int, extra: int) -> None:
        game = self.game
        if move == moves.GUESS or move == moves.INSIST:
            game.guess(value)
        elif move == moves.HIDE:
            game.hide(value)
        elif move == moves.HINT:
            game.ask_hint()
        elif move == moves.RESIGN:
            game.resign()
        elif move == moves.UNDO:
            game.undo()
        elif move == moves.CLUE:
            game.clue(value)
        elif move == moves.CORRECT:
            game.correct(extra, value)
        elif move == moves.CORRECT_ALL:
            game.correct_all(value)
        elif move == moves.GO_ON:
            game.go_on()
        elif move == moves.REVIEW:
            game.review_row(value)
        elif move == moves.PREFER and game.forgives != self.preferences.forgive:
            game.forgives = self.preferences.forgive
            if game.phase == CONTRADICTION:
                game.resume()

    def step(self) -> None:
        was_decided = self.game.decided()
        self.game.step()
        self._take_stock(was_decided)

    def _take_stock(self, was_decided: bool) -> None:
        game = self.game
        if not game.over():
            game.assisted = game.assisted or self.preferences.coach
            return
        if record := self.record_at_stake():
            self.recorded = True
            record.add(game.phase == SOLVED, game.history.turns)
        if was_decided or not game.decided():
            return
        self.mode.finish()
        self._cues |= cues.UNSAVED | (cues.STAR if self.mode.stars() else 0)
        if not self.mode.drawn():
            won = (game.phase == SOLVED) != self.device_guesses()
            self._cues |= cues.WIN if won else cues.LOSS

    def record_at_stake(self) -> "Record | None":
        """The one that this game is still to enter. To leave it is then a loss."""
        if not self._started or self.recorded:
            return None
        game = self.game
        if game.holder != DEVICE_HIDES or game.given or not game.moved():
            return None
        return self.assisted_record if game.assisted else self.record

    def would_drop(self, move: int) -> bool:
        """Whether that move to another game would give up what the player has begun."""
        agreed = move == moves.ERASE or (move == moves.NEXT_GAME and self.game.over())
        return self.mode.begun() and not agreed

    def _change_game(self, move: int, value: "Any", extra: int) -> None:
        if self.aside:
            from picomind.game.game_reader import come_back

            come_back(self)
            if move == moves.NEXT_GAME:
                return
        if move == moves.COME_BACK:
            return
        record = self.record_at_stake()
        if move == moves.NEXT_GAME:
            self._next_game()
        elif move == moves.REPLAY:
            from picomind.game.game_id import read_id

            setup, seed, secret = read_id(value, self.setup, self.rules_for)
            self.configure(setup)
            self.start(seed, secret)
            self.game.assisted = True
        elif move == moves.DETOUR:
            aside = game_fields(self)
            self.configure(value)
            self.aside = aside
            self.start()
            return
        elif move == moves.ERASE:
            self._erase_progress()
            self.configure(value)
            self.start()
            return
        else:
            self.configure(value)
            self.start(-1, extra)
            if move == moves.NEW_GAME and not self.mode.has_own_rules:
                self.own_rules.copy_from(value)
        if record:
            record.add(False, 0)
        self.progress.newcomer = False
        self.progress.rules_wait = self.progress.rules_wait and move == moves.NEXT_GAME

    def _erase_progress(self) -> None:
        gift = self.progress.gift
        self.record, self.assisted_record, self.progress = Record(), Record(), Progress()
        self.progress.gift, self.progress.new = gift, True

    def _next_game(self) -> None:
        if self.game.over() and self.mode.round_follows():
            self.mode.end_round()
            self._start_round()
            return
        if setup := self.mode.next_setup():
            self.configure(setup)
        self.start()

    def save_soon(self) -> None:
        """Note that something has changed which the save holds."""
        self._cues |= cues.UNSAVED

    def take_cues(self) -> int:
        """What has happened since this was last called, for the handheld's interface."""
        happened = self._cues | self.game.take_cues()
        self._cues = 0
        return happened | cues.UNSAVED if happened & cues.POSITION else happened

    def device_guesses(self) -> bool:
        """Whether the player holds the code in this round, and gives the clues."""
        return self.game.holder == PLAYER_HOLDS

    def game_id(self) -> str:
        """Empty while it would give away a code that stars or points depend on."""
        if self.mode.has_stakes and not self.game.over():
            return ""
        from picomind.game.game_id import game_id

        return game_id(self.game)

    def rules_for(self, setup: Setup) -> Rules:
        """Raises InputError if there are none. A dictionary's file is left open."""
        limit = None if setup.limit == USUAL else setup.limit
        rules = Rules(setup.pegs, setup.colours, setup.repeats, limit)
        rules.digits = setup.digits and setup.colours == MAX_COLOURS
        if self.symbols:
            self.symbols.attach(rules)
        if not setup.dictionary:
            return rules
        if not rules.words:
            raise input_error("bad.not-words")
        from picomind.core.dictionary import Dictionary

        try:
            words = Dictionary(self._open_words(setup.pegs))
        except OSError:
            raise input_error("bad.no-list", pegs=setup.pegs)
        return Rules(setup.pegs, setup.colours, setup.repeats, limit, words)

    def check(self, setup: Setup) -> Rules:
        """The rules that it would be played by, or InputError. The present game is not touched."""
        rules = self._playable_rules(mode_class(setup.mode)(self, setup))
        close_words(rules)
        return rules

    def _playable_rules(self, mode: Mode) -> Rules:
        rules = self.rules_for(mode.played)
        try:
            check_playable(mode, rules)
        except InputError:
            close_words(rules)
            raise
        return rules

    def configure(self, setup: Setup) -> None:
        """Take a new setup, or raise InputError and keep the old one. Allocates. Then `start`.

        The old game makes room for the new, so after a MemoryError there is none.
        """
        end(GAME)
        setup = setup.copy()
        mode = mode_class(setup.mode)(self, setup)
        rules = self._playable_rules(mode)
        end(MOMENT)  # the mode keeps its own code, but not what it only consulted
        positions = self.game.positions if self.game else 0
        self.close()
        self.mode: Mode = mode
        self.game = make_game(mode, rules, self.buffers, self._open_book)
        keep(GAME)
        self.game.positions = positions
        self.setup = setup
        setup.level = mode.level

    def start(self, seed: int = -1, secret: int = NO_CODE) -> None:
        """The first round of a new game. A given `secret` is assistance."""
        self.progress.unexplained = False
        self.mode.start()
        self._start_round(self.mode.seed if seed < 0 else seed, secret)

    def _start_round(self, seed: int = -1, secret: int = NO_CODE) -> None:
        self.open_round(self._entropy() if seed < 0 else seed, secret)
        self.mode.deal()

    def open_round(self, seed: int, secret: int) -> None:
        """The mode's present round, with no rows and not yet dealt."""
        self.recorded = self.noted = False
        self._started = True
        game = self.game
        game.forgives = self.preferences.forgive
        game.start(self.mode.holder(), seed, secret)
        knows_the_code = game.holder == DEVICE_HIDES and secret != NO_CODE
        game.assisted = knows_the_code or self.preferences.coach

    def close(self) -> None:
        """Release the game's files and memory. The game does not count as left."""
        if self.game:
            self._started = False
            self.game.close()
            close_words(self.game.rules)
            self.game = _NO_GAME
            self.buffers.wipe()
            collect()  # so that the next one takes its place in the heap
