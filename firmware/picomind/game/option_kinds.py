"""What a row of the table of options can be: a switch, a number or a choice."""

from picomind.text.parsing import parse_choice, parse_number, parse_switch
from picomind.text.words import key_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picomind.text.message import Message


class Option:
    """name: in the menu, after `set`, and after `--` on the command line.

    label: what it means, for `--help`.
    values: those that the menu steps through. With none, it can only be typed.

    Any of these may be given by keyword:
    field: the attribute that holds it and its name in the save, if that is not the name.
    preference: it belongs to `Preferences` and applies at once. All others belong to `Setup`.
    put(owner, value): sets it, where that also resets something else.
    get(owner): for one that follows from others, and so has no field.
    objection(owner): the message for why the menu cannot change it now, if it cannot.
    fits(value, build): whether the menu of that handheld offers the value.
    words: values that are shown, and may be typed, as a word.
    """

    field = ""
    preference = False
    words: "dict[Any, str]" = {}

    def __init__(
        self, name: str, label: str, default: "Any", values: "tuple[Any, ...]", **more: "Any"
    ) -> None:
        self.name = name
        self.label = label
        self.default = default
        self.values = values
        if "get" not in more:
            self.field = name.replace("-", "_")
        for key, value in more.items():
            getattr(Option, key)  # fails on a wrong one
            setattr(self, key, value)

    def get(self, owner: object) -> "Any":
        return getattr(owner, self.field)

    def put(self, owner: object, value: object) -> None:
        setattr(owner, self.field, value)

    def change(self, owner: "Any", value: object) -> None:
        """`put`, as the player's choice. Levels have rules of their own, so it leaves them."""
        if not self.preference and owner.mode == "levels":
            owner.mode, owner.level = "you-guess", 0
        self.put(owner, value)

    def objection(self, owner: object) -> str:
        return ""

    def fits(self, value: "Any", build: "Any") -> bool:
        return True

    def offered(self, build: "Any") -> bool:
        """Whether there is anything to choose on that handheld. Allocates."""
        return len([value for value in self.values if self.fits(value, build)]) != 1

    def place(self, owner: object) -> int:
        """Where the value is among `values`, or -1 if it was typed and is not one of them."""
        value = self.get(owner)
        return self.values.index(value) if value in self.values else -1

    def count(self, owner: object) -> int:
        """The value as a number of lights."""
        return self.place(owner) + 1

    def step(self, owner: object, direction: int, build: object) -> str:
        """Take the next or the previous of the `values` that fit, or return why not."""
        refusal = self.objection(owner)
        if not refusal:
            place = self.place(owner)
            place = (place + direction) % len(self.values) if place >= 0 else 0
            while not self.fits(self.values[place], build):
                place = (place + direction) % len(self.values)
            self.change(owner, self.values[place])
        return refusal

    def text(self, owner: object, rules: "Any") -> str:
        """The value in words. This and `parse` allocate."""
        return self.spelt(self.get(owner), rules)

    def spelt(self, value: "Any", rules: "Any") -> str:
        return self.words.get(value) or self._spell(value, rules)

    def parse(self, text: str, what: "str | Message", rules: "Any") -> "Any":
        """The value that `text` means, or an InputError that calls the option `what`."""
        if self.default in self.words and key_name(text) in ("usual", "best", "next"):
            return self.default
        return self._read(text, what, rules)

    def _spell(self, value: "Any", rules: "Any") -> str:
        return str(value)

    def _read(self, text: str, what: "str | Message", rules: "Any") -> "Any":
        return parse_choice(text, what, self.values)


class Switch(Option):
    def __init__(self, name: str, label: str, default: bool, **more: "Any") -> None:
        super().__init__(name, label, default, (False, True), **more)

    def count(self, owner: object) -> int:
        return self.place(owner)

    def _spell(self, value: bool, rules: "Any") -> str:
        return "on" if value else "off"

    def _read(self, text: str, what: "str | Message", rules: "Any") -> bool:
        return parse_switch(text, what)


class Number(Option):
    """Any from `low` to `high` can be typed. The menu has them all, unless given `values`."""

    def __init__(
        self, name: str, label: str, default: int, low: int, high: int, **more: "Any"
    ) -> None:
        if "values" not in more:
            more["values"] = tuple(range(low, high + 1))
        super().__init__(name, label, default, **more)
        self.low = low
        self.high = high

    def count(self, owner: object) -> int:
        """The number itself, if the menu leaves no gaps."""
        place = self.place(owner)
        gapless = self.values[-1] - self.values[0] == len(self.values) - 1
        return self.values[place] if gapless and place >= 0 else place + 1

    def _read(self, text: str, what: "str | Message", rules: "Any") -> int:
        return parse_number(text, what, self.low, self.high)
