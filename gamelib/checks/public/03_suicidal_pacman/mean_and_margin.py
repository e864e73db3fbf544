from otter.test_files import test_case

OK_FORMAT = False

name = "mean_and_margin"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_lists(mean_and_margin):
    """Follows the formulas"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    lists = [Case(([0, 10],), (5.0, 9.8)), Case(([4, 4, 4],), (4.0, 0.0)), Case(([9, 1, 2, 5],), (4.25, 3.5220969132985)), Case(([-502, 508, 7],), (4.3333333333333, 571.46727189266))]
    verify(mean_and_margin, lists)
