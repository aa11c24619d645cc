"""Ends work that has made no progress for too long."""

import threading
import time
from collections.abc import Callable

_LOOK_SECONDS = 0.25


class TimedOut(BaseException):
    """Not an Exception, which the firmware would catch and recover from."""


def _interrupt(thread: int) -> None:
    import ctypes

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(TimedOut))


class Watchdog:
    """In its `with` block, raises TimedOut unless `feed` is called every so many seconds."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.on_timeout: Callable[[], None] = lambda: None
        """For work that waits in a system call, which the exception cannot reach."""
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._watch, args=(threading.get_ident(),))

    def feed(self) -> None:
        self._deadline = time.monotonic() + self.seconds

    def _watch(self, worker: int) -> None:
        while not self._over.wait(_LOOK_SECONDS):
            if time.monotonic() > self._deadline:
                _interrupt(worker)
                self.on_timeout()

    def __enter__(self) -> "Watchdog":
        self.feed()
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._over.set()
        self._thread.join()
