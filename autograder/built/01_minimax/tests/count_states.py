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

@test_case(points=None, hidden=True)
def test_other_games(count_states):
    """Counts each state once in other games, without walking every path"""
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
    games = [Case((Tree(Max([Min([Max([Min([4, -4, -9]), Min([-6])]), Max([Min([9])])]), Min([Max([Min([17, 16]), Min([15, 6, 0]), Min([-16, -8])]), Max([Min([15, 2, 2]), Min([-7, 5, 10])]), Max([Min([-20, 2]), Min([8])])]), Min([Max([Min([-11, -5, 14])])])])), 'A'), 45), Case((Tree(Max([Min([Max([Max([1, -1, 1]), Max([-1]), Min([1, 0])])]), Min([Min([Min([-1, 0]), Max([-1, 0])]), Max([Min([-1, 1]), Max([-1, -1, 0])]), Max([Max([1, 0]), Min([-1, 1, 0]), Min([0, 1])])]), Min([Max([Max([0, 0]), Max([1, -1])]), 1])])), 'A'), 48), Case((Tree(Max([Min([Max([-1, 0]), Max([0, -1, 1])]), Min([Max([0, -1]), Max([1, 1, 0]), Max([0, -1])]), Min([Max([0, 0]), Max([-1, 0, -1]), Max([0, -1])])])), 'e'), 1), Case((Tree(Max([Max([Min([Min([4e+30, 5e+30, 4e+30]), Min([1e+30]), 5e+30])]), Min([Min([Max([8e+30, 2e+30, 8e+30]), 4e+30, Max([8e+30, 5e+30])]), Max([Min([3e+30]), Max([1e+30, 4e+30, 7e+30]), Min([6e+30, 4e+30, 7e+30])])])])), 'a'), 1), Case((Tree(Max([Min([Max([59, 3, 28]), Max([65, 51])]), Min([10, Max([53, 6]), Max([58])]), Min([Max([85, 38]), Max([79, 25])]), Min([Max([14, 66, 36]), Max([18, 60, 7])])])), 'i'), 1), Case((Tree(Min([Max([Min([Max([69, 15, 64]), Max([35])]), Min([Max([4, 21]), Max([77, 39, 75])])]), 10, Max([Min([Max([42, 14]), Max([31, 67]), 49]), Min([Max([58, 7]), Max([11, 18]), Max([41])])])])), 'e'), 1), Case((Tree(Max([-0.86328125, Max([Min([Min([-0.3828125, 0.94921875, -0.51953125]), Min([0.16015625]), Max([0.8486328125])]), -0.5546875]), Min([Max([-0.0380859375, Min([-0.96875, 0.5927734375, 0.3291015625]), Min([0.005859375, -0.2451171875, 0.4541015625])]), Min([Max([0.3046875, 0.291015625]), Max([-0.8701171875, 0.4013671875, 0.57421875])]), Min([Max([0.724609375, -0.2294921875, -0.93359375])])])])), 'I'), 2), Case((Tree(Max([Max([Min([Min([-0.0556640625]), Max([-0.30859375, 0.6337890625])]), Min([Min([0.4326171875, -0.0947265625])]), Max([0.939453125, Max([-0.2060546875, -0.279296875]), -0.80859375])]), Max([Max([Max([-0.3896484375, 0.78515625]), Min([-0.9580078125, 0.65234375, 0.7373046875]), Min([-0.6552734375])]), Min([Min([0.09765625, 0.8193359375]), Max([0.7919921875, 0.521484375, -0.1943359375]), Max([0.181640625, 0.75, 0.921875])]), -0.537109375])])), 'x'), 1), Case((Tree(Max([Min([Max([Min([4, -4, -9]), Min([-6])]), Max([Min([9])])]), Min([Max([Min([17, 16]), Min([15, 6, 0]), Min([-16, -8])]), Max([Min([15, 2, 2]), Min([-7, 5, 10])]), Max([Min([-20, 2]), Min([8])])]), Min([Max([Min([-11, -5, 14])])])])), 'K'), 4), Case((Tree(Max([Min([Max([Max([1, -1, 1]), Max([-1]), Min([1, 0])])]), Min([Min([Min([-1, 0]), Max([-1, 0])]), Max([Min([-1, 1]), Max([-1, -1, 0])]), Max([Max([1, 0]), Min([-1, 1, 0]), Min([0, 1])])]), Min([Max([Max([0, 0]), Max([1, -1])]), 1])])), 'T'), 3), Case((TicTacToe(), '.OX.XOOXX'), 5), Case((TicTacToe(), 'XO.OX.XXO'), 5), Case((TicTacToe(), 'XOOOXX...'), 11), Case((TicTacToe(), 'XO..XX.OO'), 10), Case((TicTacToe(), 'O.XX.XOO.'), 7), Case((TicTacToe(), 'O.XOO.X.X'), 7), Case((TicTacToe(), '.O.X.XO.X'), 25), Case((TicTacToe(), '.OOX...X.'), 75), Case((TicTacToe(), '..X.X..OO'), 62), Case((TicTacToe(), 'X...OO..X'), 75), Case((TicTacToe(), 'X........'), 1870), Case((TicTacToe(), 'X........'), 1870)]
    verify(count_states, games, counts_each_once)
