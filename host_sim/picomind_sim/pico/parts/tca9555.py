"""A TCA9555 on I2C, with a key from each of its sixteen pulled-up pins to ground.

The first byte written chooses a register. Registers come in pairs, and reading or writing goes
back and forth within the pair: the inputs, the outputs, the polarities, the directions.
"""

from picomind_sim.pico.chip import Chip


class Key:
    def __init__(self) -> None:
        self.outside: int | None = None

    def update(self) -> None:
        """The chip looks only when it is read."""


class Tca9555:
    address = 0x20

    def __init__(self, chip: Chip, sda: int, scl: int) -> None:
        self.sda = sda
        self.scl = scl
        self.connected = True
        self.keys = [Key() for _ in range(16)]
        self.reset()
        chip.i2c_parts.append(self)

    def reset(self) -> None:
        self._registers = bytearray(b"\0\0\xff\xff\0\0\xff\xff")
        self._chosen = 0

    def receive(self, data: "bytes | bytearray") -> None:
        for index in range(len(data)):
            if index:
                self._registers[self._chosen] = data[index]
                self._chosen ^= 1
            else:
                self._chosen = data[0] & 7

    def answer(self, buffer: bytearray) -> None:
        for index in range(len(buffer)):
            port = self._chosen
            buffer[index] = self._inputs(port) if port < 2 else self._registers[port]
            self._chosen ^= 1

    def _inputs(self, port: int) -> int:
        levels = self._registers[2 + port] | self._registers[6 + port]
        for bit in range(8):
            if self.keys[8 * port + bit].outside == 0:
                levels &= ~(1 << bit)
        return levels ^ self._registers[4 + port]
