"""The kernels of `weigh.py` and `scoring` in Thumb, for ARM. Those define what they do.

The inline assembler lacks register offsets and multiple loads, so those instructions are given as
data. In octal, the last digits of each name its registers: `_LDR | 0o425` is `ldr r5, [r2, r4]`.
"""

# ruff: noqa: ANN201, F821, ANN001
# mypy: ignore-errors

from picomind.native import const, micropython

# A `const` is folded only in its own module, so the layout of `job` is repeated here.
PEGS = const(0)
GROUP_WORDS = const(1)
TABLE_WORDS = const(2)
PADDING = const(3)
FIRST = const(4)
END = const(5)
LARGEST = const(6)
STOP_BELOW = const(7)
BEST_KEY = const(8)
BEST_GUESS = const(9)
CLUE_COUNT = const(10)
_GUESSES = const(11)  # three arguments, for which there are no registers
_TABLE = const(12)
_COSTS = const(13)
_SEEN = const(14)  # here a byte for each colour, which counts in fours
_CLASSES = const(52)  # the selected offsets, in bytes, end just before it
CLUES = const(101)
JOB_WORDS = const(160)
# What follows the table of `units`, as in `scoring`.
_GUESS = const(26)
_GUESS_PEGS = const(27)
_TOP_BITS = const(28)

_LDR = const(0o54000)  # | offset, base, target
_STR = const(0o50000)
_LDRB = const(0o56000)
_STRB = const(0o52000)
_UXTB = const(0o131300)  # | source, target
_REV16 = const(0o135100)
_LDMIA_R1_R6 = const(0xC940)  # ldmia r1!, {r6}
_LDMIA_R3_R4_R5 = const(0xCB30)
_LDMIA_R3_R6_R7 = const(0xCBC0)
_STMIA_R3_R5_R6 = const(0xC360)


@micropython.asm_thumb
def tabulate(r0, r1, r2, r3):  # codes, length, job, table
    ldr(r4, [r2, 4 * TABLE_WORDS])
    lsl(r4, r4, 2)
    beq(DONE)
    mov(r5, 0)
    label(CLEAR)
    sub(r4, 4)
    data(2, _STR | 0o435)  # str r5, [r3, r4]
    bne(CLEAR)

    # r0 the next code, r12 the end of the codes, lr job, r3 the group, r4 the code's nibble
    lsl(r1, r1, 2)
    add(r1, r0, r1)
    mov(r12, r1)
    mov(lr, r2)
    ldr(r2, [r2, 4 * PEGS])
    lsl(r2, r2, 2)  # the bytes in half a colour
    mov(r4, 1)
    label(CODE)
    ldr(r1, [r0, 0])
    mov(r5, 0)  # the position, in bytes
    label(PEG)
    lsl(r6, r1, 27)
    lsr(r6, r6, 26)
    mul(r6, r2)
    add(r6, r6, r3)  # the colour's words
    data(2, _LDR | 0o567)  # ldr r7, [r6, r5]
    orr(r7, r4)
    data(2, _STR | 0o567)  # str r7, [r6, r5]
    sub(r6, 4)
    label(COUNT)
    add(r6, 4)
    data(2, _LDR | 0o267)  # ldr r7, [r6, r2]
    tst(r7, r4)
    bne(COUNT)
    orr(r7, r4)
    data(2, _STR | 0o267)  # str r7, [r6, r2]
    lsr(r1, r1, 5)
    add(r5, 4)
    cmp(r5, r2)
    bne(PEG)

    lsl(r4, r4, 4)
    bne(SAME_GROUP)
    mov(r4, lr)
    ldr(r4, [r4, 4 * GROUP_WORDS])
    lsl(r4, r4, 2)
    add(r3, r3, r4)
    mov(r4, 1)
    label(SAME_GROUP)
    add(r0, 4)
    mov(r1, r12)
    cmp(r0, r1)
    bne(CODE)
    label(DONE)
    mov(r0, 0)


