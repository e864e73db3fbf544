"""One submission's cells and tests, run so that a fault costs only its own question."""

import base64
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, get_args

from autograder.course import Test
from autograder.limits import Limits
from autograder.run.caps import MOST_SLOW_CELLS
from autograder.run.link import Link, Lost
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


class Sitting:
    """Whenever a session is lost, the next test gets a new one, in which the script runs again."""

    def __init__(self, connect: Callable[[], Link], script: Sequence[Code], limits: Limits) -> None:
        self.cell_faults: dict[int, CellFault] = {}
        self.meddling: set[str] = set()
        self._connect, self._script, self._limits = connect, list(script), limits
        self._link: Link | None = None

    def close(self) -> None:
        """End the present session, if there is one."""
        if self._link:
            self.meddling |= self._link.meddling
            self._link.close()
        self._link = None

    def take(self, tests: Sequence[Test], compiled: bytes) -> dict[str, Failure | None]:
        """Run these tests of one compiled file. Gives each one's failure, or None if it passed."""
        failures: dict[str, Failure | None] = {}
        loaded_in = None
        for test in tests:
            link = self._link or self._start()
            code = "" if link is loaded_in else base64.b64encode(compiled).decode()
            loaded_in, inspect = link, test.hidden and test is tests[-1]
            request = {"test": test.name, "code": code, "inspect": inspect}
            try:
                failures[test.name] = _failure(link.ask(request, self._limits.test_seconds))
            except Lost as lost:
                failures[test.name] = Failure("endless", f"Your code {lost}")
                self.close()
        # Whatever a runaway piled up must not starve the next question.
        if any(failure and failure.kind == "endless" for failure in failures.values()):
            self.close()
        return failures

    def _start(self) -> Link:
        """A session in which the script has run."""
        spent = 0.0
        while True:
            self._link = link = self._connect()
            if self._replay(link, spent):
                return link
            spent += link.seconds_used()
            self.close()

    def _replay(self, link: Link, spent: float) -> bool:
        """Whether the script ran to its end.

        A cell that exhausts or kills its session is cut down for next time: first to its
        definitions, and then to nothing.
        """
        seconds = self._limits.cell_seconds
        for position, cell in enumerate(self._script):
            if not cell.source:
                continue
            if spent + link.seconds_used() > MOST_SLOW_CELLS * seconds:
                cell = self._script[position] = cell._replace(definitions_only=True)
            request = {"cell": cell.source, "definitions_only": cell.definitions_only}
            try:
                fault = link.ask(request, seconds)
            except Lost as lost:
                fault = {"message": str(lost), "exhausted": True}
            if not isinstance(fault, dict):
                continue
            if cell.number:
                first_line = cell.source.strip().partition("\n")[0][:80]
                message = str(fault.get("message"))[:400]
                self.cell_faults.setdefault(
                    cell.number, CellFault(cell.number, first_line, message)
                )
            if fault.get("exhausted"):
                source = "" if cell.definitions_only else cell.source
                self._script[position] = Code(cell.number, source, definitions_only=True)
                return False
        return True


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
