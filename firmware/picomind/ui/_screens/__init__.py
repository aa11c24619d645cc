"""One screen a file. What they have in common is in `ui/_screen.py`."""
