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

@test_case(points=None, hidden=True)
def test_other_values(bonus):
    """Other counts and powers"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    values = [Case((26, 279), 0.65815662046597), Case((29, 986), 0.68951038873935), Case((23, 241), 0.69060760478132), Case((31, 588), 0.64140606371791), Case((10, 900), 1.1663957101537), Case((42, 641), 0.55476419087069), Case((1, 193), 3.2442842627935), Case((33, 765), 0.6343632375868)]
    verify(bonus, values + [Case((3, 46, 2), 1.1296963303604), Case((3, 12, 7), 1.7026619623654), Case((3, 34, 900), 22.999001689039)])
