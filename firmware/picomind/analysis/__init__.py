"""Reasoning about a game's rows: facts, reviews, puzzles, and which clue may be wrong."""
