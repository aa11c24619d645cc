"""The `expect` lines of a script."""

from picomind.core.codes import exact_of, misplaced_of
from picomind.core.notation import format_code, parse_clue, parse_code
from picomind.core.spelling import COLOUR_NAMES
from picomind.text.errors import InputError
from picomind.text.parsing import parse_choice, parse_number
from picomind.text.words import key_name, quoted, split_words
from picomind_sim.colours import MARK_COLOURS
from picomind_sim.cues import CUES
from picomind_sim.pico.chip import PIN_COUNT
from picomind_sim.script.part_steps import parse_pin, parse_uart_data
from picomind_sim.simulator import Simulator

OUTCOMES = ("playing", "solved", "out-of-guesses", "contradiction")
_OF_THE_GAME = ("outcome", "clue", "guess", "pending", "turns")
_OF_THE_PARTS = ("led", "pin", "display", "uart", "pixel")
FACTS = _OF_THE_GAME + ("screen", "message", "caption", "output", "cue") + _OF_THE_PARTS
_LED_STATES = ("on", "off") + COLOUR_NAMES + ("amber", "exact", "misplaced")
_PIN_STATES = ("high", "low", "pwm", "changed", "unchanged")
_LEVELS = {"0": "low", "1": "high"}  # no PWM is that slow
_KEPT_BYTES = 4096


class Unmet(Exception):
    """What a script took to be so is not."""


def expect_text(fact: str, said: str, text: str, caption: str) -> None:
    if " ".join(text.strip("\"'").lower().split()) not in " ".join(said.lower().split()):
        raise Unmet("expected the %s to hold %s: %s" % (fact, quoted(text), caption))


def _names_in(part: object) -> "list[str]":
    """Of the messages in some of a view's `sentences`, and of those within them."""
    if isinstance(part, list):
        return [name for each in part for name in _names_in(each)]
    if isinstance(part, dict):
        return [part["name"]] + _names_in(list(part["arguments"].values()))
    return []


