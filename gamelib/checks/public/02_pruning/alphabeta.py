from otter.test_files import test_case

OK_FORMAT = False

name = "alphabeta"
points = 8

@test_case(points=0, hidden=False)
def test_value(alphabeta):
    """Returns the minimax value"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.checks.search import Solved
    from gamelib.trees import Tree
    from gamelib.checks.search import right_value
    from gamelib.checks import verify
    verify(alphabeta, [Case((Tree(7), 'a'), Solved(7, (None,), ('a',))), Case((Tree([3, 8]), 'A'), Solved(8, (1,), ('a', 'b'))), Case((Tree(Min([2, 6, 4])), 'A'), Solved(2, (0,), ('a', 'b', 'c'))), Case((Tree([-5, -2, -9]), 'A'), Solved(-2, (1,), ('a', 'b', 'c'))), Case((Tree([[4, 6], [2, 9]]), 'A'), Solved(4, (0,), ('a', 'b', 'c'))), Case((Tree(Min([[6, 4], [8, 1]])), 'A'), Solved(6, (0,), ('a', 'b', 'c'))), Case((Tree([[4, 6], [4, 1]]), 'A'), Solved(4, (0,), ('a', 'b', 'c', 'd'))), Case((Tree(Min([[6, 4], [6, 9]])), 'A'), Solved(6, (0,), ('a', 'b', 'c', 'd'))), Case((Tree([[1, 9], [5, 7]]), 'A'), Solved(5, (1,), ('a', 'b', 'c', 'd'))), Case((Tree([Max([1, 7]), 5]), 'A'), Solved(7, (0,), ('a', 'b', 'c'))), Case((Tree(Min([4, Min([6, 2])])), 'A'), Solved(2, (1,), ('a', 'b', 'c'))), Case((Tree([[3, [5, 8]], [6, 7]]), 'A'), Solved(6, (1,), ('a', 'b', 'd', 'e'))), Case((Tree([5, [[[2, 8], 4]]]), 'A'), Solved(5, (0,), ('a', 'b', 'd'))), Case((Tree([5, [[1, [3, 8]]]]), 'A'), Solved(5, (0,), ('a', 'b', 'c'))), Case((Tree(Min([3, [[[6, 1], 4]]])), 'A'), Solved(3, (0,), ('a', 'b', 'd'))), Case((Tree([[[2, 6], [9, 1]], [[7, 8], [3, 10]]]), 'A'), Solved(8, (1,), ('a', 'b', 'c', 'e', 'f', 'g', 'h'))), Case((Tree([[8, 3, 5], [7, 4, 6], [9, 1, 2]]), 'A'), Solved(4, (1,), ('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'))), Case((Tree([-3e+30, -2e+30]), 'A'), Solved(-2e+30, (1,), ('a', 'b')))], right_value)

@test_case(points=0, hidden=False)
def test_move(alphabeta):
    """Returns a truly best move"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.checks.search import Solved
    from gamelib.trees import Tree
    from gamelib.checks.search import right_move
    from gamelib.checks import verify
    verify(alphabeta, [Case((Tree(7), 'a'), Solved(7, (None,), ('a',))), Case((Tree([3, 8]), 'A'), Solved(8, (1,), ('a', 'b'))), Case((Tree(Min([2, 6, 4])), 'A'), Solved(2, (0,), ('a', 'b', 'c'))), Case((Tree([-5, -2, -9]), 'A'), Solved(-2, (1,), ('a', 'b', 'c'))), Case((Tree([[4, 6], [2, 9]]), 'A'), Solved(4, (0,), ('a', 'b', 'c'))), Case((Tree(Min([[6, 4], [8, 1]])), 'A'), Solved(6, (0,), ('a', 'b', 'c'))), Case((Tree([[4, 6], [4, 1]]), 'A'), Solved(4, (0,), ('a', 'b', 'c', 'd'))), Case((Tree(Min([[6, 4], [6, 9]])), 'A'), Solved(6, (0,), ('a', 'b', 'c', 'd'))), Case((Tree([[1, 9], [5, 7]]), 'A'), Solved(5, (1,), ('a', 'b', 'c', 'd'))), Case((Tree([Max([1, 7]), 5]), 'A'), Solved(7, (0,), ('a', 'b', 'c'))), Case((Tree(Min([4, Min([6, 2])])), 'A'), Solved(2, (1,), ('a', 'b', 'c'))), Case((Tree([[3, [5, 8]], [6, 7]]), 'A'), Solved(6, (1,), ('a', 'b', 'd', 'e'))), Case((Tree([5, [[[2, 8], 4]]]), 'A'), Solved(5, (0,), ('a', 'b', 'd'))), Case((Tree([5, [[1, [3, 8]]]]), 'A'), Solved(5, (0,), ('a', 'b', 'c'))), Case((Tree(Min([3, [[[6, 1], 4]]])), 'A'), Solved(3, (0,), ('a', 'b', 'd'))), Case((Tree([[[2, 6], [9, 1]], [[7, 8], [3, 10]]]), 'A'), Solved(8, (1,), ('a', 'b', 'c', 'e', 'f', 'g', 'h'))), Case((Tree([[8, 3, 5], [7, 4, 6], [9, 1, 2]]), 'A'), Solved(4, (1,), ('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'))), Case((Tree([-3e+30, -2e+30]), 'A'), Solved(-2e+30, (1,), ('a', 'b')))], right_move)

