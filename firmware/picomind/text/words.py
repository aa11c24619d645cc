"""What a person has typed, in words and in quotes."""

_SEPARATORS = ",;:/|()[]\"'\ufeff\u00a0"


def split_words(text: str) -> "list[str]":
    """Lower-case words, whatever punctuation or spacing parts them."""
    return "".join(" " if char in _SEPARATORS else char for char in text.lower()).split()


def quoted(text: str) -> str:
    """A person's text, made short and safe to print inside a one-line message."""
    text = text.strip()
    shown = "".join("?" if char < " " or "\x7f" <= char < "\xa0" else char for char in text[:24])
    return "'%s%s'" % (shown, "..." if len(text) > 24 else "")


def key_name(text: str) -> str:
    """A name in the project's spelling: lower case, hyphens between its words, "colour"."""
    return "-".join(text.lower().replace("_", " ").replace("-", " ").split()).replace(
        "color", "colour"
    )
