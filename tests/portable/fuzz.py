"""Seeded random use of the whole device. Runs on both runtimes."""

import gc

from builds import settings_of
from picomind.core.rng import Rng
from picomind_sim import Simulator
from picomind_sim.pico.storage import MemoryFiles
from portable.from_home import from_home
from portable.whole_games import let_it_find

_LINES = """
0011|rrgg|0123|5 5 5 5|1234|01234|76543|012|tarot|stream|aaaaa|0 0|0 1|1 0|1 1|2 0|0 2
4 0|5 0|3 1|2 2|help|new|undo|hint|rows|ok|review|record|settings|fix 1 0 0|fix 2 4 0
fix 9 1 1|secret 0123|secret tarot|new 6ST8C-P4X8P|new 00000-00000|/|set|set x y|set mode match
set mode two-player|set mode you-guess|set mode pico-guesses|set mode pico-guesses|set cheat on
set cheat off|set coach on|set coach off|set colour-blind on|set brightness 5|set pegs 2
set pegs 3|set colours 2|set colours 3|set repeats off|set guesses 1|set guesses 0
set game classic|set game classic|set dictionary on|set opening 0123|set strategy knuth
set strategy census|set strategy stride|set strategy brute-force|set strategy best|give up
set mode levels|set level 50|set mode puzzle|set clues positional|set clues counts|set strategy easy
why|why|set forgive on|set forgive on|set forgive off
"""
LINES = _LINES.strip().replace("\n", "|").split("|")
LARGE = ["set game super", "set letters 5", "set letters 6", "set pegs 6", "set colours 10"]
DURATIONS = (0, 5, 5, 10, 30, 30, 30, 45, 45, 45, 45, 60, 90, 700)


class Fuzzer:
    def __init__(self, seed, build, large, heap_kb=None):
        settings = settings_of(build)
        settings.guided = True
        settings.max_milliamps = 120 + settings.rows * settings.columns
        settings.dim_seconds, settings.sleep_seconds = 5, 6
        self.files = MemoryFiles()
        self.simulator = Simulator(seed, None, self.files, settings, heap_kb=heap_kb)
        self.pico = self.simulator._pico
        self.buttons = self.simulator.shape["buttons"]
        self.large = large
        self.rng = Rng(seed)
        self.stuck = -1
        self.seen = set()
        self.frames = 0
        self.simulator.on_tick = self.check

    def check(self):
        device = self.simulator._device
        if device.app:
            self.seen.add(device.app.stage.name)
        elif device._self_test:
            self.seen.add("self_test")
        if self.frames != self.simulator.frames:
            self.frames = self.simulator.frames
            settings = self.pico.wiring
            milliamps = sum(self.pico.strip.wire) * 20 / 255 + settings.rows * settings.columns
            assert milliamps <= settings.max_milliamps

    def pick(self, choices):
        return choices[self.rng.below(len(choices))]

    def line(self):
        line = self.pick(LINES + LARGE if self.large and not self.rng.below(4) else LINES)
        return line.encode() + self.pick((b"\r", b"\n", b"\r\n"))

    def event(self):
        simulator, pico, rng = self.simulator, self.pico, self.rng
        kind = rng.below(1000)
        button = rng.below(len(self.buttons))
        if kind < 760:
            if button != self.stuck:
                pico.set_button(button, True)
                simulator._run(self.pick(DURATIONS))
                pico.set_button(button, kind < 40)  # some stay down, to make chords
        elif kind < 900 and pico.usb.unread() < 200:
            pico.usb.type(self.line())
        elif kind < 930 and pico.usb.unread() < 200:
            pico.usb.type(bytes(rng.below(256) for _ in range(rng.below(140))))
        elif kind == 990:
            self.stuck = button if self.stuck < 0 else -1
            pico.set_button(button, True)
        elif kind == 991:
            pico.advance(rng.below(1 << 29))
            simulator._run(7000)
        elif kind == 994 and pico.i2c_parts:
            part = self.pick(pico.i2c_parts)
            part.connected = False
            simulator._run(self.pick(DURATIONS))
            part.connected = True
            part.reset()
        elif kind in (992, 993) or not simulator._device.running:
            self.power_cycle()
        simulator._run(self.pick(DURATIONS[:-1]))
        simulator.read()
        simulator.view()
        simulator.sounds.clear()
        app = simulator._device.app
        if app and not self.large and app.session.game.rules.size > 1296:
            self.escape()

    def power_cycle(self):
        self.simulator.close()
        self.simulator._power_on()
        self.leave_self_test()
        assert not [name for name in self.files.contents if name.endswith(".damaged")]

    def let_go(self):
        self.stuck = -1
        for button in range(len(self.buttons)):
            self.pico.set_button(button, False)
        self.simulator._run(100)

    def leave_self_test(self):
        simulator = self.simulator
        if simulator._device.app is None:
            simulator._run(4000)
            self.let_go()
            for button in self.buttons * 2:
                simulator.press(button)
            simulator._run(30000 * (simulator._device.app is None))
        assert simulator._device.app

    def reach_rare_endings(self):
        """Chance seldom gives up a puzzle, or lets the device win after just one wrong clue."""
        simulator = self.simulator
        self.pico.usb.type(b"\x15\n")
        for line in ("set clues counts", "set cheat off", "set mode puzzle", "why", "give up"):
            simulator.type(line)
        for line in ("mode pico-guesses", "strategy best", "forgive on"):
            simulator.type("set " + line)
        simulator.type("new")
        simulator.clue(0, 3)
        let_it_find(simulator, "5555")

    def escape(self):
        """Wherever the player is, the buttons alone lead to a new classic game."""
        simulator = self.simulator
        self.let_go()
        self.pico.usb._read = len(self.pico.usb._typed)
        simulator.app._line.ready = None
        if not simulator._device.running:
            simulator.reboot()
        simulator.settle()
        simulator.press(self.buttons[0])
        from_home(simulator, "two players")  # as the game under way would only go on
        from_home(simulator, "classic")
        assert (simulator.history, simulator._game.rules.size) == ([], 1296)

    def heap(self):
        """The heap in use in one fixed state."""
        self.escape()
        self.pico.usb.type(b"\x15\n")
        for line in ("mode you-guess", "strategy best", "opening usual", "cheat off", "coach off"):
            self.simulator.type("set " + line)
        self.simulator.type("new")
        self.simulator.read()
        self.simulator.sounds.clear()
        gc.collect()
        return gc.mem_alloc() if hasattr(gc, "mem_alloc") else 0


def fuzz(seed, build, events, large, heap_kb=None):
    """Return the screens seen, and the heap after each tenth. `builds.py` has builds."""
    fuzzer = Fuzzer(seed, build, large, heap_kb)
    fuzzer.power_cycle()
    heaps = [0] * 10
    for tenth in range(10):
        for number in range(events // 10):
            fuzzer.event()
            if number % 400 == 399:
                fuzzer.escape()
            if number == 399 and tenth == 1:
                fuzzer.reach_rare_endings()
        heaps[tenth] = fuzzer.heap()
    return sorted(fuzzer.seen), heaps
