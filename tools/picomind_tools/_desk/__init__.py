"""Help with a game that is played elsewhere: hints, and puzzles on paper."""
