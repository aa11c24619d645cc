"""Every fact is checked against the plain scorer."""

import itertools
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lights import lights, secret_of, started
from picomind import api
from picomind.analysis.facts import ANYWHERE, find_facts, useful
from picomind.core.rules import Rules
from picomind.game import moves
from picomind_sim import Simulator
from reference import all_codes, marks_of, pack, score

SHAPES = [(2, 10, True), (3, 4, True), (4, 4, True), (3, 6, False), (5, 3, True), (6, 2, True)]


def in_base_3(marks):
    return int("".join(str(["wrong", "misplaced", "exact"].index(mark)) for mark in marks), 3)


def holds(code, colour, place):
    return colour in code if place == ANYWHERE else code[place] == colour


def least_proofs(codes, guesses, secret, judge, colours):
    """For each fact that some rows prove, every smallest set of rows that does."""
    claims = list(itertools.product(range(colours), range(ANYWHERE, len(secret))))
    proofs = {}
    for count in range(len(guesses) + 1):
        for rows in itertools.combinations(range(len(guesses)), count):
            clues = [(guesses[row], judge(guesses[row], secret)) for row in rows]
            left = [code for code in codes if all(judge(g, code) == clue for g, clue in clues)]
            for colour, place in claims:
                truth = holds(secret, colour, place)
                if all(holds(code, colour, place) == truth for code in left):
                    known = proofs.setdefault((colour, place, truth), [])
                    known += [list(rows)] * (not known or len(known[0]) == count)
    return {fact: sets for fact, sets in proofs.items() if sets != [[]]}


@given(st.sampled_from(SHAPES), st.booleans(), st.data())
def test_it_finds_just_the_true_facts_each_with_the_fewest_rows(shape, positional, data):
    codes, rules = all_codes(*shape), Rules(*shape)
    secret, *guesses = data.draw(st.lists(st.sampled_from(codes), min_size=2, max_size=5))
    if positional:
        rows = [(pack(g), in_base_3(marks_of(g, secret))) for g in guesses]
    else:
        rows = [(pack(g), 8 * score(g, secret)[0] + score(g, secret)[1]) for g in guesses]
    facts = find_facts(rules, rows, positional, 10)
    proofs = least_proofs(codes, guesses, secret, marks_of if positional else score, shape[1])
    assert sorted((each.colour, each.place, each.present) for each in facts) == sorted(proofs)
    assert all(each.rows in proofs[each.colour, each.place, each.present] for each in facts)

    chain = list(useful(facts, [], rules))
    assert [len(each.rows) for each in chain] == sorted(len(each.rows) for each in chain)

    def allowed(some):
        return [c for c in codes if all(holds(c, f.colour, f.place) == f.present for f in some)]

    assert allowed(chain) == allowed(facts)


def test_with_more_rows_than_it_reasons_from_it_takes_the_latest():
    rows = [(pack((0, 0)), 0)] + [(pack((1, 1)), 0)] * 3
    found = [(each.colour, each.rows) for each in find_facts(Rules(2, 4), rows, False, 3)]
    assert found == [(1, [1])] * 3


@pytest.mark.parametrize("grade", [1, 2, 3])
@pytest.mark.parametrize("seed", range(3))
def test_asking_on_reaches_the_answer_of_a_puzzle(grade, seed):
    simulator = started("mode puzzle", f"grade {grade}", seed=seed)
    session, pegs, given_facts = simulator.session, {}, set()
    while not (refusal := session.play(moves.WHY)):
        fact = session.game.fact
        assert (fact.colour, fact.place) not in given_facts
        given_facts.add((fact.colour, fact.place))
        if fact.present and fact.place != ANYWHERE:
            pegs[fact.place] = str(fact.colour)
    assert refusal == "no.why-more"
    assert "".join(pegs[place] for place in range(4)) == secret_of(simulator)


def test_a_fact_is_help_and_is_not_given_twice_even_after_a_reboot():
    simulator = next(s for s in (started(seed=n) for n in range(99)) if min(secret_of(s)) > "1")
    simulator.type("why")
    assert "Make a guess first" in simulator.caption and not simulator.session.game.assisted
    simulator.type("0011")
    simulator.type("why")
    assert simulator.caption == "Row 1 had no marks, so there is no red."
    assert simulator.session.game.assisted
    simulator.reboot()
    simulator.send(b"why\nwhy\n")
    simulator.settle()
    assert "so there is no green" in simulator.output and "told you all" in simulator.caption


