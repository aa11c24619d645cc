"""A PIO program that notes presses, and goes on while the processor stands still.

Erasing flash stops the processor and its interrupts for up to 400 ms. The pins' own edge latches
would keep neither the order of two taps nor a second tap of one button.

    record = | buttons down before: 15 bits | buttons down now: 15 bits |    lowest pin highest

The FIFO holds eight. A release of the last button takes none, as the next record shows it.
"""

import rp2

from picomind.native import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rp2.asm_pio import in_, invert, isr, jmp, label, mov, noblock, not_x, null, osr, out, pins
    from rp2.asm_pio import push, x, x_not_y, y  # isort: skip

_MACHINE = const(7)  # the last one, as other programs start from 0
_SAMPLES_A_SECOND = const(110)  # a contact bounces for less than the time between two


def start_recording(numbers: "list[int]") -> rp2.StateMachine:
    """For up to 11 pins, in rising order. Raises OSError or ValueError if the PIO is taken."""
    steps = [number - before for before, number in zip([0] + numbers, numbers)]

    @rp2.asm_pio(out_shiftdir=rp2.PIO.SHIFT_RIGHT, fifo_join=rp2.PIO.JOIN_RX)
    def program() -> None:
        label("sample")
        mov(isr, null)[31]
        mov(osr, invert(pins))
        for step in steps:
            if step:
                out(null, step)
            in_(osr, 1)
        mov(x, isr)
        jmp(x_not_y, "changed")
        jmp("sample")
        label("changed")
        mov(isr, y)
        in_(x, 15)
        mov(y, x)
        jmp(not_x, "sample")
        push(noblock)

    recorder = rp2.StateMachine(_MACHINE, program, freq=_SAMPLES_A_SECOND * (36 + 2 * len(numbers)))
    recorder.active(1)
    return recorder
