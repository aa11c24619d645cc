"""`select`, for the USB serial port."""

from picomind_sim.pico import chip as _chip
from picomind_sim.pico import stand_ins as _stand_ins
from picomind_sim.pico.stand_ins.system import system as _system

POLLIN = 1
POLLOUT = 4
POLLERR = 8
POLLHUP = 16


def __getattr__(name: str) -> object:
    raise _stand_ins.not_modelled("select", name)


class poll:
    def __init__(self) -> None:
        self._reading: tuple[tuple[object, int], ...] = ()
        self._writing: tuple[tuple[object, int], ...] = ()

    def register(self, obj: object, eventmask: int = POLLIN | POLLOUT) -> None:
        if obj is _system.stdin or obj is _system.stdin.buffer:
            self._reading = ((obj, POLLIN),) if eventmask & POLLIN else ()
        elif obj is _system.stdout or obj is _system.stdout.buffer:
            self._writing = ((obj, POLLOUT),) if eventmask & POLLOUT else ()
        else:
            raise OSError("the simulator polls only sys.stdin and sys.stdout; ask a UART any()")

    def unregister(self, obj: object) -> None:
        self.register(obj, 0)

    def ipoll(self, timeout: int = -1, flags: int = 0) -> "tuple[tuple[object, int], ...]":
        chip = _chip.Chip.current
        reading = self._reading if self._reading and chip.usb.unread() else ()
        writing = self._writing if self._writing and chip.usb.writable() else ()
        if reading and writing:
            return reading + writing
        if not (reading or writing) and timeout:
            if timeout < 0:
                raise RuntimeError("this poll of the serial port would block; give it a timeout")
            chip.advance(timeout)
        return reading or writing

    def poll(self, timeout: int = -1) -> "list[tuple[object, int]]":
        return list(self.ipoll(timeout))
