"""The modules that only a board has: no more than a Pico's, and as strict."""

import ast
import calendar
import importlib
import inspect
import os
import runpy
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from picomind.board.settings import Settings
from picomind_sim.pico.modules import STAND_INS
from picomind_sim.pico.pico_modules import MODULES
from picomind_sim.pico.running import Running
from picomind_sim.pico.stand_ins import machine, rp2, time  # noqa: F401
from virtual_board import board

STUBS = Path(__file__).parents[2] / ".venv" / "stubs"


def declared(body):
    """Each name, with its class's body or with the parameters of all its overloads."""
    names = {}
    for node in body:
        if isinstance(node, ast.If):
            names |= declared(node.body + node.orelse)
        elif isinstance(node, ast.ClassDef):
            names[node.name] = declared(node.body)
        elif isinstance(node, ast.FunctionDef):
            names.setdefault(node.name, set()).update(
                each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)
            )
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names[ast.unparse(getattr(node, "target", None) or node.targets[0])] = None
    return names


def strangers(path, ours, theirs):
    for name, value in vars(ours).items():
        if name.startswith("_") and name not in ("__init__", "__call__"):
            continue
        if name not in theirs:
            if name != "__init__":
                yield f"{path}.{name}"
        elif inspect.isclass(value) and isinstance(theirs[name], dict):
            yield from strangers(f"{path}.{name}", value, theirs[name])
        elif inspect.isfunction(value) and isinstance(theirs[name], set):
            for parameter in inspect.signature(value).parameters.values():
                if parameter.kind == parameter.KEYWORD_ONLY and parameter.name not in theirs[name]:
                    yield f"{path}.{name}({parameter.name})"


@pytest.fixture
def stubs():
    if not STUBS.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no stubs: run make test")

    def read(name):
        places = (f"{name}.pyi", f"{name}/__init__.pyi", f"stdlib/{name}/__init__.pyi")
        path = next(STUBS / place for place in places if (STUBS / place).is_file())
        return declared(ast.parse(path.read_text("utf-8")).body)

    return read


@pytest.mark.parametrize("name", sorted({*STAND_INS, "framebuf", "neopixel"} - {"io", "sys"}))
def test_a_stand_in_offers_nothing_that_a_pico_lacks(name, stubs):
    module = importlib.import_module("picomind_sim.pico.stand_ins." + name)
    assert list(strangers(name, module, stubs(name))) == []


def test_the_list_of_modules_is_that_of_the_stubs(stubs):
    """If it is not: python tools/dev/make_pico_modules.py"""
    tool = runpy.run_path(str(STUBS.parents[1] / "tools" / "dev" / "make_pico_modules.py"))
    assert tool["TABLE"].read_text("utf-8") == tool["table"](STUBS)
    assert {"json", "ujson", "neopixel"} < set(MODULES)
    assert {"typing", "enum", "ssl", "usocket", "termios"}.isdisjoint(MODULES)


def test_that_check_finds_a_planted_stranger(stubs, monkeypatch):
    monkeypatch.setattr(machine.PWM, "duty", lambda self: 0, raising=False)
    assert list(strangers("machine", machine, stubs("machine"))) == ["machine.PWM.duty"]


