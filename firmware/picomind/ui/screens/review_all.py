"""A typed review, which goes on to the next row as soon as one has been told."""

from picomind.ui.screens.review import ReviewScreen


class ReviewAllScreen(ReviewScreen):
    def told(self) -> None:
        if not self.session.game.busy():
            self.choose_row(self.draft.row + 1)
            self.scene.stale = True
