"""The `grader` at the top of each notebook."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from IPython.display import display

from gamelib._guard import is_unfinished
from gamelib.checks._diagnosis import Misconception, behaviour_of, diagnose
from gamelib.checks._export import export_notebook
from gamelib.checks._report import Notice, Report
from gamelib.checks._testing import run_test, title_of

PUBLIC = Path(__file__).parent / "public"

# Otter imports jsonschema, which does without this parser for IRIs if it cannot import it. Nothing
# here needs it, and loading it would double the wait for a student's first check.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


class Grader:
    """Runs a notebook's public otter tests.

    They ship with gamelib and not in the notebook's metadata, so checks work whatever the
    notebook is called and whichever editor saved it.
    """

    def __init__(self, notebook: str) -> None:
        self.notebook = notebook
        self._folder = PUBLIC / notebook
        if not self._folder.is_dir():
            raise ValueError(
                f"This copy of gamelib has no checks for {notebook!r}. If the notebook is new, "
                "get the gamelib folder that came with it and restart the kernel."
            )

    def _load(self, name: str) -> Any:
        return json.loads((self._folder / name).read_text(encoding="utf-8"))

    def check(self, question: str, global_env: Mapping[str, Any] | None = None) -> Report | None:
        """Run one question's public tests and report on them."""
        if _being_graded():
            return None
        return self._owner(question)._report(question, global_env or sys._getframe(1).f_globals)

    def check_all(self) -> None:
        """Say in one line per question whether its public tests pass."""
        if _being_graded():
            return
        for question in self._load("questions.json"):
            failure = self._report(question, sys._getframe(1).f_globals).failure
            verdict = "not written yet" if failure and failure.kind == "unfinished" else "fails"
            print(f"✗ {question}: {verdict}" if failure else f"✓ {question}")

    def ready(self, *questions: str) -> bool:
        """Whether these answers pass their checks. If not, say which to finish.

        An answer brought from another notebook is checked by that notebook's tests.
        """
        if _being_graded():
            return False
        namespace = sys._getframe(1).f_globals
        waiting = [f"`{q}`" for q in questions if not self._passes(q, namespace)]
        if waiting:
            *others, last = waiting
            names = f"{', '.join(others)} and {last} pass their checks" if others else ""
            display(Notice(f"Run this cell again once {names or f'{last} passes its check'}."))
        return not waiting

    def data(self, name: str) -> Any:
        """Something that the build worked out for this notebook, such as practice trees."""
        return self._load("data.json")[name]

    def export(self) -> Notice | None:
        """Zip the saved notebook for handing in."""
        if _being_graded():
            return None
        questions = self._load("questions.json")
        return export_notebook(self.notebook, questions, sys._getframe(1).f_globals)

    def _passes(self, question: str, namespace: Mapping[str, Any]) -> bool:
        if not any(PUBLIC.glob(f"*/{question}.py")):  # its notebook has not been built
            return question in namespace and not is_unfinished(namespace[question])
        return self._owner(question)._report(question, namespace).passed_all

    def _owner(self, question: str) -> "Grader":
        others = (Grader(path.parent.name) for path in sorted(PUBLIC.glob(f"*/{question}.py")))
        return self if (self._folder / f"{question}.py").exists() else next(others, self)

    def _report(self, question: str, namespace: Mapping[str, Any]) -> Report:
        from otter.test_files import ExceptionTestFile  # takes a second, so not before it is needed

        known = self._load("questions.json")
        if question not in known:
            raise ValueError(f"There is no question {question!r}. Try one of: {', '.join(known)}.")
        source = (self._folder / f"{question}.py").read_text(encoding="utf-8")
        tests = [case.body for case in ExceptionTestFile.from_string(source).test_cases]
        failures = {test.test_func.__name__: run_test(test, namespace) for test in tests}
        return Report(
            question,
            [(title_of(test.test_func), failures[test.test_func.__name__]) for test in tests],
            diagnose(behaviour_of(failures), (Misconception(*m) for m in known[question])),
        )


def _being_graded() -> bool:
    # Marking runs every test once, after the last cell, so that the last definition counts.
    return "otter" in sys.modules and bool(sys.modules["otter"].Notebook._grading_mode)