@micropython.asm_thumb
def weigh(r0, r1, r2, r3):  # job, guesses, table, costs
    # Throughout: r0 the histogram, r8 the end of the table, r9 the bytes in a group,
    # r10 the guess, r11 0x0F0F0F0F, r12 job, lr the first selected offset.
    mov(r4, r8)
    mov(r5, r9)
    mov(r6, r10)
    mov(r7, r11)
    push({r4, r5, r6, r7})
    mov(r12, r0)
    str(r1, [r0, 4 * _GUESSES])
    str(r2, [r0, 4 * _TABLE])
    str(r3, [r0, 4 * _COSTS])
    ldr(r4, [r0, 4 * TABLE_WORDS])
    lsl(r4, r4, 2)
    add(r4, r4, r2)
    mov(r8, r4)
    ldr(r4, [r0, 4 * GROUP_WORDS])
    lsl(r4, r4, 2)
    mov(r9, r4)
    mov(r4, 0x0F)
    lsl(r5, r4, 8)
    orr(r4, r5)
    lsl(r5, r4, 16)
    orr(r4, r5)
    mov(r11, r4)
    ldr(r4, [r0, 4 * PEGS])
    lsl(r4, r4, 3)
    add(r0, 4 * _CLASSES)
    sub(r4, r0, r4)
    mov(lr, r4)
    b(MORE)

    # Select two words for each peg. r1 the pegs left, r2 the bytes in half a colour,
    # r3 the next selected offset, r4 the position in bytes, r7 the colours seen.
    label(GUESS)
    add(r2, r1, 1)
    str(r2, [r7, 4 * FIRST])
    ldr(r2, [r7, 4 * _GUESSES])
    lsl(r1, r1, 2)
    data(2, _LDR | 0o121)  # ldr r1, [r2, r1]
    mov(r10, r1)
    ldr(r2, [r7, 4 * PEGS])
    lsl(r2, r2, 2)
    mov(r3, lr)
    mov(r4, 0)
    add(r7, 4 * _SEEN)
    str(r4, [r7, 0])
    str(r4, [r7, 4])
    str(r4, [r7, 8])
    str(r4, [r7, 12])
    str(r4, [r7, 16])
    str(r4, [r7, 20])
    str(r4, [r7, 24])
    label(SELECT)
    mov(r5, 31)
    and_(r5, r1)
    data(2, _LDRB | 0o576)  # ldrb r6, [r7, r5]
    add(r6, 4)
    data(2, _STRB | 0o576)  # strb r6, [r7, r5]
    sub(r6, 4)
    lsl(r5, r5, 1)
    mul(r5, r2)
    add(r6, r6, r2)
    add(r6, r6, r5)
    add(r5, r5, r4)
    data(2, _STMIA_R3_R5_R6)
    lsr(r1, r1, 5)
    add(r4, 4)
    cmp(r3, r0)
    bne(SELECT)

    # Score eight candidates at a time. r1 the group, r2 the low nibbles, r4 exact, r5 common.
    mov(r7, r12)
    ldr(r1, [r7, 4 * _TABLE])
    mov(r2, r11)
    b(MORE_GROUPS)
    label(GROUP)
    mov(r3, lr)
    data(2, _LDMIA_R3_R4_R5)
    data(2, _LDR | 0o414)  # ldr r4, [r1, r4]
    data(2, _LDR | 0o515)  # ldr r5, [r1, r5]
    label(ADD_PEG)
    data(2, _LDMIA_R3_R6_R7)
    data(2, _LDR | 0o616)  # ldr r6, [r1, r6]
    data(2, _LDR | 0o717)  # ldr r7, [r1, r7]
    add(r4, r4, r6)
    add(r5, r5, r7)
    cmp(r3, r0)
    bne(ADD_PEG)

    # Each byte of r4 (even candidates) and r6 (odd ones) becomes 4 * (7 * exact + common).
    mov(r3, 7)
    lsr(r6, r4, 4)
    lsr(r7, r5, 4)
    and_(r4, r2)
    and_(r5, r2)
    and_(r6, r2)
    and_(r7, r2)
    mul(r4, r3)
    mul(r6, r3)
    add(r4, r4, r5)
    add(r6, r6, r7)
    lsl(r4, r4, 2)
    lsl(r6, r6, 2)

    # Count the outer bytes of each word, swap the inner ones out, and count those.
    data(2, _UXTB | 0o45)  # uxtb r5, r4
    data(2, _LDR | 0o507)  # ldr r7, [r0, r5]
    add(r7, 1)
    data(2, _STR | 0o507)  # str r7, [r0, r5]
    lsr(r5, r4, 24)
    data(2, _LDR | 0o507)
    add(r7, 1)
    data(2, _STR | 0o507)
    data(2, _REV16 | 0o44)  # rev16 r4, r4
    data(2, _UXTB | 0o45)
    data(2, _LDR | 0o507)
    add(r7, 1)
    data(2, _STR | 0o507)
    lsr(r5, r4, 24)
    data(2, _LDR | 0o507)
    add(r7, 1)
    data(2, _STR | 0o507)
    data(2, _UXTB | 0o65)  # uxtb r5, r6
    data(2, _LDR | 0o507)
    add(r7, 1)
    data(2, _STR | 0o507)
    lsr(r5, r6, 24)
    data(2, _LDR | 0o507)
    add(r7, 1)
    data(2, _STR | 0o507)
    data(2, _REV16 | 0o66)  # rev16 r6, r6
    data(2, _UXTB | 0o65)
    data(2, _LDR | 0o507)
    add(r7, 1)
    data(2, _STR | 0o507)
    lsr(r5, r6, 24)
    data(2, _LDR | 0o507)
    add(r7, 1)
    data(2, _STR | 0o507)

    mov(r6, r9)
    add(r1, r1, r6)
    label(MORE_GROUPS)
    mov(r6, r8)
    cmp(r1, r6)
    bne(GROUP)

    # Price and clear the classes. r1 the next clue, r2 their end, r3 costs, r4 the cost, r7 a size.
    mov(r7, r12)
    ldr(r5, [r0, 0])
    ldr(r6, [r7, 4 * PADDING])
    sub(r5, r5, r6)
    str(r5, [r0, 0])
    mov(r1, 4 * (CLUES - _CLASSES))
    add(r1, r1, r0)
    ldr(r2, [r7, 4 * CLUE_COUNT])
    lsl(r2, r2, 2)
    add(r2, r2, r1)
    ldr(r3, [r7, 4 * _COSTS])
    mov(r4, 0)
    mov(r5, 0)
    ldr(r6, [r7, 4 * LARGEST])
    cmp(r6, 0)
    bne(FIND_LARGEST)
    label(ADD_PRICE)
    data(2, _LDMIA_R1_R6)
    lsl(r6, r6, 2)
    data(2, _LDR | 0o607)  # ldr r7, [r0, r6]
    data(2, _STR | 0o605)  # str r5, [r0, r6]
    lsl(r6, r7, 2)
    data(2, _LDR | 0o636)  # ldr r6, [r3, r6]
    add(r4, r4, r6)
    cmp(r1, r2)
    bne(ADD_PRICE)
    b(COMPARE)
    label(FIND_LARGEST)
    data(2, _LDMIA_R1_R6)
    lsl(r6, r6, 2)
    data(2, _LDR | 0o607)  # ldr r7, [r0, r6]
    data(2, _STR | 0o605)  # str r5, [r0, r6]
    cmp(r7, r4)
    ble(NOT_LARGER)
    mov(r4, r7)
    label(NOT_LARGER)
    cmp(r1, r2)
    bne(FIND_LARGEST)

    label(COMPARE)
    lsl(r4, r4, 1)
    add(r4, 1)
    sub(r4, r4, r7)  # the key
    mov(r7, r12)
    mov(r1, r10)
    ldr(r5, [r7, 4 * BEST_KEY])
    cmp(r4, r5)
    bgt(MORE)
    blt(BETTER)
    ldr(r5, [r7, 4 * BEST_GUESS])
    cmp(r1, r5)
    bge(MORE)
    label(BETTER)
    str(r4, [r7, 4 * BEST_KEY])
    str(r1, [r7, 4 * BEST_GUESS])

    label(MORE)
    mov(r7, r12)
    ldr(r1, [r7, 4 * BEST_KEY])
    ldr(r2, [r7, 4 * STOP_BELOW])
    cmp(r1, r2)
    blt(DONE)
    ldr(r1, [r7, 4 * FIRST])
    ldr(r2, [r7, 4 * END])
    cmp(r1, r2)
    bge(DONE)
    b(GUESS)

    label(DONE)
    pop({r4, r5, r6, r7})
    mov(r8, r4)
    mov(r9, r5)
    mov(r10, r6)
    mov(r11, r7)
    mov(r0, 0)


