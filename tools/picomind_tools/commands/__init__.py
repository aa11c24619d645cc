"""One module for each command or family of commands. They import heavy libraries only when run."""
