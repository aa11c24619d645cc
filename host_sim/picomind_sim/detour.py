"""Sets the game under way aside while a day's puzzle is played, and then brings it back."""

from picomind.game.saves import Saves
from picomind.ui.screen import GAME_SCREEN
from picomind_sim.daily import Day
from picomind_sim.pico.storage import MemoryFiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.app import App


class Detour:
    """Meanwhile the device saves nothing, so a power cut brings that game back too."""

    def __init__(self, app: "App", day: Day) -> None:
        self.day = day
        self.app = app
        app.save()
        self._aside = Saves(MemoryFiles(), app._narrator.note)
        self._aside.save(app.session)
        self._was_frozen, app._saves.frozen = app._saves.frozen, True
        session = app.session
        session.configure(day.setup())
        session.start(day.seed)
        self._puzzle = session.game
        app.screen.close()

    def is_left(self) -> bool:
        """Whether the player has gone Home, or has asked for another game."""
        game = self.app.session.game
        another = game is not self._puzzle or game.seed != self.day.seed
        return another or self.app._stage.name == "home"

    def end(self) -> None:
        app = self.app
        if not app.session.setup.same_as(self.day.setup()):
            app._narrator.note("note.daily")
        self._aside.load(app.session)
        app._saves.frozen = self._was_frozen
        if app._stage.name != "home":
            app._stage.follow()
            app.screen.open("lesson" if app.session.progress.new else GAME_SCREEN)
