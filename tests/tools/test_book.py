"""`picomind book`: the proofs, the time-boxed search, and what show and verify make of a file."""

import dataclasses
import functools
import importlib.util
import math
import random
import re
import struct
import subprocess
import sys
import threading
import zlib
from collections import defaultdict
from pathlib import Path

import pytest

import picomind
from picomind.core.rules import Rules
from picomind.text.errors import InputError
from picomind_tools.books import build_optimal, build_timeboxed, load_book, verify_book
from picomind_tools.books.tree import pack_book, unpack_book
from picomind_tools.io.errors import Failure
from reference import all_codes, fitting, partition, score

BOOKS = Path(picomind.__file__).parent / "books"
FIXTURE = Path(__file__).parents[1] / "fixtures" / "3x3-format1.book"
SHIPPED_BOOKS = Path(__file__).parents[2] / "firmware/picomind/books"
lab = pytest.mark.skipif(not importlib.util.find_spec("numba"), reason="needs the lab extra")


def unpruned(pegs, colours, repeats):
    """A function for the least total of some codes within a depth, trying every guess."""
    codes = all_codes(pegs, colours, repeats)
    clue = functools.cache(lambda guess, secret: score(codes[guess], codes[secret]))

    @functools.cache
    def least(secrets, left):
        if not left:
            return math.inf
        if len(secrets) == 1:
            return 1
        best = math.inf
        for guess in range(len(codes)):
            classes = defaultdict(tuple)
            for secret in secrets:
                classes[clue(guess, secret)] += (secret,)
            if len(classes) > 1:
                classes.pop((pegs, 0), None)
                best = min(best, sum(least(part, left - 1) for part in classes.values()))
        return len(secrets) + best

    return least


def refusal(result, status=2):
    assert (result.status, result.out, result.err.count("\n")) == (status, "", 1), result
    return result.err


# Exhaustive search


@lab
@pytest.mark.parametrize(
    ("pegs", "colours", "total"),
    [(3, 6, 854), (4, 4, 905), (5, 4, 3954), pytest.param(4, 7, 11228, marks=pytest.mark.long)],
)
def test_known_optima_are_proven(cli, tmp_path, pegs, colours, total):
    path = tmp_path / "new.book"
    options = ("--pegs", pegs, "--colours", colours, "--out", path, "--json")
    built = cli("book", "build", *options).json()
    assert (built["total"], built["proven"]) == (total, True)
    assert cli("book", "verify", path, "--json").json().items() >= built.items()


@lab
@pytest.mark.long
def test_the_optimum_of_bulls_and_cows_is_proven():
    assert build_optimal(Rules(4, 10, False)).total == 26274


@lab
@pytest.mark.parametrize("threads", [1, 2, 5])
@pytest.mark.parametrize(
    ("name", "depth", "figures"), [("optimal", None, (5625, 6)), ("optimal-5", 5, (5626, 5))]
)
def test_the_shipped_books_are_rebuilt_byte_for_byte(name, depth, figures, threads):
    book = build_optimal(Rules(), depth, threads=threads)
    assert (book.total, book.worst, book.proven) == (*figures, True)
    assert book.data == (BOOKS / f"{name}.book").read_bytes()


@lab
def test_format_1_is_still_what_is_written():
    assert build_optimal(Rules(3, 3)).data == FIXTURE.read_bytes()


@lab
@pytest.mark.parametrize(
    ("pegs", "colours", "repeats"),
    [
        *[(2, colours, True) for colours in range(2, 6)],
        *[(pegs, 2, True) for pegs in range(3, 6)],
        pytest.param(6, 2, True, marks=pytest.mark.long),
        (3, 3, True),
        (2, 2, False),
        (2, 6, False),
        (3, 3, False),
        (3, 4, False),
        (4, 4, False),
    ],
)
def test_every_depth_agrees_with_an_unpruned_search(pegs, colours, repeats):
    rules = Rules(pegs, colours, repeats)
    least = functools.partial(unpruned(pegs, colours, repeats), tuple(range(rules.size)))
    for depth in (None, 1, 2, 3, 4, 5):
        if least(depth or math.inf) == math.inf:
            with pytest.raises(InputError, match=f"within {depth} guess"):
                build_optimal(rules, depth)
        else:
            book = build_optimal(rules, depth)
            assert book.total == least(depth or math.inf)
            assert len(verify_book(book)) <= (depth or math.inf)


