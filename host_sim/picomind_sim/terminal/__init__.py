"""The handheld in a terminal, built with Textual."""
