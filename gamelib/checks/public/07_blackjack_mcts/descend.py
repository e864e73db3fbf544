from otter.test_files import test_case

OK_FORMAT = False

name = "descend"
points = 4

@test_case(points=0, hidden=False)
def test_a_few_descents(descend):
    """Follows the rule and the cards, and adds one node at most"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Decision
    from gamelib.blackjack._rules import Table
    from gamelib.checks import Wrong
    from gamelib.drawing import draw_table
    from gamelib.checks import plain
    import random
    from gamelib.checks import same
    from gamelib.checks import show
    from gamelib.checks import verify

    def best_mean(means, pulls, rng):
        return list(means).index(max(means))

    def the_cards(table):
        return sum(table.hands, ())

    def the_total(table):
        return (sum(table.hand), table.turn, len(table.actions))

    def planted(favourites):
        """A tree in which each node's favourite action has the best mean, but not the best total."""
        tree = {}
        for name, (actions, favourite) in favourites.items():
            node = tree[name] = Decision(actions)
            node.visits = [2 if action == favourite else 9 for action in actions]
            node.totals = [1 if action == favourite else 3 for action in actions]
        return tree

    def descent_summary(descend, table, cards, favourites, key):
        tree = planted(favourites)
        returned = descend(tree, table, iter(cards), random.Random(0), best_mean, key)
        try:
            (path, reached), names = (returned, {id(node): name for name, node in tree.items()})
            pairs = [(names.get(id(node), 'a node outside the tree'), index) for node, index in path]
            where = {'hands': reached.hands, 'actions left': bool(reached.actions)}
        except (TypeError, ValueError, AttributeError):
            summary = 'should return (path, reached), where the path is a list of (node, position) pairs.'
            raise Wrong(summary, kind='shape') from None
        before = planted(favourites)
        changed = [n for n in before if n not in tree or vars(tree[n]) != vars(before[n])]
        changed += [n for n in tree if n not in before and any(tree[n].visits)]
        new = [name for name in tree if name not in before]
        return {'path': pairs, 'new nodes': new, 'changed nodes': changed, **where}

    def descends_alike(descend, case):
        table, cards, favourites, key, wanted = case.expected
        found = descent_summary(descend, table, cards, favourites, key)
        known = ', '.join((f'{name} prefers {best}' for name, (_, best) in favourites.items()))
        for aspect, value in wanted.items():
            if not same(plain(found[aspect]), plain(value)):
                raise Wrong(f"got the {aspect} wrong. The key is `{key.__name__}`, the next cards are {cards}, the rule takes the best mean, and in the tree {known or 'there is nothing'}. Nodes are shown here by their keys.", show(value), show(found[aspect]), picture=draw_table(table), evidence=(aspect, found[aspect]))
    verify(descend, [Case((), (Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 7, ((2, 3),), (1,), 0), [4, 5, 6, 2], {}, the_cards, {'path': [((2, 3), 0)], 'new nodes': [(2, 3)], 'changed nodes': [], 'hands': ((2, 3, 4),), 'actions left': True})), Case((), (Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 7, ((2, 3),), (1,), 0), [4, 5, 6, 2], {(2, 3): (('hit', 'stand', 'double'), 'stand')}, the_cards, {'path': [((2, 3), 1)], 'new nodes': [], 'changed nodes': [], 'hands': ((2, 3),), 'actions left': False})), Case((), (Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 7, ((2, 3),), (1,), 0), [4, 5, 6, 2], {(2, 3): (('hit', 'stand', 'double'), 'hit')}, the_cards, {'path': [((2, 3), 0), ((2, 3, 4), 0)], 'new nodes': [(2, 3, 4)], 'changed nodes': [], 'hands': ((2, 3, 4, 5),), 'actions left': True})), Case((), (Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 7, ((2, 3),), (1,), 0), [4, 5, 6, 2], {(2, 3): (('hit', 'stand', 'double'), 'hit'), (2, 3, 4): (('hit', 'stand', 'double'), 'hit'), (2, 3, 4, 5): (('hit', 'stand', 'double'), 'double')}, the_cards, {'path': [((2, 3), 0), ((2, 3, 4), 0), ((2, 3, 4, 5), 2)], 'new nodes': [], 'changed nodes': [], 'hands': ((2, 3, 4, 5, 6),), 'actions left': False})), Case((), (Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 7, ((10, 6),), (1,), 0), [10, 5], {(10, 6): (('hit', 'stand', 'double'), 'hit')}, the_cards, {'path': [((10, 6), 0)], 'new nodes': [], 'changed nodes': [], 'hands': ((10, 6, 10),), 'actions left': False})), Case((), (Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 7, ((8, 8),), (1,), 0), [2, 3, 9, 4], {(16, 0, 4): (('hit', 'stand', 'double', 'split'), 'split'), (10, 0, 3): (('hit', 'stand', 'double'), 'stand')}, the_total, {'path': [((16, 0, 4), 3), ((10, 0, 3), 1), ((11, 1, 3), 0)], 'new nodes': [(11, 1, 3)], 'changed nodes': [], 'hands': ((8, 2), (8, 3, 9)), 'actions left': True}))], descends_alike)
