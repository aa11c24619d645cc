"""Turns typed lines into moves. Allocates, and is loaded for one line at a time."""

from picomind.core.rules import MAX_TURNS, Rules
from picomind.game import moves
from picomind.game.phases import CLUE, CONTRADICTION, GUESS, SECRET
from picomind.game.progress import Record
from picomind.game.refusals import WAITING_FOR
from picomind.text.errors import InputError, input_error, reason_of
from picomind.text.message import Message, term
from picomind.text.parsing import parse_choice, parse_number
from picomind.text.words import key_name, quoted
from picomind.ui.actions import CONFIRM, HINT
from picomind.ui.stage import Stage
from picomind.ui.words import clue_message, colour, row_of, rules_message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picomind.game.option_kinds import Option
    from picomind.text.message import Saying

_PLAIN = "help record settings undo hint why rows ok review quit resign erase"
_WITH_ARGUMENTS = ("new", "fix", "secret", "guess", "clue", "set")
_ALIASES = {"?": "help", "exit": "quit", "q": "quit", "yes": "ok", "continue": "ok", "id": "rows"}
_PHRASES = {"new-game": "new", "go-on": "ok", "give-up": "resign", "why?": "why"}


def run(line: str, stage: Stage, say: "Callable[[str], None]") -> bool:
    """Obey a line, or raise InputError. Return whether to quit."""
    console = _Console(stage, say)
    stage.refuse(console.obey(line.replace("\ufeff", "").strip()) or "")
    return console.quitting


