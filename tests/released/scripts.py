"""Scripts that press through every screen. Add to them, but change none that a release recorded.

A `;` parts two steps. Where time is pinned too, two presses of `ok` have a pause between them.
"""

LAYOUTS = ("stick", "board", "panel", "2x3")
WORDS = "toast\ntarot\nstart\nroast\nlemon\nmelon\n"


def _press(buttons):
    return "".join(
        "wait 300;"
        if each == "."
        else f"hold {each[:-1]};"
        if each[-1] == "!"
        else f"press {each};"
        for each in buttons.split()
    )


_KNUTH = "--mode pico-guesses --strategy knuth"
_WRONG = "clue 1 0;wait 300;clue 0 0;wait 300;clue 0 0;wait 3400;"
_FOLLOW = _press("ok! ok .")

# The options of `picomind run`, and the steps. `.` is a pause, and `!` holds a button.
SCRIPTS = {
    "guess": (
        "--seed 1",
        _press("back up right right down left")
        + "wait 3400;hold up 1300;press ok;wait 3400;guess 0123;wait 2000;reboot;wait 2000;",
    ),
    "browse": (
        "--seed 2",
        "guess 0011;guess 2233;guess 4455;"
        + _press("back up up up down")
        + "wait 3400;"
        + _press("back back back back ok . back left up"),
    ),
    "win and review": (
        "--secret 1203",
        "guess 0001;guess 1230;guess 1203;wait 3400;"
        + _press("up up ok . back right left down down down up back back back . back ok . ok .")
        + "wait 500",
    ),
    "loss": (
        "--secret 4455 --guesses 2",
        "guess 0000;guess 0004;wait 3400;" + _press("left up back . ok! ."),
    ),
    "hints": ("--seed 3", _FOLLOW * 3 + _press("ok! up down") + "type hint;wait 2000"),
    "coach": (
        "--secret 2345 --coach",
        "guess 0011;"
        + _press(". ok")
        + "wait 3400;"
        + _press("back . ok up down ok . ok . ok ok! ok")
        + "type 0011;type 0011;type 5555;type 0000;wait 2000",
    ),
    "cheat": ("--cheat --seed 4", "guess 0011;guess 2233;" + _FOLLOW * 4),
    "no repeats": ("--no-repeats --seed 5", _press("up ok . down ok") + "type 0011;wait 500"),
    "clue": (
        _KNUTH,
        _press("down left back up up up right right ok left down down")
        + "wait 3400;"
        + _press("ok . back . ok! . up ok")
        + "type undo;type 1 1;clue 4 0;wait 3400;"
        + _press("back up up up up ok . ok"),
    ),
    "overtime": (
        "--mode pico-guesses --strategy lexicographic --guesses 2",
        "clue 1 0;clue 0 1;wait 3400;" + _press("up back back right ok . ok") + "clue 2 0;type new",
    ),
    "contradiction": (
        _KNUTH,
        _WRONG + _press("left right right up down down ok up right back . ok right ok . back"),
    ),
    "confession": (
        _KNUTH,
        _WRONG
        + _press("ok! up right up back ok! up up")
        + "wait 2000;"
        + _press("ok down up left")
        + "wait 3400;"
        + _press("ok ."),
    ),
    "typed mending": (
        "--mode pico-guesses --strategy census",
        "type 1 0;type 0 0;type 0 0;type secret 0333;press back;type 3 0;type fix 2 3 0;"
        "type fix 3 3 0;press left;type 0011;wait 2000;type secret 0345;type ok;type rows",
    ),
    "match": (
        "--mode match --secret 1203",
        "guess 0011;type undo;guess 1203;wait 7000;press ok;clue 4 0;wait 7000;"
        + _press("up back . ok .")
        + "type 0011;type give up;type ok;clue 1 0;clue 4 0;wait 7000",
    ),
    "two players": (
        "--mode two-player",
        _press("back up right up ok . ok!")
        + "type rows;guess 0011;guess 1100;wait 3400;press ok;type 77;type 2035;guess 2035;"
        "wait 7000;type rows",
    ),
    "menu": (
        "--seed 6",
        _press("back!" + " up down down up right" * 12 + " left back . back! right up ok .")
        + _press("back! right right right down down down down right up ok left up up up ok"),
    ),
    "long counts in the menu": (
        "--seed 7",
        _press("back!" + " right" * 6 + " up" * 13 + " right right up right up right up ok .")
        + "guess 0011;"
        + _press("back! . ok"),
    ),
    "console": (
        "--seed 8",
        "type help;type set guesses 7;type settings;type 0011;type undo;type rrgg;type /frob;"
        "type 001;type rows;type review;type 0123;type give up;type review;type 0000;type ok;"
        "type set brightness 4;type set colour-blind on;type set pegs 9;type set dictionary on;"
        "type new 6ST8C-P4X8P;type 1234;type record;type set mode pico-guesses;"
        "type set opening 0012;type set strategy entropy;type settings;type quit",
    ),
    "super": (
        "--preset super --seed 9",
        "guess 00123;wait 3400;" + _press("up back") + "wait 3400",
    ),
    "words": (
        "--dictionary words.txt --secret toast",
        "type zzzzz;guess tarot;wait 3400;" + _press("up ok ok! ok") + "type toast;wait 2000",
    ),
    "sleep": ("--seed 10", "wait 61000;press up;wait 400000;press ok;press up;wait 100"),
}

