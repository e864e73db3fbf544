from otter.test_files import test_case

OK_FORMAT = False

name = "rescale"
points = 2

@test_case(points=0, hidden=False)
def test_small_lotteries(rescale):
    """Takes low to 0 and high to 1"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    toss = [Case(([(0.5, 0), (0.5, 8)], 0, 8), [(0.5, 0.0), (0.5, 1.0)]), Case(([(0.25, 6), (0.75, 2)], 2, 10), [(0.25, 0.5), (0.75, 0.0)])]
    verify(rescale, toss + [Case(([(0.5, -1), (0.5, 3)], -4, 4), [(0.5, 0.375), (0.5, 0.875)])])
