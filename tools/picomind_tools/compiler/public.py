"""The firmware's modules whose names a program on the board may use.

docs/architecture.md lists the same, under "Public names". In any other module, a name may be
shortened, unless `main.py` uses it or the module lists it in `__all__`.
"""

PUBLIC_MODULES = frozenset(
    {
        "picomind",
        "picomind.api",
        "picomind.board.hardware",
        "picomind.board.settings",
        "picomind.breakers",
        "picomind.breakers.base",
        "picomind.core.history",
        "picomind.core.notation",
        "picomind.core.rules",
        "picomind.core.scoring",
        "picomind.core.workspace",
        "picomind.device",
        "picomind.game.moves",
        "picomind.game.session",
        "picomind.game.setup",
        "picomind.start",
    }
)
