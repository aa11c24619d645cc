"""Draws the rows of a game, which most screens add to."""

from picomind.game.game import Game
from picomind.game.phases import CONTRADICTION, LOST, SOLVED
from picomind.game.session import Session
from picomind.ui.draft import Draft
from picomind.ui.scene import BAD, BLINK, DIM, FAINT, GAME, PULSE, STEADY, WAITING, Scene


def last_row(session: Session) -> int:
    """The last row with a clue, or the next if that holds a guess to come or the lost secret."""
    game = session.game
    closed = game.phase == SOLVED or game.phase == CONTRADICTION
    if game.phase == LOST:
        closed = session.device_guesses()
    return game.history.turns - 1 if closed else game.history.turns


def draw_clue(scene: Scene, game: Game, row: int, effect: int) -> None:
    if game.marker:
        scene.marks(row, game.marker.marks(game.history.guesses[row]), effect)
    else:
        scene.clue(row, game.history.clues[row], effect)


def draw_rows(scene: Scene, session: Session, draft: Draft, focus: int) -> None:
    """Begin the scene with the rows up to `focus`, which is the newest."""
    scene.begin(GAME, session.game.rules.pegs, focus, focus)
    scene.leading = draft.leading
    scene.positional = session.game.marker is not None
    history = session.game.history
    for row in range(scene.first, min(history.turns, focus + 1)):
        scene.code(row, history.guesses[row], STEADY)
        draw_clue(scene, session.game, row, STEADY)


def draw_chosen_row(scene: Scene, session: Session, draft: Draft) -> None:
    """Begin the scene with the draft's row among dim ones. If no code fits, mark the suspects."""
    game = session.game
    history = game.history
    scene.begin(GAME, game.rules.pegs, last_row(session), draft.row)
    scene.leading = draft.leading
    scene.positional = session.game.marker is not None
    for row in range(scene.first, min(history.turns, scene.first + scene.room)):
        effect = STEADY if row == draft.row else DIM
        scene.code(row, history.guesses[row], effect)
        if game.phase != CONTRADICTION:
            draw_clue(scene, game, row, effect)
        elif game.busy() or (game.suspects.count and not game.suspects.rows[row]):
            scene.clue(row, history.clues[row], effect, BAD | FAINT)
        else:
            effect = BLINK if game.suspects.count else PULSE
            scene.clue(row, history.clues[row], effect, BAD | effect)


def draw_objection(scene: Scene, session: Session, draft: Draft) -> None:
    """The draft's row blinks, above the guess that it has stopped."""
    history = session.game.history
    draw_chosen_row(scene, session, draft)
    scene.code(scene.focus, history.guesses[scene.focus], BLINK)
    scene.code(history.turns, draft.code, STEADY)
    draw_touch(scene)


def draw_touch(scene: Scene) -> None:
    """Acknowledge a press that has begun, where there is no draft to dim for it."""
    if scene.touched:
        scene.bar(scene.focus, WAITING | DIM)
