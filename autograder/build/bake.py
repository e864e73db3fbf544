"""Making each test self-contained.

`computed(...)` gives way to its value, and the imports and helpers that the test uses are copied
into it. A solution is never copied, so reference code never enters a student's process.
"""

import ast
import builtins
import copy
import symtable
import sys
import traceback
import types
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

from autograder import authoring
from autograder.build.literals import to_expression
from autograder.build.master import Master, MasterQuestion, TestCell
from gamelib._guard import OutOfTime, Printed, run_limited

_CELL_SECONDS = 300


class Baker:
    """Runs a master's solutions and build-only cells once, then bakes tests under any seed."""

    def __init__(self, master: Master) -> None:
        self._master = master
        self.namespace: dict[str, Any] = vars(types.ModuleType("__main__"))
        self._copyable: dict[str, ast.stmt] = {}  # imports, and helpers from build-only cells
        for cell in master.cells:
            is_test = cell.block == "TESTS" and not cell.build_only
            if cell.kind != "code" or cell.experiment or is_test:
                continue
            module = master.parse(cell)
            self._evaluate(module, "exec", cell.line)
            for statement in module.body:
                self._note(statement, cell.build_only)
        for question in master.questions:
            if not question.manual and question.name not in self.namespace:
                raise master.error(question.line, f"the solution does not define {question.name}.")

    def bake(self, question: MasterQuestion, test: TestCell, seed: str) -> str:
        """The source of the test's function."""
        label = f"{self._master.name} {question.name} {test.function.name}"
        authoring.rng.seed(f"{label} hidden {seed}" if test.hidden else label)
        needs: dict[str, Any] = {}
        baker, variables = self, _variables(test.function)

        class Computed(ast.NodeTransformer):
            def visit_Call(self, node: ast.Call) -> ast.AST:
                if ast.unparse(node.func) != "computed" or len(node.args) != 1:
                    return self.generic_visit(node)
                if unseen := sorted(_global_names(ast.Expr(node.args[0])) & variables):
                    raise baker._master.error(
                        node.lineno,
                        f"computed(...) is worked out before the test runs, so it cannot see the "
                        f"test's own `{unseen[0]}`. Write that inside it, or in a # IGNORE cell.",
                    )
                value = baker._evaluate(ast.Expression(node.args[0]), "eval", node.lineno)
                with baker._blame(node.lineno):
                    return to_expression(value, needs)

        function: ast.FunctionDef = Computed().visit(copy.deepcopy(test.function))
        self._add_what_it_uses(function, needs)
        return ast.unparse(function)

    def hidden_test_file(self, question: MasterQuestion, seed: str) -> str:
        """The hidden tests that a build with this seed would have, without the rest of a build."""
        tests = [
            f"@test_case()\n{self.bake(question, t, seed)}" for t in question.tests if t.hidden
        ]
        return "\n".join(["from otter.test_files import test_case", *tests])

    def _add_what_it_uses(self, function: ast.FunctionDef, needs: dict[str, Any]) -> None:
        have = {argument.arg for argument in function.args.args}
        waiting = _global_names(function)
        added: dict[str, ast.stmt] = {}
        while missing := sorted(waiting - have - added.keys()):
            name = missing[0]
            module = getattr(needs.get(name), "__module__", "__main__")
            if module != "__main__" and not module.startswith("autograder"):
                added[name] = ast.ImportFrom(module, [ast.alias(name)], 0)
            elif name in self._copyable:
                added[name] = self._copyable[name]
                waiting |= _global_names(added[name])
            elif hasattr(builtins, name) and name not in self.namespace:
                have.add(name)
            else:
                raise self._master.error(
                    function.lineno,
                    f"{function.name} uses `{name}`, which will not exist when it runs. Take the "
                    "student's work as a parameter, and put a value inside computed(...).",
                )

        def position(name: str) -> tuple[int, str]:  # imports, then helpers in the master's order
            is_helper = isinstance(added[name], (ast.FunctionDef, ast.ClassDef))
            return (added[name].lineno if is_helper else 0), name

        after_docstring = 1 if ast.get_docstring(function) else 0
        function.body[after_docstring:after_docstring] = [
            added[name] for name in sorted(added, key=position)
        ]

    def _note(self, statement: ast.stmt, build_only: bool) -> None:
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            if build_only:
                self._copyable[statement.name] = statement
        elif isinstance(statement, (ast.Import, ast.ImportFrom)):
            for alias in statement.names:
                if not (getattr(statement, "module", None) or alias.name).startswith("autograder"):
                    single = copy.copy(statement)
                    single.names = [alias]
                    self._copyable[alias.asname or alias.name.partition(".")[0]] = single

    def _evaluate(self, tree: ast.Module | ast.Expression, mode: str, line: int) -> Any:
        with self._blame(line), redirect_stdout(Printed()):
            code = compile(tree, str(self._master.path), mode)
            return run_limited(lambda: eval(code, self.namespace), _CELL_SECONDS)

    @contextmanager
    def _blame(self, line: int) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit, OutOfTime) as error:
            frames = traceback.extract_tb(sys.exc_info()[2])
            lines = [f.lineno for f in frames if f.filename == str(self._master.path) and f.lineno]
            message = f"raised {type(error).__name__}: {error}"
            raise self._master.error(lines[-1] if lines else line, message) from None


def _variables(function: ast.FunctionDef) -> set[str]:
    """The names that a function assigns to."""
    table = symtable.symtable(ast.unparse(function), "<test>", "exec").get_children()[-1]
    return {symbol.get_name() for symbol in table.get_symbols() if symbol.is_assigned()}


def _global_names(statement: ast.stmt) -> set[str]:
    """The names that a statement takes from the module around it."""
    top = symtable.symtable(ast.unparse(statement), "<test>", "exec")
    names, tables = set(), [top]
    while tables:
        table = tables.pop()
        tables += table.get_children()
        names |= {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
    return names