@test_case(points=0, hidden=False)
def test_pruning(alphabeta):
    """Skips every leaf that cannot matter"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.checks.search import Solved
    from gamelib.trees import Tree
    from gamelib.checks.search import prunes
    from gamelib.checks import verify
    verify(alphabeta, [Case((Tree(7), 'a'), Solved(7, (None,), ('a',))), Case((Tree([3, 8]), 'A'), Solved(8, (1,), ('a', 'b'))), Case((Tree(Min([2, 6, 4])), 'A'), Solved(2, (0,), ('a', 'b', 'c'))), Case((Tree([-5, -2, -9]), 'A'), Solved(-2, (1,), ('a', 'b', 'c'))), Case((Tree([[4, 6], [2, 9]]), 'A'), Solved(4, (0,), ('a', 'b', 'c'))), Case((Tree(Min([[6, 4], [8, 1]])), 'A'), Solved(6, (0,), ('a', 'b', 'c'))), Case((Tree([[4, 6], [4, 1]]), 'A'), Solved(4, (0,), ('a', 'b', 'c', 'd'))), Case((Tree(Min([[6, 4], [6, 9]])), 'A'), Solved(6, (0,), ('a', 'b', 'c', 'd'))), Case((Tree([[1, 9], [5, 7]]), 'A'), Solved(5, (1,), ('a', 'b', 'c', 'd'))), Case((Tree([Max([1, 7]), 5]), 'A'), Solved(7, (0,), ('a', 'b', 'c'))), Case((Tree(Min([4, Min([6, 2])])), 'A'), Solved(2, (1,), ('a', 'b', 'c'))), Case((Tree([[3, [5, 8]], [6, 7]]), 'A'), Solved(6, (1,), ('a', 'b', 'd', 'e'))), Case((Tree([5, [[[2, 8], 4]]]), 'A'), Solved(5, (0,), ('a', 'b', 'd'))), Case((Tree([5, [[1, [3, 8]]]]), 'A'), Solved(5, (0,), ('a', 'b', 'c'))), Case((Tree(Min([3, [[[6, 1], 4]]])), 'A'), Solved(3, (0,), ('a', 'b', 'd'))), Case((Tree([[[2, 6], [9, 1]], [[7, 8], [3, 10]]]), 'A'), Solved(8, (1,), ('a', 'b', 'c', 'e', 'f', 'g', 'h'))), Case((Tree([[8, 3, 5], [7, 4, 6], [9, 1, 2]]), 'A'), Solved(4, (1,), ('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'))), Case((Tree([-3e+30, -2e+30]), 'A'), Solved(-2e+30, (1,), ('a', 'b')))], prunes)

@test_case(points=0, hidden=False)
def test_window(alphabeta):
    """Uses the window that it is given"""
    from gamelib.checks._verify import Case
    from gamelib.drawing import Marks
    from gamelib.trees import Min
    from gamelib.checks.search import Solved
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.drawing import draw_tree
    from gamelib.checks.search import read_pair
    from gamelib.checks import show
    from gamelib.checks import verify
    from gamelib.checks import watched

    def respects_the_window(alphabeta, case):
        tree, state, alpha, beta = case.args
        game, truth = (watched(tree), case.expected.value)
        value, _ = read_pair(alphabeta(game, state, alpha, beta))
        low, high = sorted([truth, min(max(truth, alpha), beta)])
        if not low <= value <= high:
            wanted = f'value {show(low)}' if low == high else f'a value from {show(low)} to {show(high)}'
            summary = 'returned a value that this window does not allow.'
            raise Wrong(summary, wanted, f'value {show(value)}', evidence=value < low)
        if (needless := [leaf for leaf in game.leaves if leaf not in case.expected.leaves]):
            raise Wrong('looked at leaves that the window it was given rules out (highlighted).', picture=draw_tree(tree, Marks(visited=game.leaves, focus=needless)), evidence=needless)
    trees = [Case((Tree([8, 3]), 'A', 10, 12), Solved(8, (0,), ('a', 'b'))), Case((Tree([8, 3]), 'A', 4, 6), Solved(8, (0,), ('a',))), Case((Tree(Min([3, 8])), 'A', 5, 7), Solved(3, (0,), ('a',))), Case((Tree(Min([3, 8])), 'A', -1, 1), Solved(3, (0,), ('a', 'b')))]
    given = trees + [Case((Tree([[4, 6], [2, 9]]), 'A', 3, 5), Solved(4, (0,), ('a', 'b', 'c'))), Case((Tree([[4, 6], [2, 9]]), 'A', 7, 10), Solved(4, (0,), ('a', 'c'))), Case((Tree([[4, 6], [2, 9]]), 'A', 1, 3), Solved(4, (0,), ('a', 'b', 'c')))]
    verify(alphabeta, given, respects_the_window)
