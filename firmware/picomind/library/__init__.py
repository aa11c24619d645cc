"""The inside of `picomind.api`: it reads a caller's strings and tuples, and plays whole games.

The handheld never loads it. The `hint`, `solve` and `stats` commands use it for positional clues.
"""
