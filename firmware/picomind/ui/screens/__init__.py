"""The screens, one in each file. `ui/screen.py` says how to write one."""
