from otter.test_files import test_case

OK_FORMAT = False

name = "hand_value"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_hands(hand_value):
    """Counts aces as high as the limit allows"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    usual = [Case(((10, 6),), (16, False)), Case(((1, 6),), (17, True)), Case(((1, 10),), (21, True)), Case(((1, 6, 10),), (17, False)), Case(((1, 1),), (12, True)), Case(((1, 1, 1, 10),), (13, False))]
    verify(hand_value, usual + [Case(((10, 10, 5),), (25, False)), Case(((1, 1, 5), 31), (27, True)), Case(((1, 9, 9), 31), (29, True))])
