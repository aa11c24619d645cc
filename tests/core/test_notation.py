import pytest
from hypothesis import given
from hypothesis import strategies as st

from picomind.core.codes import make_clue
from picomind.core.notation import format_code, parse_clue, parse_code
from picomind.core.rng import MAX_SEED, Rng
from picomind.core.rules import ALPHABET, Rules
from picomind.text.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        "0013",
        "0 0 1 3",
        "0,0,1,3",
        " 0, 0, 1, 3\r\n",
        "0-0-1-3",
        "[0, 0, 1, 3]",
        "rrgy",
        "R R G Y",
        "red red green yellow",
        "Red,RED,g,3",
        "\ufeff0013",
        "0\t0\u00a01 3",
    ],
)
def test_codes_are_read_as_people_type_them(text):
    assert format_code(parse_code(text, Rules()), Rules()) == "0013"


@pytest.mark.parametrize("text", ["1 2", "1,2", "(1, 2)", "12", " 1 / 2 ", "1 exact, 2 misplaced"])
def test_clues_are_read_as_people_type_them(text):
    assert parse_clue(text, Rules()) == make_clue(1, 2)


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        ("001", Rules(), "has 3 pegs; this game needs 4"),
        ("0016", Rules(), "white .6. is not in this game"),
        ("00x1", Rules(), "not a colour"),
        ("-0011", Rules(), "not a colour"),
        ("00\u00b21", Rules(), "not a colour"),
        ("0012", Rules(repeats=False), "repeats a colour"),
        ("master", Rules(5, ALPHABET), "has 6 letters; this game needs 5"),
        ("tar0t", Rules(5, ALPHABET), "not a letter"),
    ],
)
def test_a_bad_code_names_its_fault(text, rules, cause):
    with pytest.raises(InputError, match=cause):
        parse_code(text, rules)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3 1", "cannot happen"), ("3 2", "more than the 4"), ("-1 2", "not a clue"), ("1", "not a")],
)
def test_a_bad_clue_names_its_fault(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_clue(text, Rules())


@pytest.mark.parametrize(
    "arguments", [(1, 6), (7, 6), (4, 1), (4, 11), (4, 3, False), (4, 6, True, -1), (3, ALPHABET)]
)
def test_impossible_rules_are_refused(arguments):
    with pytest.raises(InputError):
        Rules(*arguments)


@given(st.integers(2, 6), st.integers(6, 10), st.booleans(), st.integers(0, MAX_SEED))
def test_random_codes_are_allowed_and_survive_printing(pegs, colours, repeats, seed):
    rules = Rules(pegs, colours, repeats)
    code = rules.random_code(Rng(seed))
    assert rules.allows(code)
    assert parse_code(format_code(code, rules), rules) == code


def test_consecutive_seeds_spread_over_the_codes():
    codes = [Rules().random_code(Rng(seed)) for seed in range(12960)]
    chi_squared = sum((codes.count(code) - 10) ** 2 / 10 for code in set(codes))
    assert len(set(codes)) >= 1294
    assert 1100 < chi_squared < 1500  # 1295 degrees of freedom


def test_a_seed_gives_the_same_numbers_for_ever_and_everywhere(micropython):
    source = (
        "from picomind.core.rng import Rng;r=Rng(2035);print([r.below(1000) for _ in range(4)])"
    )
    rng = Rng(2035)
    assert (
        str([rng.below(1000) for _ in range(4)])
        == micropython(source).strip()
        == "[392, 753, 831, 480]"
    )


def test_typed_words_lose_accents_like_those_of_a_list(micropython):
    typed = ["ÉLÈVE", "cœur", "cre\u0300me", "Füße"]
    source = f"""
from picomind.core.notation import *
print(*[format_code(parse_code(word, Rules(5, 26)), Rules(5, 26)) for word in {typed}])
"""
    assert micropython(source).split() == ["eleve", "coeur", "creme", "fusse"]
    assert parse_code(typed[0], Rules(5, ALPHABET)) == parse_code("eleve", Rules(5, ALPHABET))
