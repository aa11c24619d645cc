"""The puzzle of each day, and the page's diary of it."""

import datetime
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lights import secret_of, started
from picomind.game.save_fields import game_fields
from picomind_sim.browser.daily_streak import standing_on
from picomind_sim.browser.front_end import Browser
from picomind_sim.daily import Day

FIXTURE = Path(__file__).parents[1] / "fixtures/daily-format1.json"


@given(st.dates())
def test_days_are_counted_as_the_calendar_does(date):
    day = Day(date.isoformat())
    assert (day.number, day.date) == (date.toordinal() - 1, date.isoformat())
    assert day.grade == (1, 1, 2, 2, 2, 3, 3)[date.weekday()]


@pytest.mark.parametrize("text", ["2027-1-2", " 2027/01/02 ", "2027.01.02", "20270102", "2027 1 2"])
def test_a_date_as_people_write_it(text):
    assert Day(text).date == "2027-01-02"


@pytest.mark.parametrize(
    "text", ["", "02/01/2027", "2027-02-29", "2027-13-01", "27-1-2", "2027-²-1"]
)
def test_any_other_is_refused(cli, text):
    result = cli("puzzle", "--daily", "--date", text)
    assert result.status == 2 and "such as 2026-12-30" in result.err


def test_a_date_gives_one_puzzle_for_good_on_each_runtime_and_by_its_id(cli, micropython_path):
    puzzle = cli("puzzle", "--daily", "--date", "2026-12-30", "--json").json()
    assert (puzzle["id"], puzzle["secret"], puzzle["grade"]) == ("VKBT1-91KXP", "1424", 2)
    for options in (("--date", "2026-12-30", "--runtime", "micropython"), ("--id", puzzle["id"])):
        assert (
            cli("run", "-", "--json", *options, stdin="wait 0").json()["history"]
            == puzzle["history"]
        )
    before = datetime.date.today().isoformat()
    date = cli("puzzle", "--daily", "--json").json()["date"]
    assert before <= date <= datetime.date.today().isoformat()


@pytest.mark.parametrize("command", ["puzzle --grade 1", "puzzle --pegs 3", "run - --seed 1"])
def test_it_takes_no_other_rules(cli, command):
    assert "rules of its own" in cli(*command.split(), "--daily").err


@pytest.mark.parametrize("leave", ["hold back", "type new", "daily off", "solve"])
def test_it_does_not_disturb_the_game_under_way(leave, tmp_path):
    simulator = started("level 9", state=tmp_path)
    simulator.guess("0011")
    before = game_fields(simulator.session), vars(simulator.session.record).copy()
    simulator.daily("2026-12-30")
    simulator.type("why")
    simulator.reboot()
    assert simulator.view()["daily"] == "2026-12-30" and secret_of(simulator) == "1424"
    verb, *arguments = leave.split()
    if verb == "solve":
        simulator.guess("1424")
        verb, arguments = "press", ["ok"]
    getattr(simulator, verb)(*arguments)
    after = game_fields(simulator.session), vars(simulator.session.record).copy()
    assert after == before and simulator.view()["daily"] is None
    assert simulator.view()["screen"] == ("home" if verb == "hold" else "guess")
    simulator.guess("1122")
    simulator.reboot()
    assert len(simulator.history) == 2


class Visits:
    """Each is a new load of the page, with the files that the last one stored."""

    def __init__(self, diary=None):
        self.files = {} if diary is None else {"daily.json": diary.hex()}

    def visit(self, date, *lines):
        start = {"settings": "language = en", "seed": 1, "files": self.files, "today": date}
        self.browser = browser = Browser(json.dumps(start))
        news = json.loads(browser.changes())
        if lines and news["state"]["day"] != date:
            browser.daily(date)
        for line in lines:
            browser.type(secret_of(browser._simulator) if line == "answer" else line)
            browser._simulator.settle()
            news |= json.loads(browser.changes())
        standing = standing_on(Day(date), browser._simulator.session.progress)
        browser.close()
        self.files = news.get("files", self.files)
        return standing


def test_a_streak_lasts_until_a_day_is_missed_and_only_the_first_result_counts():
    page = Visits()
    assert page.visit("2026-12-30", "answer") == page.visit("2026-12-30", "why", "answer") == (3, 1)
    assert page.visit("2026-12-31") == page.visit("2026-12-31", "why") == (None, 1)
    assert page.visit("2026-12-31", "answer") == (2, 2)
    assert page.visit("2027-01-01", "give up") == page.visit("2027-01-01", "answer") == (0, 0)
    assert page.visit("2027-01-02") == (None, 0)
    assert page.visit("2027-01-02", "answer") == (3, 1)


def test_the_diarys_format_opens_and_a_damaged_or_newer_one_does_no_harm():
    assert Visits(FIXTURE.read_bytes()).visit("2026-12-31", "answer") == (2, 2)
    for damaged in (
        b"",
        b"[]",
        b"\xff",
        b'{"format": 1}',
        FIXTURE.read_bytes().replace(b"[", b"[{},"),
    ):
        assert Visits(damaged).visit("2026-12-31", "answer") == (3, 1)
    page = Visits(b'{"format": 2}')
    page.visit("2026-12-31", "answer")
    assert bytes.fromhex(page.files["daily.json"]) == b'{"format": 2}'


def test_a_change_of_rules_is_for_the_game_that_waits():
    simulator = started("mode match")
    simulator.guess("0011")
    simulator.daily("2026-12-30")
    simulator.type("set pegs 3")
    assert "Leave this game? It counts as a loss" in simulator.output
    assert simulator.session.setup.changes() == {"mode": "match", "pegs": 3}


def test_a_preference_that_is_set_meanwhile_stays():
    simulator = started()
    simulator.daily("2026-12-30")
    simulator.type("set colour-blind on")
    simulator.daily("off")
    assert simulator.session.preferences.colour_blind


def test_once_solved_it_stays_solved():
    simulator = started()
    simulator.daily("2026-12-30")
    simulator.type("1424")
    simulator.reboot()
    assert (simulator.outcome, simulator.progress["earned"]) == ("solved", 3)
    simulator.daily("2026-12-30")
    assert (simulator.outcome, simulator.progress["earned"]) == ("solved", 3)


def test_to_open_another_day_wipes_out_no_slip():
    simulator = started()
    for date, answer in (("2026-12-30", "1111"), ("2026-12-31", ""), ("2026-12-30", "1424")):
        simulator.daily(date)
        simulator.type(answer)
        simulator.reboot()
    assert simulator.progress["earned"] == 2


def test_what_giving_up_costs_is_told_beforehand():
    simulator = started()
    simulator.daily("2026-12-30")
    simulator.type("1424")
    simulator.daily("2026-12-31")
    assert "ends your run of 1 day" in simulator.view()["costs"]["resign"] in simulator.caption
