"""Whole moves, latency and memory of the handheld, on an emulated Pico with an 80-LED board."""

import ast
import random
from pathlib import Path
from typing import Any

from dev.bench import device_script, screen
from dev.bench.figure import Figure
from dev.bench.slowest import slow_classic_moves, slow_super_hint
from dev.bench.word_moves import slow_word_moves
from dev.emulator import EmulatedPico, game_files
from picomind.board.files import SETTINGS, WORDS
from picomind.board.inputs.buttons import _HOLD_MS, _STABLE_MS
from picomind.board.setting_keys import BUTTONS
from picomind.board.settings import Settings, parse_settings
from picomind.core.dictionary import pack_dictionary
from picomind.core.notation import parse_code
from picomind.core.rng import Rng
from picomind.core.rules import ALPHABET, Rules
from picomind_tools.io.errors import Failure

_SETTINGS = Settings("board")
_PINS = dict(zip(BUTTONS, _SETTINGS.button_pins, strict=True))
_PRESSES = 6
_HELD_MS = _STABLE_MS + _HOLD_MS
_LARGEST_LIST = 15_000
_KB = 1024


def _pico(uf2: Path, *scripts: str, main: bool = False) -> EmulatedPico:
    rng = Rng(1)
    words = {Rules(6, ALPHABET).random_code(rng) for _ in range(_LARGEST_LIST)}
    files = {SETTINGS: _SETTINGS.text().encode(), WORDS % 6: pack_dictionary(list(words), 6)}
    return EmulatedPico(uf2, game_files(*scripts, main=main) | files)


def _value(pico: EmulatedPico, expression: str) -> Any:
    """The device narrates meanwhile, so the value is on the last line."""
    return ast.literal_eval(pico.exec(f"print({expression})").splitlines()[-1])


def _ready(pico: EmulatedPico, prompt: str) -> None:
    pico.wait_for(prompt)
    pico.run_for(200)  # the save that follows


def _latency(pico: EmulatedPico, rng: random.Random, cursor: int, presses: int = _PRESSES) -> float:
    """The slowest of some presses of `up`, about 133 ms apart, until LED `cursor` changes hue."""

    def hue() -> list[bool]:
        return [byte > 0 for byte in pico.frames[-1].pixels()[cursor]]

    slowest = 0.0
    for _ in range(presses):
        pico.run_for(58 + 10 * rng.random())
        before, start = hue(), pico.now_ms
        pico.press(_PINS["up"])
        pico.run_until(lambda before=before: hue() != before)  # type: ignore[misc]
        slowest = max(slowest, pico.frames[-1].at_ms - start)
        pico.run_for(max(0, start + 70 - pico.now_ms))
        pico.release(_PINS["up"])
    return slowest


