from otter.test_files import test_case

OK_FORMAT = False

name = "ucb1"
points = 3

@test_case(points=0, hidden=False)
def test_the_formula(ucb1):
    """Adds the bonus to the mean"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(ucb1, [Case((0.5, 2, 10), 2.0174271293851), Case((0.25, 9, 20), 1.0659156102269), Case((-1, 4, 9, 3), 1.2234557110513), Case((1, 3, 7, 0), 1.0)])

@test_case(points=0, hidden=False)
def test_untried_arms(ucb1):
    """Is infinite for an untried arm"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(ucb1, [Case((0, 0, 5), float('inf')), Case((0, 0, 0), float('inf'))])

@test_case(points=2, hidden=True)
def test_other_arms(ucb1):
    """The formula, for other means, counts and values of c"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    verify(ucb1, [Case((0.47, 43, 183), 0.96224148700359), Case((-0.18, 47, 526, 0), -0.18), Case((0.12, 34, 341, 1.2), 0.61698830520293), Case((-0.81, 6, 140), 0.47343840556131), Case((-0.08, 3, 182, 0), -0.08), Case((-1.0, 29, 510, 3.3), 0.53007474240553), Case((-0.9, 43, 435), -0.36842288047347), Case((0.06, 29, 242, 0), 0.06), Case((0.42, 3, 408, 0.8), 1.5524326310527), Case((0.98, 29, 55), 1.5057069581793), Case((0.35, 40, 355, 0), 0.35), Case((1.01, 23, 329, 3.7), 2.8673945122832), Case((-0.01, 40, 514), 0.54866909998026), Case((-0.57, 37, 414, 0), -0.57), Case((1.06, 17, 373, 4.4), 3.6568505608809), Case((1.15, 9, 96), 2.1571244203692), Case((-1.07, 24, 63, 0), -1.07), Case((-0.94, 43, 348, 1.0), -0.57108573883925), Case((-1.08, 27, 453), -0.40692567547701), Case((0.8, 31, 176, 0), 0.8)])

@test_case(points=None, hidden=True)
def test_tried_and_untried(ucb1):
    """Infinite for an untried arm, and for no other"""
    from gamelib.checks._verify import Case
    from gamelib.checks import verify
    arms = [Case((0, 0, 42), float('inf')), Case((0, 0, 0), float('inf')), Case((0, 0, 3, 0), float('inf'))]
    verify(ucb1, arms + [Case((3, 1, 1), 3.0), Case((0, 1, 1), 0.0)])
