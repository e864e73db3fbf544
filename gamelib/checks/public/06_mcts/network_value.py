from otter.test_files import test_case

OK_FORMAT = False

name = "network_value"
points = 2

@test_case(points=0, hidden=False)
def test_small_networks(network_value):
    """Follows the two formulas"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    small = [Case(([1], [[2]], [3]), 0.99386711163744), Case(([0.625, 0.75], [[-1.125, -0.75], [-0.375, 1.125]], [-0.875, -0.5]), 0.44157694680115), Case(([0.25, 0.375, -1.0], [[-0.75, -0.75, 0.5], [-0.5, 0.75, -0.75]], [-0.625, -1.125]), -0.32894688028235), Case(([0.5, -0.375], [[-1.125, 0.875], [0.75, 1.0], [-0.875, 1.0]], [1.0, 0.75, 0.125]), -0.66155465251859)]
    verify(network_value, small)
