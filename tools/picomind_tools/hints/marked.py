"""Positional clues at the desk: the game, a hint, and statistics."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from picomind.breakers import _OWN
from picomind.core.codes import NO_CODE
from picomind.core.notation import format_code
from picomind.core.rules import Rules
from picomind.library.marked import INTERPRETED_PAIRS, STRATEGIES, MarkedGame, strategy_named
from picomind.native import integers, ptr32
from picomind.ui.words import mark_names
from picomind_tools.hints.adviser import Adviser, Data, Rows
from picomind_tools.io.errors import missing_lab
from picomind_tools.jit.kernels import accelerate
from picomind_tools.stats.advice import split_reason
from picomind_tools.stats.breakers import is_file_name

_COMPILED_PAIRS = 1 << 26
_QUICK_PAIRS = 50_000  # which CPython weighs in less time than machine code takes to load


class DeskGame(MarkedGame):
    """With the `lab` extra it weighs more, and as machine code."""

    def __init__(self, rules: Rules, others: Sequence[int]) -> None:
        super().__init__(rules, others)
        if rules.size * (rules.size + len(others)) > _QUICK_PAIRS and accelerate():
            self.pairs = _COMPILED_PAIRS

    def player_named(self, text: str | None, opening: str | None) -> tuple[str, Any]:
        """Its name, and the player. A person's file is loaded."""
        if text is None or not is_file_name(text):
            return strategy_named(text), self.player(text, opening)
        from picomind_tools.stats.own_strategy import load_strategy, watched_function

        load_strategy(text.strip())
        return text.strip(), self.player(watched_function(_OWN[text.strip()]), opening)

    def clue_data(self, marks: int) -> Data:
        """As in the `history` of `run`."""
        names = mark_names(marks, self.rules.pegs)
        return {
            "exact": names.count("exact"),
            "misplaced": names.count("misplaced"),
            "marks": names,
        }

    def reason(self, guess: int, codes: ptr32) -> str:
        classes = self.classes(guess, codes)
        return split_reason([len(part) for part in classes.values()], self.win in classes)

    def caveats(self) -> list[str]:
        line = "some moves were chosen from a sample of the guesses"
        lacking = self.pairs == INTERPRETED_PAIRS
        return [line + f"; {missing_lab('a wider search')}" * lacking] * self.sampled


class MarkedAdviser(Adviser):
    positional = True

    def __init__(
        self, game: DeskGame, strategy: str | None, opening: str | None, secret: str | None
    ) -> None:
        super().__init__(game.rules, game.win, secret)
        self._game = game
        self._name, self._player = game.player_named(strategy, opening)

    def allows(self, guess: int) -> bool:
        return self._game.allows(guess)

    def clue_text(self, clue: int) -> str:
        return self._game.plain_clue(clue)

    def _clue(self, guess: int, secret: int) -> int:
        return self._game.clue(guess, secret)

    def _clue_data(self, clue: int) -> Data:
        return self._game.clue_data(clue)

    def _position(self, rows: Rows) -> Data:
        game = self._game
        secrets = game.secrets()
        codes = game.fitting(rows, secrets)
        result = self._left(len(codes), True, list(codes))
        game.sampled = False
        if codes:
            guess = codes[0] if rows and rows[-1][1] == game.win else self._player.choose(rows)
            result |= {"guess": format_code(guess, self.rules), "why": game.reason(guess, codes)}
            result["strategy"] = self._name
        else:
            result |= self._with_one_wrong(rows, secrets)
        self._caveats = game.caveats()
        return result

    def _with_one_wrong(self, rows: Rows, secrets: ptr32) -> Data:
        game = self._game
        parts = [game.fitting(rows[:at] + rows[at + 1 :], secrets) for at in range(len(rows))]
        codes = integers(0)
        codes.extend(sorted(code for part in parts for code in part))
        carry_on = None
        if codes:
            guess = format_code(game.best_among(codes), self.rules)
            carry_on = {"remaining": len(codes), "counted": True, "guess": guess}
        return {"suspects": [at for at, part in enumerate(parts, 1) if part], "carry_on": carry_on}


def run_marked_trials(
    game: DeskGame, names: Sequence[str], openings: Sequence[str], secrets: ptr32
) -> list[Any]:
    """A `Result` for each strategy and opening."""
    from picomind_tools.stats.plans import means_all
    from picomind_tools.stats.trials import Result, Trial

    results = []
    firsts: Sequence[str | None] = openings or (None,)
    if means_all(names):
        names = [*filter(is_file_name, names), *STRATEGIES]
    for text in [*names] or [STRATEGIES[0]]:
        for opening in firsts:
            name, player = game.player_named(text, opening)
            game.sampled = False
            wins = Counter(dict(enumerate(game.histogram(player, secrets), 1)))
            trial = Trial(name, NO_CODE if opening is None else game.read_allowed(opening))
            results.append(Result(trial, wins, game.sampled, game.caveats(), name))
    return results
