"""The device's side of books: the walker, relabelling, and falling back to live search."""

import io
import itertools
import struct
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import picomind
from picomind.breakers import default_strategy, live_strategy, make_breaker
from picomind.breakers.base import CANONICAL
from picomind.breakers.from_book import FromBook
from picomind.core.codes import NO_CODE, make_clue
from picomind.core.history import History
from picomind.core.rng import MAX_SEED
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.text.errors import InputError
from reference import all_codes, fitting, pack, score

BOOKS = Path(picomind.__file__).parent / "books"
FIXTURE = Path(__file__).parents[1] / "fixtures" / "3x3-format1.book"
SMALL = FIXTURE.read_bytes()
SMALL_TOTAL = 73
CLASSIC = all_codes(4, 6)
SEEDS = st.integers(0, MAX_SEED)


@pytest.fixture(scope="module")
def optimal():
    return make_breaker("optimal-5", Workspace(Rules()))


@pytest.fixture(scope="module")
def small_workspace():
    return Workspace(Rules(3, 3))


def small(workspace, data=SMALL):
    return FromBook(workspace, "small", lambda name: io.BytesIO(data))


def resealed(data):
    return data[:5] + struct.pack("<I", zlib.crc32(data[9:])) + data[9:]


def unpack(code, pegs):
    return tuple(code >> 5 * place & 31 for place in reversed(range(pegs)))


def history_of(rows):
    history = History()
    for guess, clue in rows:
        history.add(pack(guess), make_clue(*clue))
    return history


def play(breaker, secret):
    rows = []
    while not rows or rows[-1][0] != secret:
        guess = unpack(breaker.choose(history_of(rows)), len(secret))
        rows.append((guess, score(guess, secret)))
    return rows


def total(breaker):
    codes = all_codes(breaker.rules.pegs, breaker.rules.colours)
    return sum(len(play(breaker, secret)) for secret in codes)


def test_the_shipped_books_are_small_and_the_defaults():
    assert (BOOKS / "optimal.book").stat().st_size <= 6000
    assert (BOOKS / "optimal-5.book").stat().st_size <= 6000
    assert (BOOKS / "super.book").stat().st_size <= 200_000
    assert default_strategy(Rules()) == "optimal-5"
    assert default_strategy(Rules(5, 8)) == "super"


@pytest.mark.parametrize(
    ("name", "rules"),
    [("optimal", Rules(4, 7)), ("optimal-5", Rules(repeats=False)), ("super", Rules())],
)
def test_a_book_objects_to_other_rules(name, rules):
    with pytest.raises(InputError, match=f"{name} has a book only for .*; try"):
        make_breaker(name, Workspace(rules))


def test_format_1_still_plays(small_workspace):
    breaker = small(small_workspace)
    assert (breaker.notice, total(breaker), breaker.searching) == ("", SMALL_TOTAL, False)


ON_MICROPYTHON = """
import micropython
from picomind.breakers import make_breaker
from picomind.native import integers
from picomind.core.history import History
from picomind.core.rules import Rules
from picomind.core.space import Space
from picomind.core.workspace import Workspace

rules = Rules(%d, %d)
workspace = Workspace(rules)
breaker = make_breaker(%r, workspace)
secrets = integers(rules.size)
Space(rules).read(secrets)
history = History()
total = worst = slow = searched = 0
micropython.heap_lock()
breaker.new_game(%d, %d)
for secret in secrets:
    history.turns = 0
    while not history.turns or breaker.guess != secret:
        breaker.begin(history)
        while not breaker.step():
            slow += 1
        history.add(breaker.guess, workspace.scorer.clue(breaker.guess, secret))
    total += history.turns
    worst = max(worst, history.turns)
history.turns = 1
history.guesses[0] = history.clues[0] = 0
searched = breaker.choose(history) >= 0 and breaker.searching
micropython.heap_unlock()
print(total, worst, slow, searched)
"""


