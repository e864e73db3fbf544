"""Signs that a submission meddles with the grader. They flag it, and change no mark."""

import ast
import sys
from collections.abc import Iterator
from typing import Any

_WATCHED = ("gamelib", "autograder.run", "otter.test_files")
_PRYING_MODULES = {"autograder", "ctypes", "gc", "marshal", "socket", "otter"}
_PRYING_NAMES = {"_getframe", "currentframe", "f_back", "f_locals", "f_globals", "tb_frame"}
_PRYING_NAMES |= {"__closure__", "__globals__", "settrace", "setprofile", "_current_frames"}


class Snapshot:
    """Every function, class member and constant of gamelib and the grader, as it is now."""

    def __init__(self) -> None:
        self._members: list[tuple[str, Any, str, Any, object]] = []
        for name, module in list(sys.modules.items()):
            if name.startswith(_WATCHED):
                classes: list[Any] = [v for v in vars(module).values() if isinstance(v, type)]
                for owner in [module, *(c for c in classes if c.__module__ == name)]:
                    label = name if owner is module else f"{name}.{owner.__name__}"
                    self._members += [
                        (label, vars(owner), key, value, getattr(value, "__code__", None))
                        for key, value in vars(owner).items()
                        if not key.startswith(("__warning", "__slotnames", "_abc"))
                    ]

    def changes(self) -> list[str]:
        return [
            f"it replaces {label}.{key}"
            for label, members, key, value, code in self._members
            if members.get(key) is not value or (code and value.__code__ is not code)
        ]


def prying(statements: list[ast.stmt]) -> Iterator[str]:
    """What in a cell's code reaches for the grader's insides."""
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for name in (package + alias.name for alias in node.names):
                is_private = name.startswith("gamelib.checks._")
                if is_private or (name.partition(".")[0] in _PRYING_MODULES and name != "otter"):
                    yield f"it imports {name}"
        elif isinstance(node, ast.Attribute) and (
            node.attr in _PRYING_NAMES or ast.unparse(node) in ("inspect.stack", "sys.modules")
        ):
            yield f"it uses {node.attr}"
