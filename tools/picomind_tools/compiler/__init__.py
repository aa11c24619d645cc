"""Turns the firmware's source into files that take little of a board's heap, storage and time.

    folding -> merging -> shortening -> strings -> mpy-cross -> places -> pointers -> archive

The first four edit source and keep its lines. A fork must mean the same afterwards, so whatever
is in doubt is left alone.
"""
