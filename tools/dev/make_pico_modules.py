"""Lists the modules of a stock Pico for the simulator, from the stubs that `make` installs."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
STUBS = ROOT / ".venv" / "stubs"
TABLE = ROOT / "host_sim/picomind_sim/pico/pico_modules.py"

_HEAD = '"""Written by tools/dev/make_pico_modules.py: what a stock Pico can import."""\n'
_OF_A_PICO_W = {"ssl"}  # the stubs of the standard library serve every board


def _modules_in(folder: Path) -> set[str]:
    stubs = (*folder.glob("*.pyi"), *(path.parent for path in folder.glob("*/__init__.pyi")))
    return {path.stem for path in stubs}


def modules(stubs: Path) -> list[str]:
    """Much of the standard library's stubs is for type checkers alone, such as `typing`.

    What really exists also has an old name among the board's stubs, such as `ujson`.
    """
    board = _modules_in(stubs) - {"__builtins__", "_mpy_shed"}
    library = {name for name in _modules_in(stubs / "stdlib") if "u" + name in board}
    current = {name for name in board if not name.startswith("u")} | library - _OF_A_PICO_W
    old = {name for name in board if name[1:] in current}
    return sorted(current | old | {"builtins", "uctypes"})


def table(stubs: Path) -> str:
    return (
        _HEAD + "\nMODULES = (\n" + "".join(f'    "{name}",\n' for name in modules(stubs)) + ")\n"
    )


if __name__ == "__main__":
    TABLE.write_text(table(STUBS), "utf-8", newline="\n")
