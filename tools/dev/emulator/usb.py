"""The computer's end of the USB serial port."""

from typing import Any

from rp2040py.peripherals import usb
from rp2040py.usb.cdc import USBCDC

_CONTROL_ENDPOINT = 0
_FRAME_NS = 1_000_000
_FRAME_MASK = 0x7FF

usb.SIE_WRITECLEAR_MASK |= usb.SIE_SUSPENDED  # as on the chip, or the interrupt would never end


class UsbSerial:
    """Enumerates the Pico, appends what it prints to `received`, and sends it what is written.

    rp2040py's own host answers an idle port with an empty packet every 10 us, and the interrupts
    take most of the Pico's time. This one stays silent until it has data, as a real host does.
    """

    def __init__(self, controller: Any, clock: Any, received: bytearray) -> None:
        self.connected = False
        self._controller = controller
        self._unsent = bytearray()
        self._waiting_read: tuple[int, int] | None = None
        host = USBCDC(controller)
        host.on_serial_data = received.extend
        host.on_device_connected = self._on_connected
        self._host_read = controller.on_endpoint_read
        self._host_reset = controller.on_reset
        controller.on_endpoint_read = self._on_read
        controller.on_reset = self._on_reset
        self._reading = True
        self._unread: list[int] = []
        self._complete = controller._indicate_buffer_ready
        controller._indicate_buffer_ready = self._on_transfer
        self._frame = clock.create_alarm(self._count_frame)

    def read_on(self, reading: bool) -> None:
        """A program may hold the port open and not read it. Then the Pico's transfers wait."""
        self._reading = reading
        while reading and self._unread:
            self._complete(self._unread.pop(0), False)

    def suspend(self, suspended: bool) -> None:
        """As when the computer sleeps, or the cable is pulled from a Pico on batteries."""
        if suspended:
            self._frame.cancel()
        else:
            self._count_frame()
        self._controller._sie_status |= usb.SIE_SUSPENDED if suspended else usb.SIE_RESUME
        self._controller._sie_status_updated()
        self.read_on(not suspended)

    def _count_frame(self) -> None:
        self._controller._sof_frame_number = self._controller._sof_frame_number + 1 & _FRAME_MASK
        self._frame.schedule(_FRAME_NS)

    def _on_transfer(self, endpoint: int, to_pico: bool) -> None:
        if self._reading or to_pico or endpoint == _CONTROL_ENDPOINT:
            self._complete(endpoint, to_pico)
        else:
            self._unread.append(endpoint)

    def write(self, data: bytes) -> None:
        self._unsent += data
        self._send()

    def _on_connected(self) -> None:
        self.connected = True
        self._count_frame()

    def _on_reset(self) -> None:
        self.connected = False
        self._unsent.clear()
        self._waiting_read = None
        self._host_reset()

    def _on_read(self, endpoint: int, size: int) -> None:
        if endpoint == _CONTROL_ENDPOINT:
            self._host_read(endpoint, size)
        else:
            self._waiting_read = endpoint, size
            self._send()

    def _send(self) -> None:
        if self._waiting_read and self._unsent:
            endpoint, size = self._waiting_read
            self._waiting_read = None
            self._controller.endpoint_read_done(endpoint, bytes(self._unsent[:size]))
            del self._unsent[:size]
