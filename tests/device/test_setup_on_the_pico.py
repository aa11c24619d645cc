"""The half of `picomind setup` that runs on the board."""

import ast

from dev.emulator import EmulatedPico
from picomind_tools.install.probes import BoardProbe


class Board:
    def __init__(self, pico):
        self.exec = pico.exec
        self._pico = pico

    def evaluate(self, expression):
        """The person presses the button on GP3 while the board waits."""
        pico = self._pico
        pico.type(f"print({expression})\x04")
        pico.wait_for("OK")
        pico.run_for(100)
        pico.tap(3, 100)
        return ast.literal_eval(pico.wait_for("\n").strip())


def test_it_lights_the_strip_and_finds_a_button_beside_a_stuck_one(stock_uf2):
    pico = EmulatedPico(stock_uf2, {})
    probe = BoardProbe(Board(pico))
    probe.send(16, (400, 850, 800, 450), b"\x00\x20\x00" * 8)
    pico.run_for(1)
    assert pico.frames[-1].pixels() == [(32, 0, 0)] * 8
    pico.press(2)
    assert probe.find_button("left", [1, 2, 3, 4]) == 3