@micropython.asm_thumb
def score_many(r0, r1, r2, r3):  # units, codes, length, clues
    # Give each colour of the guess a nibble. r4 the pegs left, r5 their count, r7 the next nibble.
    lsl(r2, r2, 2)
    add(r2, r2, r1)
    mov(r12, r2)  # the end of the codes
    mov(r2, 0)
    ldr(r4, [r0, 4 * _GUESS])
    ldr(r5, [r0, 4 * _GUESS_PEGS])
    mov(r7, 1)
    push({r3})
    label(UNIT)
    lsl(r6, r4, 27)
    lsr(r6, r6, 25)
    data(2, _LDR | 0o603)  # ldr r3, [r0, r6]
    cmp(r3, 0)
    bne(KNOWN)
    mov(r3, r7)
    data(2, _STR | 0o603)  # str r3, [r0, r6]
    label(KNOWN)
    add(r2, r2, r3)
    lsl(r7, r7, 4)
    lsr(r4, r4, 5)
    sub(r5, 1)
    bne(UNIT)
    pop({r3})
    mov(lr, r2)  # the counts of the guess
    b(MORE)

    # r2 the pegs left, r4 their XOR with the guess, r6 their counts, with 7 * exact on top.
    label(CODE)
    ldr(r2, [r1, 0])
    add(r1, 4)
    ldr(r4, [r0, 4 * _GUESS])
    eor(r4, r2)
    ldr(r5, [r0, 4 * _GUESS_PEGS])
    mov(r6, 0)
    label(PEG)
    lsl(r7, r2, 27)
    lsr(r7, r7, 25)
    data(2, _LDR | 0o707)  # ldr r7, [r0, r7]
    add(r6, r6, r7)
    lsl(r7, r4, 27)
    bne(DIFFERS)
    mov(r7, 7)
    lsl(r7, r7, 24)
    add(r6, r6, r7)
    label(DIFFERS)
    lsr(r2, r2, 5)
    lsr(r4, r4, 5)
    sub(r5, 1)
    bne(PEG)

    # Take the smaller of each pair of counts, and add up the nibbles.
    ldr(r2, [r0, 4 * _TOP_BITS])
    mov(r4, r6)
    orr(r4, r2)
    mov(r5, lr)
    sub(r4, r4, r5)
    and_(r2, r4)
    lsr(r5, r2, 3)
    sub(r2, r2, r5)
    and_(r2, r4)
    sub(r6, r6, r2)
    lsr(r7, r6, 24)
    lsr(r5, r6, 12)
    add(r6, r6, r5)
    lsr(r5, r6, 4)
    lsr(r4, r6, 8)
    add(r6, r6, r5)
    add(r6, r6, r4)
    mov(r5, 15)
    and_(r6, r5)
    add(r6, r6, r7)
    strb(r6, [r3, 0])
    add(r3, 1)
    label(MORE)
    mov(r2, r12)
    cmp(r1, r2)
    bne(CODE)

    ldr(r4, [r0, 4 * _GUESS])
    ldr(r5, [r0, 4 * _GUESS_PEGS])
    mov(r3, 0)
    label(FORGET)
    lsl(r6, r4, 27)
    lsr(r6, r6, 25)
    data(2, _STR | 0o603)  # str r3, [r0, r6]
    lsr(r4, r4, 5)
    sub(r5, 1)
    bne(FORGET)
    mov(r0, 0)
