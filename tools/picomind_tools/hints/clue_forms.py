"""A clue of either kind, as words and as data."""

from typing import Any

from picomind.core.codes import exact_of, misplaced_of
from picomind.core.notation import format_clue
from picomind.core.rules import Rules
from picomind.text.marks import format_marks
from picomind.ui.words import mark_names


def clue_text(clue: int, rules: Rules) -> str:
    return format_marks(clue, rules.pegs) if rules.positional else format_clue(clue)


def clue_data(clue: int, rules: Rules) -> dict[str, Any]:
    """As in the `history` of `run`."""
    if not rules.positional:
        return {"exact": exact_of(clue), "misplaced": misplaced_of(clue)}
    names = mark_names(clue, rules.pegs)
    return {"exact": names.count("exact"), "misplaced": names.count("misplaced"), "marks": names}
