import pytest

from lights import started
from picomind import api, breakers
from picomind_tools.stats.own_strategy import load_strategy

FIRST = "def guess(history, candidates):\n    print('thinking')\n    return candidates[0]\n"


@pytest.fixture
def mine(tmp_path):
    def save(source):
        (tmp_path / "mine.py").write_text(source, "utf-8")
        return tmp_path / "mine.py"

    return save


def test_it_plays_in_every_command(cli, mine):
    path = mine(FIRST)
    assert cli("stats", "--strategy", path, "--json").json()["total"] == 7471
    solved = cli("solve", "2035", "--strategy", path, "--json").json()
    assert (len(solved["history"]), solved["strategy"]) == (6, str(path))
    assert cli("hint", "0000=1,0", "--strategy", path, "--json").json()["guess"] == "0111"
    state = ["--state", path.parent / "state"]
    options = [*state, "--mode", "pico-guesses", "--strategy", path]
    assert "guess 2 of 10 is red green green green" in cli("console", *options, stdin="1 0\n").out
    path.unlink()
    assert "Guess 2" in cli("console", *state).out.replace("My guess", "Guess")


def test_it_gets_plain_values_in_the_symbols_and_may_spoil_them(cli, mine):
    source = """
def guess(history, candidates):
    assert candidates == sorted(candidates) and all(type(clue) is tuple for _, clue in history)
    answer = candidates[0] if history else "AABB"
    history.clear(), candidates.clear()
    return answer
"""
    result = cli("stats", "--strategy", mine(source), "--symbols", "ABCDEF", "--json").json()
    assert (
        result["total"]
        == cli("stats", "--strategy", mine(FIRST), "--opening", "0011", "--json").json()["total"]
    )


@pytest.mark.parametrize(
    "command", [["solve", "2035"], ["stats"], ["console", "--mode", "pico-guesses"]]
)
@pytest.mark.parametrize(
    ("last", "named"),
    [
        ("return 1 / 0", "ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        ("return '0066'", "illegal guess"),
        ("return None", "returned None"),
        ("while True: pass", "no answer within"),
    ],
)
def test_a_fault_gives_the_file_the_line_and_the_position(
    cli, mine, monkeypatch, command, last, named
):
    monkeypatch.setattr(
        "picomind_tools.stats.own_strategy.PATIENCE_SECONDS", 0.3 if "while" in last else 30
    )
    path = mine(
        f"def guess(history, candidates):\n    if not history:\n        return '0011'\n    {last}\n"
    )
    result = cli(*command, "--strategy", path, stdin="1 0\n")
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert f"{path}, line 4" in result.err and named in result.err and "after 0011=" in result.err


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("def guess(history, candidates):\n    return '0011'", "line 2: guess never ends"),
        ("\ndef guess(:", "line 2: SyntaxError"),
        ("x = 1", "no function guess"),
        ("\ndef guess(): 0", "line 2: TypeError"),
        ("\ndef guess(history): 0", "line 2: guess returned None"),
    ],
)
def test_other_faults(cli, mine, source, named):
    result = cli("solve", "2035", "--strategy", mine(source))
    assert (result.status, result.err.count("\n")) == (2, 1) and named in result.err


def test_in_play_a_fault_is_a_note_and_the_game_goes_on(mine, monkeypatch):
    monkeypatch.chdir(mine("def guess(history, candidates):\n    return 1 / 0").parent)
    path = "mine.py"
    load_strategy(path, goes_on=True)
    simulator = started("strategy " + path, "mode pico-guesses")
    del breakers._OWN[path]
    assert simulator.pending == "0000" and "line 2: ZeroDivisionError" in simulator.output


def test_a_missing_file_and_too_many_candidates(cli, mine):
    assert "cannot read the strategy" in cli("stats", "--strategy", "nowhere.py").err
    assert "65535" in cli("solve", "tarot", "--strategy", mine(FIRST)).err


@pytest.mark.long
def test_one_that_remembers_or_is_random_is_measured_truly_and_repeatably(cli, mine):
    def total(source, *options):
        command = "stats", "--strategy", mine(source), "--json"
        return cli(*command, *options).json()["total"]

    stateless = (
        "def guess(h, left):\n    return ['0011', '2233'][len(h)] if len(h) < 2 else left[0]"
    )
    counting = """
def guess(h, left):
    global n
    n = n + 1 if h else 0
    return ["0011", "2233"][n] if n < 2 else left[0]
"""
    exec(counting, names := {})
    expected = api.statistics(names["guess"])["total"]
    assert total(counting) == total(stateless) == expected
    dice = "import random\ndef guess(h, left):\n    return random.choice(left)"
    assert total(dice, "--seed", 1, "--sample", 200) == total(dice, "--seed", 1, "--sample", 200)
