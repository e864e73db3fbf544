from otter.test_files import test_case

OK_FORMAT = False

name = "mcts"
points = 4

@test_case(points=0, hidden=False)
def test_the_loop(mcts):
    """Runs the four phases in order, the right number of times"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Node
    from gamelib.nodes import Phases
    from gamelib.tictactoe import TicTacToe
    from gamelib.checks import Wrong
    from gamelib.checks import plain
    import random
    from gamelib.checks import show
    from gamelib.checks import verify

    def as_node(returned):
        if not isinstance(returned, Node):
            raise Wrong('should return a Node.', 'a Node', show(returned), evidence=0, kind='shape')
        return returned

    def run_with_stand_ins(mcts, case):
        """Phases that follow a script and check what they are handed. None of them searches."""
        game, state, iterations, final = case.expected
        generator, calls, now = (random.Random(0), [], {})

        def called(phase, complaint=''):
            due = Phases._fields[len(calls) % 4]
            calls.append(phase)
            if phase != due:
                raise Wrong(f'called `phases.{phase}` when it was the turn of `phases.{due}`.')
            if complaint or len(calls) > 4 * iterations:
                raise Wrong(complaint or 'ran more iterations than it was asked for.')

        def select(game, root, rng):
            if as_node(root) is not now.setdefault('root', root):
                raise Wrong('should start every selection at the same root.')
            called('select', '' if root.state == state else 'should make its root for `state`.')
            now['selected'] = Node(game.result(state, game.actions(state)[0]), root)
            return now['selected']

        def expand(game, node, rng):
            called('expand', '' if node is now.get('selected') else 'should expand the selected node.')
            below = game.result(node.state, game.actions(node.state)[0])
            now['new'] = Node(below, node)
            return now['new']

        def simulate(game, start, rng):
            if isinstance(start, Node):
                raise Wrong("gave `phases.simulate` a Node, where it needs that node's `state`.")
            is_new = 'new' in now and start == now['new'].state
            called('simulate', '' if is_new else "should simulate from the new node's `state`.")
            if rng is not generator:
                raise Wrong('should hand the phases the `rng` that it was given.')
            return len(calls) / 8

        def backpropagate(game, node, reward):
            is_new = node is now.get('new') and plain(reward) == len(calls) / 8
            called('backpropagate', '' if is_new else 'should send that reward up from the new node.')
            for action, tally in final.items():
                child = now['root'].children[action] = Node(game.result(state, action), now['root'])
                child.total, child.visits = tally
            now['root'].visits = sum((visits for _, visits in final.values()))
        returned = mcts(game, state, iterations, generator, Phases(select, expand, simulate, backpropagate))
        if len(calls) < 4 * iterations:
            summary = 'did not run all four of the given phases often enough.'
            raise Wrong(summary, f'{iterations} iterations', f'{len(calls) // 4}')
        if not isinstance(returned, (tuple, list)) or len(returned) != 2 or returned[0] is not now['root']:
            raise Wrong('should return the pair (root, action).', kind='shape')
        return returned
    verify(mcts, [Case((), (TicTacToe(), '.........', 1, {2: (-12, 60), 5: (-0.8, 3), 7: (-0.9, 1)})), Case((), (TicTacToe(), '......X..', 3, {1: (-0.8, 3), 3: (-0.9, 1), 5: (-12, 60)})), Case((), (TicTacToe(), '.X.....O.', 5, {3: (-0.9, 1), 4: (-12, 60), 6: (-0.8, 3)}))], run_with_stand_ins)

@test_case(points=0, hidden=False)
def test_the_move(mcts):
    """Plays the most visited move"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Node
    from gamelib.nodes import Phases
    from gamelib.tictactoe import TicTacToe
    from gamelib.checks import Wrong
    from gamelib.drawing import draw_search_tree
    from gamelib.checks import plain
    import random
    from gamelib.checks import same
    from gamelib.checks import show
    from gamelib.checks import verify

    def as_node(returned):
        if not isinstance(returned, Node):
            raise Wrong('should return a Node.', 'a Node', show(returned), evidence=0, kind='shape')
        return returned

    def run_with_stand_ins(mcts, case):
        """Phases that follow a script and check what they are handed. None of them searches."""
        game, state, iterations, final = case.expected
        generator, calls, now = (random.Random(0), [], {})

        def called(phase, complaint=''):
            due = Phases._fields[len(calls) % 4]
            calls.append(phase)
            if phase != due:
                raise Wrong(f'called `phases.{phase}` when it was the turn of `phases.{due}`.')
            if complaint or len(calls) > 4 * iterations:
                raise Wrong(complaint or 'ran more iterations than it was asked for.')

        def select(game, root, rng):
            if as_node(root) is not now.setdefault('root', root):
                raise Wrong('should start every selection at the same root.')
            called('select', '' if root.state == state else 'should make its root for `state`.')
            now['selected'] = Node(game.result(state, game.actions(state)[0]), root)
            return now['selected']

        def expand(game, node, rng):
            called('expand', '' if node is now.get('selected') else 'should expand the selected node.')
            below = game.result(node.state, game.actions(node.state)[0])
            now['new'] = Node(below, node)
            return now['new']

        def simulate(game, start, rng):
            if isinstance(start, Node):
                raise Wrong("gave `phases.simulate` a Node, where it needs that node's `state`.")
            is_new = 'new' in now and start == now['new'].state
            called('simulate', '' if is_new else "should simulate from the new node's `state`.")
            if rng is not generator:
                raise Wrong('should hand the phases the `rng` that it was given.')
            return len(calls) / 8

        def backpropagate(game, node, reward):
            is_new = node is now.get('new') and plain(reward) == len(calls) / 8
            called('backpropagate', '' if is_new else 'should send that reward up from the new node.')
            for action, tally in final.items():
                child = now['root'].children[action] = Node(game.result(state, action), now['root'])
                child.total, child.visits = tally
            now['root'].visits = sum((visits for _, visits in final.values()))
        returned = mcts(game, state, iterations, generator, Phases(select, expand, simulate, backpropagate))
        if len(calls) < 4 * iterations:
            summary = 'did not run all four of the given phases often enough.'
            raise Wrong(summary, f'{iterations} iterations', f'{len(calls) // 4}')
        if not isinstance(returned, (tuple, list)) or len(returned) != 2 or returned[0] is not now['root']:
            raise Wrong('should return the pair (root, action).', kind='shape')
        return returned

    def picks_the_move(mcts, case):
        final = case.expected[3]
        root, action = run_with_stand_ins(mcts, case)
        best = max(final, key=lambda action: final[action][1])
        if isinstance(action, Node) or not same(plain(action), best):
            raise Wrong('should return the action of the most visited child.', show(best), show(action), picture=draw_search_tree(root))
    verify(mcts, [Case((), (TicTacToe(), '.........', 1, {2: (-10, 60), 6: (-0.8, 3), 7: (-0.9, 1)})), Case((), (TicTacToe(), '....X....', 3, {2: (-0.8, 3), 5: (-0.9, 1), 6: (-9, 60)})), Case((), (TicTacToe(), '...O...X.', 5, {1: (-0.9, 1), 2: (-10, 60), 8: (-0.8, 3)}))], picks_the_move)
