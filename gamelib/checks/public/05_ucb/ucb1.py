from otter.test_files import test_case

OK_FORMAT = False

name = "ucb1"
points = 3

@test_case(points=0, hidden=False)
def test_the_formula(ucb1):
    """Adds the bonus to the mean"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(ucb1, [Case((0.5, 2, 10), 2.0174271293851), Case((0.25, 9, 20), 1.0659156102269), Case((-1, 4, 9, 3), 1.2234557110513), Case((1, 3, 7, 0), 1.0)])

@test_case(points=0, hidden=False)
def test_untried_arms(ucb1):
    """Is infinite for an untried arm"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(ucb1, [Case((0, 0, 5), float('inf')), Case((0, 0, 0), float('inf'))])