class _Console:
    """Each command is a method. It returns a refusal or nothing, or raises InputError.

    It makes its move last, as a line that runs out of memory is obeyed again.
    """

    def __init__(self, stage: Stage, say: "Callable[[str], None]") -> None:
        self._stage = stage
        self._session = stage.session
        self._say = say
        self._text = stage.catalogue.text
        self._typed = self._english = ""
        self.quitting = False

    def _tell(self, saying: "Saying") -> None:
        self._say(self._text(saying))

    def obey(self, line: str) -> "Saying | None":
        game = self._session.game
        if not line:
            return None
        wants_code = game.phase == GUESS or game.phase == SECRET
        if wants_code and game.rules.words and len(line) == game.rules.pegs and line.isalpha():
            return self._guess(line)
        self._typed, self._english = line, self._in_english(line)
        try:
            return self._command(self._english)
        except InputError as error:
            self._quote_as_typed(reason_of(error))
            if readings := getattr(error, "readings", None):
                answers = ["%d %d" % counts for counts in sorted(readings)[::-1]]
                asked: Any = reason_of(error)
                return Message("console.which", one=answers[0], other=answers[1], **asked.arguments)
            raise

    def _in_english(self, line: str) -> str:
        """What follows `set`, an ID and a word stay as they are."""
        from picomind.ui.typed import in_english

        whole, head = in_english(line, self._stage.catalogue)

        command = (whole.lstrip("/").split() + [""])[0]
        takes_word = self._session.game.rules.words and command in ("guess", "secret")
        return head if takes_word or command in ("set", "settings", "new") else whole

    def _quote_as_typed(self, message: object) -> None:
        """In place of the English that it was turned into."""
        arguments = getattr(message, "arguments", {})
        if arguments.get("text") == quoted(self._english):
            arguments["text"] = quoted(self._typed)

    def _read_code(self, text: str, rules: Rules) -> int:
        from picomind.core.notation import parse_code
        from picomind.ui.typed import without_initials

        return parse_code(without_initials(text, self._stage.catalogue, rules), rules)

    def _command(self, line: str) -> "Saying | None":
        game = self._session.game
        screen = self._stage.screen
        words = _PHRASES.get(key_name(line), line.lstrip("/")).split(None, 1) + ["", ""]
        name = _ALIASES.get(words[0].lower(), words[0].lower())
        if name == "settings" and words[1]:
            name = "set"
        refusal: Saying | None
        if self._stage.name in ("start", "erase") and name in ("no", "back"):
            refusal = screen.close()
        elif name in _WITH_ARGUMENTS:
            refusal = getattr(self, "_" + name)(words[1])
        elif name in _PLAIN.split() and not words[1]:
            refusal = getattr(self, "_" + name)()
        elif line[0] == "/":
            hidden = game.phase == SECRET
            refusal = (
                "console.unknown-hidden"
                if hidden
                else Message("console.unknown", text=quoted(line))
            )
        elif screen.has_own_code:
            refusal = screen.take_own_code(self._read_code(line, screen.rules()))
        elif game.phase == GUESS or game.phase == SECRET:
            refusal = self._guess(line)
        elif game.phase == CLUE:
            refusal = self._clue(line)
        elif game.phase == CONTRADICTION:
            refusal = "console.mend"
        else:
            refusal = "console.over"
        return refusal

    def _guess(self, text: str) -> str:
        game = self._session.game
        if game.phase != GUESS and game.phase != SECRET:
            return WAITING_FOR[game.phase]
        try:
            return self._stage.screen.submit(self._read_code(text, game.rules))
        except InputError:
            if game.phase == SECRET:  # the message would quote the secret
                raise input_error("bad.secret", rules=rules_message(game.rules))
            raise

    def _clue(self, text: str) -> str:
        return self._session.play(moves.CLUE, self._read_clue(text))

    def _read_clue(self, text: str) -> int:
        """If it has two readings, the next clue tells which of them holds for this game."""
        from picomind.core.notation import checked_clue
        from picomind.text.clues import ClueReader

        game = self._session.game
        reader = ClueReader(game.rules.pegs, game.wording, lights=True)
        try:
            counts, notation = reader.read(text, game.rules.words)
        except InputError as error:
            self._stage.draft.readings = getattr(error, "readings", self._stage.draft.readings)
            raise
        clue = checked_clue(counts, game.rules)
        reader.hear([text])
        confirmed = self._stage.draft.readings.get(counts) if not notation else None
        game.wording = tuple(reader.known + [confirmed] if confirmed else reader.known)
        if notation not in ("", "plain"):
            name = "read.black" if notation == "black-white" else "read.clue"
            reading = Message(name, text=quoted(text), clue=clue_message(clue))
            self._quote_as_typed(reading)
            self._tell(Message("console.read", reading=reading))
        return clue

    def _new(self, text: str) -> str:
        session = self._session
        if text:
            from picomind.game.game_id import read_id

            read_id(text, session.setup, session.rules_for)  # before anything is asked
            session.play(moves.COME_BACK)
        self._leave_for(moves.REPLAY if text else moves.NEXT_GAME, text)
        return ""

    def _leave_for(self, move: int, value: object) -> None:
        self._stage.follow()
        self._stage.screen.ask_for(move, value)
        self._stage.draft.typed = True

    def _undo(self) -> str:
        return self._session.play(moves.UNDO)

    def _resign(self) -> str:
        return self._session.play(moves.RESIGN)

    def _erase(self) -> "Saying":
        screen = self._stage.screen
        return screen.handle(HINT) if self._stage.name == "erase" else screen.open("erase")

    def _hint(self) -> str:
        self._stage.screen.close()
        return self._session.play(moves.HINT)

    def _why(self) -> str:
        return self._session.refusal(moves.WHY) or self._stage.screen.open("why")

    def _ok(self) -> "Saying":
        game = self._session.game
        screen = self._stage.screen
        if self._stage.name == "erase":
            return ""  # and the question comes again
        entered = self._stage.draft.edited and game.phase in (GUESS, CLUE)
        if entered or self._stage.name in ("audit", "start", "coach", "lesson"):
            return screen.handle(CONFIRM)
        if game.over() and self._session.refusal(moves.GO_ON):
            return self._new("")
        return self._session.play(moves.GO_ON)

    def _fix(self, text: str) -> str:
        words = text.replace(":", " ").replace("=", " ").replace(",", " ").split(None, 1)
        if len(words) != 2:
            raise input_error("bad.fix")
        row = parse_number(words[0], Message("console.row"), 1, MAX_TURNS) - 1
        clue = self._read_clue(words[1])
        return self._session.play(moves.CORRECT, clue, row)

    def _secret(self, text: str) -> str:
        session = self._session
        if session.game.phase == SECRET:
            return self._guess(text)
        if not (session.device_guesses() and session.game.history.turns):
            return "console.no-clues"
        self._stage.draft.code = self._read_code(text, session.game.rules)
        return self._stage.screen.open("audit")

    def _review(self) -> str:
        return self._session.play(moves.REVIEW, 0) or self._stage.screen.open("review_all")

    def _setting_in(self, text: str) -> "tuple[Option, object]":
        rules = self._session.game.rules
        words = text.replace("=", " ").split(None, 1)
        if len(words) != 2:
            raise input_error("bad.set")
        from picomind.game.options import OPTIONS, option_named
        from picomind.ui.typed import setting_in

        shown, value, rest = setting_in(text, OPTIONS, self._stage.catalogue, rules)

        if shown and not rest:
            return shown, value
        if shown:
            words = [shown.name, rest]
        names = tuple(option.name for option in OPTIONS)
        option = option_named(parse_choice(words[0], Message("console.setting"), names))
        return option, option.parse(words[1], term("option", option.name), rules)

    def _set(self, text: str) -> None:
        session = self._session
        option, value = self._setting_in(text)
        if not option.preference:
            session.play(moves.COME_BACK)
        from_menu = session.progress.rules_wait and not option.preference
        setup = (session.own_rules if from_menu else session.setup).copy()
        option.change(session.preferences if option.preference else setup, value)
        if setup.changes() == session.setup.changes():
            session.play(moves.PREFER)
            self._stage.screen.close()
        else:
            self._leave_for(moves.NEW_GAME, setup)

    def _settings(self) -> None:
        session = self._session
        from picomind.game.options import OPTIONS

        lines = []
        for option in OPTIONS:
            owner = session.preferences if option.preference else session.game.setup
            if option.name == "level" or option.name == "mode":
                owner = session.setup
            in_use = option.get(owner) != option.default
            if (option.values or option.field) and (in_use or option.offered(session.build)):
                value = term("value", option.text(owner, session.game.rules))
                lines.append(
                    "%-13s %s" % (self._text(term("option", option.name)), self._text(value))
                )
        self._say("\n".join(lines))

    def _rows(self) -> None:
        game = self._session.game
        if name := self._session.game_id():
            self._tell(Message("console.game", id=name, rules=rules_message(game.rules)))
        for row in range(game.history.turns):
            self._say("%2d  %s" % (row + 1, self._text(row_of(game, row))))

    def _record(self) -> None:
        from picomind.game.crowns import crowned_levels

        session = self._session
        records = _record_message(session.record), _record_message(session.assisted_record)
        self._tell(Message("console.records", unassisted=records[0], assisted=records[1]))
        if stars := [each for each in session.progress.stars if each]:
            self._tell(Message("console.levels", levels=len(stars), count=sum(stars)))
        if crowns := crowned_levels(session.progress):
            self._tell(Message("console.crowns", count=len(crowns)))

    def _help(self) -> None:
        self._tell("console.help")
        rules = self._session.game.rules
        if not (rules.words or rules.digits or rules.symbols):
            colours = [colour(number) for number in range(rules.colours)]
            self._tell(Message("console.colours", colours=colours, last=rules.colours - 1))

    def _quit(self) -> None:
        self.quitting = True


def _record_message(record: Record) -> Message:
    message = Message(
        "console.record",
        wins=record.wins,
        games=record.games,
        streak=record.streak,
        best=record.best_streak,
    )
    if not record.wins:
        return message
    return Message("console.mean", record=message, mean="%.2f" % (record.guesses / record.wins))
