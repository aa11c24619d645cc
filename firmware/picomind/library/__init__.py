"""The inside of `picomind.api`, and of the commands `hint`, `solve` and `stats`.

It reads a caller's rules, words and rows, and plays whole games. The handheld never loads it.
"""
