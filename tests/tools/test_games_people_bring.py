"""Games, riddles and files as their authors wrote them."""

import re

import pytest

from lights import started
from picomind import api
from picomind.core.rules import Rules
from picomind.library.naming import as_option
from picomind.library.rows import RowReader
from picomind_tools.io.text import decode
from picomind_tools.jit import machine_code
from portable.whole_games import let_it_find

TEN = ("--colours", "10", "--no-repeats")
THREE = (*TEN, "--pegs", "3")
NINE = ("--symbols", "123456789", "--pegs", "3", "--no-repeats")
HEARTS = "\u2764\ufe0f\U0001f49a\U0001f499"


def read(*texts, style=None):
    rows = RowReader(Rules(), style, as_option).read([("0123", text) for text in texts])
    return [divmod(clue, 8) for _, clue in rows]


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words").write_text("crane\ntales\nleast\nslate\nmoist\nbrick\n", "utf-8")
    return tmp_path / "words"


@pytest.mark.parametrize(
    ("arguments", "codes"),
    [
        (("1234=1A1B", "5678=2B", *TEN), 168),
        (("2345=2B", "1234=2A", "3456=1A2B", *TEN), ["1536", "1654"]),
        (("123=1S1B", "145=1B", "671=2B", "216=1S", *NINE), ["713"]),
        (("123=1 strike 1 ball", "145=1 ball", "671=2 balls", "216=1 strike", *NINE), ["713"]),
        (("123=+2", "456=0", "789=-1", "127=+1", "193=+1 -1", *THREE), ["923"]),
        (("123=Pico", "456=Bagels", "178=Pico Pico", "791=Fermi Fermi", *THREE), ["701", "891"]),
        (("147=0,1", "189=1,0", "964=0,2", "523=0", "286=0,1", "--preset", "lock"), ["679"]),
        (("--symbols", HEARTS), 81),
    ],
)
def test_the_codes_that_their_authors_found(cli, arguments, codes):
    assert (
        cli("hint", *arguments, "--json").json()["remaining" if isinstance(codes, int) else "codes"]
        == codes
    )


@pytest.mark.parametrize(
    "text",
    [
        *("1 bien placé 2 mal placés", "un bien placé et deux mal placés", "1 noir 2 blancs"),
        *("1N2B", "NBB", "1 hitam 2 putih", "satu tepat dua salah tempat", "1 schwarz 2 weiß"),
        *(
            "1 SCHWARZ, 2 WEISS",
            "1 bien place\u0301, 2 mal place\u0301s",
            "\u26ab\ufe0f\u26aa\u26aa",
        ),
        *("1S2B", "1 strike 2 balls", "Fermi Pico Pico", "+1 -2", "+1\u22122", "+1, -2"),
        *("1 eat 2 bite", "1 hit 2 blow", "1H2B", "1 fama 2 picas", "RWW", "1 Bull, 2 Cows!"),
        *("one number is correct and well placed, two are correct but wrongly placed",),
    ],
)
def test_one_exact_and_two_misplaced(text):
    assert read(text) == [(1, 2)]


def test_the_other_rows_or_a_style_settle_a_doubtful_word():
    assert read("2B", "1S") == [(0, 2), (1, 0)]
    assert read("1A1B", "B1") == [(1, 1), (0, 1)]
    assert read("2 white", "1 white 1 amber") == [(2, 0), (1, 1)]
    for other in ("1B1W", "1B1C"):
        assert read("2B", other)[0] == (2, 0)
    assert read("2B", "1B1W", style="bulls-cows")[0] == (2, 0)
    assert read("2B", style="a-b") == [(0, 2)]
    assert read("2W1A", style="white-amber") == [(2, 1)]
    assert read("2W1A", style="black-white") == [(1, 2)]
    swapped = read("BWW", "1 noir 2 blancs", "\u26aa", style="White Black")
    assert swapped == [(2, 1), (2, 1), (1, 0)]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("--preset bulls-and-cows 1234=2B", "2 in place, 0 misplaced, or 0 in place, 2 misplaced"),
        ("0123=2B 0011=1A1B 0122=1B1W", "--clue-style black-white or --clue-style a-b"),
        ("0123=2W1A", "--clue-style white-amber or --clue-style black-white"),
        ("0123=2wrong", "0 in place, 2 misplaced, or 0 in place, 0 misplaced"),
        ("--letters 5 crane=bbbbb", "--clues positional"),
        ("--letters 5 crane=" + "\u2b1b" * 5, "--clues positional"),
        ("--clues positional 0123=gw--", "boards use for all three"),
        ("--clues positional 0123=green,white,grey,grey", "boards use for all three"),
    ],
)
def test_a_clue_with_two_readings_stops_the_command(cli, line, named):
    result = cli("hint", *line.split())
    assert (result.status, result.out) == (2, "") and named in result.err


