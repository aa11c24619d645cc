"""Plays the firmware's strategies in bulk, for statistics."""
