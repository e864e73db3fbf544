from otter.test_files import test_case

OK_FORMAT = False

name = "bonus"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_values(bonus):
    """Equals the radius at that delta"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(bonus, [Case((2, 10), 1.5174271293851), Case((9, 100), 1.0116180862568), Case((1, 1), 0.0), Case((3, 20, 1), 0.70660364580081), Case((5, 50, 1000), 19.77883466089)])
