"""What every kind of strip is: a byte for each channel of each LED, in the strip's own order."""


class Leds:
    def __init__(self, length: int, order: str) -> None:
        self.order = order
        self.wire = bytearray(length * len(order))
        self.frames = 0

    def led(self, index: int) -> "list[int]":
        """Red, green and blue."""
        order = self.order
        return [self.wire[index * len(order) + order.index(channel)] for channel in "RGB"]

    def leds(self) -> "list[list[int]]":
        return [self.led(index) for index in range(len(self.wire) // len(self.order))]
