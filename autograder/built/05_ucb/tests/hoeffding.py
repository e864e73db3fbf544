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

@test_case(points=None, hidden=True)
def test_other_values(hoeffding):
    """Other values"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    values = [Case((1, 0.03), 0.99820161902844), Case((3, 0.13), 0.90357153197771), Case((5, 0.14), 0.82201223467819), Case((7, 0.18), 0.63533681715262), Case((9, 0.13), 0.73771330903353), Case((11, 0.12), 0.72847643584431), Case((13, 0.11), 0.73008084820966), Case((15, 0.35), 0.025349405522725), Case((17, 0.34), 0.019635816655328), Case((19, 0.32), 0.020420826337455), Case((21, 0.39), 0.0016812797829588), Case((23, 0.12), 0.51561237863065), Case((25, 0.14), 0.3753110988514), Case((27, 0.04), 0.91722726692541), Case((29, 0.02), 0.97706705082047), Case((31, 0.11), 0.47227208887717), Case((33, 0.31), 0.0017597210091953), Case((35, 0.27), 0.0060784837337638), Case((37, 0.09), 0.54914102188154), Case((39, 0.26), 0.0051292286075738)]
    verify(hoeffding, values)
