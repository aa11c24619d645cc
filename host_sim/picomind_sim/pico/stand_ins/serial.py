"""`machine.UART`."""

from picomind_sim.pico.chip import Chip
from picomind_sim.pico.stand_ins import Modelled
from picomind_sim.pico.stand_ins.pins import Pin, pin_number

_BUFFER_BYTES = 256
_FIFO_BYTES = 32


class UART(Modelled):
    """The other end always agrees on the speed and the format."""

    INV_TX = CTS = 1
    INV_RX = RTS = 2

    def __init__(self, id: int, *format: "int | None", **options: object) -> None:
        if id not in (0, 1):
            raise ValueError("UART(%d) doesn't exist" % id)
        self._id = id
        self._chip = Chip.current
        self._wires = self._chip.uarts[id]
        self._pins = [4 * id, 4 * id + 1]
        self._timeout_ms = 0
        self._buffer_bytes = _BUFFER_BYTES
        self.init(*format, **options)  # type: ignore[arg-type]

    def init(
        self,
        baudrate: int = 115200,
        bits: int = 8,
        parity: "int | None" = None,
        stop: int = 1,
        *,
        tx: "Pin | int | None" = None,
        rx: "Pin | int | None" = None,
        rts: "Pin | int | None" = None,
        cts: "Pin | int | None" = None,
        txbuf: int = -1,
        rxbuf: int = -1,
        timeout: int = -1,
        timeout_char: int = -1,
        invert: int = 0,
        flow: int = 0,
    ) -> None:
        for place, (name, pin) in enumerate((("TX", tx), ("RX", rx))):
            number = self._pins[place] if pin is None else pin_number(pin)
            if number & 3 != place or (number + 4) >> 3 & 1 != self._id:
                raise ValueError("bad %s pin" % name)
            self._pins[place] = number
            self._chip.pads[number].function = "uart"
        if timeout >= 0:
            self._timeout_ms = timeout
        if rxbuf > 0:
            self._buffer_bytes = max(rxbuf, _FIFO_BYTES)
        self._wires.room = self._buffer_bytes + _FIFO_BYTES
        self._chip.claims += 1

    def deinit(self) -> None:
        self._wires.reset()

    def any(self) -> int:
        return min(len(self._wires.waiting), self._buffer_bytes)

    def read(self, nbytes: int = -1) -> "bytes | None":
        """With nothing to read, it waits for its timeout."""
        wires = self._wires
        if not wires.waiting:
            self._chip.advance(self._timeout_ms)
            return None
        size = len(wires.waiting) if nbytes < 0 else nbytes
        data, wires.waiting = wires.waiting[:size], wires.waiting[size:]
        return data

    def readline(self) -> "bytes | None":
        end = self._wires.waiting.find(b"\n")
        return self.read(-1 if end < 0 else end + 1)

    def readinto(self, buf: bytearray, nbytes: int = -1) -> "int | None":
        data = self.read(len(buf) if nbytes < 0 else min(nbytes, len(buf)))
        if data is None:
            return None
        buf[: len(data)] = data
        return len(data)

    def write(self, buf: "bytes | bytearray | str") -> int:
        if isinstance(buf, int):
            raise TypeError("object with buffer protocol required")
        data = buf.encode() if isinstance(buf, str) else bytes(buf)
        if self._wires.room and self._chip.pads[self._pins[0]].function == "uart":
            self._wires.transmit(data)
        return len(data)

    def flush(self) -> None:
        """All has been sent."""

    def txdone(self) -> bool:
        return True
