"""Desktop MicroPython behind a pty, standing in for a board whose flash is a folder."""

import contextlib
import os
import select
import subprocess
import threading

import pytest

tty = pytest.importorskip("tty", reason="Windows has no ptys")

COMMAND = b"\x05A\x01"  # how mpremote starts each piece of code
_RAW, _FRIENDLY = b"\r\x01", b"\r\x02"


class DesktopBoard:
    """A context manager with the pty's path as `port`.

    A soft reset ends desktop MicroPython, so it is started again. `restarts` counts the resets at
    which a board would have run main.py. `boot` is source that runs at each start. The cable is
    pulled as soon as `unplug_when(sent)` holds, where `sent` is all that the computer has sent.
    """

    def __init__(self, micropython, root, boot="", unplug_when=None):
        self.root = root
        self.restarts = 0
        self.sent = bytearray()
        self._command = [micropython, "-X", "heapsize=4M", "-i", "-c", boot]
        self._unplug_when = unplug_when or (lambda sent: False)

    def __enter__(self):
        self._cable, self._port = os.openpty()
        self._console, self._terminal = os.openpty()
        tty.setraw(self._port)
        tty.setraw(self._terminal)
        self.port = os.ttyname(self._port)
        self._start()
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._relay)
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._done.set()
        self._thread.join()
        for descriptor in (self._port, self._console, self._terminal):
            os.close(descriptor)

    def _start(self):
        self._process = subprocess.Popen(
            self._command,
            cwd=self.root,
            env={"MICROPYPATH": f".frozen:{self.root}/lib"},
            stdin=self._terminal,
            stdout=self._terminal,
            stderr=self._terminal,
        )
        # It discards its input as it sets up the terminal, so wait for its prompt.
        greeting = b""
        while not greeting.endswith(b">>> "):
            assert select.select([self._console], [], [], 60)[0], greeting
            greeting += os.read(self._console, 4096)

    def _relay(self):
        with contextlib.ExitStack() as stack:
            stack.callback(os.close, self._cable)
            stack.callback(lambda: (self._process.kill(), self._process.wait()))
            while not self._done.is_set():
                ready = select.select([self._cable, self._console], [], [], 0.005)[0]
                if self._console in ready:
                    os.write(self._cable, os.read(self._console, 4096))
                elif self._process.poll() is not None:
                    self._soft_reset()
                elif self._cable in ready:
                    data = os.read(self._cable, 4096)
                    self.sent += data
                    if self._unplug_when(self.sent):
                        return
                    os.write(self._console, data)

    def _soft_reset(self):
        self._start()
        if self.sent.rfind(_RAW) > self.sent.rfind(_FRIENDLY):
            os.write(self._console, _RAW)
        else:
            self.restarts += 1
        os.write(self._cable, b"MPY: soft reboot\r\n")
