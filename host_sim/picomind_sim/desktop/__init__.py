"""MicroPython's own programs on this computer: its compiler, and its desktop interpreter."""
