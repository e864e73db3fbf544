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

@test_case(points=None, hidden=True)
def test_greed_on_other_arms(epsilon_greedy):
    """Untried arms and the best mean, with epsilon 0"""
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
    verify(epsilon_greedy, [Case(([-0.63, -0.33], [9, 2], Random(4058973027), 0), {0: 0.0, 1: 1.0}), Case(([1.04, 1.66, 0], [9, 2, 0], Random(3748356135), 0), None), Case(([-1.94, -0.42, 1.04], [22, 23, 9], Random(2506004522), 0), {0: 0.0, 1: 0.0, 2: 1.0}), Case(([1.61, 1.9, 1.5, 0], [22, 23, 9, 0], Random(975002337), 0), None), Case(([-1.9, -0.15, -0.11, -0.82], [25, 13, 26, 20], Random(658650927), 0), {0: 0.0, 1: 0.0, 2: 1.0, 3: 0.0}), Case(([1.31, 1.12, 1.93, 1.52, 0], [25, 13, 26, 20, 0], Random(221845272), 0), None), Case(([1.45, 0.26], [23, 12], Random(1496495536), 0), {0: 1.0, 1: 0.0}), Case(([1.2, 1.09, 0], [23, 12, 0], Random(2883658009), 0), None), Case(([-0.32, -0.43, -1.84], [1, 10, 18], Random(615666763), 0), {0: 1.0, 1: 0.0, 2: 0.0}), Case(([1.15, 1.07, 1.1, 0], [1, 10, 18, 0], Random(3668445793), 0), None), Case(([0.05, -1.52, 1.31, 0.54], [27, 5, 12, 21], Random(1184476514), 0), {0: 0.0, 1: 0.0, 2: 1.0, 3: 0.0}), Case(([1.87, 1.2, 1.31, 1.82, 0], [27, 5, 12, 21, 0], Random(2542353955), 0), None), Case(([-0.17, -0.1], [26, 12], Random(382711155), 0), {0: 0.0, 1: 1.0}), Case(([1.31, 1.8, 0], [26, 12, 0], Random(2118308105), 0), None), Case(([0.89, 1.02, 0.32], [23, 12, 21], Random(2965737192), 0), {0: 0.0, 1: 1.0, 2: 0.0}), Case(([1.68, 1.04, 1.61, 0], [23, 12, 21, 0], Random(1933145435), 0), None), Case(([-0.32, -0.2, -0.97, -0.5], [13, 20, 25, 18], Random(3272607804), 0), {0: 0.0, 1: 1.0, 2: 0.0, 3: 0.0}), Case(([1.21, 1.11, 1.7, 1.38, 0], [13, 20, 25, 18, 0], Random(1093690325), 0), None), Case(([0.47, 0.15], [28, 10], Random(1291264049), 0), {0: 1.0, 1: 0.0}), Case(([1.34, 1.15, 0], [28, 10, 0], Random(2567875448), 0), None), Case(([-1.57, -0.01, -0.43], [6, 26, 2], Random(3257562253), 0), {0: 0.0, 1: 1.0, 2: 0.0}), Case(([1.35, 1.82, 1.46, 0], [6, 26, 2, 0], Random(3040136230), 0), None), Case(([0.19, -1.97, -1.44, -0.14], [22, 29, 8, 15], Random(3863168986), 0), {0: 1.0, 1: 0.0, 2: 0.0, 3: 0.0}), Case(([1.78, 1.41, 1.77, 1.03, 0], [22, 29, 8, 15, 0], Random(3017354125), 0), None), Case(([0, 1.15], [3, 3], Random(856660332), 0.0), {0: 0.0, 1: 1.0})], chooses_as_often)

@test_case(points=None, hidden=True)
def test_other_epsilons(epsilon_greedy):
    """How often each arm is chosen, for other values of epsilon"""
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
    verify(epsilon_greedy, [Case(([-0.61, -1.49], [18, 22], Random(3505420891), 0.6), {0: 0.7, 1: 0.3}), Case(([1.15, 1.04, 0], [18, 22, 0], Random(3417181852), 0.6), None), Case(([-0.6, 0.09, -1.44], [5, 25, 10], Random(4031558314), 0.2), {0: 0.066666666666667, 1: 0.86666666666667, 2: 0.066666666666667}), Case(([1.04, 1.93, 1.74, 0], [5, 25, 10, 0], Random(4156496757), 0.2), None), Case(([-1.19, -1.56, -0.41, -1.76], [15, 6, 22, 17], Random(919354556), 1), {0: 0.25, 1: 0.25, 2: 0.25, 3: 0.25}), Case(([1.47, 1.33, 1.71, 1.65, 0], [15, 6, 22, 17, 0], Random(590336527), 1), None), Case(([1.22, 1.63], [8, 3], Random(4133394910), 0.8), {0: 0.4, 1: 0.6}), Case(([1.22, 1.24, 0], [8, 3, 0], Random(925977332), 0.8), None), Case(([0, 1.9], [3, 3], Random(1211964367), 0.3), {0: 0.15, 1: 0.85})], chooses_as_often)
