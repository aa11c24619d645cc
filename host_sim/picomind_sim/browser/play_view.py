"""All that the Play view draws, as plain data. `page/types.d.ts` has its shape."""

from picomind_sim.browser import lists
from picomind_sim.browser.board import board_of, occasion_of
from picomind_sim.browser.buttons import buttons_of, takes_notes
from picomind_sim.browser.status import advice_of, result_of, status_of
from picomind_sim.views import sentences_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.app import App
    from picomind.text.catalogue import Catalogue

_EXAMPLES = {
    "chapter.marks": "marks",
    "chapter.counts": "counts",
    "chapter.counted": "counts",
    "chapter.give-clues": "counts",
}


def play_view(app: "App", words: "Catalogue", listed: "list[int]", today: str) -> "dict[str, Any]":
    """`listed` and `today` are for Home."""
    stage = app.stage
    view: dict[str, Any] = dict(
        status_of(app, words),
        occasion=occasion_of(app),
        advice=advice_of(app, words),
        result=result_of(app, words),
        buttons=buttons_of(app, words),
        notes=takes_notes(app),
        refused=bool(stage.refusal) or stage.name in ("objection", "coach"),
    )
    examples = [_EXAMPLES.get(each.name) for each in sentences_of(app.view.message)]
    if stage.name == "home":
        view["choices"] = lists.home_of(app, words, listed, today)
    elif stage.name == "ladder":
        view["levels"] = lists.levels_of(app, words)
    elif stage.name == "settings":
        view["settings"] = lists.settings_of(app, words)
    elif app.view.choices():
        view["choices"] = lists.choices_of(app, words)
    elif any(examples):
        view["example"] = examples[-1]
    elif stage.name != "erase":
        view["board"] = board_of(app, words)
    return view
