"""Compiles the firmware's kernels to machine code with Numba, for heavy work on a desktop."""
