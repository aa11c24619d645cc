"""Game after game: every move, the rounds and score of a match, and the player's record."""

from picomind.core import cues
from picomind.core.codes import NO_CODE
from picomind.core.rules import MAX_COLOURS, MAX_TURNS, Rules
from picomind.core.workspace import open_shipped_book
from picomind.game import moves
from picomind.game.build import Build
from picomind.game.game import Game
from picomind.game.game_maker import GameMaker
from picomind.game.modes import (
    DEVICE_HIDES,
    FRIEND_HIDES,
    LEVELS,
    MATCH,
    PLAYER_HOLDS,
    Mode,
    mode_named,
)
from picomind.game.phases import ANSWERING, CONTRADICTION, GUESS, LOST, SOLVED
from picomind.game.progress import CHAPTER, MOST_STARS, Progress
from picomind.game.refusals import code_refusal, refusal_of
from picomind.game.setup import USUAL, Preferences, Setup
from picomind.memory import Borrowing
from picomind.native import const
from picomind.text.errors import input_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.game.game_maker import Request

POINTS_TO_WIN = const(3)


class Record:
    """Finished games against the device. `guesses` is the total over the wins."""

    def __init__(self) -> None:
        self.games = self.wins = self.guesses = self.streak = self.best_streak = 0

    def add(self, won: bool, guesses: int) -> None:
        self.games += 1
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if won:
            self.wins += 1
            self.guesses += guesses


