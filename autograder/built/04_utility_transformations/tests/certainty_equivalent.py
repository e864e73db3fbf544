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

@test_case(points=None, hidden=True)
def test_other_lotteries(certainty_equivalent):
    """Other lotteries and curves"""
    from gamelib.checks._verify import Case
    from math import sqrt
    from gamelib.checks import verify

    def plus_ten(x):
        return x + 10

    def minus_ten(x):
        return x - 10

    def square(x):
        return x * x
    verify(certainty_equivalent, [Case(([(0.4375, 43.75), (0.5625, 6.25)], sqrt, square), 18.490348271341), Case(([(0.4375, 43.75), (0.5625, 6.25)], square, sqrt), 29.315098498896), Case(([(0.4375, 43.75), (0.5625, 6.25)], plus_ten, minus_ten), 22.65625), Case(([(0.8125, 14.0), (0.1875, 14.0)], sqrt, square), 14.0), Case(([(0.8125, 14.0), (0.1875, 14.0)], square, sqrt), 14.0), Case(([(0.8125, 14.0), (0.1875, 14.0)], plus_ten, minus_ten), 14.0), Case(([(0.5, 0.25), (0.5, 87.25)], sqrt, square), 24.210192711534), Case(([(0.5, 0.25), (0.5, 87.25)], square, sqrt), 61.695319919748), Case(([(0.5, 0.25), (0.5, 87.25)], plus_ten, minus_ten), 43.75), Case(([(0.2431640625, 68.0), (0.1083984375, 50.5), (0.6484375, 38.25)], sqrt, square), 46.047927378149), Case(([(0.2431640625, 68.0), (0.1083984375, 50.5), (0.6484375, 38.25)], square, sqrt), 48.47203657861), Case(([(0.2431640625, 68.0), (0.1083984375, 50.5), (0.6484375, 38.25)], plus_ten, minus_ten), 46.81201171875), Case(([(0.125, 42.0), (0.875, 42.0)], sqrt, square), 42.0), Case(([(0.125, 42.0), (0.875, 42.0)], square, sqrt), 42.0), Case(([(0.125, 42.0), (0.875, 42.0)], plus_ten, minus_ten), 42.0), Case(([(0.9931640625, 40.25), (0.0068359375, 99.75)], sqrt, square), 40.566625598644), Case(([(0.9931640625, 40.25), (0.0068359375, 99.75)], square, sqrt), 40.951261999785), Case(([(0.9931640625, 40.25), (0.0068359375, 99.75)], plus_ten, minus_ten), 40.65673828125), Case(([(0.0625, 53.25), (0.125, 4.5), (0.0625, 49.25), (0.75, 4.5)], sqrt, square), 7.5671684992191), Case(([(0.0625, 53.25), (0.125, 4.5), (0.0625, 49.25), (0.75, 4.5)], square, sqrt), 18.615559688067), Case(([(0.0625, 53.25), (0.125, 4.5), (0.0625, 49.25), (0.75, 4.5)], plus_ten, minus_ten), 10.34375), Case(([(0.111328125, 44.0), (0.5595703125, 72.0), (0.0771484375, 44.0), (0.1962890625, 44.0), (0.0556640625, 44.0)], sqrt, square), 58.822635160084), Case(([(0.111328125, 44.0), (0.5595703125, 72.0), (0.0771484375, 44.0), (0.1962890625, 44.0), (0.0556640625, 44.0)], square, sqrt), 61.265686766738), Case(([(0.111328125, 44.0), (0.5595703125, 72.0), (0.0771484375, 44.0), (0.1962890625, 44.0), (0.0556640625, 44.0)], plus_ten, minus_ten), 59.66796875), Case(([(0.130859375, 65.25), (0.1650390625, 65.25), (0.5830078125, 11.75), (0.12109375, 20.25)], sqrt, square), 24.340061133407), Case(([(0.130859375, 65.25), (0.1650390625, 65.25), (0.5830078125, 11.75), (0.12109375, 20.25)], square, sqrt), 37.282081665074), Case(([(0.130859375, 65.25), (0.1650390625, 65.25), (0.5830078125, 11.75), (0.12109375, 20.25)], plus_ten, minus_ten), 28.60986328125)])