class Expectations:
    """All but `expect output`, which is for whoever keeps the output."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._cues: list[str] = []
        self._changes = [0] * PIN_COUNT
        self._sent = [b"", b""]

    def begin_step(self) -> None:
        """Cues and changes of pins count from here."""
        self._simulator.read_cues()
        self._cues = []
        self._changes = [self._simulator.pin(pin)["changes"] for pin in range(PIN_COUNT)]

    def check(self, fact: str, text: str) -> None:
        simulator = self._simulator
        if fact == "screen":
            if key_name(text) != key_name(screen := simulator.view()["screen"]):
                raise Unmet("expected screen %s, found %s" % (quoted(text), screen))
        elif fact == "message":
            self._message(text)
        elif fact == "caption":
            expect_text(fact, simulator.caption, text, simulator.caption)
        elif fact == "display":
            if simulator.display is None:
                raise InputError("this build has no display; name one in its settings")
            shown = " ".join(" ".join(simulator.display).split())
            expect_text(fact, shown, text, shown)
        elif fact == "cue":
            self._cue(parse_choice(text, "a cue", CUES + ("none",)))
        elif fact == "led":
            self._led(split_words(text))
        elif fact == "pixel":
            self._pixel(split_words(text))
        elif fact == "uart":
            self._uart(*parse_uart_data(text))
        elif fact == "pin":
            self._pin(split_words(text.lower().replace("hz", " ")))
        else:
            wanted, found = self._of_game(fact, text)
            if wanted != found:
                raise Unmet("expected %s %s, found %s" % (fact, wanted, found))

    def _of_game(self, fact: str, text: str) -> "tuple[str, str]":
        game = self._simulator.session.game
        rules = game.rules
        last = game.history.turns - 1
        if fact == "outcome":
            return parse_choice(text, "an outcome", OUTCOMES), self._simulator.outcome
        if fact == "turns":
            return str(parse_number(text, fact, 0, 255)), str(last + 1)
        if fact == "clue":
            found = "none" if last < 0 else _counts(game.history.clues[last])
            return _counts(parse_clue(text, rules)), found
        none = text.lower() in ("none", "null")
        wanted = "none" if none else format_code(parse_code(text, rules), rules)
        if fact == "pending":
            return wanted, self._simulator.pending or "none"
        return wanted, "none" if last < 0 else format_code(game.history.guesses[last], rules)

    def _message(self, text: str) -> None:
        names = sorted(set(_names_in(self._simulator.view()["sentences"])))
        if key_name(text.strip("\"'")) not in map(key_name, names):
            raise Unmet("expected message %s, found %s" % (quoted(text), ", ".join(names)))

    def _cue(self, name: str) -> None:
        self._cues += self._simulator.read_cues()
        if name not in (self._cues or ["none"]):
            raise Unmet("expected cue %s, found %s" % (name, ", ".join(self._cues) or "none"))

    def _led(self, words: "list[str]") -> None:
        leds = self._simulator.leds
        if not leds:
            raise InputError("this build has no LEDs; use expect display")
        if len(words) not in (2, 4):
            raise InputError("expect led takes a number from 0, then on, off, a colour or 3 bytes")
        number = parse_number(words[0], "the LED", 0, len(leds) - 1)
        state = "" if words[2:] else parse_choice(words[1], "an LED", _LED_STATES)
        if state in _LED_STATES[2:]:
            wanted, found = MARK_COLOURS.get(state, state), self._simulator.colours[number]
        else:
            wanted, found = _lit_as(leds[number], state, words[1:])
        if wanted != found:
            raise Unmet("expected led %s, found %s (LED %d)" % (wanted, found, number))

    def _pixel(self, words: "list[str]") -> None:
        if len(words) not in (3, 5) or (len(words) == 3 and words[2].lower() not in ("on", "off")):
            raise InputError("expect pixel takes a GP number, an LED, then on, off or 3 bytes")
        leds = self._simulator.pixels(parse_pin(words[0]))
        number = parse_number(words[1], "the LED", 0, len(leds) - 1)
        state = "" if words[3:] else words[2].lower()
        wanted, found = _lit_as(leds[number], state, words[2:])
        if wanted != found:
            raise Unmet("expected pixel %s, found %s (LED %d)" % (wanted, found, number))

    def _uart(self, uart: int, wanted: bytes) -> None:
        """What has met one expectation, and all before it, cannot meet another."""
        sent = (self._sent[uart] + self._simulator.read_uart(uart))[-_KEPT_BYTES:]
        if wanted not in sent:
            raise Unmet("expected UART %d to send %r, found %r" % (uart, wanted, sent[-40:]))
        self._sent[uart] = sent[sent.index(wanted) + len(wanted) :]

    def _pin(self, words: "list[str]") -> None:
        if len(words) != 2:
            raise InputError("expect pin takes a GP number, then a state or a frequency in Hz")
        number = parse_pin(words[0])
        wanted = _LEVELS.get(words[1]) or key_name(words[1])
        wanted = wanted + " Hz" if wanted.isdigit() else parse_choice(wanted, "a pin", _PIN_STATES)
        pin = self._simulator.pin(number)
        found = ["pwm", "%d Hz" % pin["hz"]] if pin["hz"] else [("low", "high")[pin["level"]]]
        found.append("unchanged" if pin["changes"] == self._changes[number] else "changed")
        if wanted not in found:
            raise Unmet("expected pin %d %s, found %s" % (number, wanted, ", ".join(found[-2:])))


def _lit_as(led: "list[int]", state: str, words: "list[str]") -> "tuple[str, str]":
    """What is wanted and what is found: `on` or `off`, or without a `state` three bytes."""
    if state:
        return state, "on" if any(led) else "off"
    return str([parse_number(word, "a byte", 0, 255) for word in words]), str(led)


def _counts(clue: int) -> str:
    return "%d %d" % (exact_of(clue), misplaced_of(clue))
