"""The folder that holds a simulated device's files, for one program at a time."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from picomind.text.errors import InputError
from picomind_tools.io.errors import Failure

_LOCK = "picomind.lock"


def _usual_state() -> Path:
    import platformdirs

    return Path(os.environ.get("PICOMIND_STATE") or platformdirs.user_state_dir("picomind", False))


@contextlib.contextmanager
def state_folder(asked: Path | None, keeps_state: bool) -> Iterator[str | None]:
    """The locked folder, or None for a fresh device."""
    if asked is None and not keeps_state:
        yield None
        return
    import filelock

    folder = (asked or _usual_state()).resolve()
    with contextlib.ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(filelock.FileLock(folder / _LOCK, blocking=False))
        except filelock.Timeout:
            raise Failure(
                f"another picomind is using {folder}; quit that one, or give --state another folder"
            ) from None
        except OSError as error:  # what cannot be locked cannot be saved in either
            if asked and not os.path.isdir(folder):
                raise InputError(f"cannot use {asked} for --state: {error.strerror}") from None
        yield str(folder) if os.path.isdir(folder) else None
