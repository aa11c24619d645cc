"""Tells the page what the view that is in sight has to show, whenever that changes."""

from binascii import hexlify

from picomind.game.mode_list import DAILY
from picomind.text.catalogue import Catalogue
from picomind.text.message import Message
from picomind_sim.browser.daily_streak import open_day, standing_on
from picomind_sim.browser.handheld_view import keys_of, lights_of
from picomind_sim.browser.links import name_of
from picomind_sim.browser.play_view import play_view
from picomind_sim.browser.status import stars
from picomind_sim.daily import Day
from picomind_sim.simulator import Simulator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Report:
    def __init__(self, simulator: Simulator, words: Catalogue, listed: "list[int]") -> None:
        self._simulator = simulator
        self._words = words
        self._listed = listed
        self._seen: dict[str, Any] = {}
        self.as_handheld = False
        self.game_name = ""
        """What its notes are kept under."""

    def forget(self) -> None:
        """So that all is told again."""
        self._seen = {}

    def _changed(self, key: str, value: object) -> bool:
        changed = self._seen.get(key) != value
        self._seen[key] = value
        return changed

    def _about_the_puzzle(self, today: Day) -> str:
        earned, streak = standing_on(today, self._simulator.session.progress)
        if earned is None and not streak:
            return self._words.text("page.about.daily")
        result = "" if earned is None else stars(earned) + " "
        return result + self._words.text(Message("page.days", count=streak))

    def _state(self, today: Day) -> "dict[str, Any]":
        app = self._simulator.app
        session, progress = app.session, app.session.progress
        if self._changed("position", (session.game, session.game.positions)):
            self.game_name = name_of(session)
        earned = any(progress.stars) or session.record.games or session.assisted_record.games
        state = {
            "screen": app.stage.name,
            "caption": app.caption,
            "answering": app.screen.pending,
            "listing": bool(app.view.choices()),
            "id": session.game_id(),
            "game": self.game_name,
            "day": open_day(session),
            "colour_blind": session.preferences.colour_blind,
            "earned": bool(earned or progress.lasting.get(DAILY, {}).get("streak")),
        }
        if self.as_handheld:
            return dict(state, keys=keys_of(app), words=session.game.rules.words)
        puzzle = self._about_the_puzzle(today) if app.stage.name == "home" else ""
        return dict(state, play=play_view(app, self._words, self._listed, puzzle))

    def _may_have_changed(self) -> bool:
        """A screen that is just giving way to another is not worth showing."""
        if not self._simulator.in_game:
            return False
        app = self._simulator.app
        if app.screen.leads_to or app.stage.changes_game() or app.stage.scene.stale:
            return False
        return self._changed(
            "moment", (app.narrator.descriptions, app.stage.name, app.screen.pending)
        )

    def news(self, today: Day) -> "dict[str, Any]":
        simulator = self._simulator
        news: dict[str, Any] = {}
        if self._may_have_changed() and self._changed("state", state := self._state(today)):
            news["state"] = state
        if self.as_handheld and self._changed("frames", simulator.frames):
            news["lights"] = lights_of(simulator, self._words.text("page.labels").split())
        first = "display" not in self._seen
        if self.as_handheld and self._changed("display", simulator.display_changes):
            if screen := simulator.screen:
                changed = screen.take_changed_lines(first)
                news["lines"] = [(y, hexlify(screen.line(y)).decode()) for y in changed]
            else:
                news["display"] = hexlify(simulator.display_pixels).decode()
        return news
