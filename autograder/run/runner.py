"""Taking a submission through its cells and tests, so that a fault costs only its own question."""

import base64
import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, Self, get_args

from autograder.course import ANSWER_ID, SKIP_TAG, Assignment, Question, tidy
from autograder.errors import WrongCall
from autograder.run.confine import readable_paths
from autograder.run.forkserver import ForkServer
from autograder.run.limits import Limits
from autograder.run.link import Link, Lost
from gamelib.checks._diagnosis import Misconception, behaviour_of, diagnose
from gamelib.checks._failure import Failure, Kind
from gamelib.drawing import Picture


class Code(NamedTuple):
    """A code cell. `number` counts all the notebook's cells from 1; a given cell has 0."""

    number: int
    source: str
    definitions_only: bool = False


class CellFault(NamedTuple):
    number: int
    first_line: str
    message: str


@dataclass(frozen=True)
class Marked:
    """One question's outcome: each test's failure, or None where it passed."""

    question: Question
    failures: dict[str, Failure | None]
    diagnosis: Misconception | None

    @property
    def score(self) -> float:
        return tidy(sum(t.points for t in self.question.tests if not self.failures[t.name]))

    @property
    def public(self) -> dict[str, Failure | None]:
        return {t.name: self.failures[t.name] for t in self.question.tests if not t.hidden}

    @property
    def failure(self) -> Failure | None:
        """The first public failure, which is the only kind that a student may be shown."""
        return next(filter(None, self.public.values()), None)


@dataclass
class Run:
    marked: dict[str, Marked] = field(default_factory=dict)
    cell_faults: dict[int, CellFault] = field(default_factory=dict)
    meddling: set[str] = field(default_factory=set)


class Runner:
    """Marks submissions. Use it in a `with`; threads may share it."""

    def __init__(self, limits: Limits | None = None, secrets: Iterable[Path] = ()) -> None:
        if not hasattr(os, "fork"):
            raise WrongCall(
                "Grading and building need Linux or macOS. On Windows, run this command in WSL: "
                "https://learn.microsoft.com/windows/wsl/install"
            )
        self.limits = limits or Limits()
        self._stop = threading.Event()
        self._readable = readable_paths(secrets)
        self._server = ForkServer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._server.close()

    def stop(self) -> None:
        """Make every run in progress raise KeyboardInterrupt, and so record nothing."""
        self._stop.set()

    def mark(
        self, assignment: Assignment, question: Question, code: str, tests: bytes | None = None
    ) -> Marked:
        """Mark one answer on its own. `tests` replaces the compiled hidden tests."""
        compiled = assignment.compiled_tests | ({(question.name, True): tests} if tests else {})
        run = self._run(assignment, [Code(1, code)], [question], compiled)
        return run.marked[question.name]

    def run(self, assignment: Assignment, cells: Sequence[Code]) -> Run:
        """Mark a whole notebook."""
        return self._run(assignment, cells, assignment.questions, assignment.compiled_tests)

    def _run(
        self,
        assignment: Assignment,
        cells: Sequence[Code],
        questions: Sequence[Question],
        compiled: Mapping[tuple[str, bool], bytes],
    ) -> Run:
        # The released set-up runs first, so that deleting a given cell costs nothing.
        script = [*_given_cells(assignment), *cells]
        run, link = Run(), None
        failures: dict[str, dict[str, Failure | None]] = {q.name: {} for q in questions}
        # All public tests first: their messages reach the student, so no hidden case may yet have
        # been in the session. Within that, otter's order.
        try:
            for hidden, question in product([False, True], sorted(questions, key=lambda q: q.name)):
                code = base64.b64encode(compiled[question.name, hidden]).decode()
                found, loaded_in = failures[question.name], None
                tests = [test for test in question.tests if test.hidden == hidden]
                for test in tests:
                    link = link or self._start(assignment, script, run)
                    request = {"test": test.name, "code": "" if loaded_in is link else code}
                    loaded_in, is_lost = link, False
                    try:
                        last = {"inspect": hidden and test is tests[-1]}
                        found[test.name] = _failure(
                            link.ask(request | last, self.limits.test_seconds)
                        )
                    except Lost as lost:
                        found[test.name], is_lost = Failure("endless", f"Your code {lost}"), True
                    run.meddling |= link.meddling
                    ran_away = any(f and f.kind == "endless" for f in found.values())
                    # Whatever a runaway piled up must not starve the next question.
                    if is_lost or (ran_away and test is tests[-1]):
                        link.close()
                        link = None
        finally:
            if link:
                link.close()
        # A session that died because the grader was stopping must not cost its student a mark.
        if self._stop.is_set():
            raise KeyboardInterrupt
        if not self._server.is_running():
            raise self._server.failure()
        for question in questions:
            found, known = failures[question.name], assignment.misconceptions.get(question.name, [])
            public = {test.name: found[test.name] for test in question.tests if not test.hidden}
            run.marked[question.name] = Marked(
                question, found, diagnose(behaviour_of(public), known)
            )
        return run

    def _start(self, assignment: Assignment, script: list[Code], run: Run) -> Link:
        """A session in which the script has run.

        A cell that exhausts or kills its session is cut down in `script`, first to its
        definitions and then to nothing, and the script starts again.
        """
        answers = [question.name for question in assignment.questions]
        setup = {"answers": answers, "limits": asdict(self.limits), "readable": self._readable}
        spent = 0.0
        while True:
            if self._stop.is_set():
                raise KeyboardInterrupt
            link = Link(self._server, setup, self._stop)
            try:
                if self._replay(link, script, run, spent):
                    return link
                spent += link.seconds_used()
            except BaseException:
                link.close()
                raise
            link.close()

    def _replay(self, link: Link, script: list[Code], run: Run, spent: float) -> bool:
        for position, cell in enumerate(script):
            if not cell.source:
                continue
            if spent + link.seconds_used() > self.limits.notebook_seconds:
                cell = script[position] = cell._replace(definitions_only=True)
            request = {"cell": cell.source, "definitions_only": cell.definitions_only}
            try:
                fault = link.ask(request, self.limits.cell_seconds)
            except Lost as lost:
                fault = {"message": str(lost), "exhausted": True}
            if not isinstance(fault, dict):
                continue
            if cell.number:
                first_line = cell.source.strip().partition("\n")[0][:80]
                message = str(fault.get("message"))[:400]
                run.cell_faults.setdefault(cell.number, CellFault(cell.number, first_line, message))
            if fault.get("exhausted"):
                script[position] = Code(
                    cell.number, "" if cell.definitions_only else cell.source, True
                )
                return False
        return True


def _given_cells(assignment: Assignment) -> list[Code]:
    return [
        Code(0, cell["source"])
        for cell in assignment.released_cells
        if cell["cell_type"] == "code"
        and SKIP_TAG not in cell["metadata"].get("tags", [])
        and not cell["id"].startswith(ANSWER_ID)
    ]


def _failure(reply: Any) -> Failure | None:
    """A Failure from a session's JSON, trusting nothing about its form."""
    if reply is None:
        return None
    try:
        if reply["kind"] not in get_args(Kind):
            raise ValueError
        texts = ("summary", "call", "expected", "actual", "line", "printed")
        picture = reply["picture"]
        return Failure(
            kind=reply["kind"],
            picture=Picture(str(picture["svg"]), str(picture["text"])) if picture else None,
            behaviour={str(case): str(fault) for case, fault in reply["behaviour"].items()},
            **{name: str(reply[name])[:2000] for name in texts},
        )
    except (KeyError, TypeError, ValueError, AttributeError):
        return Failure("error", "Your code interfered with the test.")
