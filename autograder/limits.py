"""The limits on a submission that an instructor may change. `run.caps` has the fixed ones."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """Seconds are spent computing or sleeping. Time spent waiting for a core is not counted."""

    cell_seconds: float = 10
    test_seconds: float = 20
    memory_mb: int = 1024
