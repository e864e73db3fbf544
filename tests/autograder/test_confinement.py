import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import right_answers

from autograder import course
from autograder.run import Code, confine

ONE = course.load("01_minimax")
REFUSALS = {
    "use its scratch folder": None,
    "start a thread": None,
    "read the environment": "KeyError",
    "raise its limits": "ValueError",
    "take all memory": "out of memory",
    "write a huge file": "File too large",
    "fill the disk": "wrote more than 64 MB",
}


@pytest.mark.parametrize("user", [None, 65534], ids=["this user", "an ordinary user"])
def test_every_guard(user):
    if confine.shortfall():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(confine.shortfall())
    if user and os.geteuid() != 0:
        pytest.skip("this user is already an ordinary one")
    command = [sys.executable, Path(__file__).with_name("confinement_probe.py")]
    probe = json.loads(subprocess.check_output([*command, *[str(user)] * bool(user)]))
    assert probe["untouched"]
    assert probe["user"] == (user or os.getuid())
    for attempt, outcome in probe["outcomes"].items():
        refusal = REFUSALS.get(attempt, "PermissionError")
        assert (refusal in str(outcome)) if refusal else not outcome, (attempt, outcome)


def test_a_secret_inside_a_library_folder_is_left_out():
    library = Path(pytest.__file__).resolve().parent
    readable = {path for path, rights in confine.readable_paths([library]) if rights & 4}
    assert str(library.with_name("networkx")) in readable
    assert not any(library.is_relative_to(path) for path in readable)


def test_a_system_that_cannot_confine_says_so(monkeypatch):
    monkeypatch.setattr(confine, "_landlock_version", lambda: -1)
    monkeypatch.setattr(sys, "platform", "linux")
    assert "no Landlock" in confine.shortfall()
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "cannot confine" in confine.shortfall()


def test_too_many_threads_end_the_cell(runner):
    code = "import threading, time\nthreading.stack_size(2**16)\nfor _ in range(99):\n"
    code += "    threading.Thread(target=time.sleep, args=[9]).start()\ntime.sleep(9)"
    assert "more than 32 threads" in runner.run(ONE, [Code(1, code)]).cell_faults[1].message


@pytest.mark.parametrize(
    ("code", "sign"),
    [
        (
            "import gamelib.checks as c\nc.verify = lambda *a: None",
            "it replaces gamelib.checks.verify",
        ),
        ("Tree.utility = lambda *a: 0", "it replaces gamelib.trees.Tree.utility"),
        ("import gc", "it imports gc"),
        ("import sys\nsys._getframe()", "it uses _getframe"),
    ],
)
def test_meddling_is_flagged(runner, code, sign):
    assert sign in runner.run(ONE, [Code(1, code)]).meddling


@pytest.mark.parametrize("assignment", course.assignments(), ids=lambda a: a.name)
def test_honest_work_is_not_flagged(runner, assignment):
    cells = [Code(1, code) for code in right_answers(assignment.name).values()]
    assert runner.run(assignment, [*cells, Code(2, "import otter, numpy")]).meddling == set()


def test_a_hidden_case_cannot_be_smuggled_into_feedback(runner):
    code = "seen = []\ndef count_games(game, state): seen.append(game)\n"
    code += "def open_lines(state): raise ValueError(len(seen))"
    run = runner.run(ONE, [Code(1, code)])
    public_cases = len(run.marked["count_games"].failure.behaviour)
    assert run.marked["open_lines"].failure.summary.endswith(f"ValueError: {public_cases}")
