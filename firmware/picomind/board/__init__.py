"""Everything that touches the hardware: buttons, LEDs, the serial port and the files.

`settings.py` reads how they are wired, and `parts.py` loads the drivers for that wiring.
"""
