"""Getting the firmware onto a board: over its serial port, or as one UF2 file."""
