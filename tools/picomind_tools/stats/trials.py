"""Strategies against many secrets, on every core once the work proves long enough."""

import dataclasses
import signal
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence

from picomind.breakers.base import CANONICAL
from picomind.breakers.one_step import OneStep
from picomind.core.codes import NO_CODE
from picomind.core.rng import mix
from picomind.core.rules import Rules
from picomind.library.referee import Branch, Referee, histogram_of
from picomind.library.strategies import class_of
from picomind.native import ptr32
from picomind_tools.io.cores import cores
from picomind_tools.io.errors import Failure
from picomind_tools.jit.kernels import compile_seconds
from picomind_tools.stats.advice import who_played
from picomind_tools.stats.breakers import caveats, desk_breaker, is_file_name, searches

_JOBS = 16
"""Work is cut into pieces of at most one part in so many, for the cores to share."""
_SEEDED_JOBS = 128
# A forked worker inherits the compiled kernels. Any other has to import Numba again.
_START_METHOD, _SECONDS_ALONE = ("fork", 0.1) if sys.platform == "linux" else ("spawn", 2.0)


@dataclasses.dataclass(frozen=True)
class Trial:
    strategy: str
    opening: int = NO_CODE


@dataclasses.dataclass
class Result:
    trial: Trial
    wins: Counter[int] = dataclasses.field(default_factory=Counter)
    """The games won with each number of guesses."""
    approximate: bool = False
    caveats: list[str] = dataclasses.field(default_factory=list)
    played: str = ""
    """The strategy that really did."""

    @property
    def games(self) -> int:
        return self.wins.total()

    @property
    def total(self) -> int:
        return sum(guesses * games for guesses, games in self.wins.items())

    @property
    def worst(self) -> int:
        return max(self.wins)

    @property
    def histogram(self) -> list[int]:
        return histogram_of(self.wins)

    def won_within(self, limit: int) -> int:
        return sum(self.histogram[: limit or None])

    def add(self, part: "Result") -> None:
        self.wins += part.wins
        self.played = part.played if self.played in ("", self.trial.strategy) else self.played
        self.approximate |= part.approximate
        self.caveats += [line for line in part.caveats if line not in self.caveats]


@dataclasses.dataclass(frozen=True)
class _Job:
    trial: Trial
    branch: Branch
    seeds: Sequence[int] = ()
    """One for each secret, if the games are to be played singly."""
    whole: bool = False
    """Whether the trial is of every secret."""


def game_seed(seed: int, number: int) -> int:
    """The seed of one game in a seeded series."""
    high, low = divmod(number, 1 << 15)
    return mix(mix(seed, high), low)


class _Player:
    """One for each process: they cannot share a breaker, which may hold an open file."""

    def __init__(self, rules: Rules, games: int) -> None:
        self._rules = rules
        self._games = games
        self._referees: dict[tuple[str, bool], Referee] = {}

    def _referee(self, trial: Trial) -> Referee:
        searching = searches(trial.strategy, trial.opening, self._rules)
        key = (trial.strategy, searching)
        if key not in self._referees:
            games = self._games if searching else 0
            self._referees[key] = Referee(desk_breaker(self._rules, trial.strategy, games))
        return self._referees[key]

    def is_steady(self, trial: Trial) -> bool:
        if not is_file_name(trial.strategy):
            return True
        referee = self._referee(trial)
        referee.new_game(CANONICAL, trial.opening)
        return referee.is_steady()

    def play(self, job: _Job, set_aside: int = 0) -> tuple[Result, list[_Job]]:
        referee = self._referee(job.trial)
        referee.wins = {}
        referee.new_game(CANONICAL, job.trial.opening)
        breaker = referee.breaker
        referee.knows_the_last = job.whole and isinstance(breaker, OneStep)
        branches = []
        if job.seeds:
            for seed, secret in zip(job.seeds, job.branch.secrets, strict=True):
                referee.new_game(seed, job.trial.opening)
                referee.play(secret)
        else:
            branches = referee.play_all(job.branch, set_aside)
        played = who_played(breaker, job.trial.strategy)
        result = Result(job.trial, Counter(referee.wins), breaker.sampled, caveats(breaker), played)
        return result, [_Job(job.trial, branch, whole=job.whole) for branch in branches]

    def close(self) -> None:
        for referee in self._referees.values():
            referee.breaker.close()


_worker: _Player


def _start_worker(rules: Rules, games: int) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Ctrl-C, end without a traceback
    _worker = _Player(rules, games)


def _work(job: _Job) -> Result:
    return _worker.play(job)[0]


def _share_out(jobs: Sequence[_Job], rules: Rules, games: int) -> Iterator[Result]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    context = multiprocessing.get_context(_START_METHOD)
    pool = ProcessPoolExecutor(min(cores(), len(jobs)), context, _start_worker, (rules, games))
    try:
        yield from pool.map(_work, sorted(jobs, key=lambda job: -len(job.branch.secrets)))
    except BrokenProcessPool:
        raise Failure("a worker process was stopped; free some memory and try again") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _seeded_jobs(trial: Trial, secrets: ptr32, seed: int) -> Iterator[_Job]:
    length = max(1, len(secrets) // _SEEDED_JOBS)
    for first in range(0, len(secrets), length):
        part = secrets[first : first + length]
        seeds = [game_seed(seed, first + index) for index in range(len(part))]
        yield _Job(trial, Branch((), part), seeds)


def _parts(
    rules: Rules, trials: Sequence[Trial], secrets: ptr32, seed: int | None
) -> Iterator[Result]:
    games = len(trials) * len(secrets)
    player = _Player(rules, games)
    jobs: deque[_Job] = deque()
    try:
        for trial in trials:
            whole = _Job(trial, Branch((), secrets), whole=len(secrets) == rules.size)
            seeded = seed is not None and class_of(trial.strategy, rules).uses_seed
            if seeded or not player.is_steady(trial):
                jobs += _seeded_jobs(trial, secrets, seed or 0)
            elif len(trials) >= _JOBS:
                jobs.append(whole)
            else:
                result, rest = player.play(whole, max(1, len(secrets) // _JOBS))
                jobs += rest
                yield result
        # Compiling is no sign that the rest will be slow.
        deadline = time.process_time() - compile_seconds() + _SECONDS_ALONE
        alone = cores() == 1 or any(is_file_name(trial.strategy) for trial in trials)
        while jobs:
            if len(jobs) > 1 and time.process_time() - compile_seconds() > deadline and not alone:
                yield from _share_out(jobs, rules, games)
                return
            yield player.play(jobs.popleft())[0]
    finally:
        player.close()


def run_trials(
    rules: Rules,
    trials: Sequence[Trial],
    secrets: ptr32,
    seed: int | None = None,
    advance: Callable[[int], None] = lambda games: None,
) -> list[Result]:
    """Play each distinct trial against the distinct `secrets`, telling `advance` of games done.

    Without a seed, strategies play their canonical order. With one, each game has its own.
    """
    results = {trial: Result(trial) for trial in trials}
    for part in _parts(rules, list(results), secrets, seed):
        results[part.trial].add(part)
        advance(part.games)
    return list(results.values())
