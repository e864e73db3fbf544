import matplotlib
import pytest
from hypothesis import settings

from autograder.limits import Limits
from autograder.run import Runner

matplotlib.use("Agg")
settings.register_profile("quick", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def runner():
    """With short limits, so that tests of endless loops end soon."""
    with Runner(Limits(cell_seconds=1, test_seconds=1, memory_mb=300)) as runner:
        yield runner
