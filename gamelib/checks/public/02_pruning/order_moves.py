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
