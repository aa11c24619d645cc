"""The languages. Each has the file of its name in `catalogues`."""

from picomind.text.parsing import parse_choice
from picomind.text.words import key_name

LANGUAGES = ("en", "fr", "id")
_STARTS = {"en": "eng ang ing def", "fr": "fre fra pra", "id": "ind"}
"""The first three letters of the names that people call each language by, and `default`."""


def parse_language(text: str, what: str) -> str:
    """Also from a name, or from a locale such as `fr_CA.UTF-8`."""
    name = key_name(text.replace(".", " ")).replace("bahasa-", "").split("-")[0]
    for language in LANGUAGES:
        if name == language or name[:3] in _STARTS.get(language, "").split():
            return language
    return parse_choice(text, what, LANGUAGES)
