"""What the app asks of every output. None of it may allocate."""

from picomind.ui.scene import Scene


class Output:
    """As it stands, it does nothing. So it also takes the place of LEDs that a build lacks."""

    length = 0
    """How many LEDs it has."""

    def new_scene(self) -> Scene:
        """Asked of the LEDs, once: one with room for all that they show. This allocates."""
        return Scene(2)

    def pass_time(self, elapsed_ms: int) -> None:
        """First in each tick."""

    def react(self, happened: int) -> None:
        """To cues, which are in `core/cues.py`."""

    def present(self, scene: Scene, redrawn: bool) -> None:
        """Last in each tick. `redrawn` says that the scene's rows may have changed."""

    def busy(self) -> bool:
        """Whether it is still reacting."""
        return False

    def tell(self, lines: "list[str]") -> None:
        """The screen in words, for a display. This and `serve` may allocate."""

    def serve(self) -> str:
        """Last of all after each tick. Return "" or the name of a message for the player."""
        return ""

    def hold(self) -> None:
        """Stay as it is, through a restart for memory."""

    def hush(self) -> None:
        """Go dark or quiet at once, as when the game stops."""