@pytest.fixture
def pico():
    pico, _ = board(Settings())
    with Running(pico):
        yield pico


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        ("machine.Pin(30)", ValueError, "invalid pin"),
        ("machine.Pin('D4')", ValueError, "unknown named pin"),
        ("machine.DAC", AttributeError, "a Pico lacks that"),
        ("time.monotonic", AttributeError, "a Pico lacks that"),
        ("machine.PWM(20).duty(512)", AttributeError, "duty"),
        ("machine.PWM(20, freq=5)", ValueError, "freq too small"),
        ("machine.PWM(20).freq(261.6)", TypeError, "float"),
        ("machine.SPI(0, sck=17)", ValueError, "bad SCK pin"),
        ("machine.SPI(1, sck=10, mosi=19)", ValueError, "bad MOSI pin"),
        ("machine.I2C(0, sda=2, scl=3)", ValueError, "bad SCL pin"),
        ("machine.I2C(0).writeto(0x3C, b'x')", OSError, "5"),
        ("machine.Timer(0)", ValueError, "doesn't exist"),
        ("machine.ADC(5)", ValueError, "ADC capabilities"),
        ("machine.WDT(timeout=9000)", ValueError, "exceeds 8388"),
        ("machine.UART(2)", ValueError, "doesn't exist"),
        ("machine.UART(0, tx=4)", ValueError, "bad TX pin"),
        ("machine.UART(1, rx=8)", ValueError, "bad RX pin"),
        ("machine.lightsleep(10)", RuntimeError, "would disconnect"),
    ],
)
def test_what_fails_on_a_pico_fails_here(pico, call, kind, message):
    with pytest.raises(kind, match=message):
        eval(call)


@pytest.mark.parametrize(
    "call",
    [
        "machine.I2S",
        "machine.UART(0).irq",
        "machine.Pin(2).drive",
        "machine.mem32[0x40014000]",
        "rp2.asm_pio(sideset_init=rp2.PIO.OUT_LOW)",
        "rp2.asm_pio()(lambda: wait(0, pin, 0))",
    ],
)
def test_what_is_not_modelled_says_so_and_what_to_do(pico, call):
    with pytest.raises(Exception, match=r"simulator.* model.*try that on a board"):
        eval(call)


@given(st.datetimes())
def test_dates_are_those_of_the_calendar(moment):
    fields = moment.replace(year=1970 + moment.year % 130, day=min(moment.day, 28)).timetuple()
    seconds = time.mktime(tuple(fields)[:8])
    assert seconds == calendar.timegm(fields)
    assert time.localtime(seconds) == tuple(fields)[:8]


def test_a_uart_loses_what_its_buffer_has_no_room_for_and_a_read_waits_for_its_timeout(pico):
    uart = machine.UART(1, 9600, rxbuf=64, timeout=20)
    pico.uarts[1].receive(b"one\ntwo" + bytes(200))
    assert (uart.any(), uart.readline(), uart.read(3)) == (64, b"one\n", b"two")
    assert (len(uart.read()), pico.now_ms) == (64 + 32 - 7, 0)
    assert (uart.read(), pico.now_ms) == (None, 20)


def test_a_pin_without_its_pull_up_reads_as_pressed(pico):
    assert machine.Pin(10, machine.Pin.IN).value() == 0
    assert machine.Pin(10, machine.Pin.IN, machine.Pin.PULL_UP).value() == 1


def test_the_pins_of_a_slice_share_a_frequency(pico):
    first, second, other = (machine.PWM(pin, freq=100 * pin) for pin in (20, 21, 22))
    assert (first.freq(), second.freq(), other.freq()) == (2100, 2100, 2200)


def test_timers_and_pin_interrupts_run_as_time_passes(pico):
    seen = []
    machine.Timer(period=30, callback=lambda timer: seen.append(pico.now_ms))
    pin = machine.Pin(3, machine.Pin.OUT)
    pin.irq(lambda pin: seen.append("up"), machine.Pin.IRQ_RISING)
    time.sleep_ms(70)
    pin.toggle()
    pin.toggle()
    assert seen == [30, 60, "up"]


def test_a_loop_that_watches_the_clock_ends(pico):
    start = time.ticks_ms()
    while time.ticks_diff(time.ticks_ms(), start) < 3:
        pass
    assert pico.now_ms == 3


def test_a_strip_misreads_a_wire_with_the_wrong_timing(pico):
    pin = machine.Pin(16, machine.Pin.OUT)
    machine.bitstream(pin, 0, (400, 850, 800, 450), b"\x12")
    assert pico.strip.wire[0] == 0x12
    machine.bitstream(pin, 0, (800, 1700, 1600, 900), b"\x12")
    assert pico.strip.wire[0] == 0xFF
