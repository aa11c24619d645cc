"""The name, icon and film of each choice of Home. They are kept, as each takes 100 ms to load."""

from picomind.game.mode_list import MODES, mode_class
from picomind.game.session import Session
from picomind.memory import MOMENT, end
from picomind.ui.screen import screen_class
from picomind.ui.signs import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def signs_of(name: str, session: Session) -> "tuple[str, bytes, str]":
    signs = session.build.signs
    if name not in signs:
        kind: Any = session.mode if name == session.setup.mode else None
        kind = kind or (mode_class(name) if name in MODES else screen_class(name))
        signs[name] = kind.choice, icon(kind.icon), kind.film
        end(MOMENT)
    return signs[name]


def learn_a_sign(session: Session, screens: "tuple[str, ...]") -> bool:
    """Return whether one was still missing."""
    for name in MODES + screens:
        if name not in session.build.signs:
            signs_of(name, session)
            return True
    return False
