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

@test_case(points=None, hidden=True)
def test_other_windows(proven_range):
    """Other values and windows"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(proven_range, [Case((-23.5, -9.75, 4.25), (float('-inf'), -23.5)), Case((-9.75, -9.75, 4.25), (float('-inf'), -9.75)), Case((-1.0, -9.75, 4.25), (-1.0, -1.0)), Case((4.25, -9.75, 4.25), (4.25, float('inf'))), Case((7.25, -9.75, 4.25), (7.25, float('inf'))), Case((-1.0, float('-inf'), 4.25), (-1.0, -1.0)), Case((-1.0, -9.75, float('inf')), (-1.0, -1.0)), Case((-23.5, -9.75, float('inf')), (float('-inf'), -23.5)), Case((-23.75, -20.0, 9.0), (float('-inf'), -23.75)), Case((-20.0, -20.0, 9.0), (float('-inf'), -20.0)), Case((4.25, -20.0, 9.0), (4.25, 4.25)), Case((9.0, -20.0, 9.0), (9.0, float('inf'))), Case((22.75, -20.0, 9.0), (22.75, float('inf'))), Case((4.25, float('-inf'), 9.0), (4.25, 4.25)), Case((4.25, -20.0, float('inf')), (4.25, 4.25)), Case((-23.75, -20.0, float('inf')), (float('-inf'), -23.75)), Case((-18.25, -12.75, 1.75), (float('-inf'), -18.25)), Case((-12.75, -12.75, 1.75), (float('-inf'), -12.75)), Case((-4.5, -12.75, 1.75), (-4.5, -4.5)), Case((1.75, -12.75, 1.75), (1.75, float('inf'))), Case((4.0, -12.75, 1.75), (4.0, float('inf'))), Case((-4.5, float('-inf'), 1.75), (-4.5, -4.5)), Case((-4.5, -12.75, float('inf')), (-4.5, -4.5)), Case((-18.25, -12.75, float('inf')), (float('-inf'), -18.25)), Case((-19.0, -3.5, 8.75), (float('-inf'), -19.0)), Case((-3.5, -3.5, 8.75), (float('-inf'), -3.5)), Case((7.25, -3.5, 8.75), (7.25, 7.25)), Case((8.75, -3.5, 8.75), (8.75, float('inf'))), Case((21.0, -3.5, 8.75), (21.0, float('inf'))), Case((7.25, float('-inf'), 8.75), (7.25, 7.25)), Case((7.25, -3.5, float('inf')), (7.25, 7.25)), Case((-19.0, -3.5, float('inf')), (float('-inf'), -19.0)), Case((-22.0, -16.25, 8.25), (float('-inf'), -22.0)), Case((-16.25, -16.25, 8.25), (float('-inf'), -16.25)), Case((-6.0, -16.25, 8.25), (-6.0, -6.0)), Case((8.25, -16.25, 8.25), (8.25, float('inf'))), Case((11.75, -16.25, 8.25), (11.75, float('inf'))), Case((-6.0, float('-inf'), 8.25), (-6.0, -6.0)), Case((-6.0, -16.25, float('inf')), (-6.0, -6.0)), Case((-22.0, -16.25, float('inf')), (float('-inf'), -22.0)), Case((-21.25, -19.75, -12.0), (float('-inf'), -21.25)), Case((-19.75, -19.75, -12.0), (float('-inf'), -19.75)), Case((-14.25, -19.75, -12.0), (-14.25, -14.25)), Case((-12.0, -19.75, -12.0), (-12.0, float('inf'))), Case((-9.5, -19.75, -12.0), (-9.5, float('inf'))), Case((-14.25, float('-inf'), -12.0), (-14.25, -14.25)), Case((-14.25, -19.75, float('inf')), (-14.25, -14.25)), Case((-21.25, -19.75, float('inf')), (float('-inf'), -21.25)), Case((-17.0, -8.25, -2.0), (float('-inf'), -17.0)), Case((-8.25, -8.25, -2.0), (float('-inf'), -8.25)), Case((-4.0, -8.25, -2.0), (-4.0, -4.0)), Case((-2.0, -8.25, -2.0), (-2.0, float('inf'))), Case((10.75, -8.25, -2.0), (10.75, float('inf'))), Case((-4.0, float('-inf'), -2.0), (-4.0, -4.0)), Case((-4.0, -8.25, float('inf')), (-4.0, -4.0)), Case((-17.0, -8.25, float('inf')), (float('-inf'), -17.0)), Case((-21.25, 0.25, 11.0), (float('-inf'), -21.25)), Case((0.25, 0.25, 11.0), (float('-inf'), 0.25)), Case((8.5, 0.25, 11.0), (8.5, 8.5)), Case((11.0, 0.25, 11.0), (11.0, float('inf'))), Case((11.5, 0.25, 11.0), (11.5, float('inf'))), Case((8.5, float('-inf'), 11.0), (8.5, 8.5)), Case((8.5, 0.25, float('inf')), (8.5, 8.5)), Case((-21.25, 0.25, float('inf')), (float('-inf'), -21.25))])
