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

@test_case(points=None, hidden=True)
def test_other_hands(hand_value):
    """Other hands and other limits"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(hand_value, [Case(((5, 8),), (13, False)), Case(((3, 1, 3, 7), 31), (24, True)), Case(((5, 1, 1, 5), 22), (22, True)), Case(((10, 1, 1, 1),), (13, False)), Case(((8, 2, 2), 31), (12, False)), Case(((2, 1), 23), (13, True)), Case(((1, 1, 7, 7),), (16, False)), Case(((1, 1, 1, 8), 31), (31, True)), Case(((8,), 18), (8, False)), Case(((3, 1),), (14, True)), Case(((1, 3, 7, 4, 1), 31), (26, True)), Case(((3, 1, 9, 2, 1, 1), 37), (37, True)), Case(((8, 5, 6),), (19, False)), Case(((7, 5, 1), 31), (23, True)), Case(((8, 1, 3, 1), 23), (23, True)), Case(((1, 1, 4, 1, 7),), (14, False)), Case(((2,), 31), (2, False)), Case(((5, 4, 1), 30), (20, True)), Case(((1, 5, 1),), (17, True)), Case(((1, 1, 2, 1, 2), 31), (27, True)), Case(((10, 3), 23), (13, False)), Case(((1, 5, 8, 4),), (18, False)), Case(((1, 1, 4), 31), (26, True)), Case(((1, 2, 2, 1, 1), 27), (27, True)), Case(((7,),), (7, False)), Case(((7, 1, 9), 31), (27, True)), Case(((1, 10, 5, 4, 1), 31), (31, True)), Case(((1, 1, 1, 8),), (21, True)), Case(((5, 10), 31), (15, False)), Case(((10, 1, 9), 40), (30, True)), Case(((1, 5, 1),), (17, True)), Case(((1, 1, 1, 9), 31), (22, True)), Case(((8,), 18), (8, False)), Case(((1, 4),), (15, True)), Case(((1, 1, 7), 31), (29, True)), Case(((1, 1, 1, 6), 29), (29, True)), Case(((9,),), (9, False)), Case(((3, 1), 31), (14, True)), Case(((6, 1, 1), 18), (18, True)), Case(((1, 1, 7, 1, 2),), (12, False)), Case(((3,), 31), (3, False)), Case(((1, 8), 29), (19, True)), Case(((9, 1, 7, 1, 7),), (25, False)), Case(((1, 1, 10, 3, 1), 31), (26, True)), Case(((9, 9), 28), (18, False)), Case(((1, 9, 6, 9),), (25, False)), Case(((6, 6, 1, 1), 31), (24, True)), Case(((2, 9, 1, 4, 1, 1), 38), (38, True)), Case(((10, 5),), (15, False)), Case(((5, 5, 1), 31), (21, True)), Case(((1, 1, 10, 6, 7), 35), (35, True)), Case(((1, 1, 1, 6, 4),), (13, False)), Case(((8, 3), 31), (11, False)), Case(((10, 1, 4, 7), 42), (32, True)), Case(((10, 9, 1, 1),), (21, False)), Case(((8, 1, 2, 1, 1, 9), 31), (22, False)), Case(((6, 4, 9), 29), (19, False)), Case(((5, 1),), (16, True)), Case(((2, 6, 1, 1, 6), 31), (26, True)), Case(((3, 8, 1, 1, 9, 1), 43), (43, True)), Case(((1, 1, 1),), (13, True)), Case(((1, 5, 10),), (16, False)), Case(((1, 1, 1, 10, 5),), (18, False)), Case(((1, 10),), (21, True)), Case(((1, 1, 2), 31), (24, True))])
