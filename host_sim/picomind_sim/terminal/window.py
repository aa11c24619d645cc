"""The window: the strip, the caption, the buttons and a line to type on."""

import os
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal, ScrollableContainer, Vertical
from textual.widgets import Footer, Input, RichLog, Static

from picomind_sim import Simulator
from picomind_sim.terminal.leds import LedPlaces
from picomind_sim.terminal.live import Live
from picomind_sim.terminal.screen import draw_screen

_FRAME_SECONDS = 0.03
_ENTER = ("enter", "ctrl+j")
_QUIT_AT_ONCE = ("ctrl+c", "ctrl+q")
_OPENERS = ("tab", "t", "slash")
_BUTTONS = {
    **{arrow: arrow for arrow in ("left", "right", "up", "down")},
    **dict.fromkeys((*_ENTER, "space"), "ok"),
    **dict.fromkeys(("escape", "backspace"), "back"),
}
_ARROWS = {"left": "◀", "right": "▶", "up": "▲", "down": "▼"}
_ARROW_PLACES = ". up . . ok left down right . back"
_COLOUR_PLACES = "red green blue yellow ok magenta cyan white orange back"
_PAGES = {"pageup": -1, "pagedown": 1}
_HOLDS = {"h": "ok", "m": "back"}
_KEY_NAMES = {"left": "←", "right": "→", "up": "↑", "down": "↓", "ok": "enter", "back": "esc"}
_KEY_NAMES |= {f"hold {button}": key for key, button in _HOLDS.items()}
_EDITING = {
    key: "action_" + binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    for key in binding.key.split(",")
    if binding.action.isidentifier()
}
_TYPING = "Type {}, help or quit.\nesc back to the buttons and keys"
_LEGEND = "white: exact   amber: misplaced"


def _controls(view: dict[str, Any]) -> str:
    """A line for the arrows and a line for the rest, and what the clue lights mean."""
    lines: list[list[str]] = [[], []]
    for buttons, text in view["keys"]:
        names = [_KEY_NAMES[each] for each in buttons]
        arrows = all(name in "←→↑↓" for name in names)
        lines[not arrows].append(f"{('' if arrows else '/').join(names)} {text}")
    if view["screen"] == "guess":
        lines.append([_LEGEND])
    return "\n".join("  ".join(line) for line in lines if line)


class _Key(Static):
    """A button that stays down for as long as the mouse does."""

    def __init__(self, label: str, button: str, live: Live) -> None:
        super().__init__(label, id=button, classes="key")
        self._button = button
        self._live = live

    def on_mouse_down(self) -> None:
        self.capture_mouse()
        self.add_class("down")
        self._live.queue_edge(self._button, True)

    def on_mouse_up(self) -> None:
        self.release_mouse()
        self.remove_class("down")
        self._live.queue_edge(self._button, False)


class _Leds(Static):
    """On a keypad they are its keys."""

    def __init__(self, live: Live) -> None:
        super().__init__(id="leds")
        shape = live.simulator.shape
        self.board = LedPlaces(shape)
        self._live = live
        self._keys = shape["buttons"] if shape["kind"] == "keypad" else []
        self._down = ""

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._keys and (key := self.board.led_at(event.x, event.y)) is not None:
            self.capture_mouse()
            self._down = self._keys[key]
            self._live.queue_edge(self._down, True)

    def on_mouse_up(self) -> None:
        if self._down:
            self.release_mouse()
            self._live.queue_edge(self._down, False)
            self._down = ""


def _places_of(shape: dict[str, Any]) -> list[str]:
    """The build's buttons in two rows of five, with "" for a gap."""
    names = [] if shape["kind"] == "keypad" else shape["buttons"]
    usual = _COLOUR_PLACES if "red" in names else _ARROW_PLACES
    return [name if name in names else "" for name in usual.split()]


