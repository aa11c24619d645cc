"""Every code that the rules allow, in order, a buffer at a time."""

from picomind.core.codes import NO_CODE
from picomind.core.rules import Rules
from picomind.native import integers, micropython, ptr32


@micropython.viper
def _count_up(code: int, pegs: int, colours: int, repeats: int, out: ptr32, room: int) -> int:
    """Write up to `room` of the codes after `code`, or from the first if it is negative."""
    length = 0
    top = 5 * pegs
    while length < room:
        code += 1
        shift = 0
        while shift < top and (code >> shift & 31) == colours:
            code += (32 - colours) << shift
            shift += 5
        if code >> top:
            break
        shift = top
        seen = 0
        while shift and not repeats:
            shift -= 5
            bit = 1 << (code >> shift & 31)
            if seen & bit:
                # No code that starts like this is allowed: go on from the last of them.
                while shift:
                    shift -= 5
                    code += (colours - 1 - (code >> shift & 31)) << shift
                seen = -1
            else:
                seen |= bit
        if seen >= 0:
            out[length] = code
            length += 1
    return length


class Space:
    """A cursor over the codes of some rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._code = integers(1)
        self.rewind()

    def rewind(self) -> None:
        self._last = NO_CODE
        self.left = self._rules.size

    def after(self, code: int) -> int:
        """The allowed code that follows `code`, or the first after the last. The cursor stays."""
        rules = self._rules
        if rules.dictionary:
            low = 0
            high = rules.size
            while low < high:
                middle = (low + high) >> 1
                if rules.dictionary.at(middle) <= code:
                    low = middle + 1
                else:
                    high = middle
            return rules.dictionary.at(low % rules.size)
        if _count_up(code, rules.pegs, rules.colours, rules.repeats, self._code, 1):
            return self._code[0]
        return rules.first_code

    def read(self, buffer: ptr32) -> int:
        """Fill `buffer` with the next codes and return how many; `left` counts down to 0."""
        rules = self._rules
        if not self.left:
            return 0
        if rules.dictionary:
            length = rules.dictionary.read(rules.size - self.left, buffer)
        else:
            length = _count_up(
                self._last, rules.pegs, rules.colours, rules.repeats, buffer, len(buffer)
            )
            self._last = buffer[length - 1]
        self.left -= length
        return length
