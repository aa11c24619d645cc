"""Plays a whole script and reports on it, in plain data, on either runtime."""

import json
import sys
from binascii import hexlify

from picomind.core.errors import InputError
from picomind_sim._portable.launch import launch
from picomind_sim._portable.script import Unmet, parse_script, play_step
from picomind_sim._portable.simulator import Simulator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_FRAMES = 3000


class _Recorder:
    """Keeps `[time in ms, hex of the rows of LEDs, caption]` whenever the last two change."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._seen = (-1, "")
        self.frames: list[list[Any]] = []

    def record(self) -> None:
        simulator = self._simulator
        caption = simulator.caption or self._seen[1]
        if self._seen == (simulator.frames, caption):
            return
        self._seen = (simulator.frames, caption)
        if len(self.frames) == MAX_FRAMES:
            raise InputError("the film is over the limit of %d frames; shorten it" % MAX_FRAMES)
        picture = bytes(byte for row in simulator.grid for led in row for byte in led)
        self.frames.append([simulator.now_ms, hexlify(picture).decode(), caption])


def run_job(job: "dict[str, Any]") -> "dict[str, Any]":
    """`job` has `launch`, `script` and `film`. The report's `status` is an exit status."""
    report: dict[str, Any] = {"status": 0, "error": "", "warnings": []}
    place = ""
    simulator = None
    try:
        steps = parse_script(job["script"])
        simulator, commit = launch(job["launch"])
        recorder = _Recorder(simulator)
        if job["film"]:
            simulator.on_tick = recorder.record
        simulator.settle()
        for line, verb, argument in steps:
            place = "line %d: " % line
            warning = play_step(simulator, verb, argument)
            if warning:
                report["warnings"].append(place + warning)
    except Unmet as error:
        report.update({"status": 1, "error": place + str(error)})
    except InputError as error:
        return {"status": 2, "error": place + str(error), "warnings": []}
    except RuntimeError as error:
        if simulator:
            commit()  # for the crash log
        return {"status": 1, "error": place + str(error), "warnings": []}
    assert simulator is not None
    recorder.record()
    notes = [line[6:] for line in simulator.output.split("\n") if line.startswith("Note: ")]
    report["warnings"] = notes + report["warnings"]
    report["frames"] = recorder.frames
    report["shape"] = [len(simulator.grid), len(simulator.grid[0])]
    report["result"] = {
        "outcome": simulator.outcome,
        "history": simulator.history,
        "pending": simulator.pending,
        "leds": simulator.leds,
        "caption": simulator.caption,
        "elapsed_ms": simulator.now_ms,
    }
    simulator.close()
    if not commit():
        report["warnings"].append("The storage is full or read-only, so play is not saved.")
    return report


def main() -> None:
    """Take the job from standard input, and print the report."""
    print(json.dumps(run_job(json.loads(sys.stdin.read()))))
