"""The languages for players. Each is the file of that name in `languages`."""

from picomind.core._catalogue import DEFAULT
from picomind.core.notation import key_name, parse_choice

LANGUAGES = ("en", "fr", "id")
_NAMES = {"english": "en", "french": "fr", "francais": "fr", "indonesian": "id", "indonesia": "id"}


def parse_language(text: str, what: str) -> str:
    """Also from a name, or from a locale such as `fr_CA.UTF-8`."""
    name = key_name(text.replace("\u00e7", "c")).replace("bahasa-", "").split("-")[0]
    name = _NAMES.get(name, name)
    return name if name in LANGUAGES else parse_choice(text, what, LANGUAGES + (DEFAULT,))
