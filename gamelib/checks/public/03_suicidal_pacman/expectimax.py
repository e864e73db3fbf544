from otter.test_files import test_case

OK_FORMAT = False

name = "expectimax"
points = 8

@test_case(points=0, hidden=False)
def test_value(expectimax):
    """Returns the expectimax value"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Chance
    from gamelib.pacman import Ghost
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.pacman import Pacman
    from gamelib.pacman import Position
    from gamelib.pacman import Scoring
    from gamelib.checks.search import Solved
    from gamelib.trees import Tree
    from gamelib.checks.search import right_value
    from gamelib.checks import verify
    verify(expectimax, [Case((Tree(7), 'a'), Solved(7, (None,), ())), Case((Tree(Min([6, 2])), 'A'), Solved(2, (1,), ())), Case((Tree(Chance([(0.5, 2), (0.5, 7)])), 'A'), Solved(4.5, (None,), ())), Case((Tree(Chance([(0.25, 8), (0.75, 4)])), 'A'), Solved(5.0, (None,), ())), Case((Tree(Chance([(0.125, -8), (0.375, 16), (0.5, 1)])), 'A'), Solved(5.5, (None,), ())), Case((Tree([-9, -3]), 'A'), Solved(-3, (1,), ())), Case((Tree([3, Chance([(0.75, 0), (0.25, 20)])]), 'A'), Solved(5.0, (1,), ())), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A'), Solved(3, (1,), ())), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A'), Solved(6.0, (0,), ())), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A'), Solved(4.0, (None,), ())), Case((Pacman('%%%%%%%\n%.P G %\n%%%%%%%', 'random', Scoring(-1, 10, -500, 500), 2), Position((1, 2), (Ghost((1, 4), None),), frozenset([(1, 1)]), None, 0, 0, None)), Solved(509, ('W',), ()))], right_value)

@test_case(points=0, hidden=False)
def test_move(expectimax):
    """Returns a best move, and None where nobody chooses"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Chance
    from gamelib.pacman import Ghost
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.pacman import Pacman
    from gamelib.pacman import Position
    from gamelib.pacman import Scoring
    from gamelib.checks.search import Solved
    from gamelib.trees import Tree
    from gamelib.checks.search import right_move
    from gamelib.checks import verify
    verify(expectimax, [Case((Tree(7), 'a'), Solved(7, (None,), ())), Case((Tree(Min([6, 2])), 'A'), Solved(2, (1,), ())), Case((Tree(Chance([(0.5, 2), (0.5, 7)])), 'A'), Solved(4.5, (None,), ())), Case((Tree(Chance([(0.25, 8), (0.75, 4)])), 'A'), Solved(5.0, (None,), ())), Case((Tree(Chance([(0.125, -8), (0.375, 16), (0.5, 1)])), 'A'), Solved(5.5, (None,), ())), Case((Tree([-9, -3]), 'A'), Solved(-3, (1,), ())), Case((Tree([3, Chance([(0.75, 0), (0.25, 20)])]), 'A'), Solved(5.0, (1,), ())), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A'), Solved(3, (1,), ())), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A'), Solved(6.0, (0,), ())), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A'), Solved(4.0, (None,), ())), Case((Pacman('%%%%%%%\n%.P G %\n%%%%%%%', 'random', Scoring(-1, 10, -500, 500), 2), Position((1, 2), (Ghost((1, 4), None),), frozenset([(1, 1)]), None, 0, 0, None)), Solved(509, ('W',), ()))], right_move)
