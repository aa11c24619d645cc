"""lexicographic and stride, against walking their orders a code at a time."""

import io
import itertools
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reference
from picomind.breakers import make_breaker
from picomind.breakers.order import Order
from picomind.breakers.stride import strides
from picomind.core.codes import NO_CODE, has_repeats
from picomind.core.dictionary import Dictionary, pack_dictionary
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.native import integers
from word_games import history_of, play, searched, word

SHAPES = [(2, 2, True), (2, 10, True), (3, 9, True), (4, 5, True), (4, 7, True), (5, 4, True)]
SHAPES += [(6, 3, True), (3, 3, False), (4, 8, False), (6, 6, False)]


def breaker(name, rules):
    return make_breaker(name, Workspace(rules))


def stride_walk(rules):
    """The order as it is described: a step at a time from 00...0, for ever."""
    steps = strides(rules)
    pegs = [0] * rules.pegs
    while True:
        yield tuple(pegs)
        pegs = [(peg + step) % rules.colours for peg, step in zip(pegs, steps, strict=True)]
        position = rules.pegs - 1
        while pegs[0] == 0 and position:
            pegs[position] = (pegs[position] + steps[position]) % rules.colours
            position = 0 if pegs[position] else position - 1


def in_order(name, pegs, colours, repeats):
    if name == "lexicographic":
        return reference.all_codes(pegs, colours, repeats)
    codes = itertools.islice(stride_walk(Rules(pegs, colours)), colours**pegs)
    return [code for code in codes if repeats or len(set(code)) == pegs]


def histogram(player, opening=NO_CODE):
    """Over the classic secrets, asking once for each position."""
    lengths = Counter()

    def descend(rows, secrets):
        guess = player.choose(history_of(rows))
        pegs = tuple(guess >> shift & 31 for shift in (15, 10, 5, 0))
        lengths[len(rows) + 1] += pegs in secrets
        for clue in reference.partition(pegs, secrets).keys() - {(4, 0)}:
            descend([*rows, (pegs, clue)], reference.fitting(secrets, [(pegs, clue)]))

    player.new_game(opening=opening)
    descend([], reference.all_codes(4, 6))
    return [lengths[turns] for turns in range(1, max(lengths) + 1)]


@pytest.mark.parametrize("rules", [Rules(), searched(4, 6)], ids=["listed", "searched"])
def test_the_classic_figures(rules):
    player = breaker("lexicographic", rules)
    assert histogram(player) == [1, 4, 25, 108, 305, 602, 196, 49, 6]  # 7471 in all
    from_4431 = histogram(player, reference.pack((4, 4, 3, 1)))
    assert sum(turns * games for turns, games in enumerate(from_4431, 1)) == 6056
    assert len(from_4431) == 8


def test_the_worked_games():
    guesses = ["0000", "0111", "2022", "2033", "2034", "2035"]
    codes = [reference.pack(map(int, guess)) for guess in guesses]
    assert play(breaker("lexicographic", Rules()), codes[-1]) == codes
    player = breaker("lexicographic", Rules(5, 26))
    assert player.choose(History()) == word("aaaaa")
    assert player.choose(history_of([("aaaaa", (1, 0))])) == word("abbbb")
    assert player.choose(history_of([("aaaaa", (1, 0)), ("abbbb", (0, 2))])) == word("baccc")
    assert len(play(player, word("zzzzz"))) == 26


@pytest.mark.parametrize(
    ("last", "following"), [("aaaaa", "bdfhj"), ("uuuuu", "vxzbd"), ("aaaaaa", "bdfhjl")]
)
def test_the_strides_of_letters(last, following):
    player = breaker("stride", Rules(len(last), 26))
    assert player.choose(history_of([(last, (0, 0))])) == word(following)


