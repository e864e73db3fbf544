from otter.test_files import test_case

OK_FORMAT = False

name = "worst_case"
points = 2

@test_case(points=0, hidden=False)
def test_small_lotteries(worst_case):
    """Takes the lowest utility that can happen"""
    from gamelib.checks._verify import Case
    from builtins import abs
    from gamelib.checks import verify

    def cube(x):
        return x ** 3

    def plus_ten(x):
        return x + 10
    lotteries = [Case(([(1, 2)], plus_ten), 12), Case(([(1, 2)], cube), 8), Case(([(0.5, 1), (0.5, 3)], plus_ten), 11), Case(([(0.5, 1), (0.5, 3)], cube), 1), Case(([(0.75, 4), (0.25, -2)], plus_ten), 8), Case(([(0.75, 4), (0.25, -2)], cube), -8), Case(([(0.25, 5), (0.75, 5)], plus_ten), 15), Case(([(0.25, 5), (0.75, 5)], cube), 125), Case(([(0, -9), (0.875, 6), (0.125, 2)], plus_ten), 12), Case(([(0, -9), (0.875, 6), (0.125, 2)], cube), 8), Case(([(0.25, 9), (0.75, 1)], plus_ten), 11), Case(([(0.25, 9), (0.75, 1)], cube), 1), Case(([(0.5, -7), (0.5, 3)], abs), 3)]
    verify(worst_case, lotteries)
