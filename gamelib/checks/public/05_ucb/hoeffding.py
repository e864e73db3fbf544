from otter.test_files import test_case

OK_FORMAT = False

name = "hoeffding"
points = 1

@test_case(points=0, hidden=False)
def test_a_few_values(hoeffding):
    """Follows the formula"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(hoeffding, [Case((2, 0.5), 0.36787944117144), Case((10, 0.1), 0.81873075307798), Case((50, 0.2), 0.018315638888734), Case((7, 0), 1.0)])
