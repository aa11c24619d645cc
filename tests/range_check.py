"""Copies the firmware with a check round every integer that it computes.

Desktop MicroPython has 63-bit small integers and CPython has no limit, so neither notices a value
that a Pico would have to allocate, or that would wrap in a 32-bit kernel.
"""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import picomind

CHECKS = """
active = [False]

def small(value):
    if active[0] and type(value) is int and not -(1 << 30) <= value < 1 << 30:
        raise OverflowError("%d is no small integer on a Pico" % value)
    return value

def word(value):
    if type(value) is int and not -(1 << 31) <= value < 1 << 31:
        raise OverflowError("%d is no 32-bit word" % value)
    return value
"""


class _Checker(ast.NodeTransformer):
    def __init__(self, check):
        self.check = check

    def wrap(self, node):
        return ast.Call(ast.Name(self.check, ast.Load()), [node], [])

    def visit(self, node):
        node = self.generic_visit(node)
        if isinstance(node, ast.AugAssign):
            target = ast.parse(ast.unparse(node.target), mode="eval").body
            return [node, ast.Expr(self.wrap(target))]
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("range", "super"):
            return node  # MicroPython compiles these by their spelling
        computed = isinstance(node, ast.BinOp | ast.UnaryOp | ast.Call)
        fetched = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load)
        return self.wrap(node) if computed or fetched else node


def copy_firmware(folder: Path) -> Path:
    package = folder / "picomind"
    shutil.copytree(Path(picomind.__file__).parent, package, ignore=shutil.ignore_patterns("__py*"))
    shutil.copy(Path(picomind.__file__).parents[1] / "main.py", folder)
    return package


def plant(package, name, old, new):
    path = package / name
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def on_cpython(folder, source):
    paths = os.pathsep.join([str(folder), *sys.path])
    without_compiler = "import sys; sys.modules['mpy_cross'] = None\n"  # for `add_checks`
    command = [sys.executable, "-c", without_compiler + source]
    return subprocess.run(
        command, env={**os.environ, "PYTHONPATH": paths}, capture_output=True, encoding="utf-8"
    )


def add_checks(package: Path, in_kernels: bool) -> None:
    """Kernels can be checked on CPython only, as viper would not compile the calls."""
    for path in package.rglob("*.py"):
        if "asm_pio" in path.read_text("utf-8"):
            continue  # a PIO program sees none of its module's names
        tree = ast.parse(path.read_text("utf-8"))
        classes = [node.body for node in tree.body if isinstance(node, ast.ClassDef)]
        for node in (node for body in [tree.body, *classes] for node in body):
            if isinstance(node, ast.FunctionDef):
                kernel = any("micropython." in ast.unparse(each) for each in node.decorator_list)
                if in_kernels or not kernel:
                    holder = ast.Module(node.body, [])
                    node.body = _Checker("_word" if kernel else "_small").visit(holder).body
        header = "from checks import small as _small, word as _word\n"
        path.write_text(header + ast.unparse(ast.fix_missing_locations(tree)), "utf-8")
    (package.parent / "checks.py").write_text(CHECKS, "utf-8")