# The options, the steps that make the save, and those that go on from it.
_STOCK = "type rows;type settings;type record;"
SAVES = {
    "you guess": ("--seed 1", "type hint;guess 0011;guess 0123", _STOCK + _FOLLOW * 4 + _STOCK),
    "preferences and a record": (
        "--seed 1 --coach --colour-blind --brightness 4",
        "guess 0011;type give up;type new;type 0011",
        _STOCK + "guess 2233",
    ),
    "cheat": ("--cheat --seed 2", "guess 0011;guess 2233", _STOCK + _FOLLOW * 5),
    "pico guesses": ("--mode pico-guesses --seed 3", "clue 1 1;clue 0 2", _STOCK + "clue 1 0"),
    "opening": (_KNUTH + " --opening 0123", "clue 1 1", _STOCK + "type undo"),
    "contradiction": (_KNUTH, _WRONG, _STOCK + "type fix 3 1 0"),
    "overtime": (_KNUTH + " --guesses 1", "clue 1 0;type ok;clue 1 1", _STOCK + "clue 0 1"),
    "match": (
        "--mode match --secret 1203",
        "guess 1203;type ok;clue 1 0;clue 4 0;type ok;guess 0011",
        _STOCK + "type give up;type ok",
    ),
    "two players": (
        "--mode two-player",
        "type 2035;guess 2035;type ok;type 1100;guess 0011",
        _STOCK + "guess 1100",
    ),
    "hiding": ("--mode two-player", "type 2035;guess 2035;type ok", _STOCK + "type 1100;type 1100"),
    "no pauses": (
        _KNUTH,
        "clue 0 0",
        "clue 0 0;clue 4 0;press ok;clue 0 0;press ok;hold back;press ok",
    ),
    "super": ("--preset super --seed 4", "guess 00123", _STOCK + "guess 45677"),
    "letters": ("--letters 6 --seed 5", "type stream", _STOCK + "type zigzag"),
    "dictionary": ("--dictionary words.txt --seed 6", "type start", _STOCK + "type lemon"),
}

# From here on, first recorded from 85c7ef9.

BUILDS = {
    "keypad": "kit = rgb-keypad",
    "wide matrix": "kit = pico-rgb-led",
    "tiny matrix": "kit = rp2040-matrix;buttons = three",
    "panel with parts": "layout = panel;display = ssd1306;buzzer_pin = 20",
    "ring with colour keys": "layout = ring-24;buttons = colours",
    "strip": "layout = strip-60;led_type = apa102;buttons = four",
}

# Plain play, on each of the builds.
BUILD_SCRIPTS = {
    "both roles": (
        "--secret 1203",
        "guess 0011;hold ok;wait 500;guess 1203;wait 2000;type set mode pico-guesses;"
        "clue 1 0;wait 300;clue 0 2;wait 900",
    ),
    "levels and a puzzle": (
        "--level 1 --seed 1",
        "guess 012;"
        + _FOLLOW * 3
        + "wait 3400;type set level 41;guess 0000;wait 900;type settings",
    ),
    "the whole menu": ("--seed 2", _press("back! left left right right down down back")),
}

SAVES |= {
    "stars": (
        "--level 1 --secret 012",
        "guess 012;type ok;" + "type hint;press ok;wait 900;" * 4 + "type set level 25;type hint",
        _STOCK + _FOLLOW * 4 + "type set level 1;" + _STOCK,
    ),
    "duel": ("--level 49 --secret 0123", "guess 0123;type ok;clue 0 0", _STOCK + "clue 4 0"),
    "puzzle": ("--mode puzzle --grade 2 --seed 7", "guess 0000", _STOCK + "guess 1111"),
    "puzzle level": ("--level 41 --seed 1", "guess 0000", _STOCK + "type give up"),
    "positional": ("--clues positional --no-sound --seed 2", "guess 0123", _STOCK + _FOLLOW),
    "lesson due": ("--guided", "press up", _STOCK),
}


def _home(place, then=""):
    """Never round the end of a list, so that a fork may add to it."""
    return _press("back! " + "right " * place + "ok . " + then)


_SKIP_LESSON = "type new;"

# Guided play, on each of the builds.
GUIDED_SCRIPTS = {
    "lesson": ("", "wait 500;" + _press("back! right left back")),
    "lists": (
        "",
        _SKIP_LESSON
        + _press("back!" + " right" * 8 + " back")
        + _home(3, "right right back back")
        + _home(4, "right right back back")
        + _home(7, "right right right right back back")
        + _home(6, "right right right right back"),
    ),
    "levels": (
        "--seed 1",
        _SKIP_LESSON + _home(0) + "wait 4000;guess 012;" + _FOLLOW * 2 + "reboot;type record",
    ),
    "three stars": ("--level 17 --seed 1", "guess 012;guess 211"),
    "a level's stars": ("--level 25 --secret 0123", "guess 0011;guess 0123;type record"),
    "classic": ("--seed 2", _SKIP_LESSON + _home(1) + "guess 0011;wait 300;" + _FOLLOW * 4),
    "it guesses": (
        "--seed 3",
        _SKIP_LESSON + _home(2) + "clue 1 0;wait 300;" + _press("up right right ok ."),
    ),
    "puzzle": ("--seed 4", _SKIP_LESSON + _home(3, "right ok .") + "guess 0123;type rows"),
    "match": (
        "--seed 5",
        _SKIP_LESSON + _home(4, "ok .") + "guess 0011;type give up;type ok;clue 4 0",
    ),
    "two players": ("", _SKIP_LESSON + _home(5) + "guess 2035;guess 0011;guess 2035"),
}
