"""Drivers that turn what a player does into actions."""
