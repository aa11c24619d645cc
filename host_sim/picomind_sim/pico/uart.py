"""The wires of a UART, and whatever is at their other end. Bytes take no time on them."""

_KEPT_BYTES = 4096


class Uart:
    def __init__(self) -> None:
        self.sent = b""
        """The last of what the firmware has written, until it is taken."""
        self.reset()

    def reset(self) -> None:
        self.room = 0
        """How many bytes can wait for the firmware: none, until it has set the port up."""
        self.waiting = b""

    def transmit(self, data: bytes) -> None:
        self.sent = (self.sent + data)[-_KEPT_BYTES:]

    def take_sent(self) -> bytes:
        data, self.sent = self.sent, b""
        return data

    def receive(self, data: bytes) -> None:
        """What there is no room for is lost."""
        self.waiting = (self.waiting + data)[: self.room]
