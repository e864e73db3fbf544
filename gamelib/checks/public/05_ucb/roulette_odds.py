from otter.test_files import test_case

OK_FORMAT = False

name = "roulette_odds"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_wheels(roulette_odds):
    """Shares the wheel out, for positive, negative and zero values"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    few = [Case(([1, 3],), [0.25, 0.75]), Case(([1, 4, 8, 7],), [0.05, 0.2, 0.4, 0.35]), Case(([-1, 0, 2],), [0.0, 0.25, 0.75]), Case(([0, 0],), [0.5, 0.5]), Case(([-2, -2],), [0.5, 0.5])]
    verify(roulette_odds, few)
