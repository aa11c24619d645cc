"""`run` fails where a Pico would, and plays a fork's own firmware."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from picomind_tools.commands.firmware_choice import firmware_in_use

BUZZER = """
import machine
import time

_horn = machine.PWM(machine.Pin(20))
_lamp = machine.Pin("LED", machine.Pin.OUT, value=1)


def sound(happened):
    if happened & cues.REFUSAL:
        print("honk at", time.ticks_ms() > 0)
        _horn.freq(440)
        _horn.duty_u16(32768)
    elif happened & cues.CLUE:
        _horn.duty_u16(0)
"""
HONKS = """
expect pin led high
type undo
expect cue refusal
expect pin 20 440 Hz
expect output honk at True
guess 0011
expect pin 20 low
expect pin 20 changed
reboot
expect pin LED high
"""
HARD_TIMER = """import machine
machine.Timer(period=50, hard=True, callback=lambda timer: [timer] * 50)
device.run()"""
TIDY = """import machine
machine.Pin(14).irq(lambda pin: print("beep"))
try:
    device.run()
finally:
    machine.Pin(22, machine.Pin.OUT).on()"""


@pytest.mark.parametrize(
    "name", ["main.py", "picomind/board/pico.py", "picomind/app.py", "picomind/core/rules.py"]
)
def test_a_syntax_error_fails_the_run_and_its_file_is_named(fork, runtime, name):
    fork.change(name, "", "\ndef (\n")
    error = fork.fails("guess 0011", *runtime)
    assert "SyntaxError" in error and Path(name).name in error


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("device.run()", "", "main.py ended without device.run()"),
        ("device.run()", "while True:\n    device.step()", "a loop of its own"),
        ("device = ", "import machine\nmachine.DAC(25)\ndevice = ", "(main.py, line 7)"),
    ],
)
def test_a_main_that_would_not_play_fails(fork, runtime, old, new, message):
    fork.change("main.py", old, new)
    assert message in fork.fails("wait 0", *runtime)


@pytest.mark.parametrize(
    ("name", "old", "step"),
    [
        ("picomind/ui/screens/guess.py", "return self.submit(", "line 2: press ok"),
        ("picomind/board/pico.py", "self._usb_frame = -1", "power-on"),
    ],
)
@pytest.mark.long
def test_a_step_that_never_ends_is_named(fork, runtime, name, old, step):
    indent = " " * (12 if "return" in old else 8)
    fork.change(name, old, f"while True: pass\n{indent}{old}")
    error = fork.fails("press up\npress ok", "--timeout", "3", *runtime)
    assert f"{step} did not end within 3 s" in error


@pytest.mark.long
def test_thinking_that_never_ends_is_named_too(fork):
    fork.change("picomind/game/game.py", "done = self.adviser.step()", "done = False")
    assert "line 1: hold ok 800 did not end" in fork.fails("hold ok", "--timeout", "3")


def test_a_fork_drives_pins_of_its_own_and_a_script_reads_them(fork, runtime):
    fork.change("picomind/app.py", "\nclass App:", BUZZER + "\n\nclass App:")
    fork.change("picomind/app.py", "self._unsaved |=", "sound(happened); self._unsaved |=")
    done = fork.run(HONKS, "--json", *runtime)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["firmware"] == str(fork.folder.resolve())
    assert "expected pin 20 pwm, found low, unchanged" in fork.fails("expect pin 20 pwm", *runtime)


def test_a_driver_that_swaps_colours_does_not_pass_for_red(fork):
    fork.change("picomind/board/outputs/wire.py", '"RGB"', '"GRB"')
    assert "expected led red, found 0,36,0" in fork.fails("expect led 1 red")


def test_the_output_says_which_firmware_ran(fork, cli):
    command = [sys.executable, "-m", "picomind_tools", "run", "-", "--firmware", fork.folder]
    done = subprocess.run(command, input="wait 0", capture_output=True, encoding="utf-8")
    assert f"in {fork.folder.resolve()}\n" in done.stdout
    assert f"in {firmware_in_use()}\n" in cli("run", "-", stdin="wait 0").out
    result = cli("run", "-", "--firmware", fork.folder.parent, stdin="wait 0")
    assert result.status == 2 and "holds no firmware" in result.err


def test_pytest_runs_the_fork_that_its_path_names(fork):
    fork.change("main.py", "device.run()", "import machine\nmachine.Pin(3, 1).on()\ndevice.run()")
    test = fork.folder / "test_mine.py"
    test.write_text("def test_lamp(handheld):\n    assert handheld.pin(3)['level'] == 1\n", "utf-8")
    command = [sys.executable, "-m", "pytest", "--picomind-firmware", ".", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=fork.folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
    assert f"picomind firmware: {fork.folder.resolve()}" in done.stdout
    assert subprocess.run([*command, "-n", "1"], cwd=fork.folder).returncode == 0
    mistyped = [*command, "--picomind-firmware", "my-frok/firmware"]
    done = subprocess.run(mistyped, cwd=fork.folder, capture_output=True, encoding="utf-8")
    assert done.returncode != 0 and "my-frok/firmware holds no firmware" in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "script", "message"),
    [
        ("self._unsaved |=", "1 / 0; self._unsaved |=", "press up", "(app.py, line "),
        ("self._shown = -1", "hardware.pwm(16)", "expect led 0 red", "found 8,8,8"),
        ("self._shown = -1", "import dht", "wait 0", "does not model it"),
    ],
)
def test_a_fault_in_play_is_placed(fork, runtime, old, new, script, message):
    fork.change("picomind/app.py", old, new if old in new else f"{old}; {new}")
    assert message in fork.fails(script, *runtime)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("main.py", "device.run()", HARD_TIMER),
        (
            "picomind/game/codemaker.py",
            ".candidates.classes\n",
            ".candidates.classes; [1]\n",
        ),
    ],
)
def test_what_may_not_allocate_on_a_pico_may_not_here(fork, micropython_path, name, old, new):
    fork.change(name, old, new)
    assert "MemoryError" in fork.fails("guess 0011", "--runtime", "micropython")


def test_a_handler_prints_to_the_port_and_clean_up_waits_for_the_end(fork, runtime):
    fork.change("main.py", "device.run()", TIDY)
    done = fork.run("expect pin 22 low\npress ok\nexpect output beep", "--json", *runtime)
    assert done.returncode == 0 and json.loads(done.stdout), done.stderr


def test_a_board_without_its_catalogue_still_plays(fork, runtime):
    (fork.folder / "picomind/text/catalogues/en.txt").unlink()
    done = fork.passes("guess 0011\nguess 2035\nexpect solved", "--secret", "2035", *runtime)
    assert "en.txt is missing" in done.stderr