def test_a_rows_help_costs_one_star_but_each_fact_of_a_puzzle_does():
    def slips(level, *lines):
        simulator = started(f"level {level}")
        for line in lines:
            simulator.type(line)
        return simulator.session.mode.slips

    assert slips(9, "0123", "why", "why", "hint") == 1
    assert slips(9, "why") == slips(41, "give up", "why") == 0
    assert (slips(41, "why"), slips(41, "why", "why")) == (1, 2)


@pytest.mark.parametrize(
    ("settings", "line", "said"),
    [
        (["game super"], "00123", "at most 1296 codes"),
        (["letters 5"], "tarot", "at most 1296 codes"),
        (["level 49"], "0011", "no hints in a match"),
        (["mode two-player"], "0011", "between two players"),
        (["mode pico-guesses"], "1 0", "waiting for your clue"),
    ],
)
def test_where_there_are_none_it_says_so(settings, line, said):
    simulator = started(*settings)
    simulator.type(line)
    simulator.type("why")
    assert said in simulator.caption and not simulator.session.game.assisted


def puzzle_in_play(**more):
    simulator = Simulator(**more)
    simulator.type("new VKBT1-91KXP")
    return simulator


def test_holding_ok_in_a_puzzle_in_play_blinks_the_rows_and_keeps_the_draft():
    simulator = puzzle_in_play()
    simulator.press("up")
    draft = simulator.view()["draft"]
    for _ in range(2):
        simulator.hold("ok")
    assert simulator.caption == "Row 1 had nothing in place, so peg 2 is not blue."
    rows = lights(simulator)
    assert [row[:8] for row in rows[:2]] == ["R*B*Y*R*", "Y,M,C,M,"]
    assert rows[4] == "#,B #,#,!*!*!*!*"
    simulator.press("ok")
    assert (simulator.view()["screen"], simulator.view()["draft"]) == ("guess", draft)


def test_on_a_keypad_the_peg_and_its_rows_take_turns():
    simulator = puzzle_in_play(kit="rgb-keypad")
    simulator.hold("ok")
    assert lights(simulator)[:2] == ["R #,#,#,", "!*!*!*!*"]
    simulator.wait(2400)
    assert lights(simulator)[0] == "R*B*Y*R*"


def test_giving_up_a_puzzle_in_play_shows_the_chain(cli):
    simulator = puzzle_in_play()
    simulator.type("give up")
    working = cli("puzzle", "--date", "2026-12-30", "--worked", "--json").json()["working"]
    assert (
        simulator.caption.split("\n")[1:] == working
        and "green magenta blue magenta" in simulator.caption
    )
    simulator.wait(3200)
    assert lights(simulator)[4] == "R #,#,#,!*!*!*!*"
    simulator.press("ok")
    assert simulator.outcome == "playing"


def test_the_library_the_desk_and_micropython_agree(cli, micropython):
    rows = [("0011", (0, 0)), ("2345", (0, 3))]
    facts = api.facts(rows)
    assert facts[0] == {"colour": "0", "place": None, "present": False, "rows": [1]}
    assert {"colour": "2", "place": 1, "present": False, "rows": [2]} in facts
    assert cli("hint", "0011=0,0", "2345=0,3", "--json").json()["facts"] == facts
    source = f"import json\nfrom picomind import api\nprint(json.dumps(api.facts({rows})))"
    assert json.loads(micropython(source)) == facts
    assert api.facts([("aabb", (0, 0))], symbols="abcdef")[0]["colour"] == "a"


def test_the_desk_prints_each_fact_once_and_names_its_limit(cli):
    out = cli("hint", "--follow", stdin="0011=0,0\n2345=0,3\n").out
    assert out.count("Row 1 had no marks, so there is no red.") == 1 and "peg 1 is not blue" in out
    assert "at most 65535 codes" in cli("hint", "001122=1,1", "--pegs", 6, "--colours", 8).out
    assert "games of colours" in cli("hint", "tarot=1,1", "--json").json()["no_facts"]
    with pytest.raises(ValueError, match="at most 65535 codes"):
        api.facts([("tarot", (1, 1))], letters=5)
    with pytest.raises(api.Contradiction):
        api.facts([("0011", (0, 0)), ("0011", (1, 0))])


def test_worked_answers_go_on_a_second_sheet(cli, tmp_path):
    assert cli("puzzle", "--seed", 1, "--worked", "--png", tmp_path / "a.png").status == 0
    sheets = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert sheets.keys() == {"a.png", "a-answers.png"} and len(set(sheets.values())) == 2
