"""The modules that only a board has, or that reach its clock, its port or its flash.

Each acts on the chip that ran last. Their public names are all a Pico's, which a test checks
against the MicroPython stubs, so everything else here starts with an underscore.
"""

import sys

MICROPYTHON = sys.implementation.name == "micropython"


def not_modelled(owner: str, name: str) -> AttributeError:
    return AttributeError(
        "%s.%s: a Pico lacks that, or the simulator does not model it; if a Pico has it, "
        "use it only where hasattr finds it, and try that on a board" % (owner, name)
    )


def needs_micropython(what: str) -> str:
    return "a Pico has %s, but CPython does not; add --runtime micropython" % what


class Modelled:
    """A class of which only the common members are here."""

    def __getattr__(self, name: str) -> object:
        raise not_modelled(type(self).__name__, name)
