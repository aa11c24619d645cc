"""The game's files for an emulated Pico whose heap is cut down at power-on."""

from dev.emulator import game_files

BUDGET_KB = 184
_BALLAST = b"import gc\ngc.collect()\nballast = bytearray(gc.mem_alloc() + gc.mem_free() - %d)\n"


def files_with_heap(heap_kb, settings_text):
    ballast = _BALLAST % (1024 * heap_kb)
    return game_files() | {"picomind.ini": settings_text.encode(), "boot.py": ballast}
