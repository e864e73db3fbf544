from otter.test_files import test_case

OK_FORMAT = False

name = "regret"
points = 2

@test_case(points=0, hidden=False)
def test_short_runs(regret):
    """Adds up the gap of every pull"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    runs = [Case(([0.25, 0.75], []), 0), Case(([0.25, 0.75], [1]), 0.0), Case(([0.25, 0.75], [0]), 0.5), Case(([0.25, 0.75], [0, 1, 0]), 1.0)]
    verify(regret, runs + [Case(([-1, -3, -6], [2, 1, 2, 0]), 12)])