@pytest.mark.parametrize(
    ("seed", "opening"), [(CANONICAL, NO_CODE), (MAX_SEED, NO_CODE), (7, pack((5, 3, 1, 3)))]
)
@pytest.mark.parametrize(("name", "figures"), [("optimal", "5625 6"), ("optimal-5", "5626 5")])
def test_every_game_on_micropython_without_allocating(micropython, name, figures, seed, opening):
    printed = micropython(ON_MICROPYTHON % (4, 6, name, seed, opening))
    assert printed == f"{figures} 0 True\n"


def test_super_on_micropython_beats_the_best_published_total(micropython):
    found, worst, *rest = micropython(ON_MICROPYTHON % (5, 8, "super", 11, NO_CODE)).split()
    assert int(found) < 179274
    assert int(worst) <= 12
    assert rest == ["0", "True"]


def test_a_seed_relabels_alike_on_both_runtimes(micropython, optimal):
    printed = micropython(
        "from picomind.breakers import make_breaker\n"
        "from picomind.core.history import History\n"
        "from picomind.core.rules import Rules\n"
        "from picomind.core.workspace import Workspace\n"
        "breaker = make_breaker('optimal-5', Workspace(Rules()))\n"
        "for seed in range(20):\n"
        "    breaker.new_game(seed)\n"
        "    print(breaker.choose(History()))\n"
    )
    for seed, line in reversed(list(enumerate(printed.split()))):
        optimal.new_game(seed)
        assert optimal.choose(History()) == int(line)


def test_seeds_reach_every_opening_of_the_books_pattern(optimal):
    openings = set()
    for seed in range(8000):
        optimal.new_game(seed)
        openings.add(unpack(optimal.choose(History()), 4))
    assert openings == {code for code in CLASSIC if len(set(code)) == 3}


@given(SEEDS | st.just(CANONICAL), st.sampled_from(CLASSIC), st.sampled_from(CLASSIC))
def test_an_opening_is_played_from_the_book_for_its_pattern(optimal, seed, opening, secret):
    optimal.new_game(seed, pack(opening))
    rows = play(optimal, secret)
    assert rows[0][0] == opening
    if len(set(opening)) > 1:
        assert len(rows) <= 5
        assert (optimal.notice, optimal.searching) == ("", False)
    else:
        assert "five guesses after that opening; playing optimal" in optimal.notice


def test_the_books_own_opening_changes_nothing(optimal):
    optimal.new_game()
    rows = play(optimal, (5, 4, 3, 2))
    optimal.new_game(CANONICAL, pack(rows[0][0]))
    assert play(optimal, (5, 4, 3, 2)) == rows


@given(SEEDS, st.data())
def test_any_history_gets_a_guess_exactly_if_a_code_fits(optimal, seed, data):
    """Clues are right or random, guesses the book's or not, and rows are taken back or changed."""
    optimal.new_game(seed)
    secret = data.draw(st.sampled_from(CLASSIC))
    any_clue = st.sampled_from([(clue >> 3, clue & 7) for clue in optimal.rules.clues])
    rows = []
    for _ in range(6):
        guess = optimal.choose(history_of(rows))
        assert (guess != NO_CODE) == bool(fitting(CLASSIC, rows))
        event = data.draw(st.sampled_from(["play", "play", "slip", "stray", "back", "correct"]))
        if event == "back":
            del rows[-2:]
        elif event == "correct" and rows:
            rows[0] = rows[0][0], data.draw(any_clue)
        else:
            strayed = event == "stray" or guess == NO_CODE
            code = data.draw(st.sampled_from(CLASSIC)) if strayed else unpack(guess, 4)
            rows.append((code, data.draw(any_clue) if event == "slip" else score(code, secret)))


def test_every_clue_at_every_place_in_a_book(small_workspace):
    breaker = small(small_workspace)
    breaker.new_game(3)
    codes = all_codes(3, 3)
    pending = [[]]
    while pending:
        rows = pending.pop()
        guess = breaker.choose(history_of(rows))
        assert (guess != NO_CODE) == bool(fitting(codes, rows))
        if guess != NO_CODE and not breaker.searching:
            for clue in breaker.rules.clues:
                pending.append([*rows, (unpack(guess, 3), (clue >> 3, clue & 7))])


