"""What a submission may use."""

from dataclasses import dataclass

MOST_THREADS = 32
MOST_OPEN_FILES = 64
MOST_FILE_MB = 16
MOST_SCRATCH_MB = 64
MOST_SCRATCH_FILES = 1000


@dataclass(frozen=True)
class Limits:
    """Seconds are spent computing or sleeping. Time spent waiting for a core is not counted."""

    cell_seconds: float = 10
    test_seconds: float = 20
    memory_mb: int = 1024

    @property
    def notebook_seconds(self) -> float:
        """After this long in its cells, only a notebook's definitions are run."""
        return 3 * self.cell_seconds
