"""Turns typed lines into moves. Allocates, and is loaded for one line at a time."""

from picomind.core._memory import Borrowing
from picomind.core.errors import InputError
from picomind.core.notation import (
    format_clue,
    key_name,
    parse_choice,
    parse_clue,
    parse_code,
    parse_number,
    quoted,
)
from picomind.core.rules import MAX_TURNS
from picomind.game import moves
from picomind.game.game import CLUE, CONTRADICTION, GUESS, SECRET
from picomind.game.session import Record
from picomind.game.setup import Setup
from picomind.ui._actions import CONFIRM
from picomind.ui._stage import Stage
from picomind.ui._words import count, row_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_HELP = """\
Type a code (0011, rrgg, red red green green, or a word) or a clue (exact, then misplaced: 1 2).
new [ID]        a new game, the next round, or the game with that ID
undo            take back the last clue or guess
hint            suggest a guess
give up         see the code; it counts as a loss
rows            the game so far, and its ID
fix ROW E M     correct the clue of a row
secret CODE     check your clues against your secret
ok              confirm, or let me go on past the limit
review          compare each of your guesses with the best
record          wins, streak and mean guesses
settings        list them; change one with: set KEY VALUE
quit            stop; the game is kept
Put / before a command that could be taken for a word."""
_PLAIN = ("help", "record", "settings", "undo", "hint", "rows", "ok", "review", "quit", "resign")
_WITH_ARGUMENTS = ("new", "fix", "secret", "guess", "clue", "set")
_ALIASES = {"?": "help", "exit": "quit", "q": "quit", "yes": "ok", "continue": "ok", "id": "rows"}
_PHRASES = {"new-game": "new", "go-on": "ok", "give-up": "resign"}


def run(line: str, stage: Stage, say: "Callable[[str], None]") -> "tuple[bool, Setup | None]":
    """Obey a line, or raise InputError. Return whether to quit, and any new setup to play."""
    console = _Console(stage, say)
    stage.refuse(console.obey(line.replace("\ufeff", "").strip()) or "")
    return console.quitting, console.setup


