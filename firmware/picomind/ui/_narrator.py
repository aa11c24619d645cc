"""The state in one line of words. Allocates."""

from picomind.core.codes import NO_CODE, peg_at
from picomind.core.notation import COLOUR_NAMES, format_clue, format_code
from picomind.game._puzzle import puzzle_id
from picomind.game.game import (
    CLUE,
    CONTRADICTION,
    FRIEND_HIDES,
    PLAYER_HOLDS,
    SECRET,
    SOLVED,
    THINKING,
    Game,
)
from picomind.game.session import Session
from picomind.ui._screen import (
    BROWSING,
    MENU,
    PLAYING,
    Screen,
)

THINKING_MS = 300
"""Thinking is mentioned once it has taken this long."""


def count(number: int, noun: str) -> str:
    return "%d %s%s" % (number, noun, "" if number == 1 else "es" if noun[-1] == "s" else "s")


def row_text(game: Game, row: int) -> str:
    history = game.history
    return "%s: %s" % (
        format_code(history.guesses[row], game.rules),
        format_clue(history.clues[row]),
    )


def describe(screen: Screen) -> str:
    """Empty while the last line still holds."""
    session = screen.session
    game = session.game
    state = screen.state
    if screen.refusal:
        return screen.refusal
    if state == MENU:
        return screen.panel.describe() if screen.panel else ""
    if state == BROWSING:
        return "Row %d, %s." % (screen.row + 1, row_text(game, screen.row))
    if state != PLAYING or game.phase == CONTRADICTION:
        from picomind.ui._advice import advise  # many games never need it

        return advise(screen)
    if screen.revealing():
        return ""
    if game.over():
        return _ending(session)
    if game.phase == THINKING or game.hinting():
        return "Thinking..." if screen.age_ms >= THINKING_MS else ""
    if game.phase == SECRET:
        return "Player %d, hide a code (%s) while player %d looks away." % (
            2 - (session.round & 1),
            game.rules,
            1 + (session.round & 1),
        )
    return _clue_turn(screen) if game.phase == CLUE else _guess_turn(screen)


def _turn(game: Game) -> str:
    limit = 0 if game.overtime else game.rules.limit
    return "%d of %d" % (game.history.turns + 1, limit) if limit else str(game.history.turns + 1)


def _pegs(game: Game, code: int) -> "list[str]":
    rules = game.rules
    if rules.words:
        return list(format_code(code, rules))
    return [COLOUR_NAMES[peg_at(code, index, rules.pegs)] for index in range(rules.pegs)]


def draft_text(screen: Screen) -> str:
    pegs = _pegs(screen.session.game, screen.draft)
    pegs[screen.cursor] = "[%s]" % pegs[screen.cursor]
    return " ".join(pegs)


def _guess_turn(screen: Screen) -> str:
    session = screen.session
    game = session.game
    turns = game.history.turns
    if screen.edited:
        if screen.draft == game.hint:
            return "Hint: %s, %s" % (format_code(game.hint, game.rules), draft_text(screen))
        return "Guess %s: %s" % (_turn(game), draft_text(screen))
    if turns:
        text = row_text(game, turns - 1) + "."
    elif game.holder == FRIEND_HIDES:
        text = "Hidden. Player %d, find the code (%s)." % (1 + (session.round & 1), game.rules)
    else:
        text = "Game %s: find my code (%s)." % (puzzle_id(game), game.rules)
    if session.preferences.coach:
        if not game.remaining:
            return ""
        at_least = "" if game.counted else "At least "
        text += " %s%s left." % (at_least, count(game.remaining, "code"))
    return "%s Guess %s?" % (text, _turn(game))


def _clue_turn(screen: Screen) -> str:
    game = screen.session.game
    guess = format_code(game.pending, game.rules)
    if not game.rules.words:
        guess += " (%s)" % " ".join(_pegs(game, game.pending))
    if screen.edited:
        return "My guess %s is %s: %s?" % (_turn(game), guess, format_clue(screen.clue))
    text = "My guess %s is %s. How many exact, how many misplaced?" % (_turn(game), guess)
    return text if game.history.turns else "Think of a code (%s). %s" % (game.rules, text)


def _ending(session: Session) -> str:
    game = session.game
    history = game.history
    guesses = count(history.turns, "guess")
    if game.phase == SOLVED:
        code = format_code(history.guesses[history.turns - 1], game.rules)
        who = "I found your code" if game.holder == PLAYER_HOLDS else "You found the code"
        text = "Solved! %s, %s, in %s." % (who, code, guesses)
    elif game.holder == PLAYER_HOLDS:
        text = "I am out of guesses, so you win."
        text += " Shall I go on? For yes, ok. For no, hold ok or type new." * game.can_go_on()
    else:
        assert game.secret != NO_CODE
        text = "%s. %s: the code was %s." % (
            row_text(game, history.turns - 1),
            "You gave up" if game.resigned else "Out of guesses",
            format_code(game.secret, game.rules),
        )
    if session.keeps_score():
        names = ("player 1", "player 2") if game.holder == FRIEND_HIDES else ("you", "Pico")
        if session.round & 1 and session.result() == session.first_result:
            text += " That is a tie."
        text += " Score: %s %d, %s %d." % (names[0], session.score(0), names[1], session.score(1))
        if session.winner() >= 0:
            text += " The match goes to %s." % names[session.winner()]
    return text
