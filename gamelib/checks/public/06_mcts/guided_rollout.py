from otter.test_files import test_case

OK_FORMAT = False

name = "guided_rollout"
points = 2

@test_case(points=0, hidden=False)
def test_small_trees(guided_rollout):
    """Follows the agent, and evaluates only an unfinished game"""
    from gamelib.checks._verify import Case
    from gamelib.checks.search import Lookup
    from random import Random
    from gamelib.trees import Tree
    from gamelib.checks import verify

    def last_action(game, state, rng):
        return game.actions(state)[-1]

    def middle_action(game, state, rng):
        return game.actions(state)[(len(game.actions(state)) - 1) // 2]
    trees = [Case((Tree(7), 'a', Random(3389567142), last_action), 7), Case((Tree(7), 'a', Random(2339443864), last_action, 0, Lookup({'a': 100})), 7), Case((Tree(7), 'a', Random(3514907526), last_action, 1, Lookup({'a': 100})), 7), Case((Tree(7), 'a', Random(1325054062), last_action, 2, Lookup({'a': 100})), 7), Case((Tree(7), 'a', Random(1212888304), last_action, 3, Lookup({'a': 100})), 7), Case((Tree(7), 'a', Random(3973506008), middle_action), 7), Case((Tree(7), 'a', Random(3574511060), middle_action, 0, Lookup({'a': 100})), 7), Case((Tree(7), 'a', Random(710877520), middle_action, 1, Lookup({'a': 100})), 7), Case((Tree(7), 'a', Random(2229936597), middle_action, 2, Lookup({'a': 100})), 7), Case((Tree(7), 'a', Random(3968943236), middle_action, 3, Lookup({'a': 100})), 7), Case((Tree([[1, 2], [3, [4, 5]]]), 'A', Random(249920023), last_action), 5), Case((Tree([[1, 2], [3, [4, 5]]]), 'A', Random(1297179073), last_action, 0, Lookup({'A': 110, 'B': 111, 'C': 112, 'a': 113, 'b': 114, 'c': 115, 'D': 116, 'd': 117, 'e': 118})), 110), Case((Tree([[1, 2], [3, [4, 5]]]), 'A', Random(1747853359), last_action, 1, Lookup({'A': 110, 'B': 111, 'C': 112, 'a': 113, 'b': 114, 'c': 115, 'D': 116, 'd': 117, 'e': 118})), 112), Case((Tree([[1, 2], [3, [4, 5]]]), 'A', Random(2183972330), last_action, 2, Lookup({'A': 110, 'B': 111, 'C': 112, 'a': 113, 'b': 114, 'c': 115, 'D': 116, 'd': 117, 'e': 118})), 116), Case((Tree([[1, 2], [3, [4, 5]]]), 'A', Random(936679895), last_action, 3, Lookup({'A': 110, 'B': 111, 'C': 112, 'a': 113, 'b': 114, 'c': 115, 'D': 116, 'd': 117, 'e': 118})), 5), Case((Tree([[1, 2], [3, [4, 5]]]), 'A', Random(1728018962), middle_action), 1), Case((Tree([[1, 2], [3, [4, 5]]]), 'A', Random(1150332442), middle_action, 0, Lookup({'A': 110, 'B': 111, 'C': 112, 'a': 113, 'b': 114, 'c': 115, 'D': 116, 'd': 117, 'e': 118})), 110), Case((Tree([[1, 2], [3, [4, 5]]]), 'A', Random(2084287106), middle_action, 1, Lookup({'A': 110, 'B': 111, 'C': 112, 'a': 113, 'b': 114, 'c': 115, 'D': 116, 'd': 117, 'e': 118})), 111), Case((Tree([[1, 2], [3, [4, 5]]]), 'A', Random(4058864340), middle_action, 2, Lookup({'A': 110, 'B': 111, 'C': 112, 'a': 113, 'b': 114, 'c': 115, 'D': 116, 'd': 117, 'e': 118})), 1), Case((Tree([[1, 2], [3, [4, 5]]]), 'A', Random(37962442), middle_action, 3, Lookup({'A': 110, 'B': 111, 'C': 112, 'a': 113, 'b': 114, 'c': 115, 'D': 116, 'd': 117, 'e': 118})), 1)]
    verify(guided_rollout, trees)
