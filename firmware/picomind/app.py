"""One steppable tick that joins the inputs, the screens, the game and the outputs.

tick:   pins -> action -> screen -> move -> scene and cues -> outputs      allocates nothing
serve:  loading, new rules, narration, saving, typed lines                 may allocate
"""

from picomind.board.files import HANDOVER, WORDS
from picomind.board.hardware import Hardware
from picomind.board.inputs.buttons import Buttons
from picomind.board.outputs.output import Output
from picomind.core import cues
from picomind.core.workspace import open_shipped_book
from picomind.game.phases import ANSWERING, PLAYER_HOLDS, THINKING
from picomind.game.saves import Saves, texts_of
from picomind.game.session import Session
from picomind.game.setup import Preferences
from picomind.handover import Handover
from picomind.memory import (
    GAME,
    MOMENT,
    check_room,
    collect,
    end,
    make_room_for_files,
    set_room_aside,
)
from picomind.native import ON_PICO, const
from picomind.text.catalogue import Catalogue
from picomind.text.errors import InputError, reason_of
from picomind.text.message import Message
from picomind.ui.line import Line
from picomind.ui.narrator import Narrator
from picomind.ui.place import go_back_to, place_of, resume, screen_of, work_under_way
from picomind.ui.screen import Screen
from picomind.ui.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.board.settings import Settings
    from picomind.core.buffers import Buffers
    from picomind.game.saves import Place
    from picomind.ui.legend import Legend
    from picomind.ui.painting.painter import Painter
    from picomind.ui.view import View

_PAUSE_MS = const(1000)  # after which what has been entered is saved
_HOME_BYTES = const(8 * 1024)
_CLUE_SCREEN_BYTES = const(3 * 1024)
_MOST_RESTARTS = const(2)  # one to try again, and one to go on without


