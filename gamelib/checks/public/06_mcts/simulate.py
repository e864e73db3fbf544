from otter.test_files import test_case

OK_FORMAT = False

name = "simulate"
points = 2

@test_case(points=0, hidden=False)
def test_small_games(simulate):
    """Reaches each ending as often as random play does"""
    from gamelib.checks._verify import Case
    from random import Random
    from gamelib.trees import Tree
    from gamelib.checks.chance import draws
    from gamelib.checks.chance import expect_odds
    from gamelib.checks import verify
    from gamelib.checks import watched

    def ends_as_often(simulate, case):
        game, state, generator = case.args
        recorder = watched(game)
        payoffs = draws(lambda rng: simulate(recorder, state, rng), generator, 1000)
        expect_odds(payoffs, case.expected, 'a payoff')
    small = [Case((Tree(7), 'a', Random(961998115)), {7: 1}), Case((Tree([1, 2]), 'A', Random(1060639239)), {1: 0.5, 2: 0.5}), Case((Tree([1, [2, [3, 4]]]), 'B', Random(1820444936)), {2: 0.5, 3: 0.25, 4: 0.25})]
    starts = small + [Case((Tree([1, [2, 3, 4]]), 'A', Random(3512497776)), {1: 0.5, 2: 0.16666666666667, 3: 0.16666666666667, 4: 0.16666666666667})]
    verify(simulate, starts, ends_as_often)
