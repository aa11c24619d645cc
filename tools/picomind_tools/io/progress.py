"""Signs of life during work that may take seconds."""

import contextlib
import sys
import threading
from collections.abc import Iterator

_QUIET_SECONDS = 0.8
own_bar = threading.Lock()
"""Held by whatever is showing progress, so that there is never a second."""


@contextlib.contextmanager
def _shown(text: str) -> Iterator[None]:
    if not sys.stderr.isatty():
        yield  # in a pipe or a log it would be noise
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

    columns = (SpinnerColumn(), "{task.description}", TimeElapsedColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        bar.add_task(text, total=None)
        yield


@contextlib.contextmanager
def working(text: str) -> Iterator[None]:
    """On a terminal, a spinner and a clock, unless the work is soon done or one is showing."""
    done = threading.Event()

    def show() -> None:
        if not done.wait(_QUIET_SECONDS) and own_bar.acquire(blocking=False):
            with _shown(text):
                done.wait()
            own_bar.release()

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
