"""The part of the simulator that must run on MicroPython too: on a desktop, and in a browser."""
