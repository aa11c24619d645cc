"""A fork meets a Pico's language, modules, flash and parts, on either runtime."""

import os
import subprocess
import sys
import warnings

import pytest

from picomind.board.settings import Settings
from picomind.text.errors import InputError
from picomind_sim import Simulator
from picomind_tools import pytest_plugin

MATCH = "match 1:\n    case 1:\n        pass\n"


@pytest.mark.parametrize(
    ("name", "lines", "lacking"),
    [
        ("main.py", "import dataclasses\n", "the module dataclasses"),
        ("main.py", "import termios\n", "the module termios"),
        ("main.py", MATCH, "that syntax"),
        ("picomind/text/errors.py", "from typing import Any\n", "the module typing"),
        ("picomind/ui/screens/audit.py", "import os.path\n", "the module os.path"),
        ("picomind/ui/screens/audit.py", "a = [*range(2), 3]\n", "that syntax"),
    ],
)
def test_what_a_pico_cannot_load_is_named_even_if_the_run_does_not_reach_it(
    fork, name, lines, lacking
):
    line = (fork.folder / name).read_text("utf-8").count("\n") + 1
    fork.change(name, "", lines)
    error = fork.fails("wait 0")
    assert "a Pico lacks " + lacking in error
    assert f"({name.removeprefix('picomind/')}, line {line})" in error


@pytest.mark.parametrize(
    ("module", "message"),
    [
        ("termios", "a Pico lacks the module termios"),
        ("network", "only a Pico W has network, and the simulator does not model it; import it in"),
        ("uasyncio", "a Pico has asyncio, and the simulator does not model it; import it in"),
    ],
)
def test_an_import_is_judged_when_it_runs(fork, runtime, module, message):
    fork.add(f"def late():\n    import {module}\ntry:\n    late()\nexcept ImportError:\n    late()")
    error = fork.fails("wait 0", *runtime)
    assert message in error and "(main.py, line " in error


def test_without_mpy_cross_imports_are_still_checked_and_syntax_is_not(fork):
    source = "import sys; sys.modules['mpy_cross'] = None; import picomind_sim"
    variables = os.environ | {"PYTHONPATH": str(fork.folder)}
    for lines, status in ((MATCH, 0), ("import enum\n", 1)):
        fork.change("main.py", "", lines)
        done = subprocess.run([sys.executable, "-c", source], env=variables, capture_output=True)
        assert done.returncode == status, done.stderr
    assert b"a Pico lacks the module enum" in done.stderr


COMMON = """
import sys, gc, ujson, utime, ustruct, uos, framebuf, micropython
if sys.platform != "rp2":
    raise RuntimeError("not a Pico")
picture = bytearray(8)
framebuf.FrameBuffer(picture, 8, 8, framebuf.MONO_VLSB).line(0, 0, 7, 7, 1)
gc.collect()
print(ujson.dumps(list(picture)), uos.uname().sysname)
try:
    1 // 0
except ZeroDivisionError as error:
    sys.print_exception(error)
"""


def test_the_platform_is_rp2_and_common_modules_work(fork, runtime):
    fork.add(COMMON)
    script = "expect output [1, 2, 4, 8, 16, 32, 64, 128] rp2\nexpect output ZeroDivisionError"
    fork.passes(script, *runtime)


@pytest.mark.parametrize(
    "lines",
    [
        "import gc\nassert gc.mem_free() > 0",
        "import uctypes",
        "import framebuf\nframebuf.FrameBuffer(bytearray(8), 8, 8, 0).ellipse(3, 3, 2, 2, 1)",
    ],
)
def test_what_only_micropython_has_names_that_runtime(fork, micropython_path, lines):
    fork.add(lines)
    assert "add --runtime micropython" in fork.fails("wait 0")
    fork.passes("wait 0", "--runtime", "micropython")


@pytest.mark.parametrize("name", ["core/rules.py", "board/settings.py", "game/options.py"])
def test_modules_that_the_command_line_needs_meet_a_pico_too(fork, name):
    lines = "import machine, time\nmachine.Pin(3, 1).on()\nprint('at', time.ticks_diff(5, 2))\n"
    fork.change("picomind/" + name, "", lines)
    fork.passes("expect pin 3 high\nexpect output at 3")


def test_a_module_beside_main_runs_as_firmware_and_is_not_forgotten(fork, runtime):
    (fork.folder / "lamp.py").write_text("import machine\nmachine.Pin(3, 1).on()\n", "utf-8")
    fork.add("import lamp")
    done = fork.passes("expect pin 3 high\nreboot\nexpect pin 3 high", *runtime)
    assert "flash does not send lamp" in done.stderr


SCORES = """
import os
with open("scores.txt", "a") as file:
    file.write("a")
open("{root}", "a").write("b")
if "logs" not in os.listdir():
    os.mkdir("logs")
with open("logs/../logs/last", "w") as file:
    print("é", file=file)
print("scores", open("/scores.txt").read(), open("logs/last").read(1), os.listdir("/logs"))
"""


