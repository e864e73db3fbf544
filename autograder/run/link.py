"""The grader's end of one session: asking, waiting within a limit, and cleaning up."""

import json
import os
import secrets
import signal
import threading
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from autograder.run.caps import MOST_SCRATCH_FILES, MOST_SCRATCH_MB, MOST_THREADS
from autograder.run.forkserver import ForkServer

_POLL_SECONDS = 0.1
_LONGEST_REPLY = 2_000_000


class Lost(Exception):
    """The session died or had to be killed. The message follows "Your code"."""


class Link:
    """A confined session. `meddling` gathers what it reports of its submission."""

    def __init__(self, server: ForkServer, setup: dict[str, Any], stop: threading.Event) -> None:
        self._stop, self._asleep = stop, 0.0
        self.meddling: set[str] = set()
        self._socket = server.connect()
        greeting = self._socket.recv(1000)
        if not greeting:
            raise server.failure()
        self._process = psutil.Process(json.loads(greeting)["pid"])
        self._scratch = TemporaryDirectory(dir=server.folder, ignore_cleanup_errors=True)
        self._socket.settimeout(_POLL_SECONDS)
        try:
            self.ask({**setup, "scratch": self._scratch.name}, 60)
        except Lost:
            self.close()
            raise server.failure() from None

    def seconds_used(self) -> float:
        """Time spent computing or asleep. Waiting for a core is free, so load changes no mark."""
        try:
            return float(sum(self._process.cpu_times()[:2]) + self._asleep)
        except psutil.Error:
            return self._asleep

    def ask(self, request: dict[str, Any], seconds: float) -> Any:
        """The fault that the session reports, or None. It gets a moment beyond its own limit."""
        request_id = secrets.token_hex(8)
        deadline = self.seconds_used() + 1.25 * seconds + 0.5
        try:
            self._send({**request, "id": request_id}, deadline)
            received = b""
            while not received.endswith(b"\n"):
                try:
                    received += (chunk := self._socket.recv(1 << 16))
                    if not chunk or len(received) > _LONGEST_REPLY:
                        raise ConnectionError
                except TimeoutError:
                    self._wait(deadline)
            reply = json.loads(received)
            if reply["id"] != request_id:
                raise ConnectionError
            self.meddling.update(str(sign)[:200] for sign in reply["meddling"][:10])
            self._require_small_scratch()
            return reply["fault"]
        except (OSError, ValueError, KeyError, TypeError, RecursionError, psutil.Error):
            raise Lost("crashed or exited Python.") from None

    def _send(self, message: dict[str, Any], deadline: float = float("inf")) -> None:
        data = memoryview(json.dumps(message).encode() + b"\n")
        while data:
            try:
                data = data[self._socket.send(data) :]
            except TimeoutError:
                self._wait(deadline)

    def _wait(self, deadline: float) -> None:
        if self._stop.is_set():
            raise KeyboardInterrupt
        if self._process.status() not in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP):
            self._asleep += _POLL_SECONDS
        if self.seconds_used() > deadline:
            raise Lost("did not finish within the time limit.")
        if self._process.num_threads() > MOST_THREADS:
            raise Lost(f"started more than {MOST_THREADS} threads.")
        self._require_small_scratch()

    def _require_small_scratch(self) -> None:
        size = 0
        with os.scandir(self._scratch.name) as entries:
            for count, entry in enumerate(entries, 1):
                with suppress(FileNotFoundError):
                    size += entry.stat(follow_symlinks=False).st_size
                if count > MOST_SCRATCH_FILES or size > MOST_SCRATCH_MB * 2**20:
                    raise Lost(
                        f"wrote more than {MOST_SCRATCH_MB} MB or {MOST_SCRATCH_FILES} files."
                    )

    def close(self) -> None:
        with suppress(OSError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._socket.close()
        self._scratch.cleanup()
