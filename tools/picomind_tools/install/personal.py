"""The owner's files that a flash can bring along: the settings and a word list."""

import dataclasses
import re
from pathlib import Path

from picomind.board.files import SETTINGS, WORD_LENGTHS, WORDS
from picomind.board.settings import Settings, parse_settings
from picomind.text.errors import InputError
from picomind_sim.new_board import new_settings, problems_of
from picomind_tools.install.payload import Files
from picomind_tools.io.settings_file import read_settings

_VALUE = rb"^([ \t]*%s[ \t]*[=:][ \t]*)[^#;\r\n]*?(?=[ \t]*(?:[#;\r]|$))"


@dataclasses.dataclass(frozen=True)
class Personal:
    settings: bytes | None
    layout: str | None
    words: Files
    kit: str | None = None
    """Replaces the wiring in the board's own settings."""
    gift: dict[str, str] = dataclasses.field(default_factory=dict)
    """`locked`, and options that replace the whole of any first game."""
    language: str | None = None

    def files(self, present: bytes | None) -> Files:
        """What to install on a board whose settings file is `present`."""
        settings = present if self.settings is None else self.settings
        if settings is None:
            chosen = {"kit": self.kit, "layout": self.layout, "language": self.language} | self.gift
            lines = [(key, value) for key, value in chosen.items() if value]
            return {SETTINGS: new_settings(lines)} | self.words
        if self.kit and self.settings is None:
            settings = _with_kit(settings, self.kit)
        if self.layout:
            settings = _with_value(settings, "layout", self.layout)
        if self.language:
            settings = _with_value(settings, "language", self.language)
        if self.gift:
            settings = _with_gift(settings, self.gift)
        return {SETTINGS: settings} | self.words


def read_personal(
    settings_path: Path | None,
    layout: str | None,
    dictionary: Path | None,
    letters: int | None,
    kit: str | None = None,
    column: str | None = None,
) -> Personal:
    """Checks everything that can be checked without a board."""
    if layout is not None:
        layout = Settings(layout).layout
    if kit is not None:
        for_kit = Settings()
        for_kit.set("kit", kit)
        kit = for_kit.kit
        if layout:
            _with_value(for_kit.text().encode(), "layout", layout)
    settings = None
    if settings_path is not None:
        settings = read_settings(settings_path, Settings().layout, kit)
        if kit and parse_settings(settings).kit != kit:
            settings = parse_settings(settings, kit=kit).text().encode()
        if layout:
            settings = _with_value(settings, "layout", layout)
    return Personal(settings, layout, _words(dictionary, letters, column), kit)


def _words(dictionary: Path | None, letters: int | None, column: str | None) -> Files:
    if dictionary is None:
        if (letters, column) != (None, None):
            raise InputError("--letters and --column choose from a list; add --dictionary FILE")
        return {}
    letters = WORD_LENGTHS[0] if letters is None else letters
    if letters not in WORD_LENGTHS:
        raise InputError(f"--letters must be 5 or 6, not {letters}")
    from picomind_tools.io.word_file import pack_word_list

    return {WORDS % letters: pack_word_list(dictionary, letters, column)}


def _with_kit(data: bytes, kit: str) -> bytes:
    """The owner's other choices stay, and so does a file that already names the kit."""
    wanted = parse_settings(data)
    if wanted.kit == kit and kit != "none":
        return data
    wanted.set("kit", kit)
    rewritten = wanted.text().encode()
    if problems := parse_settings(rewritten).problems:
        raise InputError(f"--kit does not suit the board's settings: {problems[0]}")
    return rewritten


def _with_gift(data: bytes, gift: dict[str, str]) -> bytes:
    wanted = parse_settings(data)
    if set(gift) != {"locked"}:
        wanted.first_game = ""
    for key, value in gift.items():
        wanted.set(key, value)
    rewritten = wanted.text().encode()
    if problems := problems_of(parse_settings(rewritten)):
        raise InputError(f"the first game cannot be played: {problems[0]}")
    replaced = {"locked", "preset"} | set(re.findall(r"(\w+)=", parse_settings(data).first_game))
    keys = "|".join(replaced).replace("colour", "colou?r").encode()
    edited = re.sub(rb"(?im)^[ \t]*(?:%s)[ \t]*[=:].*\n?" % keys, b"", data).rstrip()
    lines = ["", *["locked=yes"] * wanted.locked, *wanted.first_game.split("\n")]
    edited += "\n".join(lines).replace("=", " = ").rstrip().encode() + b"\n"
    return _keeping_comments(edited, wanted, rewritten)


def _keeping_comments(edited: bytes, wanted: Settings, rewritten: bytes) -> bytes:
    result = parse_settings(edited)
    sound = result.text() == wanted.text() and len(result.problems) <= len(wanted.problems)
    return edited if sound else rewritten


def _with_value(data: bytes, key: str, value: str) -> bytes:
    """Change the one value, to keep the owner's comments; failing that, write the file anew."""
    wanted = parse_settings(data)
    if getattr(wanted, key) == value:
        return data
    wanted.set(key, value)
    rewritten = wanted.text().encode()
    if problems := parse_settings(rewritten).problems:
        raise InputError(f"--{key} does not suit the settings: {problems[0]}")
    edited, count = re.subn(
        _VALUE % key.encode(), rb"\g<1>" + value.encode(), data, flags=re.I | re.M
    )
    if not count:
        edited += f"\n{key} = {value}\n".encode()
    return _keeping_comments(edited, wanted, rewritten)
