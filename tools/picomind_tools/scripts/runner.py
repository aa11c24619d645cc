"""Takes a script through a job on either runtime, and keeps what grows: its output and frames."""

import contextlib
import dataclasses
from collections.abc import Callable, Iterator
from typing import Any

from picomind.text.errors import InputError
from picomind_tools.io.errors import Failure
from picomind_tools.io.watchdog import TimedOut, Watchdog

MAX_FRAMES = 3000
PICO_HEAP_KB = 240
TIMEOUT_SECONDS = 25
_NO_MICROPYTHON = "there is no micropython on PATH; install conda-forge's, or run make test"
_MOST_LINES = 300  # a step that prints is alive, but none has more to say than this
_OF_HISTORY = ("guess", "exact", "misplaced", "marks")

Request = list[Any]


@dataclasses.dataclass(frozen=True)
class Runtime:
    micropython: bool = False
    timeout: float = TIMEOUT_SECONDS
    heap_kb: int = PICO_HEAP_KB


@dataclasses.dataclass
class Report:
    """`status` is an exit status. After a failed `expect` there is still a `result`."""

    status: int = 0
    error: str = ""
    warnings: list[str] = dataclasses.field(default_factory=list)
    frames: list[list[Any]] = dataclasses.field(default_factory=list)
    result: dict[str, Any] = dataclasses.field(default_factory=dict)
    rows: list[dict[str, Any]] = dataclasses.field(default_factory=list)
    """The game's, as a view has them."""
    output: str = ""


class _Run:
    def __init__(self, runtime: Runtime) -> None:
        self.report = Report()
        self._runtime = runtime
        self._watchdog = Watchdog(runtime.timeout)
        self._output: list[str] = []
        self._sounds: list[dict[str, int]] = []
        self._shown_rows: list[dict[str, Any]] = []
        self._of_firmware: list[str] = []
        """What would go badly on a Pico, and so may be the cause of a failure."""
        self._of_steps: list[str] = []
        self._lines = 0
        self._screen: dict[int, bytes] = {}
        """The lines of a colour screen."""
        self._done: list[Any] = []
        self._doing = "power-on"

    def _hear(self, event: list[Any]) -> None:
        kind, *values = event
        if kind == "output":
            self._output.append(values[0])
            if "\n" in values[0] and self._lines < _MOST_LINES:
                self._lines += 1
                self._watchdog.feed()
        elif kind == "line":
            self._screen[values[0]] = bytes.fromhex(values[1])
        elif kind == "frame":
            if len(self.report.frames) == MAX_FRAMES:
                raise InputError(f"the film is over the limit of {MAX_FRAMES} frames; shorten it")
            self.report.frames.append([*values[0][:3], values[0][3] or dict(self._screen)])
        elif kind == "row":
            self.report.rows.append(values[0])
        elif kind == "shown row":
            self._shown_rows.append(values[0])
        elif kind == "sound":
            self._sounds.append(values[0])
        elif kind == "warnings":
            self._of_firmware = values[0]
        elif kind == "done":
            self._done = values
        else:
            self._watchdog.feed()

    @contextlib.contextmanager
    def _job(self, plan: dict[str, Any]) -> Iterator[Callable[[Request], None]]:
        if not self._runtime.micropython:
            from picomind_sim.script.job import Job

            yield Job(self._hear).answer
            return
        from picomind_sim.desktop.micropython import RemoteJob, find_micropython

        executable = find_micropython()
        if executable is None:
            raise Failure(_NO_MICROPYTHON)
        job = RemoteJob(executable, self._runtime.heap_kb, plan["files"], self._hear)
        self._watchdog.on_timeout = job.stop
        with contextlib.closing(job):
            yield job.answer

    def _ask(self, answer: Callable[[Request], None], *request: Any) -> list[Any]:
        self._watchdog.feed()
        self._lines = 0
        answer(list(request))
        return self._done

    def _step(self, answer: Callable[[Request], None], verb: str, argument: str) -> tuple[int, str]:
        from picomind_sim.script.expectations import Unmet, expect_text
        from picomind_sim.script.job import UNMET

        fact, _, text = argument.partition(" ")
        if (verb, fact) != ("expect", "output"):
            status, message, _ = self._ask(answer, verb, argument)
            return status, message
        output = "".join(self._output)
        try:
            expect_text(fact, output, text, output.rstrip().rpartition("\n")[2])
        except Unmet as error:
            return UNMET, str(error)
        return 0, ""

    def _play(self, plan: dict[str, Any], script: str, film: bool) -> None:
        from picomind_sim.script.job import UNMET
        from picomind_sim.script.steps import parse_script, take_head
        from picomind_tools.scripts.names import misspelling

        report = self.report
        steps = parse_script(script)
        plan = take_head(steps, plan) | {"heap_kb": self._runtime.heap_kb}
        with self._job(plan) as answer:
            report.status, report.error, _ = self._ask(answer, "launch", plan, film)
            for line, verb, argument in steps:
                if report.status:
                    break
                self._doing = f"line {line}: {verb} {argument}".strip()
                report.status, message = self._step(answer, verb, argument)
                if report.status == UNMET and verb == "expect" and (typo := misspelling(argument)):
                    report.status, message = 2, typo
                if report.status:
                    report.error = f"line {line}: {message}"
                elif message:
                    self._of_steps.append(f"line {line}: {message}")
            if report.status in (0, UNMET):
                status, message, result = self._ask(answer, "report", not report.status)
                report.status = status or min(report.status, 1)
                report.error = report.error or (message if status else "")
                if result:
                    report.result = self._completed(result)
                lines = "".join(self._output).split("\n")
                notes = [line.removeprefix("Note: ") for line in lines if line.startswith("Note: ")]
                report.warnings = [*notes, *self._of_steps, *filter(None, [message])]

    def _completed(self, result: dict[str, Any]) -> dict[str, Any]:
        """With what has come piece by piece."""
        history = [{key: row[key] for key in _OF_HISTORY if key in row} for row in self.report.rows]
        view = result["view"] | {"rows": self._shown_rows}
        head = {"outcome": result["outcome"], "history": history}
        return head | result | {"sounds": self._sounds, "view": view}

    def play(self, plan: dict[str, Any], script: str, film: bool) -> Report:
        report = self._outcome(plan, script, film)
        report.output = "".join(self._output)
        report.warnings += self._of_firmware
        if report.status:
            report.error = "; also, ".join([report.error, *self._of_steps[:1], *self._of_firmware])
        return report

    def _outcome(self, plan: dict[str, Any], script: str, film: bool) -> Report:
        try:
            with self._watchdog:
                self._play(plan, script, film)
        except TimedOut:
            limit = f"did not end within {self._runtime.timeout:g} s"
            return Report(1, f"{self._doing[:80]} {limit}; mend the firmware, or raise --timeout")
        except InputError as error:
            return Report(2, str(error))
        except Failure as error:
            return Report(1, str(error))
        return self.report


def run_script(plan: dict[str, Any], script: str, film: bool, runtime: Runtime) -> Report:
    return _Run(runtime).play(plan, script, film)
