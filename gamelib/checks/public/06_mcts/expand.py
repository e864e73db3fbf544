from otter.test_files import test_case

OK_FORMAT = False

name = "expand"
points = 2

@test_case(points=0, hidden=False)
def test_small_games(expand):
    """Adds each child once, and none to a finished game"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Node
    from gamelib.puzzle import Progress
    from random import Random
    from gamelib.puzzle import Target
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks.chance import draws
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def as_node(returned):
        if not isinstance(returned, Node):
            raise Wrong('should return a Node.', 'a Node', show(returned), evidence=0, kind='shape')
        return returned

    def fill_with_children(expand, game, state, rng):
        node = Node(state)
        if game.is_terminal(state) and (expand(game, node, rng) is not node or node.children):
            raise Wrong("should return a finished game's node itself, and add nothing.")
        for count, _ in enumerate(game.actions(state), 1):
            before = dict(node.children)
            child = as_node(expand(game, node, rng))
            new = [action for action in node.children if action not in before]
            if len(new) != 1 or any((node.children.get(a) is not before[a] for a in before)):
                raise Wrong('should add exactly one child to `node.children`, and keep those that are there.', f'{count} after call {count}', f'{len(node.children)}', evidence=len(new) > 1 or bool(node.children) + 2)
            if new[0] not in game.actions(state):
                raise Wrong('should store the child under its action.', actual=show(new[0]), evidence=1)
            if node.children[new[0]] is not child:
                raise Wrong('should return the new child.')
            if plain(child.state) != plain(game.result(state, new[0])):
                raise Wrong('gave the child a state that is not the result of its action.')
            if child.parent is not node:
                raise Wrong('made a child whose `parent` is not the node that was expanded.')
            if plain([child.total, child.visits, node.total, node.visits]) != (0, 0, 0, 0):
                raise Wrong('changed a total or a count of visits. Only backpropagation does that.')
        return list(node.children)

    def adds_each_child_once(expand, case):
        game, state, generator = case.expected
        try:
            draws(lambda rng: fill_with_children(expand, game, state, rng), generator, 20)
        except Wrong as fault:
            actions = list(game.actions(state))
            calls = f'once for each of its actions, {actions}' if actions else 'once: the game is over'
            fault.summary += f' The check made `Node({state!r})` in `{game}`, and expanded it {calls}.'
            raise
    starts = [Case((), (Tree([1, 2, 3]), 'A', Random(3274054544))), Case((), (Target(22, 4), Progress(1, 4), Random(388015310))), Case((), (Tree(7), 'a', Random(3133917978)))]
    verify(expand, starts, adds_each_child_once)
