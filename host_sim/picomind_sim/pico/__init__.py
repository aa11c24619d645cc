"""The virtual Pico: a chip, the parts wired to it, and the modules that firmware reaches it by."""
