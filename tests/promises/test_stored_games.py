"""A state folder that a release left opens whole, and its game goes on as it did then.

In each `fixtures/RELEASE/saves.json`, a case has the folder's `files`, the state that it `opens`
in, some `steps` of a script, and what is different `then`.
"""

import contextlib
import json
from pathlib import Path

import pytest

from picomind_sim import Simulator
from picomind_sim.script.steps import parse_script, play_step

CASES = [
    pytest.param(case, id=f"{path.parent.name}-{name}")
    for path in sorted(Path(__file__).parents[1].glob("fixtures/*/saves.json"))
    for name, case in json.loads(path.read_bytes()).items()
]


def state_of(handheld, options):
    session = handheld.session
    chosen = vars(session.setup) | vars(session.preferences)
    return {
        "outcome": handheld.outcome,
        "history": handheld.history,
        "pending": handheld.pending,
        "progress": handheld.progress,
        "score": [side["points"] for side in handheld.view()["score"]],
        "options": {name: chosen[name] for name in options},
        "record": vars(session.record),
        "assisted_record": vars(session.assisted_record),
    }


@pytest.mark.parametrize("case", CASES)
def test_it_opens_whole_and_plays_on(case, tmp_path):
    opens = case["opens"]
    for name, digits in case["files"].items():
        (tmp_path / name).write_bytes(bytes.fromhex(digits))
    with contextlib.closing(Simulator(state=tmp_path, guided=True)) as handheld:
        handheld.settle()
        assert state_of(handheld, opens["options"]) == opens
        for _, verb, argument in parse_script(case["steps"].replace(";", "\n")):
            play_step(handheld, verb, argument)
        assert state_of(handheld, opens["options"]) == opens | case["then"]
        assert "Note:" not in handheld.output
