"""What a failed check has to say."""

from dataclasses import dataclass, field
from typing import Literal

from gamelib.drawing import Picture

Kind = Literal["unfinished", "shape", "endless", "error", "wrong"]


class Wrong(Exception):
    """Raised by a judge that finds a fault.

    summary    a sentence that follows the function's name: "returned the wrong value."
    expected   shown beside `actual`; both are text
    picture    replaces the plain drawing of the case
    evidence   what tells this fault from others when naming a misconception; by default the
               summary and `actual`. It must not depend on the order of random draws.
    """

    def __init__(
        self,
        summary: str,
        expected: str = "",
        actual: str = "",
        *,
        picture: Picture | None = None,
        evidence: object = None,
        kind: Kind = "wrong",
    ) -> None:
        super().__init__(summary)
        self.summary, self.expected, self.actual = summary, expected, actual
        self.picture, self.kind = picture, kind
        self.evidence = (summary, actual) if evidence is None else evidence


@dataclass
class Failure:
    """The first case that a test failed, and how the answer behaved on all of them."""

    kind: Kind
    summary: str
    call: str = ""
    picture: Picture | None = None
    expected: str = ""
    actual: str = ""
    line: str = ""
    printed: str = ""
    behaviour: dict[str, str] = field(default_factory=dict)  # failed case's number -> digest

    def rows(self) -> list[tuple[str, str]]:
        """The labelled facts that there are."""
        facts = {
            "case": self.call,
            "expected": self.expected,
            "yours": self.actual,
            "where": self.line,
            "it printed": self.printed,
        }
        return [(label, text) for label, text in facts.items() if text]

    def __str__(self) -> str:
        drawing = ["", self.picture.text, ""] if self.picture else []
        return "\n".join([self.summary, *drawing, *(f"{k:>10}: {v}" for k, v in self.rows())])


class CheckFailed(AssertionError):
    """How a test fails. Stock otter prints its text; our own runners read `failure`."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(str(failure))
        self.failure = failure