@lab
@pytest.mark.parametrize("shape", [(3, 5, True), (4, 3, True), (3, 6, False), (6, 2, True)])
def test_any_candidates_under_any_ceiling_agree_with_an_unpruned_search(shape):
    """One memo serves all, so a wrong entry would show too."""
    from picomind_tools.books.searcher import Searcher
    from picomind_tools.books.tables import IMPOSSIBLE, UNLIMITED

    least = unpruned(*shape)
    rng = random.Random(1)
    with Searcher(Rules(*shape), 1) as searcher:
        for _ in range(20):
            codes = searcher.everything
            while len(codes) > 8:
                guess = rng.randrange(searcher.rules.size)
                codes = rng.choice(list(searcher.split(codes, guess).values()))
            for left in (2, 3, UNLIMITED):
                true = least(tuple(codes.tolist()), math.inf if left == UNLIMITED else left)
                true = min(true, IMPOSSIBLE)
                for ceiling in (true - 1, true, min(true + 1, IMPOSSIBLE)):
                    cost, _ = searcher.solve(codes, left, ceiling)
                    assert min(ceiling, true) <= cost <= true


@lab
def test_a_cost_does_not_depend_on_the_thread():
    """The class of 2 exact holds the lowest codes, which the main thread once saw unscored."""
    from picomind_tools.books.searcher import Searcher
    from picomind_tools.books.tables import UNLIMITED

    with Searcher(Rules(5, 5), 1) as searcher:
        codes = searcher.split(searcher.everything, 32)[2 << 3]
        solve = functools.partial(searcher.solve, left=UNLIMITED)
        assert [solve(codes)] == list(searcher.map(solve, [codes]))


@lab
def test_the_guess_limit_is_a_depth(cli):
    assert cli("book", "build", "--guesses", 5, "--json").json()["total"] == 5626
    assert "within 4 guesses; raise --guesses" in refusal(cli("book", "build", "--guesses", 4))


@lab
def test_an_impossible_depth_leaves_the_file_alone(cli, tmp_path):
    path = tmp_path / "old.book"
    path.write_bytes(FIXTURE.read_bytes())
    result = cli("book", "build", "--max-depth", 4, "--out", path)
    assert "within 4 guesses; raise --max-depth" in refusal(result)
    assert path.read_bytes() == FIXTURE.read_bytes()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--pegs 5 --colours 8", "add --seconds"),
        ("--pegs 6 --no-repeats", "add --seconds"),
        ("--pegs 6 --colours 8 --seconds 5", "at most 32768"),
        ("--letters 5", "colour games"),
        ("--seconds 0", "above 0"),
        ("--seconds nan", "above 0"),
        ("--max-depth 0", "--max-depth"),
        ("--opening 0000 --max-depth 5", "from 0000 within 5"),
        ("--seconds 1 --opening 001", "needs 4"),
        ("--out no/such/folder.book", "does not exist"),
    ],
)
def test_build_refuses(cli, options, words):
    assert words in refusal(cli("book", "build", *options.split()))


