"""A whole Pico running a stock MicroPython image, on rp2350js, driven in emulated time.

    pico = EmulatedPico(uf2)                      # the game is installed and starts
    pico.wait_for("Lesson")                       # runs until the serial port says so
    pico.tap(14); pico.type("new\\r"); pico.run_for(100)
    pico.frames[-1].pixels()                      # [(r, g, b), ...] off the WS2812 wire

    pico = EmulatedPico(uf2, game_files(main=False) | {"words5.bin": words})
    pico.exec("import picomind; print(picomind.__version__)")

    with pico.serial_port() as port:              # a pty for mpremote; the Pico runs meanwhile
        subprocess.run(["mpremote", "connect", port, "ls"])

Nothing happens between calls, so a run is repeatable, and `time.ticks_us()` on the Pico counts
instruction cycles, whatever the host's load. Flash-cache misses and the time that
flash takes to erase are not modelled, and the hardware's random numbers are the same every time.
"""

from dev.emulator.link import EmulatorError
from dev.emulator.parts import Transmission
from dev.emulator.pico import EmulatedPico, game_files

__all__ = ["EmulatedPico", "EmulatorError", "Transmission", "game_files"]
