"""Words: the messages that the game has to say, their catalogues, and reading what people type."""