class App:
    def __init__(
        self,
        hardware: Hardware,
        settings: "Settings",
        buttons: Buttons,
        lights: Output,
        crashes: int = 0,
        extras: "list[Output] | None" = None,
        buffers: "Buffers | None" = None,
    ) -> None:
        """After one of its recent `crashes` it forgets the screen, and after two the game too."""
        self.session = Session(
            Preferences(settings.brightness, settings.colour_blind, settings.forgive),
            hardware.entropy,
            lambda letters: hardware.files.open(WORDS % letters),
            self._open_book,
            buffers,
        )
        self._hardware = hardware
        self._buttons = buttons
        self._extras = extras or []
        self._outputs: list[Output] = [lights] + self._extras
        self.session.build.take(settings)
        self._dim_ms = 1000 * settings.dim_seconds
        self._sleep_ms = 1000 * settings.sleep_seconds
        catalogue = Catalogue(settings.language)
        scene = lights.new_scene()
        self.stage = Stage(self.session, scene, catalogue)
        self._view: View | None = None
        self._line = Line(hardware, catalogue)
        self.narrator = Narrator(self.stage, self._line)
        self.notices = self.narrator.notices
        self._shown = -1
        """The narrator's `descriptions` when the display last caught up."""
        self._legend: Legend | None = None
        self._painter: Painter | None = None
        if settings.display != "none":
            self._set_up_display(settings)
        self.quitting = self.restarting = False
        self.idle_ms = 0
        self._unsaved = self._changing_game = False
        self._saves = Saves(hardware.files, self.narrator.note)
        place = self._saves.load(self.session, crashes < 2)
        self._handover = Handover(hardware.files, buttons, self.stage, self._line, self.narrator)
        work = self._handover.take()
        self.restarts: int = work["restarts"] if work else 0
        """How many the work that is under way has taken."""
        if not work or self._saves.are_new():
            place = self._at_power_on({} if crashes else place, settings.guided is not False)
        if work:
            place = self._with_work(place, work)
        else:
            buttons.silence()
        if place:
            go_back_to(self.stage, place)
        self._place = place
        """Until its screen has been loaded."""
        self._saved_screen = screen_of(self.stage)
        self._entered = False
        """Whether the player has done anything since the last pause."""

    def _set_up_display(self, settings: "Settings") -> None:
        from picomind.ui.button_names import ButtonNames

        names = ButtonNames(self.stage.catalogue, self._buttons.names, self._buttons.keymap)
        if settings.display == "st7789":
            from picomind.ui.painting.painter import Painter

            display: Any = self._extras[0]
            self._painter = Painter(self.stage, self.view, display.canvas, names)
        else:
            from picomind.ui.legend import Legend

            self._legend = Legend(self.stage, self.view, names, not settings.rows)

    def _at_power_on(self, place: "Place", guided: bool) -> "Place":
        progress = self.session.progress
        progress.new = progress.new or (guided and self._saves.are_new())
        if not progress.new:
            return place
        return dict(place, screen="lesson") if guided else {}

    def _with_work(self, place: "Place", work: "Place") -> "Place":
        """What did not fit even straight after a restart is declined."""
        if self.restarts < _MOST_RESTARTS:
            return dict(place, **work)
        self._line.ready = None
        self.session.progress.unexplained = False
        self._unsaved = True
        self.stage.refuse("no.memory-game" if place.pop("screen", "") == "start" else "no.memory")
        return place

    def close(self) -> None:
        """Release the files that it has open."""
        self.stage.catalogue.close()
        self.session.close()

    def _open_book(self, name: str) -> "Any":
        """The owner's own book comes before the shipped one of that name."""
        try:
            return self._hardware.files.open("books/%s.book" % name)
        except OSError:
            return open_shipped_book(name)

    @property
    def screen(self) -> Screen:
        return self.stage.screen

    @property
    def view(self) -> "View":
        """A board with only lights never loads it."""
        if not self._view:
            from picomind.ui.view import View

            self._view = View(self.stage, self.narrator)
        return self._view

    @property
    def caption(self) -> str:
        return self.narrator.caption

    def asleep(self) -> bool:
        return self.idle_ms >= self._sleep_ms

    def redraw(self) -> None:
        self.stage.scene.stale = True

    def busy(self) -> bool:
        """Whether something is still to happen without the player."""
        for output in self._outputs:
            if output.busy():
                return True
        return self.session.game.busy() or self.stage.busy() or self._line.ready is not None

    def tick(self, elapsed_ms: int) -> None:
        stage = self.stage
        stage.pass_time(elapsed_ms)
        for output in self._outputs:
            output.pass_time(elapsed_ms)
        pressed = self._poll(elapsed_ms)
        acted = stage.act()
        pressed |= acted
        self._entered |= pressed
        if ON_PICO and not self._buttons.settled():
            pressed = True  # there, a slice takes time from the debouncing
        game = self.session.game
        # A press is shown before any more thinking, unless it is the move to think about.
        if game.busy() and not game.must_load() and (not pressed or game.phase == THINKING):
            self.session.step()
            self.idle_ms = 0
        stage.follow()
        self._present(acted)

    def _poll(self, elapsed_ms: int) -> bool:
        presses = self.stage.presses
        if not self._buttons.poll(elapsed_ms, presses):
            if not self.asleep():
                self.idle_ms += elapsed_ms
            return False
        if self.asleep():  # the press that wakes it does nothing else
            self._buttons.silence()
            presses.waiting = 0
        self.idle_ms = 0
        self.stage.scene.stale = True
        return True

    def _pass_on_cues(self) -> None:
        if happened := self.stage.take_cues():
            self._unsaved |= happened & (cues.UNSAVED | cues.HINT) != 0
            for output in self._outputs:
                output.react(happened)

    def _present(self, acted: bool = False) -> None:
        self._pass_on_cues()
        scene = self.stage.scene
        preferences = self.session.preferences
        scene.brightness = 0 if self.asleep() else preferences.brightness
        scene.dimmed = self.idle_ms >= self._dim_ms
        scene.colour_blind = preferences.colour_blind
        scene.sound = preferences.sound
        scene.unsettled = not self._buttons.settled()
        redrawn = scene.stale and not self.stage.screen.leads_to
        if redrawn:
            scene.stale = False
            self.stage.draw()
            self.narrator.due = True
        if self._painter:
            self._painter.draw(redrawn, acted)
        for output in self._outputs:
            output.present(scene, redrawn)

    def serve(self) -> None:
        try:
            self._serve()
            end(MOMENT)
            if self.restarts and not self.busy():
                self.restarts = 0
            return
        except MemoryError:
            if self.restarts == _MOST_RESTARTS:
                raise
        self._restart()  # only now is all that it had made garbage

    def _restart(self) -> None:
        """The one way out when memory is short."""
        make_room_for_files()
        work, place = {}, None
        if not self._changing_game:
            self.stage.follow()
            self.stage.let_go()
            work = work_under_way(self.stage)
            place = None if self._place else place_of(self.stage)
        self.stage.drop_screen()
        end(GAME)  # first, as each step from here on needs more room than the last
        texts = None if place is None else texts_of(self.session, place)
        handover = self._handover.text(dict(work, restarts=self.restarts + 1))
        self.close()
        self.session.buffers.give_up()
        if texts:
            self._saves.save(texts)
        if not self._saves.whole():
            raise MemoryError("there is no room, and no way to save and restart")
        self._hardware.files.write(HANDOVER, handover)
        self.restarting = True
        for output in self._outputs:
            output.hold()
        self._hardware.restart()

    def _serve(self) -> None:
        """It may be cut short anywhere, so nothing counts as done until it is."""
        self.stage.follow()  # a thought may have been finished meanwhile
        if self.stage.changes_game() and not self._place:
            self.save()  # as there is no game to save until the next one stands
            self._changing_game = True
        loaded = self.stage.serve()
        if self._changing_game:
            self._check_room_to_play()
            self._changing_game = False
        if self._place:
            resume(self.stage, self._place)
            self._place = {}
        if loaded:
            self._present()
        self.narrator.serve()
        if self._painter and not self.asleep():
            self._painter.serve(self.narrator.descriptions)
        self._pass_on_cues()
        self._serve_parts()
        if not self._picture_due():
            self._save_if_due()
            if self._painter and self.idle_ms >= _PAUSE_MS:
                self._painter.use_a_pause()
            if self._just_pressed():
                collect()  # as no other press is about to come
        if (line := self._listen()) is not None:
            self._obey(line)
        if self.session.game.must_load() and not self.stage.scene.stale:
            self.session.step()

    def _check_room_to_play(self) -> None:
        """A new game is declined now, if the player could not leave it or the device not guess."""
        check_room(_HOME_BYTES)
        if PLAYER_HOLDS in self.session.mode.holders:
            self.session.game.solvers.load()
            check_room(_CLUE_SCREEN_BYTES)

    def _just_pressed(self) -> bool:
        return bool(self._buttons.down) and not self.idle_ms

    def _picture_due(self) -> bool:
        """A colour screen's comes before saving and collecting, which would hold it up."""
        return bool(self._painter) and (self.stage.scene.stale or self._extras[0].busy())

    def _save_if_due(self) -> None:
        """Once a move, when the device has answered it; at another screen; and in a pause."""
        stage, phase = self.stage, self.session.game.phase
        if phase == THINKING or phase == ANSWERING or stage.screen.leads_to:
            return
        paused = self._entered and self.idle_ms >= _PAUSE_MS
        elsewhere = screen_of(stage) != self._saved_screen and not stage.screen.pending
        if self._unsaved or paused or elsewhere:
            self.save()
            self._entered = self._entered and not paused

    def _serve_parts(self) -> None:
        """An OLED's lines wait for a tick after a press, so that no release is missed."""
        legend = None if self._just_pressed() else self._legend
        if legend and (self._shown != self.narrator.descriptions or legend.outdated()):
            lines = legend.lines()
            for output in self._extras:
                output.tell(lines)
            self._shown = self.narrator.descriptions
        self.narrator.note(self._buttons.serve())
        for output in self._extras:
            self.narrator.note(output.serve())

    def save(self) -> None:
        make_room_for_files()
        self._saves.save(texts_of(self.session, place_of(self.stage)))
        set_room_aside()
        self._saved_screen = screen_of(self.stage)
        self._unsaved = False

    def _listen(self) -> "str | None":
        """A typed line, once it is due."""
        line = self._line
        if line.listen(self.stage.hides_typing()):
            self.idle_ms = 0
        if line.ready is not None and self.stage.screen.explains:
            self.stage.screen.close()
        # A line typed ahead waits until the device has answered the one before.
        idle = not (self.session.game.busy() or self.stage.busy())
        return line.ready if idle else None

    def _obey(self, text: str) -> None:
        if self.restarts == _MOST_RESTARTS:  # those were for the line before
            self.restarts = 0
        from picomind.ui.console import run

        stage = self.stage
        stage.acknowledge()
        try:
            self.quitting = run(text, stage, self._line.say)
        except InputError as error:
            stage.refuse(Message("sorry.typed", reason=reason_of(error)))
        self.narrator.forget()
        self._line.ready = None
        self.restarts = 0
        self._entered = True
        self._pass_on_cues()
