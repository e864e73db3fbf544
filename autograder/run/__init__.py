"""Running a submission against the otter tests.

    runner      decides what runs next, and what a crash or a timeout costs
    forkserver  a warm process that has imported everything and forks once per submission
    link        the runner's end of a session: asking, and waiting within the limits
    session     the forked process: it runs cells and tests on request
    cells       how a notebook's cell is run without Jupyter
    confine     what a session gives up before it runs anything
    tampering   signs that a submission meddles with the grader

Only the runner is trusted. It holds the points, and reads nothing from a session but JSON.
"""

from autograder.run.limits import Limits
from autograder.run.runner import CellFault, Code, Marked, Run, Runner

__all__ = ["CellFault", "Code", "Limits", "Marked", "Run", "Runner"]
