"""What Home and its lists share: a few choices, of which one is seen at a time."""

from picomind.core._memory import Borrowing
from picomind.core._message import Message, term
from picomind.game.setup import Preferences, Setup
from picomind.ui._actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT, direction_of
from picomind.ui._scene import CYAN, EXACT, FAINT, FIELD
from picomind.ui._screen import Screen
from picomind.ui._signs import FRAME_MS, banner, draw_film, film

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.ui._screen import Keys

    Choice = tuple[str, bytes, int, str]
    """A name, an icon, its ink, and a film."""


class Chooser(Screen):
    keys: "Keys" = (
        (ACROSS, "key.choose"),
        ((CONFIRM,), "key.take"),
        ((BACK,), "key.return"),
    )
    outlasts_moves = True
    comes_from = "home"

    def entries(self) -> "list[Choice]":
        raise NotImplementedError

    def take(self, place: int, name: str) -> str:
        """After the tick, so it may allocate."""
        raise NotImplementedError

    def prepare(self) -> None:
        self._entries = self.entries()
        names = [self.catalogue.text(choice) for choice in self.choices()]
        self._banners = [banner(entry[1], name) for entry, name in zip(self._entries, names)]
        self._films = [film(choice[3]) for choice in self._entries]
        self.selected = 0
        self._taken = False

    def enter(self) -> None:
        self.scene.age_ms = 0

    def start(self, mode: str, **more: object) -> str:
        """A game of that mode, with the owner's rules or else the classic ones."""
        setup = Setup()
        if text := self.session.build.first_game:
            with Borrowing():
                from picomind.game._gift import first_game
            setup = first_game(text, Preferences(1, False), [])
        setup.mode, setup.level = mode, 0
        for field, value in more.items():
            setattr(setup, field, value)
        self.draft.wanted = setup
        return self.open("start")

    def handle(self, action: int) -> str:
        if action in ACROSS or action in AMOUNT:
            self.selected = (self.selected + direction_of(action)) % len(self._entries)
        elif action == CONFIRM or action == HINT:
            self._taken = True
        else:
            self.open(self.comes_from)
        return ""

    def serve(self) -> str:
        if not self._taken:
            return ""
        refusal = self.take(self.selected, self._entries[self.selected][0])
        self._taken = False
        return refusal

    def pass_time(self, elapsed_ms: int) -> None:
        self.scene.stale |= self.scene.age_ms % FRAME_MS < elapsed_ms

    def draw(self) -> None:
        self.scene.sign(self._banners[self.selected], self._entries[self.selected][2])
        if self.scene.age_ms >= FRAME_MS:
            draw_film(self.scene, self._films[self.selected], 1)
            return
        for place in range(min(len(self._entries), FIELD)):  # first, its place among the others
            self.scene.put(0, place, CYAN | FAINT)
        self.scene.put(0, self.selected % FIELD, CYAN if self.selected < FIELD else EXACT)

    def choices(self) -> "list[Message]":
        return [term("choice", entry[0]) for entry in self._entries]

    def choose(self, place: int) -> str:
        if place >= len(self._entries):
            return "no.choice"
        self.selected = place
        return self.handle(CONFIRM)

    def describe(self) -> Message:
        return Message(
            "list",
            title=Message(self.title),
            choice=self.choices()[self.selected],
            place=self.selected + 1,
            count=len(self._entries),
        )
