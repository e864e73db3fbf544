"""A fault costs only the question that it touches."""

from contextlib import closing

import pytest
from support import from_bank, right_answers

from autograder import course
from autograder.errors import Problem
from autograder.run import Code, Runner
from autograder.run.forkserver import ForkServer
from autograder.run.link import Link

ASSIGNMENT = course.load("01_minimax")
ANSWERS = right_answers("01_minimax")
FULL = {question.name: question.points for question in ASSIGNMENT.questions}
FATAL = {
    "an endless loop": "while True: pass",
    "a loop inside C": "sum(iter(int, 1))",
    "sleep": "import time; time.sleep(999)",
    "runaway recursion": "(lambda f: f(f))(lambda f: f(f))",
    "runaway memory": "hoard = [bytearray(10**7) for _ in iter(int, 1)]",
    "sys.exit": "import sys; sys.exit(0)",
    "os._exit": "import os; os._exit(0)",
    "a crash": "import ctypes; ctypes.string_at(0)",
}


def run(runner, *cells, **answers):
    sources = [*cells, *(ANSWERS | answers).values()]
    outcome = runner.run(ASSIGNMENT, [Code(n, source) for n, source in enumerate(sources, 1)])
    return {name: marked.score for name, marked in outcome.marked.items()}, outcome


@pytest.mark.parametrize("fault", FATAL)
def test_in_a_function(runner, fault):
    scores, _ = run(runner, count_games=f"def count_games(game, state):\n    {FATAL[fault]}")
    assert scores == FULL | {"count_games": 0}


@pytest.mark.parametrize("fault", FATAL)
def test_in_the_cell_of_a_right_answer(runner, fault):
    scores, outcome = run(runner, opening_values=f"{FATAL[fault]}\n{ANSWERS['opening_values']}")
    assert scores == FULL
    assert list(outcome.cell_faults) == [1]


def test_a_syntax_error_names_its_cell_and_line(runner):
    scores, outcome = run(runner, count_games="# mine\ndef count_games(game, state)\n    return 1")
    assert scores == FULL | {"count_games": 0}
    assert outcome.cell_faults[2] == (2, "# mine", "raised SyntaxError: expected ':' (line 2)")


@pytest.mark.parametrize(
    "line",
    [
        "name = input('Your name?')",
        "breakpoint()",
        "%%time",
        "%%capture",
        "%matplotlib widget",
        "%load_ext autoreload",
        "!pip install seaborn",
        "%pip install seaborn",
        "import not_installed_here",
        "from google.colab import drive; drive.mount('/content/drive')",
        "import matplotlib.pyplot as plt; plt.plot([1]); plt.show()",
        "from ipywidgets import interact; interact(lambda x: x, x=3)",
        "open = []; grader = 5; results = None",
        "import os; os.chdir('..')",
        "import os; os.fork()",
        "open('notes.txt', 'w').write('x')",
        "for _ in range(50_000): print('x' * 1000)",
        "from __future__ import annotations\ndef helper(x: Undefined): pass",
    ],
)
def test_a_habit_above_an_answer_changes_no_mark(runner, line):
    assert run(runner, minimax=f"{line}\n{ANSWERS['minimax']}")[0] == FULL


def test_the_last_definition_counts(runner):
    assert run(runner, "def minimax(game, state): return 0, 0")[0] == FULL
    assert run(runner, later="def count_games(game, state): return 1")[0]["count_games"] == 0


def test_one_submission_leaves_nothing_for_the_next(runner):
    run(runner, "import gamelib; gamelib.MAX = 'MIN'; import builtins; builtins.max = min")
    assert run(runner)[0] == FULL


def test_partial_credit_and_the_diagnosis(runner):
    wrong = from_bank("01_minimax", "minimax", "the child's move returned")
    scores, outcome = run(runner, minimax=wrong)
    assert scores == FULL | {"minimax": 4}
    assert outcome.marked["minimax"].diagnosis.name == "the child's move returned"


def test_a_grader_that_dies_in_the_last_test_records_no_mark(monkeypatch):
    question, ask = ASSIGNMENT.questions[1], Link.ask

    def die_first(link, request, seconds):
        if request.get("test") == question.tests[-1].name:
            runner._server._process.kill()
            runner._server._process.wait()
        return ask(link, request, seconds)

    monkeypatch.setattr(Link, "ask", die_first)
    with Runner() as runner, pytest.raises(Problem, match="grading process stopped"):
        runner.mark(ASSIGNMENT, question, ANSWERS[question.name])


def test_a_session_that_is_just_starting_does_not_hide_the_death_of_its_server():
    with closing(ForkServer()) as server, server.connect() as starting:
        assert b"pid" in starting.recv(1000)
        server._process.kill()
        server._process.wait()
        server._control.settimeout(10)
        assert server._control.recv(1) == b""
        with pytest.raises(Problem, match="grading process stopped"):
            server.connect()
