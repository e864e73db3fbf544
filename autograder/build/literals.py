"""Writing a value as Python source that rebuilds it."""

import ast
import dataclasses
import math
import random
from fractions import Fraction
from typing import Any

import numpy as np


def to_source(value: Any, needs: dict[str, Any]) -> str:
    """Source for `value`. Each class or function that the source names is added to `needs`."""

    def each(items: Any) -> list[str]:
        return [to_source(item, needs) for item in items]

    def call(kind: type, arguments: Any) -> str:
        needs[kind.__name__] = kind
        return f"{kind.__name__}({', '.join(each(arguments))})"

    match value:
        case np.generic():
            return to_source(value.item(), needs)
        case float() if not math.isfinite(value):
            return f"float('{value}')"
        case float():
            # The last digits of a sum differ between versions of Python.
            return repr(float(f"{value:.14g}"))
        case None | int() | str():
            return repr(value)
        case random.Random():
            return call(random.Random, [value.getrandbits(32)])
        case Fraction():
            return call(Fraction, value.as_integer_ratio())
        case tuple() if hasattr(value, "_fields"):
            return call(type(value), value)
        case tuple():
            return "(" + "".join(f"{item}, " for item in each(value)) + ")"
        case list():
            return "[" + ", ".join(each(value)) + "]"
        case set() | frozenset():
            return f"{type(value).__name__}([{', '.join(sorted(each(value)))}])"
        case dict():
            return "{" + ", ".join(map("{}: {}".format, each(value), each(value.values()))) + "}"
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        fields = [getattr(value, f.name) for f in dataclasses.fields(value) if f.init]
        return call(type(value), fields)
    if callable(value) and getattr(value, "__qualname__", "").isidentifier():
        needs[value.__name__] = value
        return str(value.__name__)
    raise TypeError(
        f"a {type(value).__name__} cannot be written into a test. Use numbers, strings, "
        "containers, dataclasses and named functions."
    )


def to_expression(value: Any, needs: dict[str, Any]) -> ast.expr:
    return ast.parse(to_source(value, needs), mode="eval").body