def test_follow_asks_once(cli):
    result = cli("hint", "--follow", *TEN, stdin="5678=2B\n0 2\n1234=1B\nrows\n")
    assert result.err.count("Which is it? Type 2 0 or 0 2") == 1
    assert "1 5678 0 exact, 2 misplaced\n2 1234 0 exact, 1 misplaced" in result.err


def test_digits_that_may_count_from_1_get_a_guess_that_is_right_either_way(cli):
    out = cli("hint", "1122=1,1", "1344=0,1").out
    assert "Guess 0223, or 6223 if you count from 1\n" in out


def test_unknown_colours_get_the_whole_option(cli):
    names = re.search(r"add --symbols ([\w,]+),", cli("hint", "red red black white=1,1").err)[1]
    result = cli("hint", "red red black white=1,1", "--symbols", names, "--json")
    assert result.json()["remaining"] == 230


def test_in_follow_an_earlier_row_settles_a_later_one(cli):
    result = cli("hint", "--follow", *TEN, stdin="1234=1A1B\n5678=2B\n")
    assert "'2B' is 0 exact, 2 misplaced" in result.err and "168 codes fit" in result.out


@pytest.mark.parametrize("text", ["+-\n+-\n", "--", "xx", "1 2\n", "weiß", "\u26ab\u26aa", "é\n"])
def test_short_text_is_not_taken_for_utf_16(text):
    assert decode(text.encode()) == text
    assert decode((text + "\n").encode("utf-16")) == text + "\n"


def test_two_such_clues_in_a_pipe_are_two_rows(cli):
    assert len(cli("hint", "--follow", "--json", stdin="+-\n+-\n").out.splitlines()) == 3


@pytest.mark.parametrize(
    "names",
    [
        ["\u2764\ufe0f", "\U0001f49a", "\U0001f499"],
        ["\U0001f1eb\U0001f1f7", "\U0001f1ee\U0001f1e9", "\U0001f44d\U0001f3fd"],
        ["1\ufe0f\u20e3", "\U0001f469\u200d\U0001f680", "\u00e9"],
    ],
)
def test_a_symbol_is_what_a_person_sees_as_one_character(cli, names):
    code = names[2] + names[0] * 2 + names[1]
    typed = code.replace("\ufe0f", "").replace("\u00e9", "e\u0301")
    for symbols in ("".join(names), ",".join(names)):
        assert cli("hint", f"{typed}=4,0", "--symbols", symbols, "--json").json()["codes"] == [code]
    assert api.candidates([(typed, (4, 0))], symbols="".join(names)) == [code]
    played = cli("console", "--symbols", "".join(names), "--secret", code, stdin=typed)
    assert "You found it" in played.out


def test_the_option_for_another_game_is_named(cli, words):
    solved = cli("hint", "--dictionary", words, "crane=BBBBB", "--clue-style", "black-white")
    assert "That is solved" in solved.out
    refused = cli("hint", "--dictionary", words, "crane=gy---")
    assert refused.status == 2 and "'gy---'" in refused.err and "--clues positional" in refused.err
    assert "--preset bulls-and-cows" in cli("hint", "1234=1 bull 2 cows").err
    assert "--preset bulls-and-cows" in cli("hint", "5678=1,2").err
    assert "--preset" not in cli("hint", "1234=1 bull 2 cows", *TEN).err


def test_a_row_from_elsewhere_may_be_outside_the_rules(cli, words):
    result = cli("hint", "--dictionary", words, "salet=1,4", "--json")
    assert result.json()["codes"] == ["least", "slate"] and "in no word list" in result.err
    assert api.candidates([("salet", (1, 4))], dictionary=words) == ["least", "slate"]
    result = cli("hint", "--preset", "bulls-and-cows", "1123=0,0", "--json")
    assert result.json()["remaining"] == 7 * 6 * 5 * 4 and "has a repeat" in result.err


def test_ten_digits_have_no_colour_names(cli):
    for options in (("--preset", "lock"), THREE):
        out = cli("hint", "012=0,0", *options).out
        assert re.search(r"^Guess \d{3}$", out, re.M) and "there is no 0." in out


def test_bulls_and_cows_plays_from_its_proven_book(cli):
    book = cli("book", "verify", "bulls-and-cows", "--seed", 3, "--json").json()
    assert (book["total"], book["worst"], book["proven"]) == (26274, 7, True)
    assert cli("solve", "9017", "--preset", "bulls-and-cows", "--json").json()["strategy"] == (
        "bulls-and-cows"
    )


def test_typed_on_the_handheld_it_is_shown_as_digits_until_another_game_is_chosen():
    simulator = started("game bulls-and-cows", secret="9017")
    for line in ("0123", "hint"):
        simulator.type(line)
    simulator.type("set mode pico-guesses")
    simulator.reboot()
    let_it_find(simulator, "9017")
    assert "4 digits, no repeats" in simulator.output and "Note" not in simulator.output
    assert len(simulator.history) <= 7 and not re.search("red|green|lime", simulator.output[200:])
    simulator.type("set game classic")
    assert "4 pegs, 6 colours" in simulator.caption and simulator.session.game.rules.repeats


