import sys

import pytest

from dev.bench import desktop, slowest
from dev.bench.cortex import Cortex
from dev.bench.machine_code import kernels_of
from lab_fixtures import interpreted  # noqa: F401
from picomind.breakers import make_breaker
from picomind.core.rules import Rules
from picomind.core.workspace import Workspace
from picomind.native import integers
from picomind_tools.io.cores import cores
from picomind_tools.io.errors import Failure

pytestmark = pytest.mark.usefixtures("interpreted")


def test_cycles(cli):
    figures = cli("bench", "--only", "cycles", "--json").json()
    assert figures["cycles_per_pair"] <= figures["targets"]["cycles_per_pair"] == 20
    assert figures["viper_cycles_per_pair"] > 3 * figures["cycles_per_pair"]
    assert f"{figures['cycles_per_pair']} cycles" in cli("bench", "--only", "CYCLES").out


@pytest.mark.long
def test_desktop(cli):
    figures = cli("bench", "--only", "desktop", "--json").json()
    assert set(figures["targets"]) > {"knuth_games_ms", "most_parts_5x8_s", "optimal_4x6_s"}
    assert all(figures[key] > 0 for key in ("compile_s", *figures["targets"]))


@pytest.mark.parametrize("image", ["", "missing.uf2"])
def test_the_pico_part_needs_an_image(cli, monkeypatch, image):
    monkeypatch.setenv("PICOMIND_UF2", image)
    result = cli("bench", "--only", "pico")
    assert result.status == 2
    assert "PICOMIND_UF2" in result.err


def test_a_kernel_that_needs_the_runtime_is_caught():
    shuffle = Cortex().function(kernels_of("core.candidates")["_shuffle"])  # it divides
    with pytest.raises(Failure, match="runtime"):
        shuffle(integers(4), 4, 1)


def test_the_slowest_classic_positions_can_be_replayed():
    positions = slowest.slow_classic_moves(["knuth"], random=20)
    assert ((0, 0),) in [position.rows for position in positions]  # 0000 gets 0,0
    for position in positions:
        breaker = make_breaker("knuth", Workspace(Rules()))
        assert breaker.choose(position.history()) == position.guess
        assert 20_000 < position.work < 400_000


def test_a_slow_super_hint_is_within_budget():
    position = slowest.slow_super_hint(random=20)
    assert position.strategy == "entropy"
    assert 2_000_000 < position.work < 20 * 625_000  # 2 s


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_peer_gets_the_same_cores_and_sets_the_limit(tmp_path):
    peer = tmp_path / "peer"
    peer.write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/arguments\necho 5778:5:663', "utf-8")
    peer.chmod(0o755)
    job = desktop._HEAVY[0]._replace(arguments="score 0011 0011", printed="4 exact", runs=1)
    ours, theirs = desktop._beside_the_peer(job, str(peer), 1)
    assert ours.target == pytest.approx(15 * theirs.value)
    assert (tmp_path / "arguments").read_text("utf-8") == f"-S -q -mt {cores()} -s minmax\n"
