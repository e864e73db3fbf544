"""Running one otter test case, for `grader.check` and for the instructor's grader alike."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from typing import Any

from gamelib._guard import (
    STUDENT_FAULTS,
    Printed,
    explain,
    is_endless,
    run_limited,
    students_line,
)
from gamelib.checks._failure import CheckFailed, Failure, Kind
from gamelib.checks._verify import require_answer

# `verify` sets a tighter limit of its own; this one is for tests written with a bare `assert`.
TEST_SECONDS = 20


def title_of(test: Callable[..., None]) -> str:
    """A test's docstring, or failing that its name, in words."""
    return inspect.getdoc(test) or test.__name__.removeprefix("test_").replace("_", " ")


def run_test(
    test_case: Any, namespace: Mapping[str, Any], seconds: float = TEST_SECONDS
) -> Failure | None:
    """Run an `otter.test_files.test_case` against a notebook's variables."""
    try:
        for name in inspect.signature(test_case.test_func).parameters:
            if name != "env":
                require_answer(namespace.get(name), name)
        with redirect_stdout(Printed()):
            run_limited(lambda: test_case.call_func(namespace), seconds)
    except CheckFailed as failed:
        return failed.failure
    except STUDENT_FAULTS as error:
        line = students_line(error)
        if isinstance(error, AssertionError) and not line:
            return Failure("wrong", str(error) or "Your code gave the wrong answer.")
        kind: Kind = "endless" if is_endless(error) else "error"
        return Failure(kind, f"Your code {explain(error)}", line=line)
    return None
