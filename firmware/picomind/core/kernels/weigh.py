"""The hottest loop: the histogram of clues, and its cost, for each of many guesses.

Candidates are held as count tables in groups of eight, one nibble each. For every colour, a group
has one word for "has it at position p" and one for "has more than k of it":

    group = | colour 0 | colour 1 | ... |      colour = | p = 0 .. pegs-1 | k = 0 .. pegs-1 |

Adding the `pegs` words that a guess selects from each half gives eight exact counts and eight
common counts at once. `job` holds the arguments, results and scratch space, at the offsets below.

These are the portable definitions. On ARM, `thumb.py` is imported instead.
"""

from picomind.native import const, micropython, ptr32

PEGS = const(0)
GROUP_WORDS = const(1)
TABLE_WORDS = const(2)
PADDING = const(3)  # unused nibbles of the last group; they score as clue 0
FIRST = const(4)  # guesses[FIRST:END] are weighed, and FIRST moves past each
END = const(5)
LARGEST = const(6)  # 1: the cost is the largest class. 0: it is the sum of costs[class].
STOP_BELOW = const(7)  # stop as soon as the best key is below this
BEST_KEY = const(8)  # twice the cost, plus 1 if the guess is no candidate
BEST_GUESS = const(9)
CLUE_COUNT = const(10)
_SELECTED = const(40)  # the two words that each peg of the guess selects
_CLASSES = const(52)  # the histogram; zero between guesses
CLUES = const(101)  # the possible clues, the winning one last
_SEEN = const(128)  # how often each of 32 colours has come up in the guess before its last peg
JOB_WORDS = const(160)

_LOW_NIBBLES = const(0x0F0F0F0F)


@micropython.viper
def tabulate(codes: ptr32, length: int, job: ptr32, table: ptr32) -> int:
    """Make `table` hold `codes`."""
    pegs = job[PEGS]
    index = job[TABLE_WORDS]
    while index:
        index -= 1
        table[index] = 0
    while index < length:
        group = (index >> 3) * job[GROUP_WORDS]
        unit = 1 << 4 * (index & 7)
        code = codes[index]
        position = 0
        while position < pegs:
            word = group + (code & 31) * 2 * pegs
            table[word + position] |= unit
            word += pegs
            while table[word] & unit:
                word += 1
            table[word] |= unit
            code >>= 5
            position += 1
        index += 1
    return 0


@micropython.viper
def weigh(job: ptr32, guesses: ptr32, table: ptr32, costs: ptr32) -> int:
    """Keep the guess with the lowest key in `job`; of equals, the lowest code."""
    pegs = job[PEGS]
    selected_end = _SELECTED + 2 * pegs
    clues_end = CLUES + job[CLUE_COUNT]
    group_words = job[GROUP_WORDS]
    table_words = job[TABLE_WORDS]
    head = -1
    index = job[FIRST]
    while index < job[END] and job[BEST_KEY] >= job[STOP_BELOW]:
        guess = guesses[index]
        index += 1
        colour = 0
        # Guesses mostly come in order, so all but the last peg select what they did before.
        if guess >> 5 != head:
            head = guess >> 5
            while colour * 2 * pegs < group_words:
                job[_SEEN + colour] = 0
                colour += 1
            position = 1
            while position < pegs:
                colour = guess >> 5 * position & 31
                slot = _SELECTED + 2 * position
                job[slot] = colour * 2 * pegs + position
                job[slot + 1] = colour * 2 * pegs + pegs + job[_SEEN + colour]
                job[_SEEN + colour] += 1
                position += 1
        colour = guess & 31
        last_exact = colour * 2 * pegs
        last_common = last_exact + pegs + job[_SEEN + colour]

        group = 0
        while group < table_words:
            exact = table[group + last_exact]
            common = table[group + last_common]
            slot = _SELECTED + 2
            while slot < selected_end:
                exact += table[group + job[slot]]
                common += table[group + job[slot + 1]]
                slot += 2
            even = (exact & _LOW_NIBBLES) * 7 + (common & _LOW_NIBBLES)
            odd = (exact >> 4 & _LOW_NIBBLES) * 7 + (common >> 4 & _LOW_NIBBLES)
            job[_CLASSES + (even & 255)] += 1
            job[_CLASSES + (odd & 255)] += 1
            job[_CLASSES + (even >> 8 & 255)] += 1
            job[_CLASSES + (odd >> 8 & 255)] += 1
            job[_CLASSES + (even >> 16 & 255)] += 1
            job[_CLASSES + (odd >> 16 & 255)] += 1
            job[_CLASSES + (even >> 24)] += 1
            job[_CLASSES + (odd >> 24)] += 1
            group += group_words
        job[_CLASSES] -= job[PADDING]

        cost = 0
        size = 0
        slot = CLUES
        if job[LARGEST]:
            while slot < clues_end:
                size = job[_CLASSES + job[slot]]
                job[_CLASSES + job[slot]] = 0
                if size > cost:
                    cost = size
                slot += 1
        else:
            while slot < clues_end:
                size = job[_CLASSES + job[slot]]
                job[_CLASSES + job[slot]] = 0
                cost += costs[size]
                slot += 1
        key = 2 * cost + 1 - size  # the last class is the winning one, of size 1 or 0
        if key < job[BEST_KEY] or (key == job[BEST_KEY] and guess < job[BEST_GUESS]):
            job[BEST_KEY] = key
            job[BEST_GUESS] = guess
    job[FIRST] = index
    return 0
