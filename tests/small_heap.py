"""The game's files for an emulated Pico whose heap is cut down at power-on."""

from dev.emulator import game_files

PLAIN_KB = 228
WIRELESS_KB = 188
"""The smallest heaps that MicroPython leaves a Pico and a Pico W."""
_BALLAST = b"""import gc
gc.collect()
ballast = bytearray(max(0, gc.mem_alloc() + gc.mem_free() - %d))
"""


def files_with_heap(heap_kb, settings_text):
    ballast = _BALLAST % (1024 * heap_kb)
    return game_files() | {"picomind.ini": settings_text.encode(), "boot.py": ballast}
