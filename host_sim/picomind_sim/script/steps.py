"""Scripts: one step a line, checked whole before any of it is played."""

from picomind.core.codes import exact_of, misplaced_of
from picomind.core.notation import parse_clue
from picomind.core.rng import MAX_SEED
from picomind.text.errors import InputError
from picomind.text.parsing import parse_choice, parse_number
from picomind.text.words import key_name, split_words
from picomind_sim.daily import Day
from picomind_sim.gestures import ALL_BUTTONS
from picomind_sim.handheld import PLUGS, Handheld
from picomind_sim.script.expectations import FACTS, OUTCOMES, Unmet
from picomind_sim.script.part_steps import parse_clock, parse_pin_setting, parse_uart_data
from picomind_sim.simulator import Simulator
from picomind_sim.touch import action_for, numbered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_STEPS = 10000
_MAX_WAIT_MS = 0x3FFFFFFF * 4
_MAX_HOLD_MS = 60000
_MAX_SPANS = 200
_STEPS = (
    "press",
    "hold",
    "buttons",
    "touch",
    "wait",
    "guess",
    "clue",
    "secret",
    "type",
    "reboot",
    "daily",
    "unplug",
    "plug",
    "pin",
    "uart",
    "clock",
    "expect",
    "at",
    "seed",
    "setting",
    "file",
)
_HEAD = _STEPS[-3:]
_PARSERS: "dict[str, Any]" = {
    "pin": parse_pin_setting,
    "uart": parse_uart_data,
    "clock": parse_clock,
}
_NOTICE_MS = 100  # for firmware that polls or debounces a part
_ACTS = ("push", "release", "touch", "tap", "send", "pin")


def _split(text: str) -> "tuple[str, str]":
    words = text.split(None, 1) + ["", ""]
    return words[0], words[1].strip()


def _without_comment(line: str) -> str:
    """Typed text has no comment, and in a UART's text a # starts one only after a space."""
    words = line.lower().split()
    if words[:1] == ["type"] or words[:1] + words[2:3] == ["at", "send"]:
        return line
    if words[:1] == ["uart"] or words[:2] == ["expect", "uart"]:
        return line.replace("\t#", " #").split(" #", 1)[0]
    return line.split("#", 1)[0]


def parse_script(text: str) -> "list[tuple[int, str, str]]":
    """The line number, verb and argument of each step."""
    steps: list[tuple[int, str, str]] = []
    for index, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
        line = line.replace("\u00a0", " ").replace("\ufeff", "")
        verb, argument = _split(_without_comment(line))
        if not verb:
            continue
        try:
            verb = parse_choice(verb, "a step", _STEPS)
            if verb in _HEAD and steps and steps[-1][1] not in _HEAD:
                raise InputError(verb + " describes the device; put it before the first step")
            steps.append((index + 1, verb, _checked(verb, argument)))
        except InputError as error:
            raise InputError("line %d: %s" % (index + 1, error))
    if not steps or steps[-1][1] in _HEAD:
        raise InputError(
            "the script has no steps to play; write one on each line, such as: guess 0011"
        )
    if len(steps) > MAX_STEPS:
        raise InputError("the script has over %d steps; split it and use --state" % MAX_STEPS)
    return steps


def take_head(steps: "list[tuple[int, str, str]]", plan: "dict[str, Any]") -> "dict[str, Any]":
    """Remove the lines that describe the device, and return the plan as they change it."""
    plan = dict(plan, stored={})
    settings = []
    while steps and steps[0][1] in _HEAD:
        _, verb, argument = steps.pop(0)
        if verb == "seed":
            plan["entropy"] = int(argument)
        elif verb == "setting":
            settings.append(argument)
        else:
            name, digits = _split(argument)
            plan["stored"][name] = digits
    plan["amendments"] = "\n".join(settings)
    if plan["stored"] and plan["state"] is not None:
        raise InputError("this script brings its own files; drop --state")
    return plan


def _timed(argument: str) -> str:
    time, act = _split(argument)
    verb, name = _split(act)
    if verb:
        verb = parse_choice(verb, "an act", _ACTS)
    if verb == "pin":
        parse_pin_setting(name)
    elif verb in ("touch", "tap"):
        action_for(name)
    elif verb and verb != "send":
        name = parse_choice(name, "what to " + verb, ALL_BUTTONS)
    return ("%d %s %s" % (_milliseconds(time, _MAX_WAIT_MS), verb, name)).strip()


def _act_at(simulator: Simulator, argument: str) -> None:
    time, act = _split(argument)
    verb, name = _split(act)
    while simulator.now_ms < int(time):
        simulator.tick()
    if verb == "send":
        simulator.send(name.encode() + b"\n")
    elif verb == "touch":
        Handheld.touch(simulator, name)  # at once
    elif verb == "tap":
        simulator.tap(name)
    elif verb == "pin":
        simulator.set_voltage(*parse_pin_setting(name))
    elif verb:
        simulator.set_button(name, verb == "push")


def _milliseconds(text: str, most: int) -> int:
    return parse_number(text.lower().replace("ms", ""), "a time in ms", 0, most)


