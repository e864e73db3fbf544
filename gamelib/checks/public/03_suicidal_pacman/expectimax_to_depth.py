from otter.test_files import test_case

OK_FORMAT = False

name = "expectimax_to_depth"
points = 4

@test_case(points=0, hidden=False)
def test_value(expectimax_to_depth):
    """Returns the value at the given depth"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Chance
    from gamelib.checks.search import Lookup
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.checks.search import Solved
    from gamelib.trees import Tree
    from gamelib.checks.search import right_value
    from gamelib.checks import verify
    verify(expectimax_to_depth, [Case((Tree(7), 'a', 0, Lookup({'a': 48})), Solved(7, (None,), ())), Case((Tree(7), 'a', 1, Lookup({'a': 48})), Solved(7, (None,), ())), Case((Tree(Chance([(0.25, 8), (0.75, 4)])), 'A', 0, Lookup({'A': 48, 'a': 44, 'b': 40})), Solved(48, (None,), ())), Case((Tree(Chance([(0.25, 8), (0.75, 4)])), 'A', 1, Lookup({'A': 48, 'a': 44, 'b': 40})), Solved(5.0, (None,), ())), Case((Tree(Chance([(0.25, 8), (0.75, 4)])), 'A', 2, Lookup({'A': 48, 'a': 44, 'b': 40})), Solved(5.0, (None,), ())), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A', 0, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(48, (None,), ())), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A', 1, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(44, (0,), ())), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A', 2, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(3, (1,), ())), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A', 3, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(3, (1,), ())), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A', 0, Lookup({'A': 48, 'B': 44, 'd': 40, 'C': 36, 'c': 32, 'a': 28, 'b': 24})), Solved(48, (None,), ())), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A', 1, Lookup({'A': 48, 'B': 44, 'd': 40, 'C': 36, 'c': 32, 'a': 28, 'b': 24})), Solved(7, (1,), ())), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A', 2, Lookup({'A': 48, 'B': 44, 'd': 40, 'C': 36, 'c': 32, 'a': 28, 'b': 24})), Solved(7, (1,), ())), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A', 3, Lookup({'A': 48, 'B': 44, 'd': 40, 'C': 36, 'c': 32, 'a': 28, 'b': 24})), Solved(6.0, (0,), ())), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A', 0, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(48, (None,), ())), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A', 1, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(42.0, (None,), ())), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A', 2, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(4.0, (None,), ())), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A', 3, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(4.0, (None,), ()))], right_value)

@test_case(points=0, hidden=False)
def test_move(expectimax_to_depth):
    """Returns the move that looks best at that depth"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Chance
    from gamelib.checks.search import Lookup
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.checks.search import Solved
    from gamelib.trees import Tree
    from gamelib.checks.search import right_move
    from gamelib.checks import verify
    verify(expectimax_to_depth, [Case((Tree(7), 'a', 0, Lookup({'a': 48})), Solved(7, (None,), ())), Case((Tree(7), 'a', 1, Lookup({'a': 48})), Solved(7, (None,), ())), Case((Tree(Chance([(0.25, 8), (0.75, 4)])), 'A', 0, Lookup({'A': 48, 'a': 44, 'b': 40})), Solved(48, (None,), ())), Case((Tree(Chance([(0.25, 8), (0.75, 4)])), 'A', 1, Lookup({'A': 48, 'a': 44, 'b': 40})), Solved(5.0, (None,), ())), Case((Tree(Chance([(0.25, 8), (0.75, 4)])), 'A', 2, Lookup({'A': 48, 'a': 44, 'b': 40})), Solved(5.0, (None,), ())), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A', 0, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(48, (None,), ())), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A', 1, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(44, (0,), ())), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A', 2, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(3, (1,), ())), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A', 3, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(3, (1,), ())), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A', 0, Lookup({'A': 48, 'B': 44, 'd': 40, 'C': 36, 'c': 32, 'a': 28, 'b': 24})), Solved(48, (None,), ())), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A', 1, Lookup({'A': 48, 'B': 44, 'd': 40, 'C': 36, 'c': 32, 'a': 28, 'b': 24})), Solved(7, (1,), ())), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A', 2, Lookup({'A': 48, 'B': 44, 'd': 40, 'C': 36, 'c': 32, 'a': 28, 'b': 24})), Solved(7, (1,), ())), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A', 3, Lookup({'A': 48, 'B': 44, 'd': 40, 'C': 36, 'c': 32, 'a': 28, 'b': 24})), Solved(6.0, (0,), ())), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A', 0, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(48, (None,), ())), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A', 1, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(42.0, (None,), ())), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A', 2, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(4.0, (None,), ())), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A', 3, Lookup({'A': 48, 'B': 44, 'C': 40, 'a': 36, 'b': 32, 'c': 28, 'd': 24})), Solved(4.0, (None,), ()))], right_move)
