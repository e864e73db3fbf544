from otter.test_files import test_case

OK_FORMAT = False

name = "principal_variation"
points = 2

@test_case(points=0, hidden=False)
def test_small_games(principal_variation):
    """Follows the given search to the end of the game"""
    from gamelib.checks._verify import Case
    from gamelib.checks.search import Lookup
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.tictactoe import TicTacToe
    from gamelib.trees import Tree
    from gamelib.checks import verify
    verify(principal_variation, [Case((Tree(7), 'a', Lookup({'a': (7, None)})), []), Case((Tree([3, 8]), 'A', Lookup({'A': (8, 1), 'b': (8, None)})), [1]), Case((Tree([8, 3]), 'A', Lookup({'A': (8, 0), 'a': (8, None)})), [0]), Case((Tree(Min([2, 6, 4])), 'A', Lookup({'A': (2, 0), 'a': (2, None)})), [0]), Case((Tree([-5, -2, -9]), 'A', Lookup({'A': (-2, 1), 'b': (-2, None)})), [1]), Case((Tree([[4, 6], [2, 9]]), 'A', Lookup({'A': (4, 0), 'B': (4, 0), 'a': (4, None)})), [0, 0]), Case((Tree([[1, 9, 7], [8, 3, 5], [6, 2]]), 'A', Lookup({'A': (3, 1), 'C': (3, 1), 'e': (3, None)})), [1, 1]), Case((Tree(Min([[5, -1], [-4, -3]])), 'A', Lookup({'A': (-3, 1), 'C': (-3, 1), 'd': (-3, None)})), [1, 1]), Case((Tree([Max([1, 7]), 5]), 'A', Lookup({'A': (7, 0), 'B': (7, 1), 'b': (7, None)})), [0, 1]), Case((Tree(Min([4, Min([6, 2])])), 'A', Lookup({'A': (2, 1), 'B': (2, 1), 'c': (2, None)})), [1, 1]), Case((Tree([[0, 3], -2, [[-7, 1], -6]]), 'A', Lookup({'A': (0, 0), 'B': (0, 0), 'a': (0, None)})), [0, 0]), Case((Tree([[1, 4, 2], 0]), 'A', Lookup({'A': (1, 0), 'B': (1, 0), 'a': (1, None)})), [0, 0]), Case((Tree([-3e+30, -2e+30]), 'A', Lookup({'A': (-2e+30, 1), 'b': (-2e+30, None)})), [1]), Case((Tree(Min([2e+30, 3e+30])), 'A', Lookup({'A': (2e+30, 0), 'a': (2e+30, None)})), [0]), Case((TicTacToe(), 'XOXOXO...', Lookup({'XOXOXO...': (1, 6), 'XOXOXOX..': (1, None)})), [6]), Case((TicTacToe(), 'XX.OO.X..', Lookup({'XX.OO.X..': (-1, 5), 'XX.OOOX..': (-1, None)})), [5]), Case((TicTacToe(), 'XO.XO....', Lookup({'XO.XO....': (1, 6), 'XO.XO.X..': (1, None)})), [6]), Case((TicTacToe(), 'XXXOO....', Lookup({'XXXOO....': (1, None)})), []), Case((TicTacToe(), 'X.O.O.X..', Lookup({'X.O.O.X..': (1, 3), 'X.OXO.X..': (1, None)})), [3]), Case((Tree(Min([2e+30, 3e+30])), 'A', Lookup({'A': (2e+30, 1), 'b': (3e+30, None)})), [1]), Case((TicTacToe(), 'XOXOXO...', Lookup({'XOXOXO...': (1, 8), 'XOXOXO..X': (1, None)})), [8]), Case((TicTacToe(), 'XX.OO.X..', Lookup({'XX.OO.X..': (-1, 8), 'XX.OO.X.O': (1, 7), 'XX.OO.XXO': (-1, 5), 'XX.OOOXXO': (-1, None)})), [8, 7, 5]), Case((TicTacToe(), 'XO.XO....', Lookup({'XO.XO....': (1, 8), 'XO.XO...X': (-1, 7), 'XO.XO..OX': (-1, None)})), [8, 7]), Case((TicTacToe(), 'XXXOO....', Lookup({'XXXOO....': (1, None)})), []), Case((TicTacToe(), 'X.O.O.X..', Lookup({'X.O.O.X..': (1, 8), 'X.O.O.X.X': (1, 7), 'X.O.O.XOX': (1, 5), 'X.O.OXXOX': (-1, 3), 'X.OOOXXOX': (0, 1), 'XXOOOXXOX': (0, None)})), [8, 7, 5, 3, 1])])
