"""Word lists in the forms that people have them, and the packed format."""

import gzip
import io
import itertools
import random
import string
import tracemalloc
import unicodedata
from pathlib import Path

import pytest

from picomind import api
from picomind.core.dictionary import Dictionary
from picomind.text.accents import unaccented
from picomind.text.errors import InputError
from picomind_tools.io.word_file import MAX_BYTES, pack_word_list, word_list
from reference import score
from word_games import word

FIXTURE = Path(__file__).parents[1] / "fixtures" / "words5-format1.bin"
WORDS = ["apple", "coeur", "creme", "zebra"]
PLAIN = "apple\ncœur\ncrème\nzebra\n"

FORMS = {
    "utf-8": PLAIN.encode(),
    "utf-8 with a mark": PLAIN.encode("utf-8-sig"),
    "decomposed accents": unicodedata.normalize("NFD", PLAIN).encode(),
    "utf-16": PLAIN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + PLAIN).encode("utf-16-be"),
    "utf-32": PLAIN.encode("utf-32"),
    "latin-1": PLAIN.replace("œ", "oe").encode("latin-1"),
    "windows-1252": PLAIN.encode("cp1252"),
    "joined files": "apple\ncœur\n".encode("utf-8-sig") + "crème\nzebra".encode("utf-8-sig"),
    "crlf and an end mark": PLAIN.replace("\n", "\r\n").encode() + b"\x1a",
    "cr": ("# fruit\n" + PLAIN).replace("\n", "\r").encode(),
    "mixed case": "Apple\nCŒUR\nCrÈme\nzebra\nZEBRA".encode(),
    "spaces and blank lines": "\n  apple \n\n\tcœur\ncrème\u00a0\n \nzebra\n\n".encode(),
    "comments": "# words\napple # fruit\ncœur\ncrème\nzebra".encode(),
    "hunspell": "4\napple/SM\ncœur/S.() po:nom\ncrème\tpo:nom\nzebra st:zebra\n".encode(),
    "frequencies": "apple 120\ncœur\t0.5\ncrème,1,200\nzebra;3e-4\n".encode(),
    "ranks": "1. apple\n2\tcœur\n3,crème\n4) zebra\n".encode(),
    "a spreadsheet": 'count,words\n9,"apple"\n8,"cœur"\n7,"crème"\n6,"zebra"\n'.encode(),
    "one line": "apple, cœur, crème zebra".encode(),
    "json": '["apple", "cœur", "crème", "zebra"]'.encode(),
    "json on lines": '[\n "apple",\n "cœur",\n "crème",\n "zebra"\n]'.encode(),
}


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "list.txt"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return save


@pytest.mark.parametrize("form", FORMS)
def test_every_form_packs_to_the_same_file(saved, form):
    path = saved(FORMS[form])
    assert sorted(word_list(path, 5).words) == WORDS
    assert pack_word_list(path, 5) == FIXTURE.read_bytes()


@pytest.mark.parametrize(
    ("text", "plain"),
    [("Straße", "strasse"), ("ﬁancé", "fiance"), ("Ærø", "aero"), ("Łódź", "lodz")],
)
def test_accents_are_dropped(text, plain):
    assert unaccented(text).lower() == plain


def test_one_line_accounts_for_every_entry(saved, capsys):
    text = "apple\nApple\nfig\nkiwi\nbanana\ndon't\nящики\nlemon,mango\n"
    pack_word_list(saved(text), 5)
    assert capsys.readouterr() == (
        "",
        "Kept 1 word of 5 letters (left out: 3 of another length, 3 not made of a to z,"
        " 1 repeated).\n",
    )


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no words of 5 letters; give"),
        (b"banana\ncherry\n", r"no words of 5 letters \(left out: 2 of another length\)"),
        (gzip.compress(PLAIN.encode()), "not a text file"),
        (FIXTURE.read_bytes(), "a text file"),
        (PLAIN.encode("utf-16-le"), "save it as text in UTF-8"),
    ],
    ids=["empty", "other lengths", "gzip", "packed", "no mark"],
)
def test_unusable_lists(saved, capsys, data, message):
    with pytest.raises(InputError, match=message):
        pack_word_list(saved(data), 5)
    assert not capsys.readouterr().err


