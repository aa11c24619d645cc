"""The `picomind` command. `cli.py` starts it, and `commands` has a module for each command."""