def _spans(text: str) -> "list[tuple[str, int, int]]":
    """From `ok 0-100, up 90-190`."""
    for noise in ("ms", "-", "\u2013", "\u2014", "..", " to "):
        text = text.lower().replace(noise, " " if noise == "ms" else " - ")
    words = split_words(text)
    if not words or len(words) % 4 or any(words[at] != "-" for at in range(2, len(words), 4)):
        raise InputError("buttons takes each button's times in ms, such as: ok 0-100, up 90-190")
    spans: list[tuple[str, int, int]] = []
    for at in range(0, len(words), 4):
        name = parse_choice(words[at], "a button", ALL_BUTTONS)
        down, up = (_milliseconds(words[at + place], _MAX_HOLD_MS) for place in (1, 3))
        if up <= down:
            raise InputError("%s %d-%d must end after it begins" % (name, down, up))
        if len(spans) == _MAX_SPANS:
            raise InputError("buttons takes at most %d presses; split the line" % _MAX_SPANS)
        if any(name == other and down < end and start < up for other, start, end in spans):
            raise InputError("%s is down twice at once; give it times that do not overlap" % name)
        spans.append((name, down, up))
    return spans


def _checked(verb: str, argument: str) -> str:
    first, rest = _split(argument)
    if verb == "press":
        return parse_choice(argument, "a button", ALL_BUTTONS)
    if verb == "hold":
        duration = _milliseconds(rest, _MAX_HOLD_MS) if rest else 800
        return "%s %d" % (parse_choice(first, "a button", ALL_BUTTONS), duration)
    if verb == "buttons":
        _spans(argument)
    if verb == "touch":
        action_for(argument)
    if verb == "at":
        return _timed(argument)
    if verb == "seed":
        return str(parse_number(argument, "the seed", 0, MAX_SEED))
    if verb == "file" and (len(rest) % 2 or rest.lower().strip("0123456789abcdef") or not first):
        raise InputError("file takes a name, and its bytes in hexadecimal")
    if verb == "file" and ("/" in first or "\\" in first):
        raise InputError("file takes a plain name, with no folder")
    if verb == "secret" and not argument:
        raise InputError("secret takes a code, such as: secret 2035")
    if verb == "daily":
        return "off" if key_name(argument) == "off" else Day(argument).date
    if verb == "wait":
        return str(_milliseconds(argument, _MAX_WAIT_MS))
    if verb in ("plug", "unplug"):
        return parse_choice(argument or "usb", "a plug", PLUGS)
    if verb == "reboot" and key_name(argument) not in ("", "watchdog"):
        raise InputError("reboot takes nothing after it, or watchdog")
    if verb in _PARSERS:
        _PARSERS[verb](argument)
    if verb == "expect":
        if key_name(argument) in OUTCOMES:
            return "outcome " + key_name(argument)
        fact = parse_choice(first, "what to expect", FACTS + OUTCOMES)
        if not rest or fact in OUTCOMES:
            raise InputError("expect takes an outcome, or a fact and its value such as: turns 3")
        return "%s %s" % (fact, rest)
    return argument


def _drive_part(simulator: Simulator, verb: str, argument: str) -> None:
    if verb == "pin":
        simulator.set_voltage(*parse_pin_setting(argument))
    elif verb == "uart":
        simulator.send_uart(*parse_uart_data(argument, "\n"))
    else:
        simulator.set_clock(*parse_clock(argument))
    simulator.wait(_NOTICE_MS)


def _touch(simulator: Simulator, name: str) -> None:
    while not simulator.ready(True):
        simulator.tick()
    kind, number = numbered(name)
    if kind:
        view = simulator.view()
        if number > (there := len(view[kind + "s"])):
            raise Unmet(
                "there is no %s %d: the screen %s has %d" % (kind, number, view["screen"], there)
            )
    simulator.touch(name)
    simulator.settle()


def play_step(simulator: Simulator, verb: str, argument: str) -> str:
    """Any step but `expect`. Return a warning, if there is one."""
    if verb in ("guess", "clue") and simulator.outcome != "playing":
        return "%s ignored, as the outcome is already %s" % (verb, simulator.outcome)
    if verb == "guess":
        game = simulator.session.game
        before = game.positions
        simulator.guess(argument)
        if game.positions == before:
            return "that guess was not played: " + simulator.caption
    elif verb == "hold":
        simulator.hold(argument.split()[0], int(argument.split()[1]))
    elif verb == "buttons":
        simulator.buttons(*_spans(argument))
    elif verb == "touch":
        _touch(simulator, argument)
    elif verb == "wait":
        simulator.wait(int(argument))
    elif verb == "clue":
        clue = parse_clue(argument, simulator.session.game.rules)
        simulator.clue(exact_of(clue), misplaced_of(clue))
    elif verb == "at":
        _act_at(simulator, argument)
    elif verb == "reboot":
        simulator.reboot(argument != "")
    elif verb in _PARSERS:
        _drive_part(simulator, verb, argument)
    else:
        getattr(simulator, verb)(argument)
    return ""
