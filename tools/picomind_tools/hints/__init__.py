"""Help with a game that is played away from the handheld: hints, and puzzles on paper."""
