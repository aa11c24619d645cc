"""A game's short ID: ten characters of Crockford's base 32.

    | shape: 2 | seed or secret, scrambled: 6 | check: 2 |

The shape holds the size of the game and what the middle part is. The first 450 shapes have the
usual clues, the next 300 positional ones, and the last 270 are puzzles. The check also covers the
word list. Whether the codemaker cheats is left out, or the ID would give that away.
"""

from picomind.core.codes import NO_CODE
from picomind.core.rng import mix
from picomind.core.rules import ALPHABET, POSITIONAL, USUAL, Rules
from picomind.game.game import Game
from picomind.game.phases import PLAYER_HOLDS
from picomind.game.setup import Setup
from picomind.native import const
from picomind.text.errors import InputError, input_error
from picomind.text.words import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_COLOURS = (2, 3, 4, 5, 6, 7, 8, 9, 10, ALPHABET)
_SEED = const(0)
_SECRET = const(1)
_BREAKER_SEED = const(2)
_NO_REPEATS = const(1)
_DICTIONARY = const(2)
_POSITIONAL = const(450)  # 50 sizes, 3 variants, 3 kinds of number
_PUZZLES = const(750)  # after 50 sizes, 3 variants, a seed or a secret
_SHAPES = const(1020)  # after 45 sizes without letters, 2 variants, 3 grades


def _spell(value: int, length: int) -> str:
    return "".join(_SYMBOLS[value >> 5 * (length - 1 - place) & 31] for place in range(length))


def _check(body: str, rules: Rules) -> str:
    check = rules.dictionary.fingerprint if rules.dictionary else 1
    for char in body:
        check = (check * 37 + _SYMBOLS.index(char)) % 1021
    return _spell(check, 2)


def game_id(game: Game) -> str:
    rules = game.rules
    kind = _BREAKER_SEED if game.holder == PLAYER_HOLDS else _SEED
    number = game.seed
    if game.chosen != NO_CODE:
        kind, number = _SECRET, game.chosen
    variant = _DICTIONARY if rules.dictionary else 0 if rules.repeats else _NO_REPEATS
    size = (rules.pegs - 2) * 10 + _COLOURS.index(rules.colours)
    shape = (size * 3 + variant) * 3 + kind
    if game.marker:
        shape = _POSITIONAL + (size * 3 + variant) * 2 + kind
    elif game.given:
        shape = _PUZZLES + ((size - size // 10) * 2 + variant) * 3 + game.setup.grade - 1
    body = _spell(shape, 2) + _spell(number ^ mix(shape, 2), 6)
    text = body + _check(body, rules)
    return text[:5] + "-" + text[5:]


def _value(text: str) -> int:
    value = 0
    for char in text:
        value = value << 5 | _SYMBOLS.index(char)
    return value


def _take_kind(shape: int, setup: Setup) -> "tuple[int, int, int]":
    """Set the mode and the clues. Return the size, the variant and the kind of number."""
    setup.mode, setup.clues = "you-guess", Setup().clues
    if shape >= _PUZZLES:
        shape, grade = divmod(shape - _PUZZLES, 3)
        setup.mode, setup.grade = "puzzle", grade + 1
        return shape // 2 + shape // 18, shape % 2, _SEED
    if shape >= _POSITIONAL:
        shape, kind = divmod(shape - _POSITIONAL, 2)
        setup.clues, setup.cheat = POSITIONAL, False
        return shape // 3, shape % 3, kind
    if shape % 3 == _BREAKER_SEED:
        setup.mode = "pico-guesses"
    return shape // 9, shape // 3 % 3, shape % 3


def _no_id(text: str) -> InputError:
    return input_error("bad.id", text=quoted(text))


def read_id(
    text: str, present: Setup, rules_for: "Callable[[Setup], Rules]"
) -> "tuple[Setup, int, int]":
    """The setup, the seed, and the secret or NO_CODE. What the ID leaves out is as at `present`."""
    plain = "".join(text.upper().replace("-", " ").split())
    plain = plain.replace("O", "0").replace("I", "1").replace("L", "1")
    if len(plain) != 10 or plain.strip(_SYMBOLS) or _value(plain[:2]) >= _SHAPES:
        raise _no_id(text)
    shape = _value(plain[:2])
    number = _value(plain[2:8]) ^ mix(shape, 2)
    setup = present.copy()
    size, variant, kind = _take_kind(shape, setup)
    setup.reshape(size // 10 + 2, _COLOURS[size % 10], variant != _NO_REPEATS)
    if (setup.pegs, setup.colours) != (present.pegs, present.colours):
        setup.limit = USUAL
    setup.dictionary = variant == _DICTIONARY
    try:
        rules = rules_for(setup)
    except InputError:
        if setup.dictionary and setup.colours == ALPHABET:
            raise
        raise _no_id(text)
    sound = plain[8:] == _check(plain[:8], rules) and (kind != _SECRET or rules.allows(number))
    if rules.dictionary:
        rules.dictionary.file.close()
        if not sound:
            raise input_error("bad.id-words", text=quoted(text))
    if not sound:
        raise _no_id(text)
    return setup, number, number if kind == _SECRET else NO_CODE
