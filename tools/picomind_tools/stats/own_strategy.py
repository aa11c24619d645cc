"""`--strategy mine.py`: a person's file that defines `guess`, with or without the candidates."""

import contextlib
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FrameType, ModuleType

from picomind.breakers import _OWN
from picomind.breakers.base import CANONICAL
from picomind.breakers.function import Function, position, takes_candidates
from picomind.core.codes import NO_CODE
from picomind.text.errors import InputError
from picomind_tools.io.errors import StrategyFault, read_input
from picomind_tools.io.watchdog import TimedOut, Watchdog

PATIENCE_SECONDS = 30
_MAX_BYTES = 1 << 20


def _line_in(path: str, error: BaseException) -> int | None:
    if isinstance(error, SyntaxError) and error.filename == path:
        return error.lineno
    frames = traceback.walk_tb(error.__traceback__)
    return [0, *(line for frame, line in frames if frame.f_code.co_filename == path)][-1]


@contextlib.contextmanager
def _watched(path: str, when: Callable[[], str], first_line: int = 1) -> Iterator[None]:
    """What the file prints goes to standard error, so that results stay clean."""
    try:
        with Watchdog(PATIENCE_SECONDS), contextlib.redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit, TimedOut) as error:
        reason = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
        if isinstance(error, TimedOut):
            reason = f"no answer within {PATIENCE_SECONDS} s"
        line = _line_in(path, error) or first_line
        raise StrategyFault(f"{path}, line {line}: {reason[:200]}, {when()}") from None


class _FromFile(Function):
    path: str
    goes_on = False
    """Whether a fault is only a notice, after which the first candidate is played."""
    _frame: FrameType | None = None

    def new_game(self, seed: int = CANONICAL, opening: int = NO_CODE) -> None:
        super().new_game(seed, opening)
        if seed != CANONICAL:
            random.seed(seed)

    def _first_line(self) -> int:
        return int(getattr(getattr(self.function, "__code__", None), "co_firstlineno", 1))

    def _note_frame(self, frame: FrameType, *_: object) -> None:
        """Once it has returned, its frame still knows the line."""
        if frame.f_code.co_filename == self.path:
            self._frame = frame
            sys.setprofile(None)

    def ask(self, *arguments: object) -> object:
        with _watched(self.path, lambda: position(self._rows), self._first_line()):
            sys.setprofile(self._note_frame)
            try:
                return self.function(*arguments)
            finally:
                sys.setprofile(None)

    def fault(self, reason: str) -> BaseException:
        line = self._frame.f_lineno if self._frame else self._first_line()
        return StrategyFault(f"{self.path}, line {line}: guess {reason}, {position(self._rows)}")

    def search(self) -> bool:
        try:
            return super().search()
        except StrategyFault as fault:
            if not self.goes_on:
                raise
            self.notice = f"{fault}; playing the first code that fits"
            self.guess = self.first_fitting()
            return True


def load_strategy(path: str, goes_on: bool = False) -> None:
    """Make its path the name of a strategy. It may import the files beside it."""
    if path in _OWN:
        return
    source = read_input(Path(path), "strategy", _MAX_BYTES)
    module = sys.modules["picomind_strategy"] = ModuleType("picomind_strategy")
    module.__file__ = path
    sys.path.append(str(Path(path).resolve().parent))
    with _watched(path, lambda: "while loading"):
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    function = getattr(module, "guess", None)
    if not callable(function):
        raise InputError(f"{path} has no function guess; define guess(history, candidates)")
    members = {"path": path, "function": staticmethod(function), "goes_on": goes_on}
    members["lists"] = takes_candidates(function)
    _OWN[path] = type("Strategy", (_FromFile,), members)
