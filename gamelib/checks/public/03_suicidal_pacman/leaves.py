from otter.test_files import test_case

OK_FORMAT = False

name = "leaves"
points = 2

@test_case(points=0, hidden=False)
def test_small_games(leaves):
    """Lists the leaves of small games"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Chance
    from gamelib.pacman import Ghost
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.pacman import Pacman
    from gamelib.pacman import Position
    from gamelib.pacman import Scoring
    from gamelib.trees import Tree
    from gamelib.checks import verify
    verify(leaves, [Case((Tree(7), 'a'), [7]), Case((Tree(Min([6, 2])), 'A'), [6, 2]), Case((Tree(Chance([(0.5, 2), (0.5, 7)])), 'A'), [2, 7]), Case((Tree(Chance([(0.25, 8), (0.75, 4)])), 'A'), [8, 4]), Case((Tree(Chance([(0.125, -8), (0.375, 16), (0.5, 1)])), 'A'), [-8, 16, 1]), Case((Tree([-9, -3]), 'A'), [-9, -3]), Case((Tree([3, Chance([(0.75, 0), (0.25, 20)])]), 'A'), [3, 0, 20]), Case((Tree([Chance([(0.5, 1), (0.5, 4)]), Min([9, 3])]), 'A'), [1, 4, 9, 3]), Case((Tree(Min([Chance([(0.25, Max([1, 9])), (0.75, 5)]), 7])), 'A'), [1, 9, 5, 7]), Case((Tree(Chance([(0.5, Chance([(0.25, 4), (0.75, 8)])), (0.5, Min([3, 1]))])), 'A'), [4, 8, 3, 1]), Case((Pacman('%%%%%%%\n%.P G %\n%%%%%%%', 'random', Scoring(-1, 10, -500, 500), 2), Position((1, 2), (Ghost((1, 4), None),), frozenset([(1, 1)]), None, 0, 0, None)), [509, -501, -2, -502])])
