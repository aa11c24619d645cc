"""Drivers for the LEDs, the display and the buzzer.

Each is given the scene, which is what to show, and the cues, which are what has just happened.
"""