class Session:
    """Change a game only through `play`, which applies the coach and keeps the record.

    In a match the two sides guess in turn, and whoever needed fewer guesses takes a point.
    Side 0 guesses first: the player, or player one.
    """

    def __init__(
        self,
        preferences: Preferences,
        entropy: "Callable[[], int]",
        open_words: "Callable[[int], Any]",
        open_book: "Callable[[str], Any]" = open_shipped_book,
    ) -> None:
        """There is no game until `configure` and `start` have been called."""
        self._maker = GameMaker(open_book, self.step)
        self._deal = self._maker.deal_puzzle  # binding it allocates
        self.memory = self._maker.memory
        self.buffers = self._maker.buffers
        self.build = Build()
        self.symbols: Any = None
        """The owner's names for the colours, if there are any."""
        self.preferences = preferences
        self.setup = Setup()
        self.played = self.setup
        """The setup in force: in a level that level's own, and otherwise `setup`."""
        self.progress = Progress()
        self.objection = -1
        """The row because of which the last guess was stopped."""
        self.record = Record()
        self.assisted_record = Record()
        self.round = 0
        self.points = [0, 0]
        self.first_result = 0
        """The guesses that side 0 needed, while side 1 guesses."""
        self.recorded = False
        self._entropy = entropy
        self._open_words = open_words
        self._started = False
        self._cues = 0

    @property
    def mode(self) -> Mode:
        """In a level, the one that it is played in."""
        return mode_named(self.played.mode)

    def play(self, move: int, value: "Any" = 0, extra: int = NO_CODE) -> str:
        """Make one of `picomind.game.moves`. Return "", or the name of the message that refuses."""
        while self._started and self.game.needs < 0 and self.game.solvers.built:
            self.step()  # finish judging the last game, which decides a point or a crown
        if move == moves.NEW_GAME:
            self.configure(value, (move, value, extra))
            self.start(-1, extra)
        elif move == moves.REPLAY:
            with Borrowing():
                from picomind.game.game_id import read_id
            setup, seed, secret = read_id(value, self.setup, self.rules_for)
            self.configure(setup, (move, value, extra))
            self.start(seed, secret)
            self.game.assisted = True
        elif move == moves.NEXT_GAME:
            self.next_game()
        elif (move == moves.GUESS or move == moves.INSIST) and (refusal := self._barred(value)):
            self._cues |= cues.WARNING | cues.REFUSAL | cues.UNSAVED
            return refusal
        elif move == moves.GUESS and self._wasted(value):
            self._cues |= cues.WARNING
        else:
            was_over = self._decided()
            was_assisted = self.game.assisted
            refusal = self.refusal(move, value, extra)
            if not refusal and move == moves.WHY:
                with Borrowing():
                    from picomind.game.why import tell_fact
                refusal = tell_fact(self.game, self.buffers)
            if not refusal:
                self._move(move, value, extra)
                self._charge_for(move)
            self._take_stock(was_over)
            if move == moves.PREFER or move == moves.WHY or self.game.assisted != was_assisted:
                self._cues |= cues.UNSAVED
            return refusal
        return ""

    def refusal(self, move: int, value: int = 0, extra: int = NO_CODE) -> str:
        """The name of the message with which a move within this game would be refused, or ""."""
        helps = move == moves.HINT or move == moves.WHY
        if helps and self.keeps_score() and self.holder() == DEVICE_HIDES:
            return "no.hint-match"
        if move == moves.WHY:
            with Borrowing():
                from picomind.game.why_refusal import why_refusal
            return why_refusal(self.game)
        return refusal_of(self.game, move, value, extra)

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

    def _wasted(self, code: int) -> bool:
        """Whether the coach objects to a guess, as an earlier clue rules it out."""
        game = self.game
        if not self.preferences.coach or game.phase != GUESS or code == game.hint:
            return False
        self.objection = -1 if code_refusal(game.rules, code) else game.conflict(code)
        return self.objection >= 0

    def _barred(self, code: int) -> str:
        """Why a guess is refused: it is a puzzle's wrong answer, or a repeat."""
        game = self.game
        if game.phase != GUESS or code_refusal(game.rules, code):
            return ""
        for row in range(game.history.turns):
            if game.history.guesses[row] == code:
                self.objection = row
                return "no.repeat"
        if game.given and code != game.secret:
            self.objection = game.conflict(code)
            self._slip()
            return "no.answer"
        return ""

    def _charge_for(self, move: int) -> None:
        if self.costs_a_star(move):
            self.progress.hinted = 0 if move == moves.UNDO else self.game.history.turns + 1
            self._slip()

    def costs_a_star(self, move: int) -> bool:
        """All help for one guess costs one star. In a puzzle, each fact costs one."""
        game = self.game
        helps = move == moves.HINT or (move == moves.WHY and not game.over())
        unpaid = helps and (game.given > 0 or self.progress.hinted != game.history.turns + 1)
        return (unpaid or move == moves.UNDO) and self._counts_slips()

    def _counts_slips(self) -> bool:
        return bool(self.setup.level or self.game.given) and not self.device_guesses()

    def _slip(self) -> None:
        if self._counts_slips():
            self.progress.slips = min(self.progress.slips + 1, MOST_STARS)
            self._cues |= cues.UNSAVED

    def save_soon(self) -> None:
        """Note that a preference has changed, without applying it to the game yet."""
        self._cues |= cues.UNSAVED

    def take_cues(self) -> int:
        """What has happened since this was last called, for the handheld's interface."""
        happened = self._cues | self.game.take_cues()
        self._cues = 0
        return happened | cues.UNSAVED if happened & cues.POSITION else happened

    def game_id(self) -> str:
        """Empty while a friend's code is a secret, which replaying the ID would give away."""
        game = self.game
        if game.holder == FRIEND_HIDES and not game.over():
            return ""
        with Borrowing():
            from picomind.game.game_id import game_id
        return game_id(game)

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
        with Borrowing():
            from picomind.core.dictionary import Dictionary
        try:
            words = Dictionary(self._open_words(setup.pegs))
        except OSError:
            raise input_error("bad.no-list", pegs=setup.pegs)
        return Rules(setup.pegs, setup.colours, setup.repeats, limit, words)

    def configure(self, setup: Setup, request: "Request | None" = None) -> None:
        """Take a new setup, or raise InputError and keep the old one. Allocates. Then `start`.

        `request` is the move that asks for it, which a handheld may make again after a restart.
        """
        progress = self.progress
        level, played, par = 0, setup, 0
        if setup.mode == LEVELS:
            level, played, par = self._level_for(setup.level)
        unopened = bytes(max(0, level - len(progress.stars)))
        stars = progress.stars + unopened  # now, as nothing may fail once the old game is gone
        judge = None
        if level or setup.mode == MATCH:
            with Borrowing():
                from picomind.game.judge import Judge
            judge = Judge(self)
        game = self._maker.replace_game(played, self.rules_for, request)
        game.judge = judge
        self._leave()
        self.setup.copy_from(setup)
        self.setup.level = level
        game.setup = self.played = played if level else self.setup
        progress.par = par
        progress.stars = stars
        self.game: Game = game
        self._started = False

    def _level_for(self, level: int) -> "tuple[int, Setup, int]":
        with Borrowing():
            from picomind.game.levels import choose, level_of
        level = choose(level, self.progress.stars, self.build)
        setup, par = level_of(level)
        return level, setup, par

    def close(self) -> None:
        """Release the game's files and memory. The game does not count as left."""
        if self._maker.game:
            self._started = False
            self._maker.release_game()
            del self.game

    def start(self, seed: int = -1, secret: int = NO_CODE) -> None:
        """A new game, or the first round of a new match. A given `secret` is assistance."""
        self._leave()
        self.round = self.points[0] = self.points[1] = self.first_result = 0
        self.progress.slips = self.progress.hinted = 0
        self.progress.unexplained = self.setup.level % CHAPTER == 1
        self.start_round(seed, secret)
        if self.mode.gives_rows:
            self.memory.finish(self._deal)

    def start_round(self, seed: int, secret: int) -> None:
        """The game of the present `round`. The score stays."""
        self.recorded = False
        self._started = True
        game = self.game
        game.forgives = self.preferences.forgive
        game.start(self.holder(), self._entropy() if seed < 0 else seed, secret)
        knows_the_code = game.holder == DEVICE_HIDES and secret != NO_CODE
        game.assisted = knows_the_code or self.preferences.coach
        if knows_the_code and self.setup.level:
            self.progress.slips = max(1, self.progress.slips)

    def holder(self) -> int:
        return self.mode.holder(self.round)

    def device_guesses(self) -> bool:
        """Whether the player holds the code in this round, and gives the clues."""
        return self.holder() == PLAYER_HOLDS

    def next_game(self) -> None:
        """The next round or level if one has just ended, and otherwise a fresh start."""
        self._leave()
        if self.stars():
            setup = Setup()
            setup.copy_from(self.setup)
            setup.level = self.progress.after(setup.level)
            self.configure(setup, (moves.NEW_GAME, setup, NO_CODE))
        if not self._round_follows():
            self.start()
            return
        first, second = self.score(0), self.score(1)
        self.points[0] = first
        self.points[1] = second
        self.first_result = self.result()
        self.round += 1
        self.start_round(-1, NO_CODE)

    def _round_follows(self) -> bool:
        """A duel is a level of two rounds, of which the player must win the first."""
        if not (self._started and self.keeps_score() and self.game.over()):
            return False
        if self.setup.level:
            return not self.round and self.game.phase == SOLVED
        return self.winner() < 0

    def stars(self) -> int:
        """What the level that has just ended has earned, or 0. A duel won counts as par."""
        game = self.game
        if not (self.setup.level and game.over()) or self._round_follows():
            return 0
        if self.round:
            won = self.first_result < self.result()
            return self.progress.earned(0 if won else self.first_result)
        return self.progress.earned(self.result() - game.given) if game.phase == SOLVED else 0

    def begun(self) -> bool:
        """Whether to leave the game now would be to give something up."""
        game = self.game
        if game.over():
            return self._round_follows()
        moved = game.history.turns > game.given or game.phase == ANSWERING
        return bool(moved or self.round or game.undone.turns or self.progress.slips)

    def step(self) -> None:
        was_over = self._decided()
        self.game.step()
        self._take_stock(was_over)

    def _decided(self) -> bool:
        return self.game.over() and self.game.needs >= 0

    def _take_stock(self, was_over: bool) -> None:
        game = self.game
        if not game.over():
            game.assisted = game.assisted or self.preferences.coach
            return
        self._record()
        if was_over or not self._decided():
            return
        won = (game.phase == SOLVED) != self.device_guesses()
        if not self.both_ran_out():
            self._cues |= cues.WIN if won else cues.LOSS
        if stars := self.stars():
            best = self.progress.stars
            best[self.setup.level - 1] = max(best[self.setup.level - 1], stars)
            self._cues |= cues.STAR
        if game.judge:
            game.judge.finish()
            self._cues |= cues.UNSAVED

    def _leave(self) -> None:
        """Walking away from the device's code, once a guess has been made, is a loss."""
        if self._started and self._guessed():
            self._record()

    def _guessed(self) -> bool:
        game = self.game
        return game.history.turns > 0 or game.phase == ANSWERING or game.undone.turns > 0

    def leaving_is_a_loss(self) -> bool:
        return self._guessed() and self._unrecorded()

    def _unrecorded(self) -> bool:
        return self.game.holder == DEVICE_HIDES and not (self.recorded or self.game.given)

    def _record(self) -> None:
        game = self.game
        if self._unrecorded():
            self.recorded = True
            record = self.assisted_record if game.assisted else self.record
            record.add(game.phase == SOLVED, game.history.turns)

    def keeps_score(self) -> bool:
        return len(self.mode.sides) > 0

    def in_match(self) -> bool:
        """A duel keeps score too, but is a level."""
        return self.keeps_score() and not self.setup.level

    def guesser(self) -> int:
        """The side that guesses in this round."""
        return self.round & 1

    def tied(self) -> bool:
        """Whether both sides have now guessed, and needed as many guesses."""
        return self.guesser() == 1 and self.result() == self.first_result

    def both_ran_out(self) -> bool:
        """Whether the device has just failed to find the code, as the player had before it."""
        return self.device_guesses() and self.game.phase == LOST and self.tied()

    def result(self) -> int:
        """The guesses that the finished game took; one more than the limit if it was lost.

        After a wrong clue, the device counts those that it would have needed without it.
        """
        game = self.game
        beyond = (game.rules.limit or MAX_TURNS) + 1
        turns = game.needs if game.needs > 0 and self.device_guesses() else game.history.turns
        return min(turns, beyond) if game.phase == SOLVED else beyond

    def found_in(self, result: int) -> bool:
        """Whether that `result` is of a code that was found in time."""
        return result <= (self.game.rules.limit or MAX_TURNS)

    def score(self, side: int) -> int:
        """Points so far, with those of a round that has just ended."""
        if not (self.guesser() == 1 and self.game.over()):
            return self.points[side]
        lead = self.result() - self.first_result
        won = lead < 0 if side else lead > 0
        return self.points[side] + 1 if won else self.points[side]

    def winner(self) -> int:
        """The side that has won the match, or -1."""
        for side in range(2):
            if self.score(side) >= POINTS_TO_WIN:
                return side
        return -1
