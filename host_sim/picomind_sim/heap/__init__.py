"""Runs a script on desktop MicroPython with as little memory as a board has."""
