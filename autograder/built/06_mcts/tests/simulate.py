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

@test_case(points=None, hidden=True)
def test_other_games(simulate):
    """Other trees, and tic-tac-toe"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Max
    from gamelib.trees import Min
    from random import Random
    from gamelib.tictactoe import TicTacToe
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
    starts = [Case((Tree(Max([Min([Max([1, -2, -14]), Max([-5, 9])]), Min([Max([13, 14, -4]), Max([-16])]), Min([Max([-5, 6]), Max([18])]), Min([10, Max([11, -10])])])), 'A', Random(676637992)), {1: 0.041666666666667, -2: 0.041666666666667, -14: 0.041666666666667, -5: 0.125, 9: 0.0625, 13: 0.041666666666667, 14: 0.041666666666667, -4: 0.041666666666667, -16: 0.125, 6: 0.0625, 18: 0.125, 10: 0.125, 11: 0.0625, -10: 0.0625}), Case((Tree([5, [46, [1, 2]]]), 'B', Random(2576565557)), {46: 0.5, 1: 0.25, 2: 0.25})]
    board = [Case((TicTacToe(), '.OO...XX.', Random(1086542620)), {1: 0.58333333333333, 0: 0.1, -1: 0.31666666666667})]
    verify(simulate, starts + board, ends_as_often)
