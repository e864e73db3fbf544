from otter.test_files import test_case

OK_FORMAT = False

name = "count_states"
points = 2

@test_case(points=0, hidden=False)
def test_small_games(count_states):
    """Counts each state once"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.tictactoe import TicTacToe
    from gamelib.trees import Tree
    from gamelib.checks import expect
    from gamelib.checks import verify
    from gamelib.checks import watched

    def counts_each_once(count_states, case):
        game, state = case.args
        expect(count_states(watched(game, budget=100 + 25 * case.expected), state), case.expected)
    games = [Case((Tree(7), 'a'), 1), Case((Tree([3, 8]), 'A'), 3), Case((Tree([8, 3]), 'A'), 3), Case((Tree(Min([2, 6, 4])), 'A'), 4), Case((Tree([-5, -2, -9]), 'A'), 4), Case((Tree([[4, 6], [2, 9]]), 'A'), 7), Case((Tree([[1, 9, 7], [8, 3, 5], [6, 2]]), 'A'), 12), Case((Tree(Min([[5, -1], [-4, -3]])), 'A'), 7), Case((Tree([Max([1, 7]), 5]), 'A'), 5), Case((Tree(Min([4, Min([6, 2])])), 'A'), 5), Case((Tree([[0, 3], -2, [[-7, 1], -6]]), 'A'), 10), Case((Tree([[1, 4, 2], 0]), 'A'), 6), Case((Tree([-3e+30, -2e+30]), 'A'), 3), Case((Tree(Min([2e+30, 3e+30])), 'A'), 3), Case((TicTacToe(), 'XOXOXO...'), 8), Case((TicTacToe(), 'XX.OO.X..'), 26), Case((TicTacToe(), 'XO.XO....'), 69), Case((TicTacToe(), 'XXXOO....'), 1), Case((TicTacToe(), 'X.O.O.X..'), 73), Case((TicTacToe(), 'X...O....'), 634)]
    verify(count_states, games, counts_each_once)
