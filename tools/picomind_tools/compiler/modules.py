"""What the source of each firmware module says of its names."""

import ast
import codecs
import collections
import functools
import re
from collections.abc import Iterator, Sequence

PACKAGE = "picomind"

_BY_NAME = ("getattr", "hasattr", "setattr", "delattr")
_REFLECTING = ("dir", "eval", "exec", "globals", "locals", "vars")
_PURE_CALLS = ("bytes", "const", "len", "range", "tuple")
_INTEGER_NODES = (
    ast.BinOp,
    ast.UnaryOp,
    ast.operator,
    ast.unaryop,
    ast.Constant,
    ast.Name,
    ast.Load,
)


def is_const(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "const"


def only_for_types(node: ast.stmt) -> bool:
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
    return isinstance(node, ast.Assign) and ast.unparse(node) == "TYPE_CHECKING = False"


def bound_by(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Name(ctx=ast.Store() | ast.Del()):
            yield node.id
        case ast.arg():
            yield node.arg
        case ast.alias():
            yield node.asname or node.name.split(".")[0]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            yield node.name or ""


def in_scope(scope: ast.AST) -> Iterator[ast.AST]:
    """What runs with the body of a module or a class: not the bodies that it defines."""
    for node in getattr(scope, "body", []):
        yield from _outside_bodies(node)


def _outside_bodies(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    skipped: Sequence[ast.AST] = ()
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            skipped = node.body
        case ast.If(ast.Constant(False)):
            skipped = node.body
        case ast.comprehension():
            skipped = [node.target]
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from _outside_bodies(child)


def names_bound_in(scope: ast.AST) -> set[str]:
    nodes = (node for node in in_scope(scope) if not isinstance(node, ast.arg))
    return {name for node in nodes for name in bound_by(node) if name}


def texts_in(*nodes: ast.AST) -> Iterator[str]:
    for node in (inner for each in nodes for inner in ast.walk(each)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


class Module:
    """`path` is such as `picomind/ui/scene.py`."""

    def __init__(self, path: str, source: bytes) -> None:
        self.path = path
        self.source = source.removeprefix(codecs.BOM_UTF8)
        self.tree = ast.parse(self.source, path)
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self._folders = path.split("/")[:-1]
        self.nodes = list(ast.walk(self.tree))
        self.bindings = collections.Counter(name for node in self.nodes for name in bound_by(node))
        """How often each name is given a value, in any scope."""
        self.spelled = {node.id for node in self.nodes if isinstance(node, ast.Name)}
        self.imports = [node for node in self.nodes if isinstance(node, ast.ImportFrom)]

    @property
    def is_script(self) -> bool:
        """Whether it runs as it is, outside the package, as main.py does."""
        return self._folders[:1] != [PACKAGE]

    @functools.cached_property
    def has_f_string(self) -> bool:
        """Python does not say reliably where the names in one stand."""
        return any(isinstance(node, ast.JoinedStr) for node in self.nodes)

    @functools.cached_property
    def globals(self) -> set[str]:
        declared = (node.names for node in self.nodes if isinstance(node, ast.Global))
        return names_bound_in(self.tree).union(*declared)

    @functools.cached_property
    def const_lines(self) -> dict[str, int]:
        """Where each name is declared with `const`. MicroPython replaces it from there on."""
        assigned = (node for node in self.nodes if isinstance(node, ast.Assign | ast.AnnAssign))
        return {
            name: node.lineno
            for node in assigned
            if is_const(node.value)
            for part in ast.walk(node)
            for name in bound_by(part)
        }

    def origin(self, node: ast.ImportFrom) -> str:
        """The whole name of the module that it imports from."""
        above = self._folders[: len(self._folders) + 1 - node.level] if node.level else []
        return ".".join([*above, *filter(None, [node.module])])

    def mentions(self, name: str) -> bool:
        """Anywhere but where it is imported, even in an annotation that is quoted."""
        if name in self.spelled:
            return True
        hints = (getattr(node, "annotation", getattr(node, "returns", None)) for node in self.nodes)
        return any(name in re.findall(r"\w+", text) for text in texts_in(*filter(None, hints)))

    @property
    def reflects(self) -> bool:
        """Whether it may use or change any of its names, without spelling them."""
        imports_all = any(node.names[0].name == "*" for node in self.imports)
        return imports_all or not self.spelled.isdisjoint(_REFLECTING)

    @functools.cached_property
    def constants(self) -> dict[str, int]:
        """Its whole numbers that are declared with `const`."""
        values: dict[str, int] = {}
        for node in self.tree.body:
            match node:
                case ast.Assign([ast.Name(name)], ast.Call(args=[value]) as call) if is_const(call):
                    parts = list(ast.walk(value))
                    known = all(each.id in values for each in parts if isinstance(each, ast.Name))
                    if known and all(isinstance(each, _INTEGER_NODES) for each in parts):
                        number = eval(ast.unparse(value), {}, values)
                        if isinstance(number, int):
                            values[name] = number
        return {name: value for name, value in values.items() if not name.startswith("_")}

    @functools.cached_property
    def named_in_text(self) -> set[str]:
        """The names in `__all__`, and those given to `getattr` and its kin."""
        names: set[str] = set()
        for node in self.nodes:
            match node:
                case ast.Assign([ast.Name("__all__")]) | ast.AugAssign(ast.Name("__all__")):
                    names.update(texts_in(node))
                case ast.AnnAssign(ast.Name("__all__")):
                    names.update(texts_in(node))
                case ast.Call(ast.Name(function)) if function in _BY_NAME:
                    names.update(texts_in(*node.args[1:2]))
        return names

    @functools.cached_property
    def only_declares(self) -> bool:
        """Whether to import it does nothing but import others and give its own names a value."""
        return all(_declares(node) for node in self.tree.body)

    @functools.cached_property
    def acts(self) -> bool:
        """Whether it plainly does more, such as to call a function for its effect."""
        return any(map(_acts, self.tree.body))


parsed = functools.lru_cache(2048)(Module)
"""Each step leaves most files as they were, and to parse them takes a third of the time."""


def _acts(node: ast.stmt) -> bool:
    match node:
        case ast.If():
            return any(map(_acts, node.body + node.orelse))
        case ast.Assign(targets):
            parts = (inner for target in targets for inner in ast.walk(target))
            return any(isinstance(part, ast.Attribute | ast.Subscript) for part in parts)
        case ast.FunctionDef() | ast.ClassDef():
            return False
        case ast.AnnAssign(ast.Name()) | ast.AugAssign(ast.Name()):
            return False
    return not _declares(node)


def _declares(node: ast.stmt) -> bool:
    match node:
        case ast.Import() | ast.ImportFrom() | ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.FunctionDef():
            marks = [ast.unparse(each) for each in node.decorator_list]
            known = all(each == "property" or each.startswith("micropython.") for each in marks)
            return known and _pure(*node.args.defaults, *filter(None, node.args.kw_defaults))
        case ast.ClassDef():
            return not node.decorator_list and all(map(_declares, node.body))
        case ast.Assign(targets, value):
            return all(isinstance(each, ast.Name) for each in targets) and _pure(value)
        case ast.AnnAssign(ast.Name(), _, value):
            return value is None or _pure(value)
    return only_for_types(node)


def _pure(*values: ast.expr) -> bool:
    calls = (node for value in values for node in ast.walk(value) if isinstance(node, ast.Call))
    return all(ast.unparse(call.func) in _PURE_CALLS for call in calls)