def test_files_go_to_the_virtual_flash_which_a_reboot_and_the_state_keep(fork, runtime, tmp_path):
    root = "/picomind-test-scores.txt"
    fork.add(SCORES.format(root=root))
    work, state = tmp_path / "work", tmp_path / "state"
    work.mkdir()
    script = "expect output scores a é ['last']\nreboot\nexpect output scores aa é"
    for options in ((), ("--state", state)):
        fork.passes(script, *options, *runtime, cwd=work)
    fork.passes("expect output scores aaa é", "--state", state, *runtime, cwd=work)
    assert (state / root[1:]).read_text("utf-8") == "bbb"
    assert (state / "logs/last").read_text("utf-8") == "é\n"
    assert not list(work.iterdir()) and not os.path.exists(root)


def test_so_they_do_in_a_move_from_outside_whatever_was_imported_first(fork, tmp_path):
    opening = "        import os\n        os.mkdir('made')\n        open('made/it', 'w').close()\n"
    start = "        self._started = True\n"
    fork.change(
        "picomind/game/session.py",
        start,
        start + "        if self.game.positions:\n            note()\n",
    )
    fork.change("picomind/game/session.py", "", "import os\n\n\ndef note():\n" + opening[18:])
    source = """
from picomind.game import moves, session
from picomind_sim import Simulator
handheld = Simulator(77, state="state")
handheld.session.play(moves.REPLAY, handheld.session.game_id())
"""
    (tmp_path / "state").mkdir()
    variables = os.environ | {"PYTHONPATH": str(fork.folder)}
    subprocess.run([sys.executable, "-c", source], env=variables, cwd=tmp_path, check=True)
    assert (tmp_path / "state/made/it").exists() and not (tmp_path / "made").exists()


PARTS = """
import machine, micropython, neopixel, time
knob = machine.ADC(26)
link = machine.UART(0, 9600, tx=machine.Pin(0), rx=machine.Pin(1))
ring = neopixel.NeoPixel(machine.Pin(7), 4)
first, second = (machine.Pin(pin, machine.Pin.IN, machine.Pin.PULL_UP) for pin in (2, 3))
def turned(direction):
    print("turned", "right" if direction else "left")
first.irq(lambda pin: micropython.schedule(turned, second.value()), first.IRQ_FALLING, hard=True)
print("cause", machine.reset_cause(), "at", time.localtime()[:5], machine.RTC().datetime()[3])
print("chip", round(27 - (machine.ADC(4).read_u16() * 3.3 / 65535 - 0.706) / 0.001721))
step = device.step
def with_parts():
    step()
    ring[1] = (knob.read_u16() >> 8, 0, 9)
    ring.write()
    if line := link.readline():
        link.write(b"got " + line)
        print("it is", time.localtime()[:5])
        if line == b"reset\\n":
            machine.reset()
device.step = with_parts
"""
DRIVING = """
expect output cause 1 at (2021, 1, 1, 0, 0) 4
expect output chip 27
expect pixel 7 1 0 0 9
expect pixel GP7 0 off
pin 26 1.65 V
expect pixel 7 1 128 0 9
pin GP26 high
expect pixel 7 1 255 0 9
pin 2 low
expect output turned right
pin 2 free
at 1000 pin 3 low
at 1002 pin 2 low
expect output turned left
clock 2026-12-24 18:30
uart 0 Hello#world  # a comment
expect uart 0 "got Hello"
expect uart 0 hex 23 77
expect pin 24 1
unplug
expect pin 24 0
plug
expect output it is (2026, 12, 24, 18, 30)
uart 0 hex 7e ff 0a  # a comment
expect uart 0 hex 7eff0a
guess 0011
uart 0 reset
expect output cause 3 at (2021, 1, 1, 0, 0)
expect turns 1
"""


def test_what_makers_add_runs_and_a_script_drives_it(fork, runtime):
    fork.add(PARTS)
    assert fork.passes(DRIVING, *runtime).stderr == ""


def test_what_a_uart_sent_once_meets_one_expectation(fork):
    fork.add(PARTS)
    error = fork.fails("uart 0 hello\nexpect uart 0 hello\nexpect uart 0 hello")
    assert "line 3: expected UART 0 to send b'hello', found b'\\n'" in error


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("from machine import SoftI2C", "ImportError: machine.SoftI2C: a Pico lacks that, or the"),
        ("import machine\nmachine.I2C(0).readfrom(104, 1)", "nothing answers at that I2C address"),
    ],
)
def test_a_part_that_is_not_modelled_says_so(fork, runtime, lines, message):
    fork.add(lines)
    assert message in fork.fails("wait 0", *runtime)


def test_the_log_has_what_a_fork_printed_even_if_the_run_fails(fork, tmp_path):
    fork.add("print('my own line')")
    fork.fails("expect turns 1", "--log", tmp_path / "log.txt")
    assert (tmp_path / "log.txt").read_text("utf-8").startswith("my own line\n")


def test_a_level_that_is_no_level_is_refused():
    with pytest.raises(InputError, match="0, 1 or None, not 'low'"):
        Simulator().set_pin(2, "low")


