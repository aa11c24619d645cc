"""Mastermind as a handheld. These files run unchanged on a Pico and on a computer.

To use the game from Python, import `picomind.api`. To change it, start at docs/architecture.md.
"""

__version__ = "1.0.0"
