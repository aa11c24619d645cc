"""The screens, one in each file. `ui/_screen.py` says how to write one."""
