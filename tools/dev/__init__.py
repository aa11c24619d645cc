"""For work on picomind itself: generators, benchmarks and the emulator. The wheel has none."""