@pytest.mark.parametrize("colours", [*range(2, 11), 26])
def test_stride_visits_every_code_once_and_the_keys_count_its_steps(colours):
    for pegs in range(2, 7):
        rules = Rules(6, colours)
        rules.pegs = pegs  # words of two or three letters are no game, but have the same order
        if colours**pegs > 20_000:
            break
        *codes, again = itertools.islice(stride_walk(rules), colours**pegs + 1)
        assert sorted(codes) == reference.all_codes(pegs, colours)
        assert again == codes[0]
        order = Order(rules, strides(rules))
        keys = [order.start_at(reference.pack(code)) for code in codes]
        assert keys == [reference.pack(code) for code in sorted(codes)]


@pytest.mark.parametrize("colours", [*range(2, 11), 26])
def test_every_stride_has_an_inverse(colours):
    """Which is all that the proof needs, for games too large to walk."""
    for stride in strides(Rules(6, colours)):
        assert len({stride * digit % colours for digit in range(colours)}) == colours


@settings(max_examples=200)
@given(
    st.sampled_from(["lexicographic", "stride"]),
    st.sampled_from(SHAPES),
    st.integers(1, 5),
    st.integers(0, 2**20),
)
def test_the_next_code_or_a_contradiction(name, shape, turns, seed):
    chance = random.Random(seed)
    codes = in_order(name, *shape)
    secret = chance.choice(codes)
    rows = [
        (guess, reference.score(guess, secret if chance.random() < 0.85 else chance.choice(codes)))
        for guess in chance.choices(codes, k=turns)
    ]
    start = codes.index(rows[-1][0])
    fitting = reference.fitting(codes[start:] + codes[:start], rows)
    expected = reference.pack(fitting[0]) if fitting else NO_CODE
    for rules in (Rules(*shape), searched(*shape)):
        assert breaker(name, rules).choose(history_of(rows)) == expected


@pytest.mark.parametrize("name", ["lexicographic", "stride"])
@pytest.mark.parametrize("rules", [Rules(3, 3), searched(3, 3)], ids=["listed", "searched"])
def test_the_only_code_is_reached_from_anywhere(name, rules):
    """Even from just after it, which takes the full circle."""
    player = breaker(name, rules)
    for secret, last in itertools.product(reference.all_codes(3, 3), repeat=2):
        rows = [(secret, (3, 0)), (last, reference.score(last, secret))]
        assert player.choose(history_of(rows)) == reference.pack(secret)


@pytest.mark.parametrize("name", ["lexicographic", "stride", "sampler"])
def test_a_dishonest_codemaker_is_detected(name):
    rows = [("abcdef", (1, 2)), ("ghijkl", (0, 2)), ("mnopqr", (1, 1))]
    assert breaker(name, Rules(6, 26)).choose(history_of(rows)) == NO_CODE


def test_a_dictionary_is_walked_in_order_and_round():
    words = [word(text) for text in ("apple", "berry", "lemon", "mango", "melon")]
    rules = Rules(5, 26, dictionary=Dictionary(io.BytesIO(pack_dictionary(words, 5))))
    player = breaker("lexicographic", rules)
    assert play(player, word("melon")) == [word("apple"), word("lemon"), word("melon")]
    assert play(player, word("berry"), opening=word("mango")) == [word("mango"), word("berry")]
    for secret in words:
        assert set(play(breaker("stride", rules), secret, seed=secret)) <= set(words)


def test_the_order_keeps_nothing_from_an_earlier_start():
    order = Order(Rules(), None)
    order.start_at(0)
    order.show(integers(1), 0, 1)
    order.start_at(1)
    assert order.nearest() == NO_CODE


@pytest.mark.parametrize("name", ["stride", "sampler"])
def test_openings_are_fixed_or_random_without_needless_repeats(name):
    player = breaker(name, Rules(6, 26))
    assert player.choose(History()) == word("abcdef")
    assert breaker(name, Rules(5, 2)).choose(History()) == word("ababa")
    openings = set()
    for seed in range(30):
        player.new_game(seed)
        openings.add(player.choose(History()))
    assert len(openings) == 30
    assert not any(has_repeats(code, 6) for code in openings)