class _Console:
    """Each command is a method. It returns a refusal or nothing, or raises InputError."""

    def __init__(self, stage: Stage, say: "Callable[[str], None]") -> None:
        self._stage = stage
        self._session = stage.session
        self._say = say
        self.quitting = False
        self.setup: Setup | None = None

    def obey(self, line: str) -> "str | None":
        game = self._session.game
        if not line:
            return None
        wants_code = game.phase == GUESS or game.phase == SECRET
        if wants_code and game.rules.words and len(line) == game.rules.pegs and line.isalpha():
            return self._guess(line)
        words = _PHRASES.get(key_name(line), line.lstrip("/")).split(None, 1) + ["", ""]
        name = _ALIASES.get(words[0].lower(), words[0].lower())
        if name == "settings" and words[1]:
            name = "set"
        refusal: str | None
        if name in _WITH_ARGUMENTS:
            refusal = getattr(self, "_" + name)(words[1])
        elif name in _PLAIN and not words[1]:
            refusal = getattr(self, "_" + name)()
        elif line[0] == "/":
            what = "That" if game.phase == SECRET else quoted(line)
            refusal = what + " is not a command; type help."
        elif wants_code:
            refusal = self._guess(line)
        elif game.phase == CLUE:
            refusal = self._clue(line)
        elif game.phase == CONTRADICTION:
            refusal = "No code fits; type fix ROW E M, secret CODE, undo or help."
        else:
            refusal = "This game is over; type new, or help."
        return refusal

    def _guess(self, text: str) -> str:
        game = self._session.game
        if game.phase != GUESS and game.phase != SECRET:
            return game.not_now()
        try:
            return self._stage.screen.submit(parse_code(text, game.rules))
        except InputError:
            if game.phase == SECRET:  # the message would quote the secret
                raise InputError("that is not a code for this game (%s)" % game.rules)
            raise

    def _clue(self, text: str) -> str:
        return self._session.play(moves.CLUE, self._read_clue(text))

    def _read_clue(self, text: str) -> int:
        clue = parse_clue(text, self._session.game.rules)
        if text.strip("0123456789 ,"):
            with Borrowing():
                from picomind.core._clue_text import understood
            if reading := understood(text, format_clue(clue)):
                self._say(reading + ".")
        return clue

    def _new(self, text: str) -> str:
        self._stage.screen.close()
        return self._session.play(moves.REPLAY if text else moves.NEXT_GAME, text)

    def _undo(self) -> str:
        return self._session.play(moves.UNDO)

    def _resign(self) -> str:
        return self._session.play(moves.RESIGN)

    def _hint(self) -> str:
        self._stage.screen.close()
        return self._session.play(moves.HINT)

    def _ok(self) -> str:
        game = self._session.game
        if self._stage.name in ("audit", "start"):
            return self._stage.screen.handle(CONFIRM)
        if game.over() and not game.can_go_on():
            return self._new("")
        return self._session.play(moves.GO_ON)

    def _fix(self, text: str) -> str:
        words = text.replace(":", " ").replace("=", " ").replace(",", " ").split(None, 1)
        if len(words) != 2:
            raise InputError("give the row and its clue, such as: fix 2 1 0")
        row = parse_number(words[0], "the row", 1, MAX_TURNS) - 1
        clue = self._read_clue(words[1])
        return self._session.play(moves.CORRECT, clue, row)

    def _secret(self, text: str) -> str:
        session = self._session
        if session.game.phase == SECRET:
            return self._guess(text)
        if not (session.device_guesses() and session.game.history.turns):
            return "You have given no clues to check."
        self._stage.draft.code = parse_code(text, session.game.rules)
        return self._stage.screen.open("audit")

    def _review(self) -> str:
        return self._session.play(moves.REVIEW, 0) or self._stage.screen.open("review_all")

    def _set(self, text: str) -> None:
        session = self._session
        words = text.replace("=", " ").split(None, 1)
        if len(words) != 2:
            raise InputError("give a setting and its value, such as: set mode pico-guesses")
        with Borrowing():
            from picomind.game._options import OPTIONS, option_named
        names = tuple(option.name for option in OPTIONS)
        option = option_named(parse_choice(words[0], "the setting", names))
        value = option.parse(words[1], option.name, session.game.rules)
        setup = Setup()
        setup.copy_from(session.setup)
        option.change(session.preferences if option.preference else setup, value)
        if setup.same_as(session.setup):
            session.play(moves.PREFER)
            self._stage.screen.close()
        else:
            self.setup = setup

    def _settings(self) -> None:
        session = self._session
        with Borrowing():
            from picomind.game._options import OPTIONS
        lines = []
        for option in OPTIONS:
            owner = session.preferences if option.preference else session.played
            if option.name == "level" or option.name == "mode":
                owner = session.setup
            in_use = option.guided and option.get(owner) != option.default
            if (option.values or option.field) and (in_use or option.offered(session.build)):
                lines.append("%-13s %s" % (option.name, option.text(owner, session.game.rules)))
        self._say("\n".join(lines))

    def _rows(self) -> None:
        game = self._session.game
        if name := self._session.game_id():
            self._say("Game %s (%s)" % (name, game.rules))
        for row in range(game.history.turns):
            self._say("%2d  %s" % (row + 1, row_text(game, row)))

    def _record(self) -> None:
        records = _record_text(self._session.record), _record_text(self._session.assisted_record)
        self._say("Unassisted: %s\nAssisted: %s" % records)
        if stars := [each for each in self._session.progress.stars if each]:
            self._say("Levels: %d passed, with %s." % (len(stars), count(sum(stars), "star")))

    def _help(self) -> None:
        self._say(_HELP)

    def _quit(self) -> None:
        self.quitting = True


def _record_text(record: Record) -> str:
    text = "%s in %s, streak %d (best %d)" % (
        count(record.wins, "win"),
        count(record.games, "game"),
        record.streak,
        record.best_streak,
    )
    if record.wins:
        text += ", mean guesses %.2f" % (record.guesses / record.wins)
    return text + "."
