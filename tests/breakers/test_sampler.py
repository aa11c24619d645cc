"""The default strategy for words, and all three word strategies on the other runtimes."""

import io
import random
from pathlib import Path

import pytest

import reference
from dev.bench.word_moves import slow_word_moves, word_moves
from picomind.breakers import make_breaker
from picomind.core.codes import NO_CODE
from picomind.core.dictionary import Dictionary, pack_dictionary
from picomind.core.limits import DESKTOP, HANDHELD
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind_tools.jit.kernels import accelerate, interpret
from word_games import assorted_games, history_of, play, word

WAMERICAN = Path("/usr/share/dict/american-english")


@pytest.fixture
def compiled():
    if not accelerate():
        pytest.skip("needs the lab extra")
    yield
    interpret()


def made_up_words(count):
    """Six letters each, with alternating consonants and vowels so that they resemble each other."""
    chance = random.Random(1)
    words = set()
    while len(words) < count:
        pairs = (chance.choice("bcdghklmnprstvz") + chance.choice("aeiouy") for _ in range(3))
        words.add(word("".join(pairs)))
    return sorted(words)


def with_words(words):
    return Rules(6, 26, dictionary=Dictionary(io.BytesIO(pack_dictionary(words, 6))))


def sampler(rules, limits=HANDHELD):
    return make_breaker("sampler", Workspace(rules, limits))


@pytest.mark.parametrize(("letters", "most"), [(5, 10.2), (6, 10.6)])
@pytest.mark.parametrize("games", [100, pytest.param(500, marks=pytest.mark.long)])
def test_the_mean_for_any_letters(compiled, letters, most, games):
    assert len(word_moves(letters, games, 1)) / games <= most


@pytest.mark.long
@pytest.mark.skipif(not WAMERICAN.exists(), reason="needs Debian's wamerican")
def test_the_mean_for_english(cli):
    result = cli("stats", "--dictionary", WAMERICAN, "--json").json()
    assert result["total"] / result["games"] <= 5.3


@pytest.mark.parametrize(
    "rules",
    [Rules(2, 2), Rules(4, 10, False), Rules(6, 6, False), Rules(6, 10), Rules(5, 26, False)],
    ids=str,
)
def test_it_wins_within_the_rules(compiled, rules):
    player = sampler(rules)
    for seed in range(10):
        guesses = play(player, rules.random_code(player.workspace.rng), seed)
        assert len(guesses) <= 12
        assert all(rules.allows(guess) for guess in guesses)


def test_it_may_guess_a_code_that_cannot_be_the_secret():
    """Of words that differ in one letter, a fitting guess rules out only itself."""
    rows = [("abcde", (4, 0)), ("abcdf", (4, 0))]
    guess = sampler(Rules(5, 26)).choose(history_of(rows))
    assert guess >> 5 != word("abcd")


@pytest.mark.parametrize("kind", ["letters", "colours", "dictionary"])
def test_moves_depend_on_the_seed_and_history_alone(compiled, kind):
    words = made_up_words(15_000)
    rules = {"letters": Rules(6, 26), "colours": Rules(5, 8), "dictionary": with_words(words)}[kind]
    secret = reference.pack((7, 0, 3, 3, 1)) if kind == "colours" else words[777]
    used = sampler(rules)
    other_game = play(used, secret, seed=1)
    guesses = play(used, secret, seed=2)
    assert guesses != other_game
    assert guesses == play(sampler(rules, DESKTOP), secret, seed=2)
    assert all(rules.allows(guess) for guess in guesses)
    history = history_of([])
    for guess in guesses[:3]:
        history.add(guess, used.workspace.scorer.clue(guess, secret))
    fresh = sampler(rules)
    fresh.new_game(2)
    assert fresh.choose(history) == guesses[3]


def test_a_dictionary_can_contradict_clues_that_other_letters_would_fit():
    player = sampler(with_words([word("master"), word("stream"), word("banana")]))
    assert player.choose(history_of([("master", (0, 6))])) == word("stream")
    assert player.choose(history_of([("master", (5, 0))])) == NO_CODE


@pytest.mark.parametrize(
    ("rules", "secret"), [("Rules(6, 26)", "zyzzyx"), ("Rules(6, 10, False)", "jaicbh")]
)
def test_micropython_plays_the_same_without_allocating(micropython, rules, secret):
    call = f"assorted_games({rules}, word('{secret}'))"
    assert micropython(f"from word_games import *\nprint({call})") == f"{eval(call)}\n"


def test_micropython_streams_15000_words_in_a_picos_heap(micropython, tmp_path):
    words = made_up_words(15_000)
    path = tmp_path / "words6.bin"
    path.write_bytes(pack_dictionary(words, 6))
    printed = micropython(
        "from word_games import *\n"
        "from picomind.core.dictionary import Dictionary\n"
        f"words = Dictionary(open({str(path)!r}, 'rb'))\n"
        f"print(assorted_games(Rules(6, 26, dictionary=words), {words[-2]}))",
        "-X",
        "heapsize=200K",
    )
    assert printed == f"{assorted_games(with_words(words), words[-2])}\n"


def test_a_slow_moves_source_replays_it(compiled, micropython):
    usual, slowest = slow_word_moves(5, games=20)
    assert usual.estimated_cycles <= slowest.estimated_cycles
    assert int(micropython(slowest.timing_source()).split()[0]) == slowest.guess


def test_an_emulated_pico_plays_the_same_without_allocating(stock_uf2):
    """Only here do integers beyond 30 bits allocate, and kernels wrap at 32."""
    from dev.emulator import EmulatedPico, game_files

    games = Path(__file__).parents[1] / "word_games.py"
    pico = EmulatedPico(stock_uf2, game_files(main=False) | {games.name: games.read_bytes()})
    printed = pico.exec(
        "from word_games import *\nprint(assorted_games(Rules(6, 26), word('zyzzyx')))"
    )
    assert printed == f"{assorted_games(Rules(6, 26), word('zyzzyx'))}\n"
