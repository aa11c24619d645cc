"""Runs a kernel's machine code on rp2040py's bare Cortex-M0+, and counts the cycles."""

import struct
from array import array
from collections.abc import Callable, Sequence

from rp2040py.rp2040 import RP2040

from dev.bench.machine_code import MachineCode
from picomind_tools.io.errors import Failure

_RAM = 0x20000000
_STACK_BYTES = 2048
_SP, _LR, _PC = 13, 14, 15
_THUMB_BIT = 1
_PRESERVED = range(4, 12)
_BX_LR = b"\x70\x47"
_HELPERS = 96
_CONVERSIONS = (3, 4)  # the entries of mp_fun_table that turn objects into words and back
_POINTERS_TO_HELPERS = 3  # function -> module -> constants -> mp_fun_table
_MAX_CYCLES = 50_000_000

Argument = int | bytearray | array  # type: ignore[type-arg]


class Cortex:
    """Buffers are copied into the chip's memory for each call, and back afterwards."""

    def __init__(self) -> None:
        self._chip = RP2040()
        self._used = 0
        self.cycles = 0
        """Of all calls so far."""

    def function(self, kernel: MachineCode) -> Callable[..., int]:
        """The kernel as a Python function."""
        return lambda *arguments: self._call(kernel, arguments)

    def _place(self, data: bytes) -> int:
        start = self._used
        self._used += len(data) + -len(data) % 4
        if self._used > len(self._chip.sram):
            raise Failure("a kernel's buffers do not fit in a Pico's memory")
        self._chip.sram[start : start + len(data)] = data
        return _RAM + start

    def _place_words(self, words: Sequence[int]) -> int:
        return self._place(struct.pack(f"<{len(words)}I", *words))

    def _function_object(self, trap: int) -> int:
        """Enough of one for viper: arguments need no conversion, and any other helper is a trap."""
        helpers = [trap | _THUMB_BIT] * _HELPERS
        for entry in _CONVERSIONS:
            helpers[entry] = self._place(_BX_LR) | _THUMB_BIT
        pointer = self._place_words(helpers)
        for _ in range(_POINTERS_TO_HELPERS):
            pointer = self._place_words([pointer] * _HELPERS)
        return pointer

    def _call(self, kernel: MachineCode, arguments: Sequence[Argument]) -> int:
        self._used = _STACK_BYTES
        end = self._place(_BX_LR)
        trap = self._place(_BX_LR)
        words = [
            each & 0xFFFFFFFF if isinstance(each, int) else self._place(bytes(each))
            for each in arguments
        ]
        passed = words
        if kernel.viper:
            passed = [self._function_object(trap), len(words), 0, self._place_words(words)]
        registers = self._chip.core.registers
        for number, value in (*enumerate(passed), *zip(_PRESERVED, _PRESERVED, strict=True)):
            registers[number] = value
        registers[_SP] = _RAM + _STACK_BYTES
        registers[_LR] = end | _THUMB_BIT
        registers[_PC] = self._place(kernel.code)
        self._run(end, trap)
        if any(registers[number] != number for number in _PRESERVED):
            raise Failure("a kernel changed a register that its caller keeps")
        for each, address in zip(arguments, words, strict=True):
            if not isinstance(each, int):
                view = memoryview(each).cast("B")
                view[:] = bytes(self._chip.sram[address - _RAM : address - _RAM + len(view)])
        return int(registers[0])

    def _run(self, end: int, trap: int) -> None:
        core = self._chip.core
        registers = core.registers
        execute = core.execute_instruction
        cycles = 0
        while (address := registers[_PC] & ~_THUMB_BIT) != end:
            if address == trap or cycles > _MAX_CYCLES:
                raise Failure("a kernel needs MicroPython's runtime, or does not end")
            cycles += execute()
        self.cycles += cycles
