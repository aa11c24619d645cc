"""The hottest loops, which are compiled to machine code. `native.py` has the rules for them."""
