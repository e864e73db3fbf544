"""Errors that reach the user as a message and an exit code, never as a traceback."""


class Problem(Exception):
    """The command was called correctly and found something wrong."""

    exit_code = 1


class WrongCall(Problem):
    """The command cannot run as it was called."""

    exit_code = 2
