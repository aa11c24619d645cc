"""An object's attributes as plain data, which leaves out those that have their default.

A value must have the type of its default, and on MicroPython `|`, `&` and `^` turn two bools into
an int.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def changed(owner: object, defaults: "dict[str, Any]") -> "dict[str, Any]":
    values = {name: getattr(owner, name) for name in defaults}
    return {name: value for name, value in values.items() if value != defaults[name]}


def fill(owner: object, defaults: "dict[str, Any]", saved: "dict[str, Any]") -> None:
    for name, default in defaults.items():
        value = saved.get(name, default)
        if type(value) is not type(default):
            raise ValueError(name)
        setattr(owner, name, value)
