"""What the catalogues hold, and what the source asks of them."""

import ast
import re
from pathlib import Path

import picomind
from picomind_sim import views

PACKAGE = Path(picomind.__file__).parent


def text_of(language):
    return (PACKAGE / f"text/catalogues/{language}.txt").read_text("utf-8")


def lines_of(language):
    return dict(re.findall(r"^([\w.-]+) = ?(.*(?:\n +.*)*)", text_of(language), re.M))


def sources():
    paths = [*PACKAGE.rglob("*.py"), Path(views.__file__)]
    return [ast.parse(path.read_text("utf-8")) for path in paths]


def texts_in(*trees):
    parts = (part for tree in trees for part in ast.walk(tree))
    return {part.value for part in parts if type(getattr(part, "value", None)) is str}


def _names(node, function):
    """The names that an expression may have: it is one, a choice of some, or a variable."""
    if isinstance(node, ast.IfExp):
        return _names(node.body, function) | _names(node.orelse, function)
    if isinstance(node, ast.Name):
        assigned = (each for each in ast.walk(function) if isinstance(each, ast.Assign))
        same = [each for each in assigned if ast.unparse(each.targets[0]) == node.id]
        before = sorted((each.lineno, each.value) for each in same if each.lineno < node.lineno)
        return _names(before[-1][1], function) if before else set()
    return texts_in(node) if isinstance(node, ast.Constant) else set()


def given_arguments():
    """For each message that the source makes by its name."""
    given = {}
    nodes = (node for tree in sources() for node in ast.walk(tree))
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        for call in (node for node in ast.walk(function) if isinstance(node, ast.Call)):
            keywords = {each.arg for each in call.keywords}
            if ast.unparse(call.func) in ("Message", "input_error") and None not in keywords:
                for name in _names(call.args[0], function):
                    given[name] = given.get(name, keywords) & keywords
    return given
