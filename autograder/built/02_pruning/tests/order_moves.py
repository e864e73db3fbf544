from otter.test_files import test_case

OK_FORMAT = False

name = "order_moves"
points = 2

@test_case(points=0, hidden=False)
def test_small_games(order_moves):
    """Sorts the actions from the mover's best to worst"""
    from gamelib.checks._verify import Case
    from gamelib.checks.search import Lookup
    from gamelib.trees import Min
    from gamelib.tictactoe import TicTacToe
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks import expect
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def is_in_order(order_moves, case):
        best, scores = case.expected
        returned = order_moves(*case.args)
        actions = plain(returned)
        if not isinstance(actions, tuple) or sorted(map(show, actions)) != sorted(map(show, best)):
            expect(returned, best, 'should return every action, once each.')
        if [scores[action] for action in actions] != [scores[action] for action in best]:
            wanted = f"{show(best)}, since the actions' scores are {show(scores)}"
            raise Wrong('put the actions in the wrong order.', wanted, show(list(actions)))
    verify(order_moves, [Case((Tree([[1], [2]]), 'A', Lookup({'B': 5, 'C': 7})), ([1, 0], {0: 5, 1: 7})), Case((Tree(Min([[1], [2], [3]])), 'A', Lookup({'B': 5, 'C': 7, 'D': 2})), ([2, 0, 1], {0: 5, 1: 7, 2: 2})), Case((Tree([[1], [2], [3]]), 'A', Lookup({'B': 5, 'C': 7, 'D': 2})), ([1, 0, 2], {0: 5, 1: 7, 2: 2})), Case((Tree([[1], 9, [3]]), 'A', Lookup({'B': 5, 'b': 7, 'C': 2})), ([1, 0, 2], {0: 5, 1: 9, 2: 2})), Case((Tree(Min([[1], 0, 8])), 'A', Lookup({'B': 5, 'b': 7, 'c': 2})), ([1, 0, 2], {0: 5, 1: 0, 2: 8})), Case((Tree([[1], [2], [3]]), 'A', Lookup({'B': 2, 'C': 5, 'D': 7})), ([2, 1, 0], {0: 2, 1: 5, 2: 7})), Case((TicTacToe(), 'XOXOX.O..', Lookup({'XOXOXXO..': 0.3, 'XOXOX.OX.': -0.2, 'XOXOX.O.X': 0.1})), ([8, 5, 7], {5: 0.3, 7: -0.2, 8: 1}))], is_in_order)

