"""One run of `gamecourse grade`."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from autograder import course
from autograder.errors import WrongCall
from autograder.grading.collect import Account, Submission, collect
from autograder.grading.recognise import code_to_run
from autograder.grading.results import all_records, make_record, marks_of, write_record
from autograder.grading.tables import write_table
from autograder.run import Limits, Runner

_COLUMNS = ("student", "notebook", "score", "max_score", "status", "cause", "file")


def grade(paths: Sequence[Path], out: Path, *, jobs: int, limits: Limits) -> str:
    """Grade everything under `paths` into `out`, and say in a line how it went."""
    with Runner(limits) as runner, TemporaryDirectory() as spool:
        submissions, accounts = collect(paths, out, Path(spool))
        if not submissions:
            raise WrongCall(f"Found nothing to grade in {', '.join(map(str, paths))}.")

        def record(submission: Submission) -> None:
            marks = None
            if not submission.status:
                assignment = course.load(submission.notebook)
                run = runner.run(assignment, code_to_run(assignment, submission.cells()))
                marks = marks_of(run, assignment.name)
            write_record(out, make_record(submission, marks))

        with ThreadPoolExecutor(jobs) as pool:
            try:
                list(tqdm(pool.map(record, submissions), "Grading", len(submissions)))
            finally:
                runner.stop()
    write_table(out / "grades.csv", _COLUMNS, ([r[c] for c in _COLUMNS] for r in all_records(out)))
    write_table(out / "files.csv", Account._fields, accounts)
    faulty = sum(bool(submission.status) for submission in submissions)
    return f"Graded {len(submissions) - faulty}, unreadable {faulty}. See {out / 'grades.csv'}."
