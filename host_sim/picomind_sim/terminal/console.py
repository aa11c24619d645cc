"""The device's serial console on standard input and output."""

import contextlib
import getpass
import importlib
import sys
from collections.abc import Callable, Iterator

from picomind.text.errors import InputError
from picomind_sim import Simulator

_RECOVERY_SECONDS = 8  # from three crashes in a row
_FLAGS = 3  # where a terminal's attributes have its echo
_HOLDING_OK = {"contradiction": "secret and your code", "ending": "new"}
_GREETING = """picomind console. Type a guess as colours: red red green green.
Type a clue as two numbers, in place and then misplaced: 1 2.
Where it says to press ok, type ok. For the colours and the commands, type help."""


def _hidden_input(prompt: str) -> str:
    """On a Unix terminal, `getpass` would throw away the lines that have been pasted ahead."""
    if sys.platform == "win32":
        return getpass.getpass(prompt)
    import readline
    import termios

    usual = termios.tcgetattr(sys.stdin)
    silent = [*usual[:_FLAGS], usual[_FLAGS] & ~termios.ECHO, *usual[_FLAGS + 1 :]]
    termios.tcsetattr(sys.stdin, termios.TCSANOW, silent)
    readline.set_auto_history(False)
    try:
        return input(prompt)
    finally:
        readline.set_auto_history(True)
        termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
        print()


def _asked(simulator: Simulator) -> Iterator[str]:
    with contextlib.suppress(ImportError):  # Windows edits lines without it
        importlib.import_module("readline")
    try:
        while True:
            yield _hidden_input("(hidden) > ") if simulator.view()["hides_typing"] else input("> ")
    except (EOFError, KeyboardInterrupt):
        print()


def run_console(simulator: Simulator, piped: Callable[[], Iterator[str]]) -> None:
    """Until `quit` or the end of input."""

    def exchange(line: str | None) -> None:
        """A person is asked before a game is left. A file has said what it wants."""
        data = b"" if line is None else line.encode(errors="replace") + b"\n"
        if data and not sys.stdin.isatty():
            simulator.type(data[:-1].decode())
        else:
            simulator.send(data)
            simulator.settle()
        for _ in range(_RECOVERY_SECONDS):
            if simulator.view()["screen"] == "crash":
                simulator.wait(1000)
        if simulator.view()["screen"] == "chapter":  # which waits for a press
            simulator.type("")
        print(simulator.read(), end="", flush=True)
        view = simulator.view()
        if view["screen"] == "crash":
            raise InputError("the firmware keeps crashing; see picomind-crash.log")
        if view["screen"] in _HOLDING_OK and any("hold ok" in keys for keys, _ in view["keys"]):
            print(f"(In place of holding ok, type {_HOLDING_OK[view['screen']]}.)", flush=True)
        if view["screen"] == "clue" and not view["rows"]:
            print("(In place of lights, type the two numbers, such as 1 2.)", flush=True)

    if sys.stdin.isatty():
        print(_GREETING)
    exchange(None)
    # A person's empty line asks for the prompt again; a file's means nothing.
    for line in _asked(simulator) if sys.stdin.isatty() else filter(str.strip, piped()):
        exchange(line)
        if not simulator.running:
            return
