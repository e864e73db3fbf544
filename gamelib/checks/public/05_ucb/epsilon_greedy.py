from otter.test_files import test_case

OK_FORMAT = False

name = "epsilon_greedy"
points = 4

@test_case(points=0, hidden=False)
def test_greed(epsilon_greedy):
    """Tries each arm, and with epsilon 0 takes the best mean"""
    from gamelib.checks._verify import Case
    from random import Random
    from gamelib.checks import Wrong
    from gamelib.checks.chance import draws
    from gamelib.checks.chance import expect_odds
    from gamelib.checks import show
    from gamelib.checks import verify

    def chooses_as_often(epsilon_greedy, case):
        means, pulls, generator, epsilon = case.args
        count = 3000 if case.expected and epsilon else 100
        arms = draws(lambda rng: epsilon_greedy(means, pulls, rng, epsilon), generator, count)
        if case.expected:
            expect_odds(arms, case.expected, 'an arm')
            return
        untried = [arm for arm, count in enumerate(pulls) if count == 0]
        for arm in arms:
            if type(arm) is not int or arm not in untried:
                wanted = 'arm ' + ' or '.join(map(str, untried))
                raise Wrong('should try every arm once first.', wanted, show(arm), evidence='tried')
    arms = [Case(([0.25, 0.75], [9, 2], Random(23610626), 0), {0: 0.0, 1: 1.0}), Case(([-3, -1, -2], [1, 1, 1], Random(1169108828), 0), {0: 0.0, 1: 1.0, 2: 0.0}), Case(([0.5, 0, 0], [2, 0, 1], Random(3122544129), 0), None), Case(([0.5, 0], [2, 0], Random(3456823528), 0.5), None)]
    verify(epsilon_greedy, arms, chooses_as_often)

@test_case(points=0, hidden=False)
def test_exploration(epsilon_greedy):
    """Explores as often as epsilon says"""
    from gamelib.checks._verify import Case
    from random import Random
    from gamelib.checks import Wrong
    from gamelib.checks.chance import draws
    from gamelib.checks.chance import expect_odds
    from gamelib.checks import show
    from gamelib.checks import verify

    def chooses_as_often(epsilon_greedy, case):
        means, pulls, generator, epsilon = case.args
        count = 3000 if case.expected and epsilon else 100
        arms = draws(lambda rng: epsilon_greedy(means, pulls, rng, epsilon), generator, count)
        if case.expected:
            expect_odds(arms, case.expected, 'an arm')
            return
        untried = [arm for arm, count in enumerate(pulls) if count == 0]
        for arm in arms:
            if type(arm) is not int or arm not in untried:
                wanted = 'arm ' + ' or '.join(map(str, untried))
                raise Wrong('should try every arm once first.', wanted, show(arm), evidence='tried')
    arms = [Case(([0.75, 0.25], [4, 4], Random(905672159), 1), {0: 0.5, 1: 0.5}), Case(([0.75, 0.25], [4, 4], Random(2196361980), 0.25), {0: 0.875, 1: 0.125})]
    verify(epsilon_greedy, arms, chooses_as_often)
