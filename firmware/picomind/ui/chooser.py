"""What Home and its lists share: a few choices, of which one is seen at a time."""

from picomind.core.rules import ALPHABET
from picomind.game import moves
from picomind.game.session import Session
from picomind.game.setup import Preferences, Setup
from picomind.native import const
from picomind.text.errors import InputError
from picomind.text.message import Message, term
from picomind.ui.actions import ACROSS, AMOUNT, BACK, CONFIRM, HINT, NEXT, PREVIOUS, direction_of
from picomind.ui.scene import BLINK, CYAN, EXACT, FAINT, FIELD, THE_CHOICES
from picomind.ui.screen import Screen
from picomind.ui.signs import FRAME_MS, banner, draw_film, film

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picomind.ui.screen import Keys

    Choice = tuple[str, bytes, int, str]
    """A name, an icon, its ink, and a film."""

_KEYS_MS = const(1200)  # on a keypad, before the film of a choice that has been moved to
_KEYS = const(12)  # its first three rows; the two colours after those move


def usual_rules(session: Session) -> Setup:
    """The classic ones, or those of the owner's first game."""
    if not session.build.first_game:
        return Setup()
    from picomind.game.gift import first_game

    return first_game(session, Preferences(1, False), [])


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

    def entry(self, place: int) -> "Choice":
        return self._entries[place]

    def first_selected(self) -> int:
        return 0

    def prepare(self) -> None:
        self._entries = self.entries()
        self._shown = -1
        """The place of the entry whose banner and film have been made."""
        self._banner = self._film = b""
        self.selected = self.first_selected()
        self._moved = False
        self._make_signs()

    def resume(self, state: int) -> None:
        if 0 <= state < len(self._entries):
            self.selected = state
            self._make_signs()

    def _make_signs(self) -> None:
        name, icon, _, frames = self.entry(self.selected)
        self._label = self._labelled(self.selected, name)
        self._banner = banner(icon, self.catalogue.text(self._label))
        self._film = film(frames)
        self._shown = self.selected
        self.scene.stale = True

    def _labelled(self, place: int, name: str) -> Message:
        return term("choice", name)

    def enter(self) -> None:
        self.scene.age_ms = 0

    def start(self, mode: str, **more: object) -> str:
        """A game of that mode: with the player's own colours, unless it cannot be played so."""
        session = self.session
        usual = usual_rules(session)
        own = usual if session.own_rules.colours == ALPHABET else session.own_rules
        for codes in (own, usual, Setup()):
            for setup in (usual.copy(), Setup()):
                setup.reshape(codes.pegs, codes.colours, codes.repeats)
                setup.limit, setup.digits = codes.limit, codes.digits
                setup.dictionary = codes.dictionary
                setup = Setup(dict(setup.changes(), mode=mode, level=0, **more))
                try:
                    session.check(setup)
                except InputError:
                    continue
                return self.ask_for(moves.CHOOSE, setup)
        return "no.choice"

    def handle(self, action: int) -> str:
        if action in ACROSS or action in AMOUNT:
            self.selected = (self.selected + direction_of(action)) % len(self._entries)
            self._moved = True
        elif action == CONFIRM or action == HINT:
            self.confirmed = True
        else:
            self.open(self.comes_from)
        return ""

    def take_key(self, key: int) -> bool:
        if key >= _KEYS:
            self.handle(PREVIOUS if key == _KEYS else NEXT)
        elif key < len(self._entries):
            self.selected = key
            self.confirmed = True
        return True

    def serve(self) -> str:
        if self._shown != self.selected:
            self._make_signs()
        if not self.confirmed:
            return ""
        refusal = self.take(self.selected, self._entries[self.selected][0])
        self.confirmed = False
        return refusal

    def pass_time(self, elapsed_ms: int) -> None:
        self.scene.stale |= self.scene.age_ms % FRAME_MS < elapsed_ms

    def draw(self) -> None:
        self.scene.sign(self._banner, self._entries[self._shown][2])
        if self.session.build.keypad:
            self._draw_keys()
            return
        if self.scene.age_ms >= FRAME_MS:
            draw_film(self.scene, self._film, 1)
            return
        for place in range(min(len(self._entries), FIELD)):  # first, its place among the others
            self.scene.put(0, place, CYAN | FAINT)
        self.scene.put(0, self.selected % FIELD, CYAN if self.selected < FIELD else EXACT)

    def _draw_keys(self) -> None:
        """Each choice is a key of its own colour."""
        scene = self.scene
        scene.entry = THE_CHOICES
        frames = self._film
        frame = (scene.age_ms - _KEYS_MS) // FRAME_MS
        if self._moved and 0 <= frame * FIELD < len(frames) > FIELD:
            draw_film(scene, frames, _KEYS_MS // FRAME_MS)
            return
        for place in range(min(len(self._entries), _KEYS)):
            scene.put(0, place, self._entries[place][2] | (BLINK if place == self.selected else 0))

    def choices(self) -> int:
        return len(self._entries)

    def label_of(self, place: int) -> Message:
        return self._labelled(place, self.entry(place)[0])

    def icon_of(self, place: int) -> "tuple[bytes, int]":
        return self.entry(place)[1:3]

    def choose(self, place: int) -> str:
        if place >= len(self._entries):
            return "no.choice"
        self.selected = place
        return self.handle(CONFIRM)

    def describe(self) -> Message:
        return Message(
            "list",
            title=Message(self.title),
            choice=self._label,
            place=self._shown + 1,
            count=len(self._entries),
        )
