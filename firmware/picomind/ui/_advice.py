"""The narrator's lines for the coach, the review and the search for a wrong clue."""

from picomind.core.notation import format_clue, format_code
from picomind.game.game import Game
from picomind.ui._narrator import count, draft_text, row_text
from picomind.ui._screen import AUDITING, CONFESSING, FIXING, REVIEWING, WARNED, Screen


def advise(screen: Screen) -> str:
    game = screen.session.game
    state = screen.state
    if state == WARNED:
        return "%s cannot be the code: see row %d, %s. Submit it again to play it anyway." % (
            format_code(screen.draft, game.rules),
            screen.row + 1,
            row_text(game, screen.row),
        )
    if state == FIXING:
        guess = format_code(game.history.guesses[screen.row], game.rules)
        return "Correcting row %d, %s: %s?" % (screen.row + 1, guess, format_clue(screen.clue))
    if state == CONFESSING:
        return "Enter your secret, and I will check your clues: " + draft_text(screen)
    if state == AUDITING:
        return _audit(game, screen.draft)
    if state == REVIEWING:
        return "" if game.busy() else _review(game)
    return "" if game.busy() else _contradiction(screen)


def suspects_text(turns: "list[int]") -> str:
    if not turns:
        return "At least two clues are wrong."
    shown = [str(turn) for turn in turns[:12]] + ["later"] * (len(turns) > 12)
    rows = " or ".join([", ".join(shown[:-1]), shown[-1]]) if len(shown) > 1 else shown[0]
    return "If just one clue is wrong, it is in row %s." % rows


def _contradiction(screen: Screen) -> str:
    game = screen.session.game
    suspects = suspects_text(game.suspects.turns())
    return "Contradiction: no code fits. %s Press ok to correct row %d, %s; or type %s." % (
        suspects,
        screen.row + 1,
        row_text(game, screen.row),
        "fix ROW E M, secret CODE or undo",
    )


def _audit(game: Game, secret: int) -> str:
    history = game.history
    faults = []
    for row in range(history.turns):
        clue = game.true_clue(row, secret)
        if clue != history.clues[row]:
            faults.append(
                "Row %d, %s, should be %s." % (row + 1, row_text(game, row), format_clue(clue))
            )
        if len(faults) == 12:
            break
    return " ".join(faults) + " Confirm with ok." if faults else "Every clue is right."


def _review(game: Game) -> str:
    review = game.review
    text = "Review of guess %d: %s leaves at most %d of %s." % (
        review.row + 1,
        format_code(review.played, game.rules),
        review.played_leaves,
        count(review.codes, "code" if review.counted else "sampled code"),
    )
    if review.best == review.played:
        return text + " I know nothing better."
    return "%s The best, %s, leaves at most %d." % (
        text,
        format_code(review.best, game.rules),
        review.best_leaves,
    )