class Window(App[None]):
    TITLE = "picomind"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    CSS = """
    Screen, Horizontal { background: #0e0f13; }
    #case { width: auto; max-width: 50%; height: 100%; padding: 0 0 0 1; align-vertical: middle;
            border: round #4a5060; border-title-color: #d6dae2; border-title-style: bold; }
    #leds { width: auto; height: auto; }
    #display { width: 23; height: 8; padding: 0 1; margin-bottom: 1;
               background: #000000; color: #aae1ff; }
    #display.coloured { width: auto; height: auto; padding: 0; margin-bottom: 0; }
    #side { padding: 0 1; }
    #log { height: 1fr; background: #0e0f13; color: #8d94a3;
           scrollbar-size: 1 1; overflow-x: hidden; }
    #caption { height: auto; min-height: 6; max-height: 13;
               border: round #7fcaff; padding: 0 1; color: #ffffff; }
    #controls { height: 3; color: #b4bac7; }
    #keys { grid-size: 5 2; grid-gutter: 1 1; height: 5; padding: 1 0; }
    .key { background: #343946; color: #ffffff; text-align: center; text-style: bold; }
    .key:hover { background: #4a5060; }
    .key.down { background: #7fcaff; color: #000000; }
    #line { background: #1e2026; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        # For the footer, where a click sends the key. `on_event` takes them all.
        Binding("h", "hold_ok", "hold ok"),
        Binding("m", "menu", "Home (hold back)"),
        Binding("t", "type", "type"),
        Binding("l", "labels", "labels"),
        Binding("q", "quit", "quit"),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]

    def __init__(self, simulator: Simulator, labelled: bool, greeting: str = "") -> None:
        super().__init__()
        self._greeting = greeting
        self.live = Live(simulator)
        self._labelled = labelled
        self._coloured = not os.environ.get("NO_COLOR")
        self._shown: dict[str, object] = {}
        self._caption = ""
        self._last_key = ""
        self._quitting = False
        self._captions: set[str] = set()
        simulator.on_tick = lambda: self._captions.add(simulator.caption)

    def compose(self) -> ComposeResult:
        shape = self.live.simulator.shape
        with Horizontal():
            with ScrollableContainer(id="case", can_focus=False) as case:
                case.border_title = "picomind"
                if shape["display"]:
                    kind = "coloured" if shape["screen"] and self._coloured else ""
                    yield Static(id="display", classes=kind, markup=False)
                yield _Leds(self.live)
            with Vertical(id="side"):
                log = RichLog(id="log", wrap=True, min_width=20, max_lines=500)
                log.can_focus = False
                yield log
                yield Static(id="caption", markup=False)
                yield Static(id="controls", markup=False)
                with Grid(id="keys"):
                    for name in _places_of(shape):
                        yield _Key(_ARROWS.get(name, name), name, self.live) if name else Static()
                yield Input(
                    id="line",
                    max_length=Simulator.MAX_LINE,
                    compact=True,
                )
        yield Footer()

    def on_mount(self) -> None:
        self._leds = self.query_one(_Leds)
        self._line = self.query_one(Input)
        self._line.select_on_focus = False
        self._history = self.query_one(RichLog)
        if self._greeting:
            self._history.write(self._greeting)
        self._texts = {name: self.query_one(f"#{name}", Static) for name in ("caption", "controls")}
        self.set_interval(_FRAME_SECONDS, self._advance)

    async def on_event(self, event: events.Event) -> None:
        """What a key means depends on all those before it, so each waits its turn."""
        if isinstance(event, events.Key) and event.key not in _QUIT_AT_ONCE:
            self._queue_key(event.key, event.character if event.is_printable else None)
        elif isinstance(event, events.Paste):
            for line in event.text.splitlines(keepends=True):
                self.live.queue(partial(self._paste, line))
        else:
            await super().on_event(event)

    def _queue_key(self, key: str, character: str | None) -> None:
        if key.startswith("alt+"):  # how a terminal reads Esc with another key close behind
            self._queue_key("escape", None)
            key = key.removeprefix("alt+")
            character = key if len(key) == 1 else None
        confirms = _BUTTONS.get(key) == "ok"
        doubled = confirms and self._last_key == key and not self.live.shown()
        self._last_key = key
        self.live.queue(partial(self._take_key, key, character, doubled), confirms or key == "h")

    def _take_key(self, key: str, character: str | None, doubled: bool) -> None:
        self._follow_game()
        if self._quitting:
            return
        if self.focused is not self._line and (key in _OPENERS or key.isdigit()):
            self.set_focus(self._line)
            if key in _OPENERS:
                return
        if self.focused is self._line and self._type(key, character):
            return
        if key in _PAGES:
            self._history.scroll_relative(y=_PAGES[key] * self._history.size.height, animate=False)
        elif key in _BUTTONS and not doubled:
            self.live.push(_BUTTONS[key])
        elif key in _HOLDS:
            self.live.push(_HOLDS[key], True)
        self._labelled ^= key == "l"
        self._quitting = key == "q"

    def _type(self, key: str, character: str | None) -> bool:
        """Return False for a key that the line leaves to the buttons."""
        if key in _ENTER:
            return self._send_line()
        if not self._line.value and key in ("left", "right", "space"):
            return False
        if key == "escape":
            self.set_focus(None)
        elif character:
            self._line.insert_text_at_cursor(character)
        elif key in _EDITING:
            getattr(self._line, _EDITING[key])()
        return key not in ("up", "down", *_PAGES)

    def _paste(self, text: str) -> None:
        self._follow_game()
        self.set_focus(self._line)
        line = text.splitlines()[0]
        self._line.insert_text_at_cursor(line[: Simulator.MAX_LINE - len(self._line.value)])
        if line != text:
            self._send_line()

    def _send_line(self) -> bool:
        """Return whether there was anything to send."""
        text = self._line.value.strip()
        if text:
            self.live.simulator.send(text.encode(errors="replace") + b"\n")
        self._line.clear()
        if not (text or self._shown["words"]):
            self.set_focus(None)
        return bool(text)

    def _follow_game(self) -> dict[str, Any]:
        """Fit the line to the game as it now is, and return the view."""
        view = self.live.simulator.view()
        if self._line.password and not view["hides_typing"]:
            self._line.clear()  # or a secret would be unmasked
        self._line.password = view["hides_typing"]
        if self._is_new("words", view["words"]) and view["words"]:
            self.set_focus(self._line)
        return view

    def _is_new(self, what: str, value: object) -> bool:
        changed = self._shown.get(what) != value
        self._shown[what] = value
        return changed

    def _advance(self) -> None:
        if not self.screen_stack:
            return  # the timer outlives the screen
        if not self.is_headless and not os.isatty(0):
            # The terminal has closed, and no signal came, as under make. Textual would spin for
            # ever trying to restore it, and every move is already saved.
            os._exit(1)
        simulator = self.live.simulator
        self.live.catch_up()
        if not simulator.running or (self._quitting and simulator.ready()):
            self.exit()
        if self._is_new("leds", (simulator.frames, self._labelled, simulator.marks)):
            self._leds.update(self._leds.board.draw(simulator, self._labelled, self._coloured))
        if self._is_new("display", (simulator.display_changes, self.size)):
            self._draw_display()
        view = self._follow_game()
        self._take_output(view)
        typing = self.focused is self._line
        self._line.placeholder = (
            "type here; esc for the keys" if typing else "tab, then a code or help"
        )
        caption = "Asleep. Press any button." if view["asleep"] else self._caption
        wanted = "the code to hide" if view["hides_typing"] else "a guess, a clue"
        controls = _TYPING.format(wanted) if typing else _controls(view)
        for name, text in (("caption", caption), ("controls", controls)):
            if self._is_new(name, text):
                self._texts[name].update(text)

    def _draw_display(self) -> None:
        simulator = self.live.simulator
        if simulator.screen and self._coloured:
            room = self.size.width // 2 - 3, self.size.height - 3
            self.query_one("#display", Static).update(draw_screen(simulator, *room))
        elif lines := simulator.display:
            self.query_one("#display", Static).update("\n".join(lines))

    def _take_output(self, view: dict[str, Any]) -> None:
        """The newest line is the caption. Earlier ones go to the log, but for steps of editing."""
        simulator = self.live.simulator
        lines = simulator.read().splitlines()
        if not lines:
            return
        if self._shown.get("keep") and self._caption and self._caption not in lines:
            self._history.write(self._caption)
        in_game = view["screen"] not in ("crash", "self_test")
        self._caption = simulator.caption if in_game else lines[-1]
        quiet = view["editing"] or view["screen"] == "settings"
        for line in lines:
            if line != self._caption and not (quiet and line in self._captions):
                self._history.write(line, scroll_end=True)
        self._shown["keep"] = not quiet
        self._captions.clear()
