from otter.test_files import test_case

OK_FORMAT = False

name = "select"
points = 4

@test_case(points=0, hidden=False)
def test_small_trees(select):
    """Follows the rule, and stops where there is something to try"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Node
    from gamelib.puzzle import Progress
    from gamelib.puzzle import Target
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.drawing import draw_search_tree
    from gamelib.checks import plain
    import random
    from gamelib.checks import same
    from gamelib.checks import show
    from gamelib.checks import verify
    from gamelib.checks import watched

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

    def as_node(returned):
        if not isinstance(returned, Node):
            raise Wrong('should return a Node.', 'a Node', show(returned), evidence=0, kind='shape')
        return returned

    def highest_mean(means, pulls, rng):
        return means.index(max(means))

    def lowest_mean(means, pulls, rng):
        return means.index(min(means))

    def stops_at_the_right_node(select, case):
        game, tallies, rule, stop = case.expected
        nodes, generator = (grown(game, tallies), random.Random(0))
        root, path = (nodes[game.initial], [nodes[stop]])
        while path[0].parent:
            path.insert(0, path[0].parent)
        to_ask = path[:-1]

        def fault(summary, *facts, at=nodes[stop]):
            actions, tried = (list(game.actions(at.state)), list(at.children))
            summary += f' The highlighted node has the actions {actions}, and has tried {tried}.'
            return Wrong(summary, *facts, picture=draw_search_tree(root, path, at))

        def watched_rule(means, pulls, rng):
            while len(means) > 1 and to_ask and (len(to_ask[0].children) == 1):
                to_ask.pop(0)
            if not to_ask:
                raise fault('went on down from the highlighted node, where it should have stopped.')
            at = to_ask.pop(0)
            wanted = sorted(((child.total / child.visits, child.visits) for child in at.children.values()))
            given = sorted(zip(plain(means), plain(pulls), strict=False))
            if not same(tuple(given), tuple(wanted)):
                summary = "gave the rule the wrong (mean, pulls) pairs for a node's children."
                raise fault(summary, show(wanted), show(given), at=at)
            return rule(list(means), list(pulls), rng)
        found = as_node(select(watched(game), root, generator, watched_rule))
        if found is not nodes[stop]:
            summary = f'stopped at the wrong node, with a rule that takes the {rule.__name__}.'
            raise fault(summary.replace('_', ' '), f'the node {stop}', f'the node {found.state}')
        if tallies_of(nodes) != tallies:
            raise Wrong('changed a total or a count of visits. Only backpropagation does that.')
    verify(select, [Case((), (Tree([[1, 2], [3, 4]]), {'A': (9, 8)}, highest_mean, 'A')), Case((), (Tree([[1, 2], [3, 4]]), {'A': (9, 8), 'B': (3, 6)}, highest_mean, 'A')), Case((), (Tree([[1, 2], [3, 4]]), {'A': (9, 8), 'B': (3, 6), 'C': (4, 2)}, highest_mean, 'C')), Case((), (Tree([[1, 2], [3, 4]]), {'A': (9, 8), 'B': (3, 6), 'C': (4, 2), 'c': (3, 1)}, highest_mean, 'C')), Case((), (Tree([[1, 2], [3, 4]]), {'A': (9, 8), 'B': (3, 6), 'C': (4, 2), 'c': (3, 1), 'd': (8, 2)}, highest_mean, 'd')), Case((), (Tree([[1, 2], [3, 4]]), {'A': (9, 8), 'C': (4, 2), 'B': (3, 6)}, highest_mean, 'C')), Case((), (Tree([[1, 2], [3, 4]]), {'A': (9, 8), 'B': (3, 6), 'C': (4, 2)}, lowest_mean, 'B')), Case((), (Target(22, 4), {Progress(1, 4): (2, 4), Progress(4, 3): (0.5, 2), Progress(2, 3): (1.5, 2)}, highest_mean, Progress(2, 3)))], stops_at_the_right_node)
