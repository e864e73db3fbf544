"""Grading throughput beside `otter run`, and how time and memory grow with the class.

python benchmarks/grading.py otter LEAN_PYTHON
python benchmarks/grading.py scale

LEAN_PYTHON is the Python of an environment with otter-grader, ipykernel, matplotlib and networkx,
and without JupyterLab, which would slow otter's start.
"""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from autograder import course
from autograder.gradescope import write_bundle
from autograder.sample_class import write_sample_class

CORES = os.cpu_count() or 1
STUDENTS = 12


def grade(folder: Path, out: Path) -> tuple[float, float]:
    """The whole command's seconds, and its main process's peak memory in MB."""
    command = [sys.executable, "-m", "autograder", "grade", str(folder), "--out", str(out)]
    start, peak = time.perf_counter(), 0
    grader = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while grader.poll() is None:
        peak = max(peak, grader.memory_info().rss)
        time.sleep(0.05)
    assert grader.returncode == 0
    return time.perf_counter() - start, peak / 2**20


def beside_otter(scratch: Path, python: str) -> None:
    def otter_run(notebook: Path) -> dict[str, float]:
        with TemporaryDirectory() as out:
            bundle = scratch / f"{notebook.stem}.zip"
            command = [python, "-I", "-m", "otter", "run", "-a", bundle, "-o", out, notebook]
            subprocess.run(list(map(str, command)), check=True, capture_output=True, cwd=out)
            tests = json.loads(Path(out, "results.json").read_bytes())["tests"]
        return {test["name"]: test["score"] for test in tests if "score" in test}

    assignments = course.assignments()
    theirs: dict[Path, dict[str, float]] = {}
    folder, seconds = scratch / "class", 0.0
    for label, group in [("notebooks 01 to 04", assignments[:4]), ("all seven", assignments[4:])]:
        for assignment in group:
            write_bundle(assignment, scratch / f"{assignment.name}.zip")
        write_sample_class(folder, group, STUDENTS)
        new = [path for path in sorted(folder.glob("*/*.ipynb")) if path not in theirs]
        start = time.perf_counter()
        with ThreadPoolExecutor(CORES) as pool:
            theirs |= dict(zip(new, pool.map(otter_run, new), strict=True))
        seconds += time.perf_counter() - start
        ours, _ = grade(folder, scratch / label)
        equal = 0
        for path, scores in theirs.items():
            record = scratch / label / "results" / path.parent.name / f"{path.stem}.json"
            questions = json.loads(record.read_bytes())["questions"]
            equal += scores == {name: question["score"] for name, question in questions.items()}
        print(
            f"{label}: {ours:.1f} s, otter run {seconds:.0f} s: {seconds / ours:.1f}x; "
            f"equal scores on {equal} of {len(theirs)}",
            flush=True,
        )


def scale(scratch: Path) -> None:
    for students in (300, 3000):
        write_sample_class(scratch / "class", course.assignments(["04"]), students)
        seconds, memory = grade(scratch / "class", scratch / str(students))
        each = 1000 * seconds / students
        print(f"{students:,}: {seconds:.0f} s, {each:.0f} ms each, main process {memory:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        match sys.argv[1:]:
            case ["otter", lean_python]:
                beside_otter(Path(temporary), lean_python)
            case ["scale"]:
                scale(Path(temporary))
            case _:
                sys.exit(__doc__)
