"""The process in which a submission runs. It answers one JSON request per line."""

import base64
import json
import marshal
import os
import random
import resource
import socket
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import numpy as np
import psutil

from autograder.run.cells import Notebook
from autograder.run.limits import Limits
from gamelib.checks._testing import run_test


def serve(connection: socket.socket) -> None:
    requests = connection.makefile("rb")
    # Bound now, in case the submission replaces them.
    loads, dumps, getpid, leave = json.loads, json.dumps, os.getpid, os._exit

    os.setsid()
    connection.sendall(dumps({"pid": getpid()}).encode() + b"\n")
    setup = loads(requests.readline())
    limits = Limits(**setup["limits"])
    _settle_in(setup["scratch"], limits)
    notebook, pid = Notebook(), getpid()
    tests: dict[str, Any] = {}

    for line in requests:
        request = loads(line)
        if "cell" in request:
            reply = notebook.run(
                request["cell"], limits.cell_seconds, request["definitions_only"], setup["answers"]
            )
        else:
            if request["code"]:
                tests = {}
                exec(marshal.loads(base64.b64decode(request["code"])), tests)
            failure = run_test(tests[request["test"]], notebook.namespace, limits.test_seconds)
            reply = asdict(failure) if failure else None
        if getpid() != pid:  # the submission forked, and only one of the two may answer
            leave(0)
        connection.sendall(dumps({"id": request["id"], "fault": reply}).encode() + b"\n")


def _settle_in(scratch: str, limits: Limits) -> None:
    os.chdir(scratch)
    os.environ.update(HOME=scratch, TMPDIR=scratch)
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)
    sys.argv = ["notebook"]
    random.seed(0)
    np.random.seed(0)
    memory = psutil.Process().memory_info().vms + limits.memory_mb * 2**20
    for kind, most in [(resource.RLIMIT_AS, memory), (resource.RLIMIT_CORE, 0)]:
        with suppress(ValueError, OSError):  # macOS refuses a limit on address space
            resource.setrlimit(kind, (most, most))
