"""Draws the handheld's lights and display, for PNG and GIF files and for the front ends."""
