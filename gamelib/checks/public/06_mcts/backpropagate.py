from otter.test_files import test_case

OK_FORMAT = False

name = "backpropagate"
points = 2

@test_case(points=0, hidden=False)
def test_small_trees(backpropagate):
    """Counts the reward all the way up"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Node
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.drawing import draw_search_tree
    from gamelib.checks import plain
    from gamelib.checks import same
    from gamelib.checks import show
    from gamelib.checks import verify

    def grown(game, tallies):
        """The nodes of a search tree by state, from {state: (total, visits)}. The root comes first."""
        nodes = {game.initial: Node(game.initial)}
        waiting = [nodes[game.initial]]
        for node in waiting:
            node.total, node.visits = tallies[node.state]
            actions = {game.result(node.state, action): action for action in game.actions(node.state)}
            for state in tallies:
                if state in actions:
                    nodes[state] = node.children[actions[state]] = Node(state, node)
                    waiting.append(nodes[state])
        return nodes

    def tallies_of(nodes):
        return {state: (plain(node.total), plain(node.visits)) for state, node in nodes.items()}

    def counts_the_reward(function, case):
        tree, tallies, state, reward, wanted, root_total = case.expected
        nodes = grown(tree, tallies)
        function(tree, nodes[state], reward)
        found = tallies_of(nodes)
        if not root_total:
            found[tree.initial] = (wanted[tree.initial][0], found[tree.initial][1])
        if (slips := [name for name in reversed(found) if not same(found[name], wanted[name])]):
            name, movers = (slips[0], ', '.join((f'{n} {tree.to_move(n)}' for n in list(found)[:8])))
            raise Wrong(f'left the wrong tally at {name}, after a reward of {show(reward)} at {state}. The picture shows the tree before the call. To move: {movers}.', *(f'total {show(total)}, ' * (root_total or name != tree.initial) + f'visits {show(visits)}' for total, visits in (wanted[name], found[name])), picture=draw_search_tree(grown(tree, tallies)[tree.initial]), evidence=found)
    verify(backpropagate, [Case((), (Tree([[1, 2], 3]), {'A': (10, 5), 'B': (20, 3), 'c': (30, 1), 'a': (40, 2)}, 'A', 1, {'A': (11, 6), 'B': (20, 3), 'c': (30, 1), 'a': (40, 2)}, True)), Case((), (Tree([[1, 2], 3]), {'A': (10, 5), 'B': (20, 3), 'c': (30, 1), 'a': (40, 2)}, 'B', 1, {'A': (11, 6), 'B': (21, 4), 'c': (30, 1), 'a': (40, 2)}, True)), Case((), (Tree([[1, 2], 3]), {'A': (10, 5), 'B': (20, 3), 'c': (30, 1), 'a': (40, 2)}, 'a', 0.5, {'A': (10.5, 6), 'B': (20.5, 4), 'c': (30, 1), 'a': (40.5, 3)}, True)), Case((), (Tree([[1, 2], 3]), {'A': (10, 5), 'B': (20, 3), 'c': (30, 1), 'a': (40, 2)}, 'a', -1, {'A': (9, 6), 'B': (19, 4), 'c': (30, 1), 'a': (39, 3)}, True)), Case((), (Tree([[1, 2], 3]), {'A': (10, 5), 'B': (20, 3), 'c': (30, 1), 'a': (40, 2)}, 'B', 0, {'A': (10, 6), 'B': (20, 4), 'c': (30, 1), 'a': (40, 2)}, True))], counts_the_reward)