def test_the_limits(saved, tmp_path):
    words = map("".join, itertools.product(string.ascii_lowercase, repeat=5))
    lines = "\n".join(itertools.islice(words, 65535))
    assert Dictionary(io.BytesIO(pack_word_list(saved(lines), 5))).size == 65535
    with pytest.raises(InputError, match="over 65535 words"):
        pack_word_list(saved(lines + "\nzebra"), 5)
    with pytest.raises(InputError, match="over the limit"):
        pack_word_list(saved(b"a" * (MAX_BYTES + 1)), 5)
    with pytest.raises(InputError, match="cannot read the word list"):
        pack_word_list(tmp_path / "missing.txt", 5)


def test_format_1_still_opens():
    with FIXTURE.open("rb") as file:
        words = Dictionary(file)
        assert (words.letters, words.size) == (5, 4)
        assert [words.at(index) for index in range(4)] == [word(text) for text in WORDS]
        assert words.contains(word("creme"))
        assert not words.contains(word("cream"))


def test_every_damaged_byte_and_truncation_is_refused():
    data = FIXTURE.read_bytes()
    for index in range(len(data)):
        flipped = data[:index] + bytes([data[index] ^ 0x40]) + data[index + 1 :]
        for damaged in (data[:index], flipped):
            with pytest.raises(InputError, match="word list"):
                Dictionary(io.BytesIO(damaged))


@pytest.mark.parametrize(
    "text",
    [
        '[\n "maple", "otter",\n "quilt"\n]',
        '{"maple": 0.5, "otter": 0.25, "quilt": 0.125}',
        '{"words": ["maple", "otter", "quilt"], "title": "trees"}',
        '{"m": ["maple"], "o": ["otter"], "q": ["quilt"]}',
        '{"maple": "a tree", "otter": "an animal", "quilt": "cover"}',
        '{"maple": {"count": 1}, "otter": {"count": 2}, "quilt": {"count": 3}}',
        '[{"kind": "plant", "word": "maple"}, {"word": "otter"}, ["quilt", 3]]',
        '{"word": "maple"}\n{"word": "otter"}\n{"word": "\\u0071uilt"}',
        '// mine\n{"words": ["maple", "otter", "quilt",]}',
        "id,kind,word\n1,plant,maple\n2,beast,otter\n3,thing,quilt",
        'const WORDS = ["maple","otter","quilt"];',
        "WORDS = [\n 'maple', 'otter',\n 'quilt',\n]",
        "Words\tPOS\tCount\nmaple\tNoun\t12\notter\tNoun\t5\nquilt\tNoun\t1",
    ],
)
def test_json_of_any_shape_programs_and_tables(saved, text):
    assert word_list(saved(text), 5).words == {"maple", "otter", "quilt"}


def test_a_heading_is_named_and_other_lines_are_counted(saved, capsys):
    pack_word_list(saved("lemon,citron\nmelon,5\n# fruit\n17\napple,3\n"), 5)
    assert capsys.readouterr().err == (
        "Kept 2 words of 5 letters (left out: the heading 'lemon, citron',"
        " 1 with only a comment, 1 without a word).\n"
    )


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (
            'rank,note,word/1,"sour, yellow",lemon/2,"large, angry",tiger/3,plain,apple',
            "lemon tiger apple",
        ),
        ("Month,Puzzle #,Word/March,7,lemon/April,8,mango", "lemon mango"),
        ("setter,answer/alice,lemon/frank,mango", "lemon mango"),
        ("auteur;Réponse/alice;lemon/frank;mango", "lemon mango"),
        ("nama\tKata/alice\tlemon/frank\tmango", "lemon mango"),
        ("My list/colour,word,count/green,cigar,10/black,crane,20", "cigar crane"),
        ("sep=,/colour,word,count/green,cigar,10/black,crane,20", "cigar crane"),
        ("word,clue/cigar,smoke/,horse/chair,seat", "cigar chair"),
        ("Words/cigar/chair", "cigar chair"),
        ("#,Solution/1,cigar/2,chair", "cigar chair"),
        ('word,note/cigar,"two/lines"/chair,seat', "cigar chair"),
        ("words, cigar, chair", "words cigar chair"),
    ],
)
def test_the_command_and_the_library_find_the_same_column(saved, cli, lines, words):
    path = saved(lines.replace("/", "\n"))
    found = cli("hint", "--dictionary", path, "--json").json()["codes"]
    assert found == api.candidates(dictionary=path) == sorted(words.split())


