"""What the interview does to a device: light LEDs, notice a button, and try the other parts."""

import functools
from typing import Any, Protocol

from picomind.board.settings import Settings
from picomind.board.wiring import button_names
from picomind_sim.pico.parts.oled import OledModule
from picomind_sim.pico.running import Running
from picomind_sim.pico.stand_ins import machine
from picomind_sim.pico.storage import MemoryFiles
from picomind_sim.pico.virtual import VirtualPico

WAIT_SECONDS = 30

# Runs on the board. A pin that is low from the start is stuck, or no button, and is left out.
_FIND_BUTTON = """
import machine, time
def _pm_button(numbers, wait_ms):
    pins = [(n, machine.Pin(n, machine.Pin.IN, machine.Pin.PULL_UP)) for n in numbers]
    time.sleep_ms(20)
    pins = [each for each in pins if each[1].value()]
    start = time.ticks_ms()
    def waiting():
        time.sleep_ms(20)
        return time.ticks_diff(time.ticks_ms(), start) < wait_ms
    while waiting():
        for number, pin in pins:
            if not pin.value() and waiting() and not pin.value():
                while not pin.value() and waiting():
                    pass
                return number
"""
_ANSWERS = """
def _pm_answers(bus, address, data):
    try:
        bus.writeto(address, data)
    except OSError:
        return False
    return True
"""


class Repl(Protocol):
    def exec(self, source: str) -> object: ...

    def evaluate(self, expression: str) -> Any: ...


class BoardProbe:
    def __init__(self, board: Repl) -> None:
        self._board = board
        board.exec(_FIND_BUTTON + _ANSWERS)

    def send(self, pin: int, timing: tuple[int, ...], wire: bytes) -> None:
        self._board.exec(
            f"_pm_pin = machine.Pin({pin}, machine.Pin.OUT, value=0)\ntime.sleep_ms(1)\n"
            f"machine.bitstream(_pm_pin, 0, {timing}, bytes.fromhex({wire.hex()!r}))"
        )

    def send_spi(self, clock: int, data: int, select: int, wire: bytes) -> None:
        pins = f"sck=machine.Pin({clock}), mosi=machine.Pin({data}), miso=None"
        self._board.exec(
            f"machine.Pin({select}, machine.Pin.OUT, value=0)\n" * (select >= 0)
            + f"machine.SPI({clock >> 3 & 1}, {pins}).write(bytes.fromhex({wire.hex()!r}))"
        )

    def write_i2c(self, sda: int, scl: int, address: int, data: bytes) -> bool:
        """Return whether a part took it."""
        bus = f"machine.I2C({sda >> 1 & 1}, sda=machine.Pin({sda}), scl=machine.Pin({scl}))"
        return bool(self._board.evaluate(f"_pm_answers({bus}, {address}, {data!r})"))

    def beep(self, pin: int) -> None:
        self._board.exec(
            f"_pm_pwm = machine.PWM(machine.Pin({pin}), freq=1047, duty_u16=32768)\n"
            "time.sleep_ms(400)\n_pm_pwm.duty_u16(0)\ntime.sleep_ms(1)"
        )

    def find_button(self, name: str, pins: list[int]) -> int | None:
        """The pin that goes low when the person presses that button, if one does in time."""
        pin: int | None = self._board.evaluate(f"_pm_button({pins}, {1000 * WAIT_SECONDS})")
        return pin


class SimulatedProbe(BoardProbe):
    """A virtual Pico built as `wiring` says, whose buttons press themselves when asked."""

    def __init__(self, wiring: Settings) -> None:
        self.pico = VirtualPico(wiring, MemoryFiles())
        self._scope: dict[str, Any] = {"__name__": "__main__"}
        super().__init__(self)

    def exec(self, source: str) -> None:
        with Running(self.pico):
            exec(source, self._scope)

    def evaluate(self, expression: str) -> Any:
        with Running(self.pico):
            return eval(expression, self._scope)

    def find_button(self, name: str, pins: list[int]) -> int | None:
        names = button_names(self.pico.wiring)
        with Running(self.pico):
            for delay_ms, down in ((100, True), (300, False)) * (name in names):
                move = functools.partial(self.pico.set_button, names.index(name), down)
                machine.Timer(mode=0, period=delay_ms, callback=lambda _, move=move: move())
        return super().find_button(name, pins)

    def picture(self) -> str:
        """The strip as a person sees it: an initial for each lit LED. Then any other part."""
        wiring = self.pico.wiring
        order = wiring.colour_order

        def initial(index: int) -> str:
            led = self.pico.strip.wire[index * len(order) : (index + 1) * len(order)]
            lit = [channel for channel, byte in zip(order, led, strict=True) if byte]
            return "." if not lit else lit[0] if len(lit) == 1 else "W"

        rows = self.pico.laid_out([initial(led) for led in range(wiring.rows * wiring.columns)])
        lines = [" ".join(row) for row in rows]
        if isinstance(self.pico.display, OledModule) and any(self.pico.display.pixels()):
            lines += [f"Display: {self.pico.display.lines()[0]}"]
        if self.pico.buzzer and self.pico.buzzer.sounds:
            self.pico.buzzer.sounds.clear()
            lines += ["(beep)"]
        return "\n".join(lines)