def test_a_history_outside_the_book_gets_the_live_move(optimal):
    optimal.new_game()
    history = history_of([((0, 0, 1, 1), (1, 1))])
    live = make_breaker(live_strategy(optimal.rules), optimal.workspace)
    assert optimal.choose(history) == live.choose(history)
    assert optimal.searching


def test_a_move_reads_one_table_and_close_closes(small_workspace):
    class Counting(io.BytesIO):
        reads = 0

        def readinto(self, buffer):
            self.reads += 1
            return super().readinto(buffer)

    file = Counting(SMALL)
    breaker = FromBook(small_workspace, "small", lambda name: file)
    for secret in all_codes(3, 3):
        breaker.new_game()
        file.reads = 0
        assert len(play(breaker, secret)) - 1 == file.reads
    breaker.close()
    assert file.closed


def test_a_missing_book_is_reported_and_play_goes_on():
    def missing(name):
        raise OSError(2)

    breaker = make_breaker("optimal", Workspace(Rules(), open_book=missing))
    assert breaker.notice == "the optimal book is missing; playing knuth instead"
    assert play(breaker, (2, 0, 3, 5))[0][0] == (0, 0, 1, 1)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (SMALL[:4] + b"\x02" + SMALL[5:], "has the newer format 2"),
        (b"<html>" * 20, "is not a book"),
        (SMALL + b"\n", "is damaged"),
        ((BOOKS / "optimal.book").read_bytes(), "is for other rules"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_fault_is_named(small_workspace, data, fault):
    assert small(small_workspace, data).notice == f"the small book {fault}; playing knuth instead"


def test_every_truncation_and_byte_change_is_noticed(small_workspace):
    for at in range(len(SMALL)):
        breaker = small(small_workspace, SMALL[:at])
        assert breaker.notice
        assert play(breaker, (2, 1, 0))
        for flipped in range(1, 256):
            changed = SMALL[:at] + bytes([SMALL[at] ^ flipped]) + SMALL[at + 1 :]
            assert small(small_workspace, changed).notice


def test_nonsense_under_a_good_checksum_gives_legal_guesses_and_ends(small_workspace):
    for at, bit in itertools.product(range(9, len(SMALL)), (0, 2, 6, 7)):
        changed = SMALL[:at] + bytes([SMALL[at] ^ 1 << bit]) + SMALL[at + 1 :]
        breaker = small(small_workspace, resealed(changed))
        for secret in all_codes(3, 3)[::4]:
            rows = []
            while (guess := breaker.choose(history_of(rows))) not in (NO_CODE, pack(secret)):
                assert breaker.rules.allows(guess)
                rows.append((unpack(guess, 3), score(unpack(guess, 3), secret)))
                assert len(rows) < 10


def test_a_file_that_fails_in_play_is_reported(small_workspace):
    class Failing(io.BytesIO):
        def seek(self, offset):
            if offset > 23:
                raise OSError(5)
            return super().seek(offset)

    breaker = FromBook(small_workspace, "small", lambda name: Failing(SMALL))
    assert not breaker.notice
    assert total(breaker) >= SMALL_TOTAL
    assert "is damaged" in breaker.notice


@pytest.mark.parametrize(
    ("opening", "least", "in_five"),
    [("3333", 6318, None), ("2422", 5791, 5808), ("5115", 5702, 5702), ("4130", 5673, 5676)],
)
def test_the_promise_holds_from_any_opening(cli, opening, least, in_five):
    def stats(name):
        return cli("stats", "--strategy", name, "--opening", opening, "--json")

    assert stats("optimal").json()["total"] == least
    limited = stats("optimal-5")
    result = limited.json()
    if in_five:
        assert (result["total"], result["worst"], limited.err.count("five")) == (in_five, 5, 0)
    else:
        assert (result["strategy"], result["total"]) == ("optimal", least) and "five" in limited.err


def test_the_strategy_that_really_played_is_named(cli):
    assert len(cli("solve", "1351", "--opening", "1122", "--json").json()["history"]) <= 5
    other = cli("solve", "70261", "--preset", "super", "--opening", "00000", "--json")
    assert other.json()["strategy"] == "entropy"
    assert cli("hint", "0011=1,1", "0000=1,0", "--json").json()["strategy"] == "knuth"
