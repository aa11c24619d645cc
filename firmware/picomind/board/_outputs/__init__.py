"""Drivers that show the scene and react to cues."""
