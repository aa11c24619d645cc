"""`machine`."""

from picomind_sim.pico import chip as _chip
from picomind_sim.pico import stand_ins as _stand_ins
from picomind_sim.pico.stand_ins import analogue as _analogue
from picomind_sim.pico.stand_ins import buses as _buses
from picomind_sim.pico.stand_ins import clocks as _clocks
from picomind_sim.pico.stand_ins import pins as _pins
from picomind_sim.pico.stand_ins import serial as _serial

_USB_FRAME_NUMBER = 0x50110048

Pin = _pins.Pin
PWM = _pins.PWM
ADC = _analogue.ADC
Timer = _clocks.Timer
WDT = _clocks.WDT
RTC = _clocks.RTC
SPI = _buses.SPI
I2C = _buses.I2C
UART = _serial.UART
PWRON_RESET = _chip.POWER_ON_RESET
WDT_RESET = _chip.WATCHDOG_RESET


def __getattr__(name: str) -> object:
    raise _stand_ins.not_modelled("machine", name)


def _unknown_register(address: int) -> ValueError:
    return ValueError(
        "the simulator does not model the register at %#x; "
        "catch ValueError there, and try that on a board" % address
    )


class _Memory:
    def __getitem__(self, address: int) -> int:
        if address != _USB_FRAME_NUMBER:
            raise _unknown_register(address)
        return _chip.Chip.current.usb.frame_number()

    def __setitem__(self, address: int, value: int) -> None:
        raise _unknown_register(address)


mem8 = mem16 = mem32 = _Memory()


def bitstream(pin: _pins.Pin, encoding: int, timing: "tuple[int, ...]", data: bytearray) -> None:
    if encoding != 0 or len(timing) != 4:
        raise ValueError("encoding" if encoding else "requested length 4 but object has other")
    chip = _chip.Chip.current
    number = _pins.pin_number(pin)
    if number in chip.strips and chip.pads[number].function == "out":
        chip.strips[number].receive(timing, data)


def lightsleep(time_ms: int) -> None:
    """It stops the USB clock too, which makes a computer drop the port."""
    chip = _chip.Chip.current
    if not chip.usb.suspended:
        raise RuntimeError("lightsleep while a computer uses the USB port would disconnect it")
    chip.light_sleeps += 1
    chip.peripheral_mhz = 125
    chip.advance(time_ms)


def deepsleep(time_ms: int) -> None:
    lightsleep(time_ms)
    reset()


def reset() -> None:
    """A Pico does this with its watchdog, which is then the `reset_cause`."""
    raise _chip.Chip.current.cut_off()


def soft_reset() -> None:
    chip = _chip.Chip.current
    raise chip.cut_off(cause=chip.reset_cause)


def reset_cause() -> int:
    return _chip.Chip.current.reset_cause


def idle() -> None:
    _chip.Chip.current.advance(1)


def disable_irq() -> int:
    chip = _chip.Chip.current
    state, chip.interrupts = chip.interrupts, False
    return int(state)


def enable_irq(state: int) -> None:
    _chip.Chip.current.interrupts = bool(state)


def freq(hz: "int | None" = None) -> "int | None":
    """Computing takes no virtual time, so setting it changes nothing."""
    return 125_000_000 if hz is None else None


def unique_id() -> bytes:
    return b"picomind"
