from otter.test_files import test_case

OK_FORMAT = False

name = "proven_range"
points = 2

@test_case(points=0, hidden=False)
def test_each_case(proven_range):
    """Inside the window, outside it, and on its ends"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(proven_range, [Case((5, 3, 7), (5, 5)), Case((1, 3, 7), (float('-inf'), 1)), Case((9, 3, 7), (9, float('inf'))), Case((3, 3, 7), (float('-inf'), 3)), Case((7, 3, 7), (7, float('inf')))])
