"""What holds for each notebook of the course."""

import json
import subprocess
import sys

import pytest
from support import NAMES, gamecourse, read_csv, result, right_answers, scores, write

from autograder import bank, course, paths
from autograder.files import files_under

each_notebook = pytest.mark.parametrize("name", NAMES)


@each_notebook
def test_its_shape_and_its_bank(name):
    assignment = course.load(name)
    assert 5 <= len(assignment.questions) <= 9
    assert 1 <= len(assignment.written) <= 2
    for question in assignment.questions:
        entries = bank.entries(name, question.name)
        assert sum(entry.right for entry in entries) >= 2, question.name
        assert sum(not entry.right for entry in entries) >= 5, question.name
        assert all(test.points == 0 for test in question.tests if not test.hidden)


@each_notebook
def test_nothing_secret_is_in_what_students_get(name):
    public = course.load(name).student_notebook.read_bytes()
    public += b"".join(files_under(paths.PUBLIC / name).values())
    for secret in (b"SOLUTION", b"hidden=True", b"Rubric", b"Model answer", b"computed("):
        assert secret not in public


@pytest.mark.slow
@each_notebook
def test_the_audit_passes(name):
    audit = gamecourse("audit", name, "--jobs", 1)
    assert audit.returncode == 0, audit.stdout + audit.stderr


def partly_right(name):
    answers = right_answers(name)
    for question in list(answers)[::2] + list(answers)[-3:-2]:
        answers[question] = next(e.code for e in bank.entries(name, question) if not e.right)
    return answers


@pytest.fixture(scope="module")
def bundles(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundles")
    assert gamecourse("gradescope", folder).returncode == 0
    return folder


def stock_otter(bundle, notebook):
    # Isolated, so that it is the bundle's gamelib that runs, from the submission's folder.
    command = [sys.executable, "-I", "-m", "otter", "run", "-a", bundle, "-o", ".", notebook.name]
    subprocess.run(command, cwd=notebook.parent, check=True, capture_output=True)
    tests = json.loads((notebook.parent / "results.json").read_bytes())["tests"]
    return {test["name"]: test["score"] for test in tests if "score" in test}


@pytest.mark.slow
@each_notebook
def test_our_grader_and_stock_otter_agree(name, bundles, tmp_path):
    assignment, out = course.load(name), tmp_path / "out"
    handed_in = {
        "solved": assignment.solved_notebook.read_bytes(),
        "untouched": assignment.filled_in({}),
        "partly": assignment.filled_in(partly_right(name)),
    }
    files = {who: write(tmp_path / "in" / who / "hw.ipynb", nb) for who, nb in handed_in.items()}
    assert gamecourse("grade", tmp_path / "in", "--out", out).returncode == 0
    totals = {row["student"]: float(row["score"]) for row in read_csv(out / "grades.csv")}
    assert totals["untouched"] == 0 < totals["partly"] < totals["solved"] == assignment.points
    for who in ("untouched", "partly"):  # every build gives the solved one to stock otter
        assert stock_otter(bundles / f"{name}.zip", files[who]) == scores(result(out, who, name))


@pytest.mark.slow
def test_an_endless_loop_costs_one_question_in_stock_otter_too(bundles, tmp_path):
    assignment = course.load("01_minimax")
    answers = right_answers(assignment.name) | {
        "count_games": "def count_games(game, state):\n    while True: pass",
        "open_lines": "import sys\ndef open_lines(state):\n    sys.exit()",
    }
    notebook = write(tmp_path / "hw.ipynb", assignment.filled_in(answers))
    expected = {q.name: q.points for q in assignment.questions} | {
        "count_games": 0,
        "open_lines": 0,
    }
    assert stock_otter(bundles / "01_minimax.zip", notebook) == expected
