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

@test_case(points=None, hidden=True)
def test_other_games(leaves):
    """Lists the leaves of other trees and mazes"""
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
    verify(leaves, [Case((Tree(49), 'a'), [49]), Case((Tree(Min([Max([-2]), 19])), 'A'), [-2, 19]), Case((Tree(Max([Min([-3]), Chance([(1.0, -18)])])), 'A'), [-3, -18]), Case((Tree(Chance([(0.9375, Chance([(0.125, 0.119140625), (0.875, -0.306640625)])), (0.0625, 0.15234375)])), 'A'), [0.119140625, -0.306640625, 0.15234375]), Case((Tree(Min([Chance([(0.1396484375, -0.322265625), (0.8603515625, -0.8134765625)]), 0.1279296875, -0.3935546875, 0.5419921875])), 'A'), [-0.322265625, -0.8134765625, 0.1279296875, -0.3935546875, 0.5419921875]), Case((Tree(Chance([(0.375, Max([41, 26])), (0.625, Max([93, 63]))])), 'A'), [41, 26, 93, 63]), Case((Tree(Chance([(0.3125, Min([83, 42, 68])), (0.6875, Chance([(1.0, 10)]))])), 'A'), [83, 42, 68, 10]), Case((Tree(Chance([(0.3916015625, Max([0.7939453125, -0.9755859375])), (0.1376953125, -0.76953125), (0.470703125, Max([-0.6884765625, 0.83984375]))])), 'A'), [0.7939453125, -0.9755859375, -0.76953125, -0.6884765625, 0.83984375]), Case((Tree(Max([Chance([(0.625, -23), (0.375, -92)]), Min([-53, -91, -35])])), 'A'), [-23, -92, -53, -91, -35]), Case((Tree(Chance([(0.0625, -1), (0.125, Min([1])), (0.0625, Chance([(0.8125, -1), (0.1875, 0)])), (0.75, 1)])), 'A'), [-1, 1, -1, 0, 1]), Case((Tree(Chance([(0.5, Chance([(1.0, -68)])), (0.3125, -27), (0.1875, Max([Chance([(0.3125, -18), (0.5625, -42), (0.125, -19)])]))])), 'A'), [-68, -27, -18, -42, -19]), Case((Tree(Min([Max([10, 5, -11]), Chance([(0.1875, 2), (0.8125, 12)]), 1])), 'A'), [10, 5, -11, 2, 12, 1]), Case((Tree(Min([Max([Min([52]), Min([21, 60, 58])]), 84])), 'A'), [52, 21, 60, 58, 84]), Case((Tree(Chance([(0.1875, Max([9e+30, 9e+30, 1e+30])), (0.3125, Max([1e+30])), (0.5, Chance([(1.0, 8e+30)]))])), 'A'), [9e+30, 9e+30, 1e+30, 1e+30, 8e+30]), Case((Tree(Max([-2e+30, Chance([(0.375, -7e+30), (0.25, -6e+30), (0.375, -4e+30)]), Chance([(0.125, -1e+30), (0.75, -9e+30), (0.125, -9e+30)])])), 'A'), [-2e+30, -7e+30, -6e+30, -4e+30, -1e+30, -9e+30, -9e+30]), Case((Tree(Min([Max([54, 76]), Max([43, 58, 83]), Max([97, 34, 7])])), 'A'), [54, 76, 43, 58, 83, 97, 34, 7]), Case((Tree(Max([Min([Max([1e+30, 8e+30]), 8e+30]), Chance([(0.8125, Max([1e+30, 6e+30, 8e+30])), (0.1875, 5e+30)])])), 'A'), [1e+30, 8e+30, 8e+30, 1e+30, 6e+30, 8e+30, 5e+30]), Case((Tree(Min([Max([6e+30, 3e+30]), Chance([(0.5, 3e+30), (0.125, 7e+30), (0.375, 9e+30)]), Min([5e+30, 7e+30, 6e+30])])), 'A'), [6e+30, 3e+30, 3e+30, 7e+30, 9e+30, 5e+30, 7e+30, 6e+30]), Case((Tree(Chance([(0.0625, Max([-2e+30, -7e+30])), (0.25, Max([-9e+30, -1e+30, -7e+30])), (0.6875, Chance([(0.4375, -7e+30), (0.0625, -5e+30), (0.5, -5e+30)]))])), 'A'), [-2e+30, -7e+30, -9e+30, -1e+30, -7e+30, -7e+30, -5e+30, -5e+30]), Case((Tree(Min([Max([-0.4677734375, -0.89453125, 0.212890625]), Chance([(0.125, -0.8125), (0.8125, 0.251953125), (0.0625, 0.775390625)]), Max([-0.369140625, 0.4267578125])])), 'A'), [-0.4677734375, -0.89453125, 0.212890625, -0.8125, 0.251953125, 0.775390625, -0.369140625, 0.4267578125]), Case((Pacman('%%%%%%\n%    %\n%%.%P%\n% G .%\n%%%%%%', 'random', Scoring(-3, 2, -10, 67), 3), Position((2, 4), (Ghost((3, 2), None),), frozenset([(2, 2), (3, 4)]), None, 0, 0, None)), [-19, -9, -9, -9, -9, -9, -9, -7, -7, -7, -9, -9, -9, -7, -9, -9, -9, -9, -9, -9, -19, -7, -7, -7, -7, -7, -7, -7, -7, -7, -7, -7, -7, -7, -7, -17, -7, -7, -7, -17, -14]), Case((Pacman('%%%%%%%\n%  P.G%\n%G% % %\n%%%%%%%', 'adversarial', Scoring(-1, 12, -30, 87), 2), Position((1, 3), (Ghost((2, 1), None), Ghost((1, 5), None)), frozenset([(1, 4)]), None, 0, 0, None)), [-32, -32, -32, -32, -2, -2, -32, -32, -2, -2, 98]), Case((Pacman('%%%%%%\n%. P %\n% %% %\n% G  %\n%%%%%%', {'N': 0.9}, Scoring(-1, 6, -28, 84), 3), Position((1, 3), (Ghost((3, 2), None),), frozenset([(1, 1)]), None, 0, 0, None)), [88, -3, -3, -3, -3, 88, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -31]), Case((Pacman('%%%%%\n% GP%\n%. G%\n%% %%\n%%%%%', {'W': 0.125, 'S': 0.625}, Scoring(-3, 20, -34, 16), 2), Position((1, 3), (Ghost((1, 2), None), Ghost((2, 3), None)), frozenset([(2, 1)]), None, 0, 0, None)), [-37, -37]), Case((Pacman('%%%%%\n%G P%\n%.  %\n%%.%%\n%%%%%', 'random', Scoring(-1, 7, -41, 7), 3), Position((1, 3), (Ghost((1, 1), None),), frozenset([(2, 1), (3, 2)]), None, 0, 0, None)), [-43, 4, -3, -3, -44, -37, 4, 4, 4, -3, -3, -43, -3, -44, -3, -3, -3, -44, -42, -3, -44, -3, -3, -3, -44, -3, -44, -37, 4, 4, 4, -3, -3, -43, -43, -44, -3, 4, 4, 4, 4, -3, -44]), Case((Pacman('%%%%%%\n%GG P%\n%% % %\n% . .%\n%%%%%%', 'adversarial', Scoring(-2, 10, -58, 51), 2), Position((1, 4), (Ghost((1, 1), None), Ghost((1, 2), None)), frozenset([(3, 2), (3, 4)]), None, 0, 0, None)), [-62, -4, -62, -4, -60, -4, 6, -4, 6, -62, 6]), Case((Pacman('%%%%%\n%  .%\n%P%G%\n%   %\n%%%%%', {'N': 0.9}, Scoring(-1, 3, -33, 72), 3), Position((2, 1), (Ghost((2, 3), None),), frozenset([(1, 3)]), None, 0, 0, None)), [-36, -3, -3, -3, -35, -3, 72, -3, -3, -3, -36, -3, 72, -3, 72, -36, -3, -3, -3, -3, -3, -3, -36, -3, -3, -3, -36, -3, -3, -35]), Case((Pacman('%%%%%%\n%. G %\n%.P%G%\n%%%%%%', {'W': 0.125, 'S': 0.625}, Scoring(-2, 9, -5, 35), 2), Position((2, 2), (Ghost((1, 3), None), Ghost((2, 4), None)), frozenset([(1, 1), (2, 1)]), None, 0, 0, None)), [-7, 5, 5, 5, 5, -4, -4, -4, -4, -9, -9, -4, 49, 5, 5, 49, 5, 5, 5, 5])])
