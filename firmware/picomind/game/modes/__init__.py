"""The ways to play, one in each file. `base.py` says how to write one."""