def _home(pico: EmulatedPico) -> float:
    """The slowest of some visits, from the moment that `back` counts as held to the first frame."""
    slowest = 0.0
    for _ in range(_PRESSES // 2):
        held_at = pico.now_ms + _HELD_MS
        pico.press(_PINS["back"])
        pico.wait_for("Home")
        slowest = max(slowest, pico.frames[-1].at_ms - held_at)
        pico.release(_PINS["back"])
        pico.run_for(400)
        pico.tap(_PINS["back"], 50, 600)
    return slowest


def _power_on(pico: EmulatedPico) -> tuple[float, float]:
    """The times to the first light, and to the prompt of the saved game."""
    pico.power_cycle()
    start = pico.now_ms
    pico.wait_for("Guess 2")
    light = next(each.at_ms for each in pico.frames if each.at_ms > start and any(each.data))
    return light - start, pico.now_ms - start


def _with_parts(uf2: Path) -> float:
    text = b"layout = panel\ndisplay = ssd1306\nbuzzer_pin = 20"
    pico = EmulatedPico(uf2, game_files() | {SETTINGS: text}, wiring=parse_settings(text))
    pico.skip_lesson()
    pico.tap(_PINS["ok"])
    _ready(pico, "Guess 2")
    return _power_on(pico)[1]


def _start_and_latency(uf2: Path) -> list[Figure]:
    pico = _pico(uf2, main=True)
    rng = random.Random(1)
    pico.skip_lesson()
    pico.run_for(600)
    idle = _latency(pico, rng, 0)
    pico.tap(_PINS["ok"])
    _ready(pico, "Guess 2")
    light, boot = _power_on(pico)
    pico.run_for(600)
    home = _home(pico)
    held_at = pico.now_ms + _HELD_MS
    pico.press(_PINS["ok"])
    pico.wait_for("Try ")
    first_hint = pico.now_ms - held_at
    pico.release(_PINS["ok"])
    pico.command("set game super")
    _ready(pico, "Guess 1 of 12")
    pico.command("set cheat on")  # so that many codes still fit
    thinking = 0.0
    for guess in ("01234", "12345", "23456"):
        _ready(pico, "Guess 1 of 12")
        pico.command("hint")  # which loads the strategy
        _ready(pico, "Try ")
        pico.type(guess + "\r")
        _ready(pico, "Guess 2 of 12")
        pico.command("hint")  # off the book, it outlasts two presses
        pico.run_for(100)  # for the console
        thinking = max(thinking, _latency(pico, rng, 2 * _SETTINGS.columns, 2))
        if "Try " in pico.read():
            raise Failure("the hint came before the press; make the benchmark think for longer")
        _ready(pico, "Try ")
        pico.command("new")
    return [
        Figure("first_hint_ms", "A game's first hint, with loading", first_hint, "ms"),
        Figure("press_ms", "From a press to its light", idle, "ms", 50),
        Figure("press_thinking_ms", "The same while thinking", thinking, "ms", 50),
        Figure("first_light_ms", "From power-on to a light", light, "ms", 500),
        Figure("boot_ms", "From power-on to a saved game", boot, "ms", 1100),
        Figure("boot_parts_ms", "The same with an OLED and a buzzer", _with_parts(uf2), "ms", 1600),
        Figure("home_ms", "From holding back to Home", home, "ms", 150),
    ]


def _classic(uf2: Path) -> list[Figure]:
    pico = _pico(uf2, device_script.ALLOCATION)
    pico.exec(device_script.HANDHELD)
    pico.exec("choose(4, 6, 'pico-guesses')")
    book = _value(pico, f"slowest_book_move({parse_code('2035', Rules())})")
    live = 0
    for position in slow_classic_moves():
        pico.exec(f"choose(4, 6, 'pico-guesses', {position.strategy!r})\nsettle()")
        pico.exec(f"choose(4, 6, 'pico-guesses', {position.strategy!r})")  # now with nothing known
        live = max(live, _value(pico, f"think(1, {position.rows})"))
    pico.exec("choose(4, 6, 'you-guess')\n" + device_script.ALLOCATION)
    allocated = _value(pico, "allocated()")
    return [
        Figure("book_move_ms", "A book move", book / 1000, "ms", 10),
        Figure("live_move_ms", "The slowest live 4x6 move or hint", live / 1000, "ms", 50),
        Figure("allocated_bytes", "Allocated in a game", allocated, "bytes", 0),
    ]


def _large(uf2: Path) -> list[Figure]:
    pico = _pico(uf2)
    pico.exec(device_script.HANDHELD + "choose(5, 8, 'pico-guesses')")
    book = _value(pico, f"slowest_book_move({parse_code('70261', Rules(5, 8))})")
    position = slow_super_hint()
    pico.exec(f"choose(5, 8, 'pico-guesses', {position.strategy!r})")
    hint = _value(pico, f"think(1, {position.rows})")
    pico.exec(f"choose(6, {ALPHABET}, 'pico-guesses')")
    usual, slowest = (_value(pico, f"think({m.seed}, {m.rows})") for m in slow_word_moves())
    return [
        Figure("super_book_move_ms", "A 5x8 book move", book / 1000, "ms", 10),
        Figure("super_hint_ms", "A slow live 5x8 hint", hint / 1000, "ms", 2000),
        Figure("word_move_ms", "A 6-letter move, 99th percentile", usual / 1000, "ms", 1000),
        Figure("slowest_word_move_ms", "The slowest 6-letter move", slowest / 1000, "ms", 5000),
    ]


def heap_in_use(pico: EmulatedPico) -> tuple[int, int]:
    """Stop the game, and return the bytes in use and free. `main.py` keeps it alive."""
    pico.exec("import gc")
    used, free = _value(pico, "gc.collect() or (gc.mem_alloc(), gc.mem_free())")
    return used, free


def _memory(uf2: Path) -> list[Figure]:
    pico = _pico(uf2, main=True)
    pico.skip_lesson()
    pico.run_for(600)
    pico.tap(_PINS["ok"])
    _ready(pico, "Guess 2")
    pico.tap(_PINS["ok"], 700)
    _ready(pico, "Try ")
    free = heap_in_use(pico)[1]
    largest = 0
    for setting in ("game super", "game words-6", "dictionary on"):
        pico.soft_reset()
        pico.wait_for("Try ")
        pico.command(f"set {setting}")
        pico.type("hint\r")
        _ready(pico, "Try ")
        largest = max(largest, heap_in_use(pico)[0])
    return [
        Figure("classic_free_kb", "Heap free in a classic game", free // _KB, "KB"),
        Figure("largest_heap_kb", "Heap in use in the largest game", -(-largest // _KB), "KB", 184),
    ]


def _puzzles(uf2: Path) -> list[Figure]:
    pico = _pico(uf2)
    pico.exec(device_script.HANDHELD + device_script.PUZZLE)
    slowest = _value(pico, "slowest_puzzle()") / 1000
    pico.exec(device_script.FACTS)
    fact = max(_value(pico, f"slowest_fact({clues!r})") for clues in ("counts", "positional"))
    return [
        Figure("puzzle_ms", "Making a puzzle, with every try", slowest, "ms", 2000),
        Figure("fact_ms", "A fact, from ten rows", fact / 1000, "ms", 1000),
    ]


def _baseline(uf2: Path) -> list[Figure]:
    """The whole move would take hours to emulate, so one of its 1296 guesses is timed."""
    pico = EmulatedPico(uf2, {})
    pico.exec(device_script.BASELINE)
    seconds = _value(pico, "weigh([2, 2, 3, 4])") * Rules().size / 1e6
    return [Figure("baseline_move_s", "Plain lists: Knuth's second move, scaled up", seconds, "s")]


def measure(uf2: Path) -> list[Figure]:
    parts = (_classic, _large, _start_and_latency, _memory, _puzzles, screen.measure, _baseline)
    return [figure for part in parts for figure in part(uf2)]
