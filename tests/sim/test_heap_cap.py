"""On MicroPython a fork has the room that a Pico would leave it, wherever it is run."""

import os

import pytest

from forks import Fork

SCRIPT = "type set game words-6\nexpect caption 6 letters\ntype stream\ntype hint"
ON_MICROPYTHON = ("--runtime", "micropython")


@pytest.mark.parametrize("name", ["main.py", "picomind/app.py", "picomind/ui/screens/guess.py"])
def test_more_memory_than_a_pico_has_fails(fork, micropython_path, name):
    fork.change(name, "from picomind", "hoard = bytearray(600000)\nfrom picomind")
    assert "MemoryError" in fork.fails("guess 0011", *ON_MICROPYTHON)
    fork.passes("guess 0011", *ON_MICROPYTHON, "--heap", "1000")


@pytest.mark.parametrize(("kilobytes", "status"), [(48, 0), (76, 1)])
def test_the_capped_heap_leaves_the_room_that_a_pico_does(
    fork, micropython_path, kilobytes, status
):
    """If this fails, calibrate `_DESKTOP_BYTES` again."""
    hoard = f"hoard = [bytearray(4096) for _ in range({kilobytes // 4})]\n"
    fork.change("main.py", "from picomind", hoard + "from picomind")
    assert fork.run(SCRIPT, *ON_MICROPYTHON).returncode == status


def test_reboots_use_up_no_room(fork, micropython_path):
    fork.change("main.py", "from picomind", "hoard = bytearray(40 * 1024)\nfrom picomind")
    fork.passes("type 0011\nexpect playing\ntype undo\nreboot\n" * 30, *ON_MICROPYTHON)


def test_the_room_is_the_same_to_the_byte_wherever_the_fork_lies(micropython_path, tmp_path):
    """The heap holds each module's path, and MicroPython would import from the working folder."""
    rooms = []
    for name in ("a", "a long name " * 20):
        fork = Fork(tmp_path / name / "firmware")
        fork.add("import gc\ngc.collect()\nprint('Note: room', gc.mem_free())")
        work = tmp_path / name / "work"
        (work / "picomind").mkdir(parents=True)
        (work / "picomind/__init__.py").write_text("raise ImportError('another install')", "utf-8")
        variables = os.environ | {"MICROPYPATH": str(work), "TMPDIR": str(work), "OTHER": name * 50}
        options = (*ON_MICROPYTHON, "--state", work / "state")
        rooms.append(fork.passes(SCRIPT, *options, cwd=work, env=variables).stderr)
    assert rooms[0] == rooms[1] and "room" in rooms[0]


def test_nor_do_resets_from_within_a_tick(fork, micropython_path):
    fork.add("import machine\nmachine.Pin(2, machine.Pin.IN).irq(lambda pin: machine.reset())")
    script = "".join(f"guess 0{turn}11\npin 2 {turn + 1 & 1}\n" for turn in range(6))
    fork.passes(script + "expect turns 6", "--secret", "5555", *ON_MICROPYTHON)


def test_a_small_heap_gives_a_screens_code_back_on_either_runtime(fork, runtime, tmp_path):
    fork.change("picomind/ui/screens/home.py", "", "print('Home loaded')\n")
    loads = []
    for heap in (240, 200):
        options = ("--heap", heap, "--log", tmp_path / "log")
        fork.passes("hold back\npress back\n" * 3, *options, *runtime)
        loads.append((tmp_path / "log").read_text("utf-8").count("Home loaded"))
    assert loads[0] <= 1 and loads[1] == 3


def test_a_button_that_is_down_at_power_on_starts_the_self_test(fork, runtime):
    script = "at 500 push up\nwait 200\nreboot\nexpect screen self_test"
    assert "self_test" in fork.passes(script, "--heap", 200, *runtime).stdout
