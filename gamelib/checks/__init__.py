"""The notebooks' checks. A student needs only `Grader`; the rest is for writing tests."""

from gamelib.checks._failure import Wrong
from gamelib.checks._grader import Grader
from gamelib.checks._values import as_number, expect, is_number, plain, same, show, wrong_shape
from gamelib.checks._verify import Case, digest, verify, watched

__all__ = [
    "Case",
    "Grader",
    "Wrong",
    "as_number",
    "digest",
    "expect",
    "is_number",
    "plain",
    "same",
    "show",
    "verify",
    "watched",
    "wrong_shape",
]
