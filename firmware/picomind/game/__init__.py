"""The rules of play. Nothing here knows of buttons or lights.

A `Game` is one search for one code. A `Session` is a run of games, with the score and the stars.
"""
