"""Single questions at the desk: `score`, `solve` and `partition`."""

import dataclasses
import json
from collections.abc import Sequence, Sized
from typing import Annotated

import typer

from picomind.core.codes import MAX_PEGS, exact_of, misplaced_of
from picomind.core.notation import format_clue, format_code, parse_code
from picomind.core.scoring import Scorer
from picomind.core.spelling import COLOUR_NAMES
from picomind.core.symbols import Symbols
from picomind.text.errors import InputError
from picomind.text.words import quoted, split_words
from picomind_tools.commands import options
from picomind_tools.commands.options import DeskRules, with_option_groups
from picomind_tools.commands.reading import are_words, read_rules, spelt, tell
from picomind_tools.commands.variant import Variant
from picomind_tools.io.errors import printable
from picomind_tools.stats.partitions import pack

app = typer.Typer()

Guess = Annotated[
    str, typer.Argument(metavar="GUESS", help="A code such as 0011 or rrgg, or a word.")
]
Secret = Annotated[str, typer.Argument(metavar="SECRET", help="The hidden code or word.")]


def _check_lengths(guess: str, secret: str, codes: Sequence[Sized], unit: str) -> None:
    if len(codes[0]) != len(codes[1]):
        raise InputError(
            f"{quoted(guess)} has {len(codes[0])} {unit} and {quoted(secret)} has {len(codes[1])}; "
            "a guess and its secret must be of one length"
        )


def _by_any_names(guess: str, secret: str) -> list[list[int]] | None:
    """Codes of several words, in which any word is a colour."""
    pair = [split_words(guess), split_words(secret)]
    if not all(2 <= len(words) <= MAX_PEGS and all(map(str.isalpha, words)) for words in pair):
        return None
    _check_lengths(guess, secret, pair, "pegs")
    known = {name[0]: name for name in COLOUR_NAMES}
    pair = [[known.get(word, word) for word in words] for words in pair]
    names = sorted({*pair[0], *pair[1]})
    tell("reading each word as a colour")
    return [[names.index(word) for word in words] for words in pair]


def _pair(given: DeskRules, guess: str, secret: str) -> tuple[int, int, int]:
    """The pegs and the two codes. A clue does not depend on the number of colours."""
    texts = [guess, secret]
    words = are_words(given, texts)
    if given.symbols is not None:
        pair = [Symbols(given.symbols).read(text) for text in texts]
        _check_lengths(guess, secret, pair, "pegs")
        if given.pegs is None and given.preset is None and 2 <= len(pair[0]) <= MAX_PEGS:
            given = dataclasses.replace(given, pegs=len(pair[0]))
    elif colours := None if words else spelt(texts, False):
        _check_lengths(guess, secret, colours, "pegs")
        if not given.given() and 2 <= len(colours[0]) <= MAX_PEGS:
            return len(colours[0]), pack(colours[0]), pack(colours[1])
    elif not (words or given.given()) and (named := _by_any_names(guess, secret)):
        return len(named[0]), pack(named[0]), pack(named[1])
    elif given.accents is None and (letters := spelt(texts, True)):
        _check_lengths(guess, secret, letters, "letters")
    rules = read_rules(given, texts, counting=False)
    return rules.pegs, parse_code(guess, rules), parse_code(secret, rules)


@app.command()
@with_option_groups
def score(guess: Guess, secret: Secret, given: DeskRules, as_json: options.Json = False) -> None:
    """Work out the clue that a guess gets for a secret."""
    pegs, *codes = _pair(given, guess, secret)
    clue = Scorer(pegs).clue(*codes)
    if as_json:
        print(json.dumps({"exact": exact_of(clue), "misplaced": misplaced_of(clue)}))
    else:
        print(format_clue(clue))


@app.command()
@with_option_groups
def solve(
    secret: Secret,
    given: DeskRules,
    variant: Variant,
    strategy: options.Strategy = None,
    opening: options.Opening = None,
    seed: options.Seed = None,
    as_json: options.Json = False,
) -> None:
    """Watch a strategy find a secret, however many guesses that takes."""
    from picomind_tools.hints import solving
    from picomind_tools.hints.clue_forms import clue_data, clue_text

    variant.positional()  # a fault in those options is named first
    rules = variant.applied(read_rules(given, [secret, opening]), given)
    name, played, remarks = solving.solve(rules, secret, strategy, opening, seed, not as_json)
    rows = [(format_code(guess, rules), clue) for guess, clue in played]
    if as_json:
        history = [{"guess": guess, **clue_data(clue, rules)} for guess, clue in rows]
        print(json.dumps({"history": history, "strategy": name}))
        return
    width = max(len(guess) for guess, _ in rows)
    for turn, ((guess, clue), remark) in enumerate(zip(rows, remarks, strict=True), 1):
        print(f"{turn:{len(str(len(rows)))}}  {guess:{width}}  {clue_text(clue, rules)}{remark}")
    late = f", past the limit of {rules.limit}" if 0 < rules.limit < len(rows) else ""
    guesses = f"{len(rows)} guess{'es' if len(rows) > 1 else ''}"
    print(f"{printable(name)} solved it in {guesses}{late} ({rules})")


@app.command()
@with_option_groups
def partition(guess: Guess, given: DeskRules, as_json: options.Json = False) -> None:
    """Show how well a first guess splits the codes: how many give each clue."""
    from picomind_tools.stats import partitions

    rules = read_rules(given, [guess], counting=False)
    classes = partitions.partition(parse_code(guess, rules), rules)
    if as_json:
        print(json.dumps({partitions.clue_key(clue): size for clue, size in classes.items()}))
        return
    largest = max(classes.values())
    for clue, size in classes.items():
        print(f"{format_clue(clue)}  {size:{len(str(largest))}}")
    print(f"{rules.size} codes in {len(classes)} classes; the largest has {largest}")
