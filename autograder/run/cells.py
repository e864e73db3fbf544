"""Running a notebook's cells in plain Python, forgiving what only worked where it was written."""

import ast
import builtins
import codeop
import linecache
import re
import sys
import types
from collections.abc import Collection
from itertools import count
from typing import Any
from unittest.mock import MagicMock

from IPython.core.inputtransformer2 import TransformerManager

from autograder.run.tampering import prying
from gamelib._guard import OutOfTime, explain, run_limited

# These only measure or silence the code beneath them.
_WRAPPING_MAGIC = re.compile(r"\A(\s*)%%(time|timeit|capture|prun)\b.*")
_CHEAP_CALLS = {"dict", "float", "frozenset", "int", "list", "set", "tuple", "defaultdict"}


class _Shell:
    """Stands in for IPython: `!pip install`, `%matplotlib widget` and the like do nothing."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.user_ns = namespace

    def run_line_magic(self, name: str, line: str) -> Any:
        if name != "time":
            return None
        is_expression = isinstance(ast.parse(line).body[-1], ast.Expr)
        return (eval if is_expression else exec)(line, self.user_ns)

    def __getattr__(self, name: str) -> Any:
        return lambda *args, **kwargs: None


class Notebook:
    """A notebook's variables, and the means to run cells in them."""

    def __init__(self) -> None:
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        self.namespace = vars(module)
        self._compile = codeop.Compile()  # remembers `from __future__` between cells
        self._numbers = count(1)
        self.meddling: set[str] = set()
        shell, prompts = _Shell(self.namespace), count()

        def answer_prompt(prompt: object = "") -> str:
            if next(prompts) > 100:
                raise EOFError("nobody is here to answer input()")
            return ""

        vars(builtins).update(
            input=answer_prompt, get_ipython=lambda: shell, display=lambda *args, **kwargs: None
        )
        sys.breakpointhook = lambda *args, **kwargs: None
        colab = MagicMock()
        sys.modules.update({"google": MagicMock(colab=colab), "google.colab": colab})

    def run(self, source: str, seconds: float, definitions_only: bool, answers: list[str]) -> Any:
        """Run one cell, and say how its first fault came about, if it has one.

        A statement that fails does not stop the ones after it: `import seaborn` above an answer
        should not cost the answer.
        """
        name = f"<cell {next(self._numbers)}>"
        try:
            python, statements = _parse(source, name)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return {"message": f"{explain(error)}{_on_line(getattr(error, 'lineno', None))}"}
        linecache.cache[name] = (len(python), None, python.splitlines(keepends=True), name)
        self.meddling.update(prying(statements))
        faults: list[str] = []
        waiting = [s for s in statements if not definitions_only or _defines(s, answers)]

        def run_waiting() -> None:
            while waiting:
                statement = waiting.pop(0)
                try:
                    module: Any = ast.Module([statement], [])
                    exec(self._compile(module, name, "exec"), self.namespace)
                except BaseException as error:
                    faults.append(f"{explain(error)}{_on_line(statement.lineno)}")
                    if isinstance(error, (OutOfTime, MemoryError)):
                        raise OutOfTime from None

        try:
            run_limited(run_waiting, seconds)
        except OutOfTime:
            return {"message": faults[-1] if faults else explain(OutOfTime()), "exhausted": True}
        return {"message": faults[0]} if faults else None


def _parse(source: str, name: str) -> tuple[str, list[ast.stmt]]:
    source = _WRAPPING_MAGIC.sub(r"\1# a magic", source)
    try:
        tree = ast.parse(source, name)
        if not re.search(r"^\s*[%!]", source, re.MULTILINE):
            return source, tree.body
    except SyntaxError:
        pass
    python = TransformerManager().transform_cell(source)
    return python, ast.parse(python, name).body


def _on_line(number: int | None) -> str:
    return f" (line {number})" if number else ""


def _defines(statement: ast.stmt, answers: Collection[str]) -> bool:
    """Whether a statement only gives something a name, and so is quick and safe to run."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)):
        return True
    if not isinstance(statement, (ast.Assign, ast.AnnAssign)):
        return False
    targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    return any(ast.unparse(target) in answers for target in targets) or all(
        ast.unparse(call) in _CHEAP_CALLS for call in calls
    )
