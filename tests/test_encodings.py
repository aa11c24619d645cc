"""Windows does not take UTF-8 for granted, so all code that reads or writes text must name it."""

import ast
from pathlib import Path

from picomind_sim.desktop.portable import PACKAGE, portable_sources

ROOT = Path(__file__).parents[1]
PLACE_OF_THE_ENCODING = {"read_text": 0, "write_text": 1}


def lacks_an_encoding(call):
    name = getattr(call.func, "attr", "")
    keywords = {each.arg for each in call.keywords}
    if name in PLACE_OF_THE_ENCODING:
        return len(call.args) <= PLACE_OF_THE_ENCODING[name] and "encoding" not in keywords
    return name in ("run", "Popen") and "text" in keywords


def test_text_is_read_and_written_with_an_encoding():
    on_micropython = {PACKAGE / path for path in portable_sources()}
    paths = (path for top in ("host_sim", "tools", "tests") for path in (ROOT / top).rglob("*.py"))
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in paths
        if path not in on_micropython and "node_modules" not in path.parts
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and lacks_an_encoding(node)
    ]
    assert found == []


def test_that_check_sees_each_kind():
    for source in ("a.read_text()", "a.write_text(b)", "subprocess.run(a, text=True)"):
        assert lacks_an_encoding(ast.parse(source).body[0].value)
