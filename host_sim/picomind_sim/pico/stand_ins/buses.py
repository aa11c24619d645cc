"""`machine.SPI` and `I2C`, which reach the parts that are wired to their pins."""

from picomind_sim.pico.chip import Chip
from picomind_sim.pico.stand_ins import Modelled
from picomind_sim.pico.stand_ins.interrupts import real_micropython
from picomind_sim.pico.stand_ins.pins import Pin, pin_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_NO_ANSWER = 5  # EIO
_NO_PART = (
    "nothing answers at that I2C address, as only the game's own parts are modelled; "
    "catch OSError there, as for a part that is unplugged, and try yours on a board"
)
_USUAL_SPI = ((18, 19, 16), (10, 11, 8))
_USUAL_I2C = ((5, 4), (7, 6))


def _claim(pin: "Pin | int | None", usual: int, function: str, mask: int, bits: int) -> int:
    """Each signal of a bus can be only on the pins whose number has those bits."""
    number = usual if pin is None else pin_number(pin)
    if number & mask != bits:
        raise ValueError("bad %s pin" % function.split()[1])
    Chip.current.pads[number].function = function.split()[0]
    Chip.current.claims += 1
    return number


def _unlock_heap() -> int:
    """Return how often it was locked. That holds for a tick, but a part has its own memory."""
    if not real_micropython:
        return 0
    real_micropython.heap_lock()
    locks: int = real_micropython.heap_unlock()
    for _ in range(locks):
        real_micropython.heap_unlock()
    return locks


class SPI(Modelled):
    """Nothing answers, so reads give zeros."""

    MSB = 1

    def __init__(
        self,
        id: int,
        baudrate: int = 1_000_000,
        *,
        polarity: int = 0,
        phase: int = 0,
        bits: int = 8,
        firstbit: int = MSB,
        sck: "Pin | int | None" = None,
        mosi: "Pin | int | None" = None,
        miso: "Pin | int | None" = -1,
    ) -> None:
        if id not in (0, 1):
            raise ValueError("SPI(%d) doesn't exist" % id)
        usual = _USUAL_SPI[id]
        self._chip = Chip.current
        self._clock = _claim(sck, usual[0], "spi SCK", 11, id << 3 | 2)
        self._data = _claim(mosi, usual[1], "spi MOSI", 11, id << 3 | 3)
        if miso is not None:  # unless it is given as None, the bus takes a pin for it
            _claim(None if miso == -1 else miso, usual[2], "spi MISO", 11, id << 3)
        self.init(baudrate, polarity=polarity, phase=phase, bits=bits, firstbit=firstbit)

    def init(
        self,
        baudrate: int = -1,
        *,
        polarity: int = 0,
        phase: int = 0,
        bits: int = 8,
        firstbit: int = MSB,
    ) -> None:
        if firstbit != SPI.MSB:
            raise NotImplementedError("LSB")
        self._rising = polarity == phase
        if baudrate > 0:  # it divides the clock as that is now
            self._baudrate, self._source_mhz = baudrate, self._chip.peripheral_mhz

    def deinit(self) -> None:
        """As on a Pico, the pins stay the bus's."""

    def write(self, buf: "bytes | bytearray") -> None:
        pads = self._chip.pads
        part = self._chip.spi_parts.get(self._clock)
        if part and pads[self._clock].function == pads[self._data].function == "spi":
            hz = self._baudrate * self._chip.peripheral_mhz // self._source_mhz
            locks = _unlock_heap()
            try:
                part.clock_in(self._data, self._rising, buf, hz)
            finally:
                for _ in range(locks):
                    real_micropython.heap_lock()

    def read(self, nbytes: int, write: int = 0) -> bytes:
        self.write(bytes([write] * nbytes))
        return bytes(nbytes)

    def readinto(self, buf: bytearray, write: int = 0) -> None:
        buf[:] = self.read(len(buf), write)

    def write_readinto(self, write_buf: "bytes | bytearray", read_buf: bytearray) -> None:
        self.write(write_buf)
        read_buf[:] = bytes(len(write_buf))


class I2C(Modelled):
    """A part has `sda`, `scl`, `address`, `connected`, `receive(data)` and `answer(buffer)`."""

    def __init__(
        self,
        id: int = 0,
        *,
        scl: "Pin | int | None" = None,
        sda: "Pin | int | None" = None,
        freq: int = 400_000,
        timeout: int = 50_000,
    ) -> None:
        if id not in (0, 1):
            raise ValueError("I2C(%d) doesn't exist" % id)
        self._chip = Chip.current
        self._scl = _claim(scl, _USUAL_I2C[id][0], "i2c SCL", 3, id << 1 | 1)
        self._sda = _claim(sda, _USUAL_I2C[id][1], "i2c SDA", 3, id << 1)
        self._register = bytearray(1)

    def _reaches(self, part: "Any") -> bool:
        pads = self._chip.pads
        wired = part.sda == self._sda and part.scl == self._scl and part.connected
        return bool(wired and pads[self._sda].function == pads[self._scl].function == "i2c")

    def _part(self, address: int) -> "Any":
        for part in self._chip.i2c_parts:
            if part.address == address and self._reaches(part):
                return part
        raise OSError(_NO_ANSWER, _NO_PART)

    def scan(self) -> "list[int]":
        return sorted(part.address for part in self._chip.i2c_parts if self._reaches(part))

    def writeto(self, addr: int, buf: "bytes | bytearray", stop: bool = True) -> int:
        self._part(addr).receive(buf)
        return len(buf)

    def writevto(self, addr: int, vector: "Sequence[bytes]", stop: bool = True) -> int:
        return self.writeto(addr, b"".join(bytes(each) for each in vector))

    def writeto_mem(self, addr: int, memaddr: int, buf: bytes, *, addrsize: int = 8) -> None:
        self.writeto(addr, memaddr.to_bytes(addrsize // 8, "big") + bytes(buf))

    def readfrom_into(self, addr: int, buf: bytearray, stop: bool = True) -> None:
        self._part(addr).answer(buf)

    def readfrom(self, addr: int, nbytes: int, stop: bool = True) -> bytes:
        buffer = bytearray(nbytes)
        self.readfrom_into(addr, buffer)
        return bytes(buffer)

    def readfrom_mem_into(
        self, addr: int, memaddr: int, buf: bytearray, *, addrsize: int = 8
    ) -> None:
        self._register[0] = memaddr & 255
        self.writeto(addr, self._register if addrsize == 8 else memaddr.to_bytes(2, "big"))
        self.readfrom_into(addr, buf)

    def readfrom_mem(self, addr: int, memaddr: int, nbytes: int, *, addrsize: int = 8) -> bytes:
        buffer = bytearray(nbytes)
        self.readfrom_mem_into(addr, memaddr, buffer, addrsize=addrsize)
        return bytes(buffer)
