from otter.test_files import test_case

OK_FORMAT = False

name = "certainty_equivalent"
points = 2

@test_case(points=0, hidden=False)
def test_small_lotteries(certainty_equivalent):
    """Turns the expected utility back into a payoff"""
    from gamelib.checks._verify import Case
    from math import sqrt
    from gamelib.checks import verify

    def plus_ten(x):
        return x + 10

    def minus_ten(x):
        return x - 10

    def square(x):
        return x * x
    lotteries = [Case(([(1, 9)], sqrt, square), 9.0), Case(([(1, 9)], square, sqrt), 9.0), Case(([(1, 9)], plus_ten, minus_ten), 9), Case(([(0.5, 0), (0.5, 100)], sqrt, square), 25.0), Case(([(0.5, 0), (0.5, 100)], square, sqrt), 70.710678118655), Case(([(0.5, 0), (0.5, 100)], plus_ten, minus_ten), 50.0), Case(([(0.25, 4), (0.75, 36)], sqrt, square), 25.0), Case(([(0.25, 4), (0.75, 36)], square, sqrt), 31.240998703627), Case(([(0.25, 4), (0.75, 36)], plus_ten, minus_ten), 28.0)]
    verify(certainty_equivalent, lotteries)
