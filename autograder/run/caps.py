"""What no submission may exceed, whatever its `Limits`."""

MOST_THREADS = 32
MOST_OPEN_FILES = 64
MOST_FILE_MB = 16
MOST_SCRATCH_MB = 64
MOST_SCRATCH_FILES = 1000
# After this many times one cell's limit in all, only a notebook's definitions are run.
MOST_SLOW_CELLS = 3
