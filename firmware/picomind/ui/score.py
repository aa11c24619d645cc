"""Draws the score of a match: green for the side that guesses first, and red for the other."""

from picomind.game.progress import POINTS_TO_WIN
from picomind.game.session import Session
from picomind.ui.scene import BAD, FAINT, FIELD, GOOD, SCORE, STEADY, WAVE, Scene


def draw_score(scene: Scene, session: Session) -> None:
    scene.begin(SCORE, POINTS_TO_WIN, 0, 0)
    for side in range(2):
        score = session.mode.score(side)
        effect = WAVE if score >= POINTS_TO_WIN else STEADY
        for point in range(POINTS_TO_WIN):
            cell = (BAD if side else GOOD) | (effect if point < score else FAINT)
            scene.put(0, FIELD * side + point, cell)
