"""The `picomind` command. `cli.py` starts it, and `_commands` has a module for each command."""
