"""What holds in every mode. A new one is tested here as soon as it is listed."""

import json
import random

import pytest

from picomind.game.mode_list import MODES, mode_class
from picomind.game.save_fields import snapshot
from players import WAYS, playing, steps_of, take

each_way = pytest.mark.parametrize("way", WAYS)
each_seed = pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in (2, 3))]
)


def points(handheld):
    return [side["points"] for side in handheld.view()["score"]]


@each_way
@each_seed
def test_stars_crowns_and_points_are_earned_and_stay(way, seed):
    with playing(way, seed) as handheld:
        session = handheld.session
        helped = paid = False
        for verb, argument in steps_of(handheld, seed, 60, 0):
            before, score, game_seed = handheld.progress, points(handheld), session.game.seed
            guessing = handheld.outcome == "playing" and not session.device_guesses()
            handheld.read_cues()
            take(handheld, verb, argument)
            after = handheld.progress
            if session.game.seed != game_seed and not session.mode.round:
                helped, paid, score = session.preferences.coach, False, points(handheld)
            if guessing and argument in ("hint", "why", "undo"):
                paid |= "refusal" not in handheld.read_cues()
            helped |= paid or (session.preferences.coach and handheld.outcome == "playing")

            assert all(
                old <= new for old, new in zip(before["stars"], after["stars"], strict=False)
            )
            assert set(before["crowns"]) <= set(after["crowns"])
            assert not (paid and after["earned"] == 3)
            assert not (helped and after["crowns"] != before["crowns"])
            if after["level"] and after["earned"]:
                assert after["stars"][after["level"] - 1] >= after["earned"]
            gains = [new - old for old, new in zip(score, points(handheld), strict=True)]
            if argument != "undo":
                assert sorted(gains) in ([], [0, 0], [0, 1])
            if any(gain > 0 for gain in gains):
                assert handheld.outcome != "playing" and session.mode.round % 2
            if (after["level"] or score) and handheld.outcome == "playing":
                assert session.game_id() == ""


def in_sight(handheld):
    """All but a refusal, and how far an animation has come."""
    stage = handheld.app.stage
    stage.acknowledge()
    handheld.app.narrator.forget()
    handheld.settle()
    stage.scene.age_ms = 0
    stage.draw()
    return handheld.view(), handheld.progress, bytes(stage.scene.cells), stage.scene.banner


@each_way
@each_seed
def test_a_restart_changes_nothing_that_can_be_seen(way, seed):
    with playing(way, seed) as handheld:
        for step in steps_of(handheld, seed, 30, 0.6):
            take(handheld, *step)
            handheld.wait(2100 if handheld.view()["screen"] == "ladder" else 1000)
            before = in_sight(handheld)
            handheld.reboot()
            assert in_sight(handheld) == before, step


@each_way
def test_even_at_once_it_keeps_the_game_and_the_screen(way):
    with playing(way, 4) as handheld:
        for step in steps_of(handheld, 4, 20, 0.4):
            take(handheld, *step)
            before = json.dumps([handheld.view()["screen"], snapshot(handheld.session)])
            handheld.reboot()
            after = json.dumps([handheld.view()["screen"], snapshot(handheld.session)])
            assert json.loads(after) == json.loads(before), step


def what_is_begun(handheld):
    """As a player would judge it. The daily puzzle is kept, and the game behind it waits."""
    session = handheld.session
    game = session.game
    if session.aside:
        return session.aside["seed"] if session.aside.get("guesses") else None
    moved = game.history.turns > game.given or session.mode.round
    hidden = session.setup.mode == "two-player" and handheld.view()["screen"] == "guess"
    return game.seed if (moved or hidden) and not game.over() else None


@each_way
@each_seed
def test_nothing_that_is_begun_is_left_without_a_question(way, seed):
    with playing(way, seed) as handheld:
        for step in steps_of(handheld, seed, 80, 0.7):
            begun, asked = what_is_begun(handheld), handheld.view()["screen"] == "start"
            take(handheld, *step)
            if begun is not None and not (asked and step[1] == "ok"):
                assert begun in (handheld.session.game.seed, handheld.session.aside.get("seed"))


@each_way
@each_seed
def test_a_second_tap_answers_nothing(way, seed):
    rng = random.Random(seed)
    with playing(way, seed) as once, playing(way, seed) as twice:
        for step in steps_of(once, seed, 25, 0.5):
            if step == ("press", "ok") or rng.random() < 0.3:
                gap_ms = rng.randrange(130, 650)
                once.buttons(("ok", 0, 80))
                twice.buttons(("ok", 0, 80), ("ok", gap_ms, gap_ms + 80))
            else:
                take(once, *step)
                take(twice, *step)
            for each in (once, twice):
                if each.view()["screen"] == "ladder":
                    each.wait(2100)
            assert twice.view()["screen"] == once.view()["screen"]
            assert snapshot(twice.session) == snapshot(once.session)


@pytest.mark.parametrize("name", MODES)
def test_home_selects_the_game_under_way_and_goes_on_with_it(name):
    with playing("mode " + name, 5) as handheld:
        for step in steps_of(handheld, 5, 20, 0):
            if not (handheld.session.mode.begun() and handheld.outcome == "playing"):
                take(handheld, *step)
        before = snapshot(handheld.session)
        handheld.hold("back")
        view = handheld.view()
        label = "choice." + mode_class(name).choice.replace(" ", "-")
        assert view["entries"][view["selected"]]["name"] == label
        handheld.press("ok")
        assert handheld.view()["screen"] in ("guess", "clue", "hide")
        assert snapshot(handheld.session) == before and view["costs"]["leave"]
