"""How soon a colour screen answers, on an emulated Pico whose bus runs at its real speed."""

from pathlib import Path

from dev.bench.figure import Figure
from dev.emulator import EmulatedPico, game_files
from picomind.board.files import SETTINGS
from picomind.board.inputs.buttons import _HOLD_MS
from picomind.board.settings import parse_settings
from picomind.board.wiring import wired
from picomind_sim.pico.parts.st7789 import St7789Panel
from picomind_tools.io.errors import Failure

_KITS = ("pico-lcd-1.3", "pico-display-2")
_APART_MS = 133
_DOWN_MS = 70
_REST_MS = 1300  # beyond the save that a pause brings
_LINE_TILES = 4  # of the line that shows a press, which goes out after the picture is whole


class _Player:
    def __init__(self, uf2: Path, kit: str) -> None:
        text = f"kit = {kit}\nguided = no".encode()
        wiring = parse_settings(text)
        self._pins = dict(wired(wiring))
        self.pico = EmulatedPico(uf2, game_files() | {SETTINGS: text}, wiring=wiring)
        self._painted = self.pico.parts.painted_ms
        panel = self.pico.parts.models.display
        assert isinstance(panel, St7789Panel)
        self.pico.run_until(lambda: panel.light > 0)

    def presses(self, names: str) -> float:
        """The slowest of them, from the pin to the first tile."""
        self.pico.run_for(_REST_MS)
        slowest = 0.0
        for name in names.split():
            start, before = self.pico.now_ms, len(self._painted)
            self.pico.tap(self._pins[name], _DOWN_MS, _APART_MS - _DOWN_MS)
            slowest = max(slowest, min(self._painted[before:], default=start + _APART_MS) - start)
        return slowest

    def opens(self, name: str, words: str, held: bool = False) -> float:
        """Until the last tile: from the release, or from when the button counts as held."""
        self.pico.run_for(_REST_MS)
        self.pico.press(self._pins[name])
        self.pico.run_for(_HOLD_MS if held else _DOWN_MS)
        start = self.pico.now_ms
        if not held:
            self.pico.release(self._pins[name])
        self.pico.run_for(900)
        self.pico.release(self._pins[name])
        self.expect(words)
        tiles = [at for at in self._painted if at > start]
        if tiles[-1] - tiles[-1 - _LINE_TILES] > 40:
            del tiles[-_LINE_TILES:]
        return tiles[-1] - start

    def expect(self, words: str) -> None:
        if words not in (said := self.pico.read()):
            raise Failure(f"a press was lost: the device said {said!r}, and not {words!r}")


def _measure(uf2: Path, kit: str) -> list[Figure]:
    player = _Player(uf2, kit)
    boot = player.pico.now_ms
    player.pico.run_for(_REST_MS)  # in the first pause, it loads the signs of Home
    press = player.presses("up right up up right right up")
    player.pico.run_for(300)
    player.expect("green blue red [green]")
    player.opens("ok", "Guess 2")
    game = max(player.opens("back", "Row 1"), player.opens("ok", "Guess 2"))
    home = player.opens("back", "Home", held=True)
    press = max(press, player.presses("right " * 5))
    menu = player.opens("ok", "Settings")
    return [
        Figure(f"{kit}_boot_ms", f"{kit}: from power-on to a picture", boot, "ms", 2000),
        Figure(f"{kit}_press_ms", f"{kit}: from a press to its tile", press, "ms", 50),
        Figure(f"{kit}_game_ms", f"{kit}: another screen of the game", game, "ms", 200),
        Figure(f"{kit}_home_ms", f"{kit}: Home", home, "ms", 200),
        Figure(f"{kit}_menu_ms", f"{kit}: the menu", menu, "ms", 200),
    ]


def measure(uf2: Path) -> list[Figure]:
    return [figure for kit in _KITS for figure in _measure(uf2, kit)]
