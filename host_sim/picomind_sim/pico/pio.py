"""A PIO state machine, with the instructions that a program needs to read pins."""

from picomind_sim.pico.chip import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ROOM = 32
_WORD = 0xFFFFFFFF
_PINS, _X, _Y, _NULL, _ISR, _OSR = range(6)
_INVERTED = 8
_OPERANDS = {
    "pins": _PINS,
    "x": _X,
    "y": _Y,
    "null": _NULL,
    "isr": _ISR,
    "osr": _OSR,
    "invert": lambda source: source | _INVERTED,
    "not_x": "not_x",
    "not_y": "not_y",
    "x_not_y": "x_not_y",
    "noblock": "noblock",
}


def beyond_the_model() -> NotImplementedError:
    return NotImplementedError(
        "the simulator models only PIO programs like the game's own, which reads pins; "
        "use neopixel, PWM or Pin.irq, or catch NotImplementedError and try that on a board"
    )


class PioProgram:
    """Called with a function, as the decorator is, it takes down that function's instructions."""

    def __init__(self, in_right: bool, out_right: bool, depth: int) -> None:
        self.in_right = in_right
        self.out_right = out_right
        self.depth = depth
        self.code: list[list[Any]] = []
        """For each instruction: its name, two operands, and the cycles that it takes."""
        self.labels: dict[str, int] = {}

    def __call__(self, function: "Any") -> "PioProgram":
        words: dict[str, Any] = dict(_OPERANDS)
        words["label"] = lambda name: self.labels.update({name: len(self.code)})
        for name in ("jmp", "mov", "in_", "out", "set", "push"):
            words[name] = lambda first=None, second=None, name=name: self._add(name, first, second)
        scope = function.__globals__
        kept = scope.copy()
        scope.clear()  # as on a Pico, where the function sees nothing of its module
        scope.update(words)
        try:
            function()
        except NameError:
            raise beyond_the_model()
        finally:
            scope.clear()
            scope.update(kept)
        if len(self.code) > _ROOM:
            raise OSError(12, "a PIO has room for %d instructions" % _ROOM)
        return self

    def _add(self, name: str, first: object, second: object) -> "PioProgram":
        if (name == "push" and first != "noblock") or (name != "in_" and first == _PINS):
            raise beyond_the_model()
        self.code.append([name, first, second, 1])
        return self

    def __getitem__(self, delay: int) -> "PioProgram":
        if not 0 <= delay <= 31:
            raise ValueError("delay too large")
        self.code[-1][3] += delay
        return self


class Machine:
    """Once two readings of the pins have left it alike, it rests until a pin changes."""

    def __init__(self, chip: Chip, program: PioProgram, hz: int) -> None:
        self.active = False
        self.waiting = 0
        self._chip = chip
        self._program = program
        self._hz = hz
        self._fifo = [0] * program.depth
        self._registers = [0] * 6
        self._at = self._credit = self._round = 0
        self._last_round: list[int] = []
        self._resting = False

    def get(self) -> int:
        if not self.waiting:
            raise RuntimeError("this read of a PIO's FIFO would block; ask rx_fifo first")
        word = self._fifo[0]
        self.waiting -= 1
        for index in range(self.waiting):
            self._fifo[index] = self._fifo[index + 1]
        return word

    def lively(self) -> bool:
        return False  # pins change only between two calls of `pass_time`

    def pass_time(self, elapsed_ms: int) -> None:
        if not self.active:
            return
        levels = self._chip.levels
        if levels != self._registers[_PINS]:
            self._registers[_PINS] = levels
            self._resting = False
        self._credit += elapsed_ms * self._hz  # in thousandths of a cycle
        while self._credit > 0 and not self._resting:
            name, first, second, _ = self._program.code[self._at]
            source = first if name == "in_" else second if name == "mov" else _NULL
            if source & 7 == _PINS:
                state = self._registers + [self._at]
                self._resting, self._last_round = state == self._last_round, state
                if self._resting:
                    break
                self._round = 0
            self._step()
        if self._resting:
            self._credit %= self._round
            self._credit -= self._round  # so that it wakes in step with its rounds

    def _read(self, source: int) -> int:
        value = self._registers[source & 7]
        return value ^ _WORD if source & _INVERTED else value

    def _step(self) -> None:
        program = self._program
        registers = self._registers
        name, first, second, cycles = program.code[self._at]
        self._credit -= 1000 * cycles
        self._round += 1000 * cycles
        self._at = (self._at + 1) % len(program.code)
        if name == "jmp":
            x, y = registers[_X], registers[_Y]
            if second is None or {"not_x": not x, "not_y": not y, "x_not_y": x != y}[first]:
                self._at = program.labels[first if second is None else second]
        elif name == "mov" or name == "set":
            registers[first] = self._read(second) if name == "mov" else second
        elif name == "in_":
            bits = self._read(first) & (1 << second) - 1
            if program.in_right:
                registers[_ISR] = registers[_ISR] >> second | bits << 32 - second
            else:
                registers[_ISR] = registers[_ISR] << second & _WORD | bits
        elif name == "out":
            word = registers[_OSR]
            if program.out_right:
                registers[_OSR], registers[first] = word >> second, word & (1 << second) - 1
            else:
                registers[_OSR], registers[first] = word << second & _WORD, word >> 32 - second
        else:
            if self.waiting < len(self._fifo):
                self._fifo[self.waiting] = registers[_ISR]
                self.waiting += 1
            registers[_ISR] = 0
            self._last_round = []
        registers[_NULL] = 0