def test_a_heading_alone_has_no_words(saved):
    with pytest.raises(InputError, match="no words"):
        api.candidates(dictionary=saved("word,count,note"))


def test_two_columns_that_could_be_the_words_are_named(saved, cli):
    path = saved("setter,thing\nalice,lemon\nfrank,mango\n")
    refused = cli("hint", "--dictionary", path)
    assert refused.status == 2 and "1 ('setter') or 2 ('thing'); add --column 1" in refused.err
    named = cli("hint", "--dictionary", path, "--column", "Thing", "--json").json()["codes"]
    assert named == api.candidates(dictionary=path, column="thing") == ["lemon", "mango"]
    assert "has no column 'pet'" in cli("hint", "--dictionary", path, "--column", "pet").err
    assert len(api.candidates(dictionary=saved("lemon,mango\ncigar,chair"), column="all")) == 4


def test_memory_grows_with_the_words_kept(saved):
    path = saved("word,note\n" + "lemon," + "x\n" + ("a," + "x" * 500 + "\n") * 24000)
    tracemalloc.start()
    try:
        assert word_list(path, 5).words == {"lemon"}
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 2
    finally:
        tracemalloc.stop()


SWEDISH = "källa\nkolla\nhälsa\n"


def test_accents_must_be_chosen_for_anothers_game_and_fold_in_ours(saved, cli):
    options = ("--clues", "positional", "--dictionary", saved(SWEDISH), "--json")
    refused = cli("hint", *options, "kalla=g-ggg")
    assert refused.status == 2 and "--accents keep" in refused.err
    for accents, codes in (("keep", ["kolla", "källa"]), ("fold", ["kolla"])):
        assert cli("hint", *options, "kalla=g-ggg", "--accents", accents).json()["codes"] == codes
    with pytest.raises(InputError, match="accents='keep'"):
        api.candidates(dictionary=SWEDISH.split())
    assert cli("solve", "HÄLSA", *options).json()["history"][-1]["guess"] == "halsa"
    assert "a to z" in cli("console", *options[2:4], "--accents", "keep").err


@pytest.mark.parametrize("letters", [4, 5, 6])
@pytest.mark.parametrize("clues", ["counts", "positional"])
def test_32_letters_of_another_alphabet_are_played(saved, cli, letters, clues):
    rng, alphabet = random.Random(letters), [chr(0x430 + number) for number in range(32)]
    words = sorted({"".join(rng.choices(alphabet, k=letters)) for _ in range(80)})
    assert len(set("".join(words))) == 32
    rules = {"dictionary": saved("\n".join(words).upper()), "accents": "keep", "clues": clues}
    options = [each for name, value in rules.items() for each in (f"--{name}", value)]
    for guess, secret in zip(words[::-1], words[:20], strict=False):
        counts = api.score(guess, secret, **rules | {"clues": "counts"})
        assert counts == score(list(map(ord, guess)), list(map(ord, secret)))
    games = [api.play(secret, **rules) for secret in words]
    assert [game[-1][0] for game in games] == words
    assert cli("stats", *options, "--json").json()["total"] == sum(map(len, games))
    assert cli("stats", *options, "--strategy", "all", "--json").json()["results"]


def test_more_letters_are_refused():
    words = ["".join(chr(0x430 + (start + at) % 33) for at in range(5)) for start in range(33)]
    with pytest.raises(InputError, match="33 different letters, and the limit is 32"):
        api.candidates(dictionary=words, accents="keep")
