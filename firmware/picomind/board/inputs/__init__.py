"""Drivers for buttons and keys. Each turns a press into an action, such as CONFIRM."""
