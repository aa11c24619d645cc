"""A search tree whose leaves are the codes that fit a history, each exactly once.

A peg's letter (or colour) is decided by the first of these questions that is still open:

    pinned   Which letter has this peg? Only for the leading pegs, when a caller restricts them.
    exact    Some row lacks an exact peg: which of its pegs is it?
    common   Some row lacks a letter in common: which? The letter stays loose, without a place.
    place    Every row is satisfied: where does this loose letter go?
    free     Which letter that no row would notice has this peg?

An exact or common question has at most `pegs` answers and uses up a peg, so however large the
alphabet, the rows are satisfied or refuted within pegs**pegs branches. Where several answers can
be true of one code, it belongs to the lowest: taking an answer rules out those below it.

Sets of letters or pegs are bit masks, and peg 0 is here the last one. `job` holds the settings and
a stack of frames, one a question. For each number of letters chosen, `exacts` holds the exact pegs
that every row still lacks, and `wants` holds

    | letters in common still lacking | the guess repeats | letters that would be in common |
                     3                          1                          26
"""

from picomind.native import const, micropython, ptr8, ptr32

PEGS = const(0)
REPEATS = const(1)
STATE = const(2)  # of the random numbers
FOUND = const(3)  # words written to `codes`
FRAME = const(4)  # the offset of the top frame, or less than FIRST_FRAME once the tree is exhausted
_ROWS = const(5)
_ROOM = const(6)
_DRAWING = const(7)
_PINNED_PEGS = const(8)
_BASE_ALLOWED = const(9)  # the first frame's sets, before any peg is pinned
_BASE_DOMAINS = const(10)
_CHOSEN_LETTERS = const(16)  # in the order of their choosing
FIRST_FRAME = const(22)

# A frame starts with the letters that each peg may have; none once it has one.
_ALLOWED = const(6)  # letters of which the code may have another
_CODE = const(7)
_OPEN = const(8)  # pegs without a letter
_CHOSEN = const(9)  # how many letters have been chosen
_LOOSE = const(10)  # which of those have no place
_QUESTION = const(11)
_SUBJECT = const(12)  # a peg, a guess, or the number of a loose letter
_ANSWERS = const(13)
_UNTRIED = const(14)
_TRUE_ANSWERS = const(15)  # how many are true of every code below, or 1 if that varies
_WEIGHT = const(16)  # a random descent gets here with a chance of _PATHS / _WEIGHT
_PATHS = const(17)
_FRAME_WORDS = const(18)
JOB_WORDS = const(FIRST_FRAME + 14 * _FRAME_WORDS)

# The lowest rank is asked next: a question's number, plus how many answers it has to spare.
_DEAD_END = const(0)
_START = const(1)
_PINNED = const(2)
_EXACT = const(3)
_COMMON = const(16)
_PLACE = const(32)
_FREE = const(48)
_COMPLETE = const(49)

_LETTERS = const(0x3FFFFFF)
_GUESS_REPEATS = const(0x4000000)
_LACKING_SHIFT = const(27)
_EVERY_PEG = const(0x2108421)
_NO_PEG = const(6)
_COMPARED_ROWS = const(24)

# Work is counted in about a hundred of a Pico's cycles.
_NODE_WORK = const(22)
_ROW_WORK = const(4)


@micropython.viper
def load(
    job: ptr32,
    colours: int,
    played: ptr32,
    clues: ptr8,
    turns: int,
    guesses: ptr32,
    wants: ptr32,
    exacts: ptr8,
) -> int:
    """Take a history. Rows that only rule things out, and most duplicates, need no entry."""
    pegs = job[PEGS]
    allowed = (1 << colours) - 1
    peg = 0
    while peg < pegs:
        job[_BASE_DOMAINS + peg] = allowed
        peg += 1
    rows = 0
    while turns:
        turns -= 1
        guess = played[turns]
        exact = clues[turns] >> 3
        common = exact + (clues[turns] & 7)
        want = common << _LACKING_SHIFT
        peg = 0
        while peg < pegs:
            bit = 1 << (guess >> 5 * peg & 31)
            if want & bit:
                want |= _GUESS_REPEATS
            want |= bit
            if exact == 0:
                job[_BASE_DOMAINS + peg] &= _LETTERS ^ bit
            peg += 1
        row = 0
        while row < rows and row < _COMPARED_ROWS:
            if guesses[row] == guess and wants[row] == want and exacts[row] == exact:
                break
            row += 1
        if common == 0:
            allowed ^= allowed & want
        elif row == rows or row == _COMPARED_ROWS:
            guesses[rows] = guess
            wants[rows] = want
            exacts[rows] = exact
            rows += 1
    job[_ROWS] = rows
    job[_BASE_ALLOWED] = allowed
    return 0


