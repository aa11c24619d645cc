"""The arithmetic of Mastermind, and the few tools that every other package needs.

A code and a clue are each packed into one integer. Start with `codes.py` and `scoring.py`.
"""