@pytest.mark.parametrize(
    ("script", "status", "message"),
    [
        ("pin 30 low", 2, "the pin is a number from 0 to 29"),
        ("pin 26 5 V", 2, "0 V to 3.3 V, not '5v'"),
        ("pin 26 2", 2, "high, low, free"),
        ("pin 26 1.65", 2, "write volts with their V"),
        ("expect pixel 16 0 red", 2, "then on, off or 3 bytes"),
        ("pin", 2, "the pin is a number"),
        ("at 5 pin 2", 2, "high, low, free"),
        ("uart 2 hello", 2, "the UART is a number from 0 to 1"),
        ("uart 0", 2, "then text, or hex"),
        ("uart 0 hex 7", 2, "two hexadecimal digits"),
        ("uart 1 hello", 2, "has not set up UART 1"),
        ("clock 24/12/2026", 2, "the year first"),
        ("clock 2026-02-30", 2, "no day 30"),
        ("reboot now", 2, "or watchdog"),
        ("expect pixel 7 0 on", 2, "no NeoPixel on GP7"),
        ("expect pixel 16 79 on", 1, "expected pixel on, found off (LED 79)"),
        ("expect uart 0 hello", 1, "expected UART 0 to send b'hello', found b''"),
    ],
)
def test_faults_in_those_steps_are_named(cli, script, status, message):
    result = cli("run", "-", stdin=script)
    assert result.status == status and message in result.err


WATCHED = """
import machine
print("cause", machine.reset_cause())
dog, switch = machine.WDT(timeout=2000), machine.Pin(2, machine.Pin.IN)
step = device.step
def watched():
    if not switch.value():
        dog.feed()
    step()
device.step = watched
"""


def test_a_fed_watchdog_is_quiet_even_in_sleep_and_a_starved_one_fails_the_run(fork, runtime):
    fork.add(WATCHED)
    script = "setting sleep_seconds = 5\nwait 12000\nreboot watchdog\nexpect output cause 3\n"
    error = fork.fails(script + "pin 2 high\nwait 1800\nwait 200", *runtime)
    assert "line 7: the firmware starved its watchdog" in error and "every 2000 ms" in error


def test_a_starved_watchdog_resets_the_board_and_the_game_goes_on():
    from picomind_sim.pico.stand_ins import machine

    simulator = Simulator(live=True)
    simulator.guess("0011")
    machine.WDT(timeout=500)
    device = simulator._device
    simulator.wait(600)
    assert simulator._device is not device and machine.reset_cause() == machine.WDT_RESET
    assert len(simulator.history) == 1 and "starved its watchdog" in simulator.warnings[0]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("machine.reset()", "resets the board again and again"),
        ("machine.WDT(timeout=100); time.sleep(1)", "at least every 100 ms, at power-on too"),
    ],
)
def test_a_board_that_never_gets_past_a_reset_fails(fork, lines, message):
    fork.add("import machine, time\n" + lines)
    assert message in fork.fails("wait 0")


SLEEPY = """
import time
step = device.step
def sleepy():
    step()
    time.sleep_ms(300)
device.step = sleepy
"""


def test_a_stall_is_named_whether_or_not_a_press_is_lost(fork, runtime):
    fork.add(SLEEPY)
    stall = "the firmware stalled for 300 ms in one tick, long enough to lose a press"
    assert stall in fork.fails("guess 0011\nexpect clue 2 0", "--secret", "2031", *runtime)
    assert stall in fork.passes("type 0011", *runtime).stderr


def test_neither_an_erase_nor_sleep_is_a_stall_and_pytest_hears_of_one_that_is(monkeypatch):
    simulator = Simulator(erase_ms=400)
    simulator.guess("0011")
    simulator.app.idle_ms = 300_000
    simulator.wait(500)
    assert simulator.view()["asleep"] and simulator.warnings == []
    fixture = pytest_plugin.handheld.__wrapped__()
    simulator = next(fixture)
    monkeypatch.setattr(simulator._device, "rest", lambda: simulator._pico.advance(60))
    simulator.tick()
    with warnings.catch_warnings(record=True) as heard:
        list(fixture)
    assert "stalled for 60 ms" in str(heard[0].message)


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_the_signal_that_ends_micropython_is_named(cli, tmp_path, monkeypatch):
    (tmp_path / "micropython").write_text("#!/bin/sh\nkill -SEGV $$\n", "utf-8")
    (tmp_path / "micropython").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    result = cli("run", "-", "--runtime", "micropython", stdin="wait 0")
    assert result.status == 1 and "MicroPython was ended by SIGSEGV" in result.err


def test_a_simulator_leaves_its_settings_as_they_were():
    settings = Settings()
    before = repr(vars(settings))
    assert Simulator(settings=settings, guided=True, layout="panel").shape["rows"] == 8
    assert repr(vars(settings)) == before


def test_the_lights_can_be_read_at_every_tick_of_a_change_of_rules():
    simulator = Simulator()
    seen = []
    simulator.on_tick = lambda: seen.append((simulator.marks[0][0], simulator.lights[0][0]))
    for line in ("set letters 5", "stuvw", "set game classic", "set letters 5"):
        simulator.type(line)
    assert {name for name, _ in seen} - {"off", "waiting"} == {"red", "a", "s"}
