from otter.test_files import test_case

OK_FORMAT = False

name = "negamax"
points = 4

@test_case(points=0, hidden=False)
def test_value(negamax):
    """Returns the value for the player who moves"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.checks.search import Solved
    from gamelib.tictactoe import TicTacToe
    from gamelib.trees import Tree
    from gamelib.checks.search import right_value
    from gamelib.checks import verify
    verify(negamax, [Case((Tree(7), 'a'), Solved(7, (None,), ())), Case((Tree([3, 8]), 'A'), Solved(8, (1,), ())), Case((Tree([8, 3]), 'A'), Solved(8, (0,), ())), Case((Tree(Min([2, 6, 4])), 'A'), Solved(-2, (0,), ())), Case((Tree([-5, -2, -9]), 'A'), Solved(-2, (1,), ())), Case((Tree([[4, 6], [2, 9]]), 'A'), Solved(4, (0,), ())), Case((Tree([[1, 9, 7], [8, 3, 5], [6, 2]]), 'A'), Solved(3, (1,), ())), Case((Tree(Min([[5, -1], [-4, -3]])), 'A'), Solved(3, (1,), ())), Case((Tree([Max([1, 7]), 5]), 'A'), Solved(7, (0,), ())), Case((Tree(Min([4, Min([6, 2])])), 'A'), Solved(-2, (1,), ())), Case((Tree([[0, 3], -2, [[-7, 1], -6]]), 'A'), Solved(0, (0,), ())), Case((Tree([[1, 4, 2], 0]), 'A'), Solved(1, (0,), ())), Case((Tree([-3e+30, -2e+30]), 'A'), Solved(-2e+30, (1,), ())), Case((Tree(Min([2e+30, 3e+30])), 'A'), Solved(-2e+30, (0,), ())), Case((TicTacToe(), 'XOXOXO...'), Solved(1, (6, 7, 8), ())), Case((TicTacToe(), 'XX.OO.X..'), Solved(1, (5,), ())), Case((TicTacToe(), 'XO.XO....'), Solved(1, (6,), ())), Case((TicTacToe(), 'XXXOO....'), Solved(-1, (None,), ())), Case((TicTacToe(), 'X.O.O.X..'), Solved(1, (3, 7, 8), ()))], right_value)

@test_case(points=0, hidden=False)
def test_move(negamax):
    """Returns a best move"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.checks.search import Solved
    from gamelib.tictactoe import TicTacToe
    from gamelib.trees import Tree
    from gamelib.checks.search import right_move
    from gamelib.checks import verify
    verify(negamax, [Case((Tree(7), 'a'), Solved(7, (None,), ())), Case((Tree([3, 8]), 'A'), Solved(8, (1,), ())), Case((Tree([8, 3]), 'A'), Solved(8, (0,), ())), Case((Tree(Min([2, 6, 4])), 'A'), Solved(-2, (0,), ())), Case((Tree([-5, -2, -9]), 'A'), Solved(-2, (1,), ())), Case((Tree([[4, 6], [2, 9]]), 'A'), Solved(4, (0,), ())), Case((Tree([[1, 9, 7], [8, 3, 5], [6, 2]]), 'A'), Solved(3, (1,), ())), Case((Tree(Min([[5, -1], [-4, -3]])), 'A'), Solved(3, (1,), ())), Case((Tree([Max([1, 7]), 5]), 'A'), Solved(7, (0,), ())), Case((Tree(Min([4, Min([6, 2])])), 'A'), Solved(-2, (1,), ())), Case((Tree([[0, 3], -2, [[-7, 1], -6]]), 'A'), Solved(0, (0,), ())), Case((Tree([[1, 4, 2], 0]), 'A'), Solved(1, (0,), ())), Case((Tree([-3e+30, -2e+30]), 'A'), Solved(-2e+30, (1,), ())), Case((Tree(Min([2e+30, 3e+30])), 'A'), Solved(-2e+30, (0,), ())), Case((TicTacToe(), 'XOXOXO...'), Solved(1, (6, 7, 8), ())), Case((TicTacToe(), 'XX.OO.X..'), Solved(1, (5,), ())), Case((TicTacToe(), 'XO.XO....'), Solved(1, (6,), ())), Case((TicTacToe(), 'XXXOO....'), Solved(-1, (None,), ())), Case((TicTacToe(), 'X.O.O.X..'), Solved(1, (3, 7, 8), ()))], right_move)
