"""A passive buzzer, which sounds at the frequency of the PWM on its pin."""

from picomind_sim.pico.chip import Chip

_FULL = 65535


class Piezo:
    def __init__(self, chip: Chip, pin: int) -> None:
        self.sounds: list[dict[str, int]] = []
        """Those that have ended."""
        self.hz = 0
        self._chip = chip
        self._pad = chip.pads[pin]
        self._since = 0
        chip.mechanisms.append(self)

    def lively(self) -> bool:
        return False

    def pass_time(self, elapsed_ms: int) -> None:
        pad = self._pad
        hz = pad.hz if pad.function == "pwm" and 0 < pad.duty < _FULL else 0
        if hz != self.hz:
            start = self._chip.now_ms - elapsed_ms
            if self.hz:
                self.sounds.append({"at_ms": self._since, "hz": self.hz, "ms": start - self._since})
            self.hz = hz
            self._since = start
