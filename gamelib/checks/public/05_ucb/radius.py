from otter.test_files import test_case

OK_FORMAT = False

name = "radius"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_values(radius):
    """Undoes Hoeffding's bound"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(radius, [Case((1, 0.5), 0.58870501125774), Case((8, 0.05), 0.43270459565057), Case((200, 0.01), 0.10729830131447), Case((5, 1), 0.0)])