def test_without_numba_only_build_is_refused():
    program = (
        "import sys; sys.modules['numba'] = sys.modules['numpy'] = None\n"
        "from picomind_tools.cli import main\n"
        "commands = ['show optimal', 'verify optimal-5', 'build']\n"
        "print([main(['book', *each.split()]) for each in commands])"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert done.stdout.endswith("[0, 0, 1]\n")
    assert "needs the lab extra" in done.stderr


def interrupt(done, total):
    if total:
        raise KeyboardInterrupt


@lab
def test_ctrl_c_writes_nothing_and_ends_every_thread(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "picomind_tools.commands.book.build_optimal",
        lambda rules, depth, **_: build_optimal(rules, depth, report=interrupt),
    )
    threads = threading.active_count()
    assert cli("book", "build", "--out", tmp_path / "new.book").status == 130
    assert not list(tmp_path.iterdir())
    assert threading.active_count() == threads


# Time-boxed search


@lab
def test_a_timeboxed_search_goes_on_from_its_file_and_only_improves(cli, tmp_path):
    path = tmp_path / "best.book"
    totals = []
    for seconds in (1e-9, 1e-9, 1000):
        options = ("--pegs", 4, "--colours", 4, "--seconds", seconds, "--out", path, "--json")
        built = cli("book", "build", *options).json()
        assert not built["proven"]
        assert cli("book", "verify", path, "--json").json().items() >= built.items()
        totals.append(built["total"])
    assert totals == sorted(totals, reverse=True)
    assert totals[-1] == 905


@lab
def test_ctrl_c_keeps_the_best_book_so_far(tmp_path):
    path = tmp_path / "best.book"
    with pytest.raises(KeyboardInterrupt):
        build_timeboxed(Rules(4, 7), 1000, path, report=interrupt)
    assert sum(verify_book(load_book(path))) == 7**4
    assert list(tmp_path.iterdir()) == [path]


@lab
def test_finished_passes_are_not_repeated(tmp_path):
    path = tmp_path / "best.book"
    book = build_timeboxed(Rules(3, 5), 1000, path)
    assert build_timeboxed(Rules(3, 5), 1000, path, report=interrupt).data == book.data


@lab
def test_a_timeboxed_search_keeps_to_its_depth_and_opening(cli, tmp_path):
    path = tmp_path / "best.book"
    options = ("book", "build", "--pegs", 3, "--seconds", 1000, "--out", path, "--json")
    assert cli(*options, "--max-depth", 5, "--opening", "gg r").json()["worst"] == 5
    assert cli(*options).json()["worst"] == 5
    assert cli("book", "show", path, "--turns", 1).out.endswith(" 110\n")
    kept = path.read_bytes()
    assert "opens with 110" in refusal(cli(*options, "--opening", "012"))
    assert "needs 5 guesses" in refusal(cli(*options, "--max-depth", 4))
    assert "is for 3 pegs, 6 colours" in refusal(cli(*options, "--colours", 5))
    assert path.read_bytes() == kept


@lab
def test_a_timeboxed_search_admits_finding_nothing(cli):
    result = cli("book", "build", "--pegs", 3, "--seconds", 1000, "--max-depth", 3)
    assert "found no strategy" in refusal(result, 1)


@lab
def test_a_timeboxed_search_overwrites_no_proof_and_no_stranger(cli, tmp_path):
    path = tmp_path / "file"
    options = ("book", "build", "--pegs", 3, "--colours", 3, "--seconds", 1, "--out", path)
    path.write_bytes(FIXTURE.read_bytes())
    assert cli(*options, "--json").json()["proven"]
    assert path.read_bytes() == FIXTURE.read_bytes()
    path.write_text("my notes", "utf-8")
    assert "is no book file; choose another name" in refusal(cli(*options))
    assert path.read_text("utf-8") == "my notes"


# show and verify


@pytest.mark.parametrize(("name", "total", "worst"), [("optimal", 5625, 6), ("Optimal_5", 5626, 5)])
def test_verify_replays_a_shipped_book(cli, name, total, worst):
    found = cli("book", "verify", name, "--seed", 9, "--json").json()
    assert (found["total"], found["worst"], found["proven"]) == (total, worst, True)
    assert sum(found["histogram"]) == found["games"] == 1296
    assert sum(turns * games for turns, games in enumerate(found["histogram"], 1)) == total


def test_verify_replays_super(cli):
    found = cli("book", "verify", "super", "--json").json()
    assert found["total"] < 179274
    assert (found["games"], found["proven"]) == (32768, False)


def test_the_table_alone_finds_every_secret(cli):
    moves = {}
    clues = []
    for line in cli("book", "show", "optimal").out.splitlines()[5:]:
        indent, clue, guess = re.fullmatch(r".{22}( *)(\d,\d )?\(?(\d{4})\)?", line).groups()
        if clue:
            clues[len(indent) // 4 - 1 :] = [(int(clue[0]), int(clue[2]))]
        moves[tuple(clues)] = tuple(map(int, guess))
    total = 0
    for secret in all_codes(4, 6):
        clues = ()
        while moves[clues] != secret:
            clues += (score(moves[clues], secret),)
        total += len(clues) + 1
    assert total == 5625


def test_the_graph_is_a_tree_with_every_code(cli):
    text = cli("book", "show", FIXTURE, "--format", "dot").out
    assert text.startswith("digraph book {\n") and text.endswith("}\n")
    nodes = re.findall(r'^  (n\d+) \[label="(\d+)[^"]*"(, style=dashed)?\];$', text, re.MULTILINE)
    fitting = sorted(tuple(map(int, guess)) for _, guess, dashed in nodes if not dashed)
    assert fitting == all_codes(3, 3)
    assert re.findall(r"-> (n\d+)", text) == [name for name, _, _ in nodes[1:]]


@pytest.mark.parametrize("command", ["show", "verify"])
def test_what_is_no_book_is_refused(cli, tmp_path, command):
    path = tmp_path / "[red]some.book"
    assert "optimal, optimal-5, super" in refusal(cli("book", command, path))
    assert "cannot read" in refusal(cli("book", command, tmp_path))
    data = FIXTURE.read_bytes()
    for content, words in [
        (b"", "is not a book"),
        (data[:-1], "is damaged"),
        (data[:4] + b"\x09" + data[5:], "has the newer format 9; update picomind"),
    ]:
        path.write_bytes(content)
        assert f"{path} {words}" in refusal(cli("book", command, path))


def test_verify_finds_a_gap_and_a_false_claim(cli, tmp_path):
    book = load_book(FIXTURE)
    path = tmp_path / "wrong.book"
    root = unpack_book(book)
    gap = dataclasses.replace(root, children=dict(list(root.children.items())[1:]))
    path.write_bytes(pack_book(gap, book.rules, proven=True, max_depth=None).data)
    assert "does not find every code" in refusal(cli("book", "verify", path), 1)
    root.total -= 1
    path.write_bytes(pack_book(root, book.rules, proven=True, max_depth=None).data)
    assert "claims a total of 72" in refusal(cli("book", "verify", path), 1)


def test_nonsense_under_a_good_checksum_never_gives_a_traceback(tmp_path):
    data = FIXTURE.read_bytes()
    path = tmp_path / "odd.book"
    refused = 0
    for at in range(9, len(data)):
        for value in (0, 255):
            rest = data[9:at] + bytes([value]) + data[at + 1 :]
            path.write_bytes(data[:5] + struct.pack("<I", zlib.crc32(rest)) + rest)
            try:
                assert sum(verify_book(load_book(path))) == 27
            except (InputError, Failure):
                refused += 1
    assert refused > len(data)


def test_a_time_boxed_book_for_other_rules_is_not_overwritten(cli, tmp_path):
    path = tmp_path / "mine.book"
    path.write_bytes(load_book("super").data)
    assert cli("book", "build", "--pegs", 2, "--out", path).status == 2
    assert path.read_bytes() == load_book("super").data


@lab
@pytest.mark.parametrize("path", sorted(SHIPPED_BOOKS.glob("*-from-*")), ids=lambda path: path.stem)
def test_the_books_for_other_openings_are_the_proofs_own(cli, tmp_path, path):
    limit = ["--max-depth", 5] * ("-5-" in path.stem)
    built = cli("book", "build", "--opening", path.stem[-4:], *limit, "--out", tmp_path / "b")
    assert "from its opening" in built.out and (tmp_path / "b").read_bytes() == path.read_bytes()
    assert cli("book", "verify", path.stem).status == 0


def least_total(codes, guesses):
    """By trying everything."""
    if len(codes) < 3:
        return max(0, 2 * len(codes) - 1)
    splits = {
        frozenset(
            tuple(code for code in codes if code != guess and score(guess, code) == clue)
            for clue in partition(guess, codes)
        )
        for guess in guesses
    }
    useful = [split for split in splits if tuple(codes) not in split]
    return len(codes) + min(sum(least_total(part, guesses) for part in split) for split in useful)


@lab
def test_a_hint_off_the_book_is_proven_best(cli):
    rows = [((0, 0, 1, 1), (0, 3)), ((1, 2, 0, 0), (3, 0))]
    codes = fitting(all_codes(4, 6), rows)
    result = cli("hint", "0011=0,3", "1200=3,0", "--strategy", "optimal", "--json").json()
    assert result["proven"] and result["strategy"] == "optimal"
    assert result["expected"] == least_total(codes, all_codes(4, 6)) / len(codes)
    assert "expect 4.340" in cli("hint", "--strategy", "optimal").out
    assert "not always enough" in cli("hint", "0000=0,0", "1111=0,0", "--strategy", "optimal-5").err


def test_json_lets_anyone_check_a_book(cli):
    book = cli("book", "show", "optimal", "--format", "json").json()
    total = 0
    for secret in all_codes(4, 6):
        node = book["tree"]
        while node:
            total += 1
            clue = score(tuple(map(int, node["guess"])), secret)
            node = clue != (4, 0) and node["next"]["{},{}".format(*clue)]
    assert total == book["total"] == 5625