def test_compiling_is_announced_once_even_in_a_pipe(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(machine_code, "_cache", lambda: tmp_path)
    machine_code._announce.cache_clear()
    for name in "aba":
        assert machine_code._object_file(name, lambda: b"code") == b"code"
    assert capsys.readouterr().err == machine_code.COMPILING + "\n"
    machine_code._announce.cache_clear()
    machine_code._object_file("a", bytes)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("rows", "clues"),
    [
        (["3 out", "3 Bagels", "all digits are wrong", "tidak ada"], [(0, 0)] * 4),
        (["1S 3O", "3O", "1S 1B 2O", "strike 1, out 3"], [(1, 0), (0, 0), (1, 1), (1, 0)]),
        (["PF", "B", "Fermi Bagel Bagel", "FPB"], [(1, 1), (0, 0), (1, 0), (1, 1)]),
        (["2B", "1 ball"], [(0, 2), (0, 1)]),
        (["2B", "1 noir 1 blanc"], [(0, 2), (1, 1)]),
        (["BCC", "-2+1", "1BP 2MP", "un rouge deux blancs", "\u2b1b\u2b1c\u2b1c"], [(1, 2)] * 5),
        (["one digit is right but in the wrong place"], [(0, 1)]),
    ],
)
def test_pegs_that_are_wrong_do_not_count_and_names_settle_initials(rows, clues):
    assert read(*rows) == clues


def test_the_library_reads_rows_together_too():
    together = api.candidates([("0123", "2B"), ("0011", "1A1B")])
    assert together == api.candidates([("0123", (0, 2)), ("0011", (1, 1))])


@pytest.mark.parametrize("pegs", ["BW--", "BBWW", "XX..", "black white black white"])
def test_black_and_white_pegs_are_not_taken_for_positional_marks(cli, pegs):
    result = cli("hint", "--clues", "positional", f"0123={pegs}")
    assert result.status == 2 and "give g for exact" in result.err


def test_a_clue_may_have_colons(cli):
    assert cli("hint", "0011=black: 1, white: 1", "--json").json()["remaining"] == 208


@pytest.mark.parametrize(("preset", "row"), [("lock", "9285=0,1"), ("bulls-and-cows", "123=1S1B")])
def test_the_advice_for_a_code_that_a_preset_does_not_fit_works(cli, preset, row):
    advice = re.search("give (.*) in place of --preset", cli("hint", "--preset", preset, row).err)
    assert cli("hint", row, *advice[1].split()).status == 0


def test_more_codes_are_listed_on_request(cli):
    assert cli("hint", "0011=1,1", "--json").json()["codes"] == []
    listed = cli("hint", "0011=1,1", "--list", 208, "--json").json()["codes"]
    assert listed == api.candidates([("0011", (1, 1))])


@pytest.mark.parametrize("text", ["\u2b1b\u2b1c\u2b1c", "1 schwarzer 2 weisser"])
def test_a_style_swaps_every_word_for_black_and_white(text):
    assert (read(text), read(text, style="white-black")) == ([(1, 2)], [(2, 1)])


@pytest.mark.parametrize(
    ("clue", "left"), [("all white", 9), ("all cows", 9), ("all 4 misplaced", 9), ("all black", 1)]
)
def test_all_is_every_peg(cli, clue, left):
    assert cli("hint", f"0123={clue}", "--json").json()["remaining"] == left


@pytest.mark.parametrize(
    "rows", [["0123=all but one white"], ["0123=all black and white"], ["0123=XO--", "4455=--"]]
)
def test_what_only_looks_like_a_count_is_refused(cli, rows):
    assert cli("hint", *rows).status == 2


def test_fixing_a_row_keeps_what_it_had_settled(cli):
    result = cli("hint", "--follow", stdin="1 black 1 white\n2B\nfix 1 0 2\n")
    assert "may mean" not in result.out + result.err


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("слово белка", "cp1251"), ("källa börja", "mac_roman"), ("källa börja", "cp850")],
)
def test_a_list_in_another_code_page_is_refused(cli, tmp_path, words, encoding):
    (path := tmp_path / "words.txt").write_bytes(words.replace(" ", "\n").encode(encoding))
    result = cli("hint", "--dictionary", path, "--accents", "keep")
    assert result.status == 2 and "save it as UTF-8" in result.err


@pytest.mark.parametrize("missing", ["n/a", "#N/A", "#DIV/0!"])
@pytest.mark.parametrize("table", ["cigar,{}\ncrane,5\nchair,4", "{},cigar\n5,crane\n4,chair"])
def test_a_missing_number_does_not_cost_its_row(cli, tmp_path, table, missing):
    (path := tmp_path / "words.csv").write_text(table.format(missing), "utf-8")
    assert cli("hint", "--dictionary", path, "--json").json()["remaining"] == 3


def test_a_heading_of_four_letter_names_is_no_list(cli, tmp_path):
    (path := tmp_path / "words.csv").write_text("rank,note,word\n", "utf-8")
    assert cli("hint", "--dictionary", path).status == 2