@test_case(points=None, hidden=True)
def test_other_games(order_moves):
    """Orders the actions for either player, with finished games scored by their utility"""
    from gamelib.checks._verify import Case
    from gamelib.checks.search import Lookup
    from gamelib.trees import Max
    from gamelib.trees import Min
    from gamelib.tictactoe import TicTacToe
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks import expect
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def is_in_order(order_moves, case):
        best, scores = case.expected
        returned = order_moves(*case.args)
        actions = plain(returned)
        if not isinstance(actions, tuple) or sorted(map(show, actions)) != sorted(map(show, best)):
            expect(returned, best, 'should return every action, once each.')
        if [scores[action] for action in actions] != [scores[action] for action in best]:
            wanted = f"{show(best)}, since the actions' scores are {show(scores)}"
            raise Wrong('put the actions in the wrong order.', wanted, show(list(actions)))
    verify(order_moves, [Case((Tree(Min([-0.9609375, Max([0.0927734375])])), 'A', Lookup({'a': 0.3, 'B': 0.8})), ([0, 1], {0: -0.9609375, 1: 0.8})), Case((Tree(Min([Max([30, 29]), 76])), 'A', Lookup({'B': 0.6, 'c': -0.7})), ([0, 1], {0: 0.6, 1: 76})), Case((Tree(Min([Max([9e+30, 6e+30]), 9e+30])), 'A', Lookup({'B': -0.5, 'c': -0.5})), ([0, 1], {0: -0.5, 1: 9e+30})), Case((Tree(Max([Max([94]), 93, 6])), 'A', Lookup({'B': 0.2, 'b': -0.2, 'c': -0.2})), ([1, 2, 0], {0: 0.2, 1: 93, 2: 6})), Case((Tree(Min([Min([-8e+30, -2e+30]), -1e+30])), 'A', Lookup({'B': 0.2, 'c': 0.1})), ([1, 0], {0: 0.2, 1: -1e+30})), Case((Tree(Max([Min([0.5810546875, 0.3740234375]), Min([0.14453125])])), 'A', Lookup({'B': 0.3, 'C': 0.6})), ([1, 0], {0: 0.3, 1: 0.6})), Case((Tree(Min([8, 16, Max([-1, -7])])), 'A', Lookup({'a': 0.9, 'b': 0.6, 'B': -0.9})), ([2, 0, 1], {0: 8, 1: 16, 2: -0.9})), Case((Tree(Max([Min([2e+30]), Max([5e+30, 1e+30, 8e+30])])), 'A', Lookup({'B': -0.2, 'C': -0.1})), ([1, 0], {0: -0.2, 1: -0.1})), Case((Tree(Max([Min([-8e+30, -2e+30, -8e+30]), Min([-9e+30, -3e+30])])), 'A', Lookup({'B': -0.6, 'C': 0.3})), ([1, 0], {0: -0.6, 1: 0.3})), Case((Tree(Min([Max([-14, -3]), -14, -71, Min([-4, -24, -49])])), 'A', Lookup({'B': 0.0, 'c': -0.6, 'd': -0.8, 'C': 0.0})), ([2, 1, 0, 3], {0: 0.0, 1: -14, 2: -71, 3: 0.0})), Case((Tree(Max([Min([1, 0]), Min([-1, -1]), Min([-1, 1])])), 'A', Lookup({'B': 0.0, 'C': 0.2, 'D': -0.4})), ([1, 0, 2], {0: 0.0, 1: 0.2, 2: -0.4})), Case((Tree(Max([14, Min([4, 5]), Min([-9, 13, 13]), Min([-4])])), 'A', Lookup({'a': 0.1, 'B': -0.3, 'C': 0.1, 'D': 0.9})), ([0, 3, 2, 1], {0: 14, 1: -0.3, 2: 0.1, 3: 0.9})), Case((Tree(Max([Max([-63, -41, -57]), Min([-72, -76]), Max([-87, -10])])), 'A', Lookup({'B': -0.1, 'C': 0.5, 'D': -0.9})), ([1, 0, 2], {0: -0.1, 1: 0.5, 2: -0.9})), Case((Tree(Min([Max([1, 1]), Max([1, 0, 0]), Max([0, 1])])), 'A', Lookup({'B': -0.1, 'C': -0.1, 'D': -0.3})), ([2, 0, 1], {0: -0.1, 1: -0.1, 2: -0.3})), Case((TicTacToe(), '......OX.', Lookup({'X.....OX.': -0.9, '.X....OX.': -0.3, '..X...OX.': 0.0, '...X..OX.': -0.5, '....X.OX.': -0.3, '.....XOX.': 0.9, '......OXX': -0.7})), ([5, 2, 1, 4, 3, 8, 0], {0: -0.9, 1: -0.3, 2: 0.0, 3: -0.5, 4: -0.3, 5: 0.9, 8: -0.7})), Case((TicTacToe(), 'O.X.X....', Lookup({'OOX.X....': 0.8, 'O.XOX....': -0.4, 'O.X.XO...': -0.1, 'O.X.X.O..': -0.6, 'O.X.X..O.': -0.5, 'O.X.X...O': -0.2})), ([6, 7, 3, 8, 5, 1], {1: 0.8, 3: -0.4, 5: -0.1, 6: -0.6, 7: -0.5, 8: -0.2})), Case((TicTacToe(), 'O.XX.O...', Lookup({'OXXX.O...': -0.1, 'O.XXXO...': 0.0, 'O.XX.OX..': -0.5, 'O.XX.O.X.': 0.8, 'O.XX.O..X': 0.5})), ([7, 8, 4, 1, 6], {1: -0.1, 4: 0.0, 6: -0.5, 7: 0.8, 8: 0.5})), Case((TicTacToe(), '.X.XO.X.O', Lookup({'OX.XO.X.O': 0.4, '.XOXO.X.O': 0.7, '.X.XOOX.O': 0.2, '.X.XO.XOO': 0.9})), ([0, 5, 2, 7], {0: -1, 2: 0.7, 5: 0.2, 7: 0.9})), Case((TicTacToe(), '.OO.X.OXX', Lookup({'XOO.X.OXX': 0.6, '.OOXX.OXX': -0.6, '.OO.XXOXX': -0.1})), ([0, 5, 3], {0: 1, 3: -0.6, 5: -0.1})), Case((TicTacToe(), 'XXOOOX..X', Lookup({'XXOOOXO.X': 0.4, 'XXOOOX.OX': -0.3})), ([6, 7], {6: -1, 7: -0.3})), Case((TicTacToe(), 'X......O.', Lookup({'XX.....O.': 0.5, 'X.X....O.': 0.1, 'X..X...O.': -0.5, 'X...X..O.': 0.9, 'X....X.O.': 0.7, 'X.....XO.': 0.9, 'X......OX': -0.1})), ([4, 6, 5, 1, 2, 8, 3], {1: 0.5, 2: 0.1, 3: -0.5, 4: 0.9, 5: 0.7, 6: 0.9, 8: -0.1})), Case((TicTacToe(), '.X.....XO', Lookup({'OX.....XO': 0.0, '.XO....XO': 0.8, '.X.O...XO': 0.2, '.X..O..XO': 0.5, '.X...O.XO': -0.7, '.X....OXO': 0.0})), ([5, 0, 6, 3, 4, 2], {0: 0.0, 2: 0.8, 3: 0.2, 4: 0.5, 5: -0.7, 6: 0.0})), Case((TicTacToe(), '..X..X.OO', Lookup({'X.X..X.OO': 0.2, '.XX..X.OO': 0.1, '..XX.X.OO': 0.8, '..X.XX.OO': -0.2, '..X..XXOO': -0.9})), ([3, 0, 1, 4, 6], {0: 0.2, 1: 0.1, 3: 0.8, 4: -0.2, 6: -0.9})), Case((TicTacToe(), 'OX..X.X.O', Lookup({'OXO.X.X.O': 0.6, 'OX.OX.X.O': 0.8, 'OX..XOX.O': -0.6, 'OX..X.XOO': 0.6})), ([5, 2, 7, 3], {2: 0.6, 3: 0.8, 5: -0.6, 7: 0.6})), Case((TicTacToe(), '...XXOXOO', Lookup({'X..XXOXOO': -0.8, '.X.XXOXOO': -0.6, '..XXXOXOO': -0.3})), ([0, 2, 1], {0: 1, 1: -0.6, 2: 1})), Case((TicTacToe(), '.XXOXO.OX', Lookup({'OXXOXO.OX': 0.4, '.XXOXOOOX': 0.7})), ([0, 6], {0: 0.4, 6: 0.7})), Case((TicTacToe(), '...O.X...', Lookup({'X..O.X...': 0.5, '.X.O.X...': -0.6, '..XO.X...': -0.4, '...OXX...': -0.3, '...O.XX..': 0.9, '...O.X.X.': -0.4, '...O.X..X': 0.2})), ([6, 0, 8, 4, 2, 7, 1], {0: 0.5, 1: -0.6, 2: -0.4, 4: -0.3, 6: 0.9, 7: -0.4, 8: 0.2})), Case((TicTacToe(), 'X.X.....O', Lookup({'XOX.....O': -0.9, 'X.XO....O': -0.6, 'X.X.O...O': 0.5, 'X.X..O..O': 0.8, 'X.X...O.O': 0.2, 'X.X....OO': -0.1})), ([1, 3, 7, 6, 4, 5], {1: -0.9, 3: -0.6, 4: 0.5, 5: 0.8, 6: 0.2, 7: -0.1})), Case((TicTacToe(), 'X...X.O.O', Lookup({'XX..X.O.O': -0.1, 'X.X.X.O.O': 0.8, 'X..XX.O.O': -0.6, 'X...XXO.O': 0.6, 'X...X.OXO': 0.3})), ([2, 5, 7, 1, 3], {1: -0.1, 2: 0.8, 3: -0.6, 5: 0.6, 7: 0.3})), Case((TicTacToe(), '.X..XOO.X', Lookup({'OX..XOO.X': -0.1, '.XO.XOO.X': 0.5, '.X.OXOO.X': -0.8, '.X..XOOOX': 0.8})), ([3, 0, 2, 7], {0: -0.1, 2: 0.5, 3: -0.8, 7: 0.8})), Case((TicTacToe(), 'OXX..X.OO', Lookup({'OXXX.X.OO': 0.0, 'OXX.XX.OO': 0.4, 'OXX..XXOO': 0.0})), ([4, 3, 6], {3: 0.0, 4: 0.4, 6: 0.0})), Case((TicTacToe(), 'XOX.XX.OO', Lookup({'XOXOXX.OO': 0.7, 'XOX.XXOOO': -0.2})), ([6, 3], {3: 0.7, 6: -1})), Case((TicTacToe(), '.X.O.....', Lookup({'XX.O.....': 0.6, '.XXO.....': 0.9, '.X.OX....': 0.1, '.X.O.X...': 0.3, '.X.O..X..': 0.4, '.X.O...X.': -0.8, '.X.O....X': 0.2})), ([2, 0, 6, 5, 8, 4, 7], {0: 0.6, 2: 0.9, 4: 0.1, 5: 0.3, 6: 0.4, 7: -0.8, 8: 0.2})), Case((TicTacToe(), 'O.X..X...', Lookup({'OOX..X...': 0.2, 'O.XO.X...': -0.7, 'O.X.OX...': -0.1, 'O.X..XO..': 0.9, 'O.X..X.O.': 0.2, 'O.X..X..O': -0.8})), ([8, 3, 4, 1, 7, 6], {1: 0.2, 3: -0.7, 4: -0.1, 6: 0.9, 7: 0.2, 8: -0.8})), Case((TicTacToe(), '..O.X.X.O', Lookup({'X.O.X.X.O': 0.9, '.XO.X.X.O': -0.4, '..OXX.X.O': 0.4, '..O.XXX.O': 0.1, '..O.X.XXO': 0.7})), ([0, 7, 3, 5, 1], {0: 0.9, 1: -0.4, 3: 0.4, 5: 0.1, 7: 0.7})), Case((TicTacToe(), '.OX...XXO', Lookup({'OOX...XXO': -0.5, '.OXO..XXO': -0.6, '.OX.O.XXO': 0.8, '.OX..OXXO': -0.5})), ([3, 0, 5, 4], {0: -0.5, 3: -0.6, 4: 0.8, 5: -0.5})), Case((TicTacToe(), 'XX..XO.OO', Lookup({'XXX.XO.OO': 0.4, 'XX.XXO.OO': -0.6, 'XX..XOXOO': -0.5})), ([2, 6, 3], {2: 1, 3: -0.6, 6: -0.5})), Case((TicTacToe(), 'OX.XX.OOX', Lookup({'OXOXX.OOX': -0.7, 'OX.XXOOOX': -0.2})), ([2, 5], {2: -0.7, 5: -0.2})), Case((TicTacToe(), '...O...X.', Lookup({'X..O...X.': 0.4, '.X.O...X.': -0.4, '..XO...X.': -0.5, '...OX..X.': 0.9, '...O.X.X.': -0.5, '...O..XX.': -0.4, '...O...XX': 0.5})), ([4, 8, 0, 1, 6, 2, 5], {0: 0.4, 1: -0.4, 2: -0.5, 4: 0.9, 5: -0.5, 6: -0.4, 8: 0.5})), Case((TicTacToe(), 'O.X.....X', Lookup({'OOX.....X': -0.9, 'O.XO....X': 0.6, 'O.X.O...X': 0.8, 'O.X..O..X': -0.8, 'O.X...O.X': 0.5, 'O.X....OX': -0.4})), ([1, 5, 7, 6, 3, 4], {1: -0.9, 3: 0.6, 4: 0.8, 5: -0.8, 6: 0.5, 7: -0.4})), Case((TicTacToe(), '.O.O.X.X.', Lookup({'XO.O.X.X.': -0.4, '.OXO.X.X.': -0.3, '.O.OXX.X.': 0.1, '.O.O.XXX.': 0.9, '.O.O.X.XX': -0.4})), ([6, 4, 2, 0, 8], {0: -0.4, 2: -0.3, 4: 0.1, 6: 0.9, 8: -0.4})), Case((TicTacToe(), '.OX.XO..X', Lookup({'OOX.XO..X': 0.0, '.OXOXO..X': 0.7, '.OX.XOO.X': 0.2, '.OX.XO.OX': 0.4})), ([0, 6, 7, 3], {0: 0.0, 3: 0.7, 6: 0.2, 7: 0.4})), Case((TicTacToe(), 'OOXX.X..O', Lookup({'OOXXXX..O': 0.5, 'OOXX.XX.O': 0.2, 'OOXX.X.XO': -0.6})), ([4, 6, 7], {4: 1, 6: 0.2, 7: -0.6})), Case((TicTacToe(), '.O.OXXOXX', Lookup({'OO.OXXOXX': 0.6, '.OOOXXOXX': 0.6})), ([0, 2], {0: -1, 2: 0.6}))], is_in_order)