@micropython.viper
def start(job: ptr32, room: int, drawing: int, pins: ptr32, pinned: int) -> int:
    """Go to the root. Each of the first `pinned` pegs from the left keeps to its set in `pins`."""
    pegs = job[PEGS]
    peg = 0
    while peg < pegs:
        letters = job[_BASE_DOMAINS + peg]
        if pegs - peg <= pinned:
            letters &= pins[pegs - 1 - peg]
        job[FIRST_FRAME + peg] = letters
        peg += 1
    job[FOUND] = 0
    job[FRAME] = FIRST_FRAME
    job[_ROOM] = room
    job[_DRAWING] = drawing
    job[_PINNED_PEGS] = pinned
    job[FIRST_FRAME + _ALLOWED] = job[_BASE_ALLOWED]
    job[FIRST_FRAME + _OPEN] = (1 << pegs) - 1
    job[FIRST_FRAME + _QUESTION] = _START
    job[FIRST_FRAME + _UNTRIED] = 1
    job[FIRST_FRAME + _WEIGHT] = 1
    job[FIRST_FRAME + _PATHS] = 1
    return 0


@micropython.viper
def explore(
    job: ptr32, guesses: ptr32, wants: ptr32, exacts: ptr8, codes: ptr32, allowance: int
) -> int:
    """Go on until the room is full, the tree is exhausted or the allowance spent; return the work.

    Listing writes each code once. Drawing descends at random again and again, and follows each
    code with its weight, the inverse of the chance that a descent finds it.
    """
    frame = job[FRAME]
    pegs = job[PEGS]
    rows = job[_ROWS]
    work = 0
    while work < allowance and frame >= FIRST_FRAME and job[FOUND] < job[_ROOM]:
        answers = job[frame + _UNTRIED]
        if answers == 0:
            work += 1
            frame -= _FRAME_WORDS
            if job[_DRAWING] and frame > FIRST_FRAME:
                frame = FIRST_FRAME + _FRAME_WORDS
            continue
        work += _NODE_WORK

        # Pick an untried answer at random.
        count = 0
        rest = answers
        while rest:
            rest &= rest - 1
            count += 1
        rest = job[STATE]
        rest = (rest & 0x7FFF) * 32718 + (rest >> 15)
        job[STATE] = rest
        index = (rest & 0x7FFF) * count >> 15
        rest = answers
        while index:
            rest &= rest - 1
            index -= 1
        while (rest >> index & 15) == 0:
            index += 4
        while (rest >> index & 1) == 0:
            index += 1
        ruled_out = job[frame + _ANSWERS] & (1 << index) - 1
        child = frame + _FRAME_WORDS
        job[child + _WEIGHT] = job[frame + _WEIGHT] * count
        job[child + _PATHS] = job[frame + _PATHS]
        if job[_DRAWING] == 0:
            job[frame + _UNTRIED] = answers ^ 1 << index
        elif job[frame + _TRUE_ANSWERS] > 1:
            # Letting all paths to a code stand evens out the weights.
            job[child + _PATHS] *= job[frame + _TRUE_ANSWERS]
            ruled_out = 0

        # Apply it to a new frame.
        question = job[frame + _QUESTION]
        subject = job[frame + _SUBJECT]
        allowed = job[frame + _ALLOWED]
        loose = job[frame + _LOOSE]
        chosen = job[frame + _CHOSEN]
        letter = index
        place = _NO_PEG
        if question == _PLACE:
            loose ^= 1 << subject
            subject = job[_CHOSEN_LETTERS + subject] * _EVERY_PEG
        if question == _EXACT or question == _PLACE:
            place = index
            letter = subject >> 5 * index & 31
        else:
            if question == _COMMON:
                allowed ^= ruled_out
                loose |= 1 << chosen
            elif question != _START:
                place = subject
            ruled_out = 0
        peg = 0
        while peg < pegs:
            job[child + peg] = job[frame + peg] ^ (ruled_out & 1) << (subject & 31)
            ruled_out >>= 1
            subject >>= 5
            peg += 1
        code = job[frame + _CODE]
        open_pegs = job[frame + _OPEN]
        if place != _NO_PEG:
            code |= letter << 5 * place
            open_pegs ^= 1 << place
            job[child + place] = 0
        bit = 0
        if question != _START:
            bit = 1 << letter
        if job[REPEATS] == 0:
            allowed ^= allowed & bit
        frame = child
        rank = _COMPLETE
        true_answers = 1

        if question < _PLACE:
            # Credit every row with the new letter, and rule out what the row then forbids.
            work += _ROW_WORK * rows
            source = chosen * rows
            copies = 0
            if bit:
                job[_CHOSEN_LETTERS + chosen] = letter
                chosen += 1
                index = 0
                while index < chosen:
                    if job[_CHOSEN_LETTERS + index] == letter:
                        copies += 1
                    index += 1
            target = chosen * rows
            left = pegs - chosen
            row = 0
            while row < rows:
                want = wants[source + row]
                if want & bit:
                    count = 0
                    if want & _GUESS_REPEATS:
                        rest = guesses[row]
                        peg = pegs
                        while peg:
                            if (rest & 31) == letter:
                                count += 1
                            rest >>= 5
                            peg -= 1
                    if count <= copies:
                        want ^= bit
                    want -= 1 << _LACKING_SHIFT
                    if want >> _LACKING_SHIFT == 0:
                        allowed ^= allowed & want
                        want = 0
                exact = exacts[source + row]
                if exact and place != _NO_PEG and (guesses[row] >> 5 * place & 31) == letter:
                    exact -= 1
                    rest = guesses[row]
                    peg = 0
                    while exact == 0 and peg < pegs:
                        job[frame + peg] &= _LETTERS ^ 1 << (rest & 31)
                        rest >>= 5
                        peg += 1
                if want >> _LACKING_SHIFT > left or exact > left:
                    rank = _DEAD_END
                    break
                if want and want >> _LACKING_SHIFT == left:
                    allowed &= want
                wants[target + row] = want
                exacts[target + row] = exact
                row += 1

            rest = 0
            peg = 0
            while peg < pegs:
                rest |= job[frame + peg]
                peg += 1
            allowed &= rest
            if rank and chosen < job[_PINNED_PEGS]:
                rank = question = _PINNED
                subject = left - 1
                answers = job[frame + subject] & allowed

            # Find the row with the fewest answers to spare.
            claimed = 0
            row = 0
            while rank and row < rows:
                want = wants[target + row]
                if want:
                    lacking = want >> _LACKING_SHIFT
                    options = want & allowed
                    count = 0
                    rest = options
                    while rest:
                        rest &= rest - 1
                        count += 1
                    if (options & claimed) == 0:
                        # Rows without a letter in common cannot share a peg.
                        claimed |= options
                        left -= lacking
                    if left < 0 or count == 0 or (count < lacking and (want & _GUESS_REPEATS) == 0):
                        rank = _DEAD_END
                    elif _COMMON + count - lacking < rank:
                        rank = _COMMON + count - lacking
                        question = _COMMON
                        answers = options
                        true_answers = lacking
                        if want & _GUESS_REPEATS:
                            true_answers = 1
                exact = exacts[target + row]
                if exact:
                    options = 0
                    count = 0
                    rest = guesses[row]
                    peg = 0
                    while peg < pegs:
                        if (job[frame + peg] & allowed) >> (rest & 31) & 1:
                            options |= 1 << peg
                            count += 1
                        rest >>= 5
                        peg += 1
                    if count < exact:
                        rank = _DEAD_END
                    elif _EXACT + count - exact < rank:
                        rank = _EXACT + count - exact
                        question = _EXACT
                        subject = guesses[row]
                        answers = options
                        true_answers = exact
                row += 1

        if rank == _COMPLETE and loose:
            # Find the loose letter with the fewest places.
            index = 0
            while index < chosen:
                if loose >> index & 1:
                    work += _ROW_WORK
                    letter = job[_CHOSEN_LETTERS + index]
                    options = 0
                    count = 0
                    peg = 0
                    while peg < pegs:
                        if job[frame + peg] >> letter & 1:
                            options |= 1 << peg
                            count += 1
                        peg += 1
                    if _PLACE + count < rank:
                        rank = _PLACE + count
                        question = _PLACE
                        subject = index
                        answers = options
                index += 1
        elif rank == _COMPLETE:
            peg = 0
            while rank and peg < pegs:
                if open_pegs >> peg & 1:
                    rank = question = _FREE
                    subject = peg
                    answers = job[frame + peg] & allowed
                    if answers == 0:
                        rank = _DEAD_END
                peg += 1

        if rank == _COMPLETE:
            codes[job[FOUND]] = code
            job[FOUND] += 1
            if job[_DRAWING]:
                codes[job[FOUND]] = job[frame + _WEIGHT] // job[frame + _PATHS]
                job[FOUND] += 1
            answers = 0
        elif rank == _DEAD_END:
            answers = 0
        job[frame + _ALLOWED] = allowed
        job[frame + _CODE] = code
        job[frame + _OPEN] = open_pegs
        job[frame + _CHOSEN] = chosen
        job[frame + _LOOSE] = loose
        job[frame + _QUESTION] = question
        job[frame + _SUBJECT] = subject
        job[frame + _ANSWERS] = answers
        job[frame + _UNTRIED] = answers
        job[frame + _TRUE_ANSWERS] = true_answers
    job[FRAME] = frame
    return work
