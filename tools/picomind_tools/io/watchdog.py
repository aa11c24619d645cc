"""Ends work in the main thread that has made no progress for too long."""

import _thread
import signal
import threading
import time
from collections.abc import Callable

_LOOK_SECONDS = 0.25


class TimedOut(BaseException):
    """Not an Exception, which the firmware would catch and recover from."""


class Watchdog:
    """In its `with` block, raises TimedOut unless `feed` is called every so many seconds."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.on_timeout: Callable[[], None] = lambda: None
        """For work that waits in a system call, which the exception cannot reach."""
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._watch)

    def feed(self) -> None:
        self._deadline = time.monotonic() + self.seconds

    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline

    def _interrupt(self, *signal_and_frame: object) -> None:
        raise TimedOut if self._is_late() else KeyboardInterrupt

    def _watch(self) -> None:
        while not self._over.wait(_LOOK_SECONDS):
            if self._is_late():
                _thread.interrupt_main()
                self.on_timeout()

    def __enter__(self) -> "Watchdog":
        self.feed()
        self._on_ctrl_c = signal.signal(signal.SIGINT, self._interrupt)
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        try:
            self._over.set()
            self._thread.join()
        finally:
            signal.signal(signal.SIGINT, self._on_ctrl_c)
