from otter.test_files import test_case

OK_FORMAT = False

name = "depth_limited"
points = 4

@test_case(points=0, hidden=False)
def test_value(depth_limited):
    """Returns the value at the given depth"""
    from gamelib.checks._verify import Case
    from gamelib.checks.search import Lookup
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.checks.search import Solved
    from gamelib.trees import Tree
    from gamelib.checks.search import right_value
    from gamelib.checks import verify
    verify(depth_limited, [Case((Tree(7), 'a', 0, Lookup({'a': 21})), Solved(7, (None,), ())), Case((Tree(7), 'a', 1, Lookup({'a': 21})), Solved(7, (None,), ())), Case((Tree([3, 8]), 'A', 0, Lookup({'A': 15, 'a': 21, 'b': 25})), Solved(15, (None,), ())), Case((Tree([3, 8]), 'A', 1, Lookup({'A': 15, 'a': 21, 'b': 25})), Solved(8, (1,), ())), Case((Tree([3, 8]), 'A', 2, Lookup({'A': 15, 'a': 21, 'b': 25})), Solved(8, (1,), ())), Case((Tree([[4, 6], [2, 9]]), 'A', 0, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'c': 23, 'd': 22})), Solved(15, (None,), ())), Case((Tree([[4, 6], [2, 9]]), 'A', 1, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'c': 23, 'd': 22})), Solved(13, (1,), ())), Case((Tree([[4, 6], [2, 9]]), 'A', 2, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'c': 23, 'd': 22})), Solved(4, (0,), ())), Case((Tree([[4, 6], [2, 9]]), 'A', 3, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'c': 23, 'd': 22})), Solved(4, (0,), ())), Case((Tree(Min([[5, 1], 14])), 'A', 0, Lookup({'A': 15, 'B': 11, 'c': 23, 'a': 21, 'b': 25})), Solved(15, (None,), ())), Case((Tree(Min([[5, 1], 14])), 'A', 1, Lookup({'A': 15, 'B': 11, 'c': 23, 'a': 21, 'b': 25})), Solved(11, (0,), ())), Case((Tree(Min([[5, 1], 14])), 'A', 2, Lookup({'A': 15, 'B': 11, 'c': 23, 'a': 21, 'b': 25})), Solved(5, (0,), ())), Case((Tree(Min([[5, 1], 14])), 'A', 3, Lookup({'A': 15, 'B': 11, 'c': 23, 'a': 21, 'b': 25})), Solved(5, (0,), ())), Case((Tree([Max([1, 7]), [[3, 2], [0, 5]]]), 'A', 0, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'D': 17, 'E': 12, 'c': 23, 'd': 22, 'e': 26, 'f': 24})), Solved(15, (None,), ())), Case((Tree([Max([1, 7]), [[3, 2], [0, 5]]]), 'A', 1, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'D': 17, 'E': 12, 'c': 23, 'd': 22, 'e': 26, 'f': 24})), Solved(13, (1,), ())), Case((Tree([Max([1, 7]), [[3, 2], [0, 5]]]), 'A', 2, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'D': 17, 'E': 12, 'c': 23, 'd': 22, 'e': 26, 'f': 24})), Solved(12, (1,), ())), Case((Tree([Max([1, 7]), [[3, 2], [0, 5]]]), 'A', 3, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'D': 17, 'E': 12, 'c': 23, 'd': 22, 'e': 26, 'f': 24})), Solved(7, (0,), ()))], right_value)

@test_case(points=0, hidden=False)
def test_move(depth_limited):
    """Returns the move that looks best at that depth"""
    from gamelib.checks._verify import Case
    from gamelib.checks.search import Lookup
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.checks.search import Solved
    from gamelib.trees import Tree
    from gamelib.checks.search import right_move
    from gamelib.checks import verify
    verify(depth_limited, [Case((Tree(7), 'a', 0, Lookup({'a': 21})), Solved(7, (None,), ())), Case((Tree(7), 'a', 1, Lookup({'a': 21})), Solved(7, (None,), ())), Case((Tree([3, 8]), 'A', 0, Lookup({'A': 15, 'a': 21, 'b': 25})), Solved(15, (None,), ())), Case((Tree([3, 8]), 'A', 1, Lookup({'A': 15, 'a': 21, 'b': 25})), Solved(8, (1,), ())), Case((Tree([3, 8]), 'A', 2, Lookup({'A': 15, 'a': 21, 'b': 25})), Solved(8, (1,), ())), Case((Tree([[4, 6], [2, 9]]), 'A', 0, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'c': 23, 'd': 22})), Solved(15, (None,), ())), Case((Tree([[4, 6], [2, 9]]), 'A', 1, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'c': 23, 'd': 22})), Solved(13, (1,), ())), Case((Tree([[4, 6], [2, 9]]), 'A', 2, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'c': 23, 'd': 22})), Solved(4, (0,), ())), Case((Tree([[4, 6], [2, 9]]), 'A', 3, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'c': 23, 'd': 22})), Solved(4, (0,), ())), Case((Tree(Min([[5, 1], 14])), 'A', 0, Lookup({'A': 15, 'B': 11, 'c': 23, 'a': 21, 'b': 25})), Solved(15, (None,), ())), Case((Tree(Min([[5, 1], 14])), 'A', 1, Lookup({'A': 15, 'B': 11, 'c': 23, 'a': 21, 'b': 25})), Solved(11, (0,), ())), Case((Tree(Min([[5, 1], 14])), 'A', 2, Lookup({'A': 15, 'B': 11, 'c': 23, 'a': 21, 'b': 25})), Solved(5, (0,), ())), Case((Tree(Min([[5, 1], 14])), 'A', 3, Lookup({'A': 15, 'B': 11, 'c': 23, 'a': 21, 'b': 25})), Solved(5, (0,), ())), Case((Tree([Max([1, 7]), [[3, 2], [0, 5]]]), 'A', 0, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'D': 17, 'E': 12, 'c': 23, 'd': 22, 'e': 26, 'f': 24})), Solved(15, (None,), ())), Case((Tree([Max([1, 7]), [[3, 2], [0, 5]]]), 'A', 1, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'D': 17, 'E': 12, 'c': 23, 'd': 22, 'e': 26, 'f': 24})), Solved(13, (1,), ())), Case((Tree([Max([1, 7]), [[3, 2], [0, 5]]]), 'A', 2, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'D': 17, 'E': 12, 'c': 23, 'd': 22, 'e': 26, 'f': 24})), Solved(12, (1,), ())), Case((Tree([Max([1, 7]), [[3, 2], [0, 5]]]), 'A', 3, Lookup({'A': 15, 'B': 11, 'C': 13, 'a': 21, 'b': 25, 'D': 17, 'E': 12, 'c': 23, 'd': 22, 'e': 26, 'f': 24})), Solved(7, (0,), ()))], right_move)
