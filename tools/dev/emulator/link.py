"""The process that runs the chip: `main.js`, on Node."""

import json
import shutil
import subprocess
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any

from picomind_tools.io.errors import Failure

_FOLDER = Path(__file__).parent
_QUESTIONS = ("i2c_connect", "i2c_read")


class EmulatorError(Failure):
    """The emulated Pico raised an exception, or did not do in time what was awaited."""


def _end(process: "subprocess.Popen[str]") -> None:
    with process:
        process.kill()


class Link:
    """While a request is carried out, `on_event` gets each event's name and values."""

    def __init__(self, on_event: Callable[..., Any]) -> None:
        node = shutil.which("node")
        if not (node and (_FOLDER / "node_modules").is_dir()):
            raise Failure("the emulated Pico needs Node.js and rp2350js; run make emulator")
        self.on_ns = 0.0
        """The time since power-on."""
        self._on_event = on_event
        self._process: Any = subprocess.Popen(
            [node, _FOLDER / "main.js"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        weakref.finalize(self, _end, self._process)
        self._result()

    def request(self, *request: object) -> Any:
        self._send(request)
        return self._result()

    def _send(self, value: object) -> None:
        print(json.dumps(value), file=self._process.stdin, flush=True)

    def _result(self) -> Any:
        for line in self._process.stdout:
            name, self.on_ns, *values = json.loads(line)
            if name == "done":
                return values[0]
            answer = self._on_event(name, *values)
            if name in _QUESTIONS:
                self._send(answer)
        raise EmulatorError("the emulator has stopped; its reason is above")
