"""CSV files for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from autograder.files import write_atomically


def as_text(value: object) -> object:
    """Keep a spreadsheet from running someone's text as a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows([as_text(value) for value in row] for row in rows)
    # Excel needs a byte-order mark to read accents, and plain ASCII is better without one.
    write_atomically(path, "\ufeff" * (not text.getvalue().isascii()) + text.getvalue())
