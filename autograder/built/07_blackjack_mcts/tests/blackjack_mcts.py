from otter.test_files import test_case

OK_FORMAT = False

name = "blackjack_mcts"
points = 6

@test_case(points=0, hidden=False)
def test_the_tree(blackjack_mcts):
    """Grows a node for each hand that it draws to"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Decision
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.checks import Wrong
    from gamelib.blackjack._players import always_stand
    from gamelib.checks.chance import draws
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def its_situation(table):
        return table.situation

    def evenly(means, pulls, rng):
        return list(pulls).index(min(pulls))

    def searched(blackjack_mcts, args):
        table, iterations = args[:2]
        returned = blackjack_mcts(*args)
        if not (isinstance(returned, (tuple, list)) and len(returned) == 2 and (type(returned[0]) is dict)):
            raise Wrong('should return (tree, action), where the tree is a dictionary.', kind='shape')
        root = returned[0].get(table.situation)
        if not isinstance(root, Decision):
            raise Wrong('returned a tree with no Decision under the key of the given table.')
        if plain(sum(root.visits)) != iterations:
            summary = 'should count one visit at the first node for each iteration.'
            raise Wrong(summary, show(iterations), show(sum(root.visits)))
        return (returned[0], root, plain(returned[1]))

    def grows_a_tree(blackjack_mcts, case):
        """With an even rule, a third of the iterations hit, and each total that follows gets a node."""
        tree, _, _ = searched(blackjack_mcts, case.args)
        if (missing := [key for key in case.expected if key not in tree]):
            raise Wrong('grew no node for a hand that one hit often leads to.', f'a node for the situation {missing[0]}', f'a tree of size {len(tree)}', evidence=len(tree) == 1)
        table, _, generator, *others = case.args
        draws(lambda rng: searched(blackjack_mcts, (table, 9, rng, *others))[1].totals, generator, 8)
    verify(blackjack_mcts, [Case((Table((2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((4, 6),), (1,), 0), 900, Random(743448350), evenly, always_stand, its_situation), [(12, False, False, False), (14, False, False, False), (16, False, False, False), (18, False, False, False), (20, False, False, False)])], grows_a_tree)

@test_case(points=0, hidden=False)
def test_the_means(blackjack_mcts):
    """Estimates standing and doubling fairly"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Decision
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.checks import Wrong
    from gamelib.blackjack._players import always_stand
    from gamelib.checks import as_number
    from math import log
    from gamelib.checks import plain
    from gamelib.checks import show
    from math import sqrt
    from gamelib.checks import verify

    def its_situation(table):
        return table.situation

    def evenly(means, pulls, rng):
        return list(pulls).index(min(pulls))

    def searched(blackjack_mcts, args):
        table, iterations = args[:2]
        returned = blackjack_mcts(*args)
        if not (isinstance(returned, (tuple, list)) and len(returned) == 2 and (type(returned[0]) is dict)):
            raise Wrong('should return (tree, action), where the tree is a dictionary.', kind='shape')
        root = returned[0].get(table.situation)
        if not isinstance(root, Decision):
            raise Wrong('returned a tree with no Decision under the key of the given table.')
        if plain(sum(root.visits)) != iterations:
            summary = 'should count one visit at the first node for each iteration.'
            raise Wrong(summary, show(iterations), show(sum(root.visits)))
        return (returned[0], root, plain(returned[1]))

    def estimates_fairly(blackjack_mcts, case):
        _, root, _ = searched(blackjack_mcts, case.args)
        for action, (exact, spread) in case.expected.items():
            position = root.actions.index(action)
            mean, visits = (as_number(root.means[position]), as_number(root.visits[position]))
            if not visits or abs(mean - exact) > spread * sqrt(log(20000000000.0) / (2 * visits)):
                summary = f'has a mean for {action!r} that is too far out to be bad luck. Follow one iteration through: which table, and which cards, does each step get?'
                raise Wrong(summary, f'about {exact:+.2f}', f'{mean:+.2f}', evidence=action)
    verify(blackjack_mcts, [Case((Table((5, 5, 5, 5, 6, 6, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 5, ((5, 6),), (1,), 0), 1200, Random(4256234722), evenly, always_stand, its_situation), {'stand': (0.22377622377622, 2), 'double': (1.5034965034965, 4)}), Case((Table((6, 6, 6, 10, 10, 10, 10, 10, 10, 10), 6, ((6, 6),), (1,), 0), 1200, Random(4237661721), evenly, always_stand, its_situation), {'stand': (1.0, 2), 'double': (-2.0, 4)}), Case((Table((5, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10), 10, ((5, 6),), (1,), 0), 1200, Random(3677183889), evenly, always_stand, its_situation), {'stand': (-1.0, 2), 'double': (0.81904761904762, 4)})], estimates_fairly)

@test_case(points=0, hidden=False)
def test_the_action(blackjack_mcts):
    """Takes the best action when it is clear"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Decision
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.checks import Wrong
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.blackjack._players import simple_chart
    from gamelib.checks import verify

    def best_mean(means, pulls, rng):
        return list(means).index(max(means))

    def its_situation(table):
        return table.situation

    def evenly(means, pulls, rng):
        return list(pulls).index(min(pulls))

    def thrifty(means, pulls, rng):
        """The least tried arm while it has under a sixth of the pulls, and otherwise the best mean."""
        return evenly(means, pulls, rng) if 6 * min(pulls) <= sum(pulls) else best_mean(means, pulls, rng)

    def searched(blackjack_mcts, args):
        table, iterations = args[:2]
        returned = blackjack_mcts(*args)
        if not (isinstance(returned, (tuple, list)) and len(returned) == 2 and (type(returned[0]) is dict)):
            raise Wrong('should return (tree, action), where the tree is a dictionary.', kind='shape')
        root = returned[0].get(table.situation)
        if not isinstance(root, Decision):
            raise Wrong('returned a tree with no Decision under the key of the given table.')
        if plain(sum(root.visits)) != iterations:
            summary = 'should count one visit at the first node for each iteration.'
            raise Wrong(summary, show(iterations), show(sum(root.visits)))
        return (returned[0], root, plain(returned[1]))

    def decides_well(blackjack_mcts, case):
        _, root, action = searched(blackjack_mcts, case.args)
        values = case.expected
        if not isinstance(action, str) or action not in values:
            raise Wrong("should return an action, such as 'hit'.", actual=show(action), evidence=0)
        if values[action] < max(values.values()) - 0.05:
            exact = ', '.join((f'{name} {value:+.2f}' for name, value in values.items()))
            best = max(values, key=values.get)
            raise Wrong('chose a poor action.', f'{best} ({exact})', f'{action} {root}', evidence=action)
    tables = [Case((Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 7, ((10, 9),), (1,), 0), 1200, Random(1797255462), thrifty, simple_chart, its_situation), {'hit': -0.69854586874742, 'stand': 0.61012048887539, 'double': -1.3970917374948}), Case((Table((5, 5, 5, 5, 6, 6, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 5, ((5, 6),), (1,), 0), 1200, Random(2326622874), thrifty, simple_chart, its_situation), {'hit': 0.75174825174825, 'stand': 0.22377622377622, 'double': 1.5034965034965}), Case((Table((7, 7, 7, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 9),), (1,), 0), 1200, Random(3349520221), thrifty, simple_chart, its_situation), {'hit': -1.0, 'stand': -0.5, 'double': -2.0})]
    verify(blackjack_mcts, tables, decides_well)

@test_case(points=None, hidden=True)
def test_other_trees(blackjack_mcts):
    """The tree's shape, on other decks"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Decision
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.checks import Wrong
    from gamelib.blackjack._players import always_stand
    from gamelib.checks.chance import draws
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def its_situation(table):
        return table.situation

    def evenly(means, pulls, rng):
        return list(pulls).index(min(pulls))

    def searched(blackjack_mcts, args):
        table, iterations = args[:2]
        returned = blackjack_mcts(*args)
        if not (isinstance(returned, (tuple, list)) and len(returned) == 2 and (type(returned[0]) is dict)):
            raise Wrong('should return (tree, action), where the tree is a dictionary.', kind='shape')
        root = returned[0].get(table.situation)
        if not isinstance(root, Decision):
            raise Wrong('returned a tree with no Decision under the key of the given table.')
        if plain(sum(root.visits)) != iterations:
            summary = 'should count one visit at the first node for each iteration.'
            raise Wrong(summary, show(iterations), show(sum(root.visits)))
        return (returned[0], root, plain(returned[1]))

    def grows_a_tree(blackjack_mcts, case):
        """With an even rule, a third of the iterations hit, and each total that follows gets a node."""
        tree, _, _ = searched(blackjack_mcts, case.args)
        if (missing := [key for key in case.expected if key not in tree]):
            raise Wrong('grew no node for a hand that one hit often leads to.', f'a node for the situation {missing[0]}', f'a tree of size {len(tree)}', evidence=len(tree) == 1)
        table, _, generator, *others = case.args
        draws(lambda rng: searched(blackjack_mcts, (table, 9, rng, *others))[1].totals, generator, 8)
    tables = [Case((Table((1, 1, 1, 1, 3, 3, 3, 3, 5, 5, 5, 5, 7, 7, 7, 7, 9, 9, 9, 9), 9, ((3, 7),), (1,), 0), 900, Random(2757768722), evenly, always_stand, its_situation), [(13, False, False, False), (15, False, False, False), (17, False, False, False), (19, False, False, False)])]
    verify(blackjack_mcts, tables, grows_a_tree)

@test_case(points=None, hidden=True)
def test_other_means(blackjack_mcts):
    """Fair estimates, on other decks"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Decision
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.checks import Wrong
    from gamelib.blackjack._players import always_stand
    from gamelib.checks import as_number
    from math import log
    from gamelib.checks import plain
    from gamelib.checks import show
    from math import sqrt
    from gamelib.checks import verify

    def its_situation(table):
        return table.situation

    def evenly(means, pulls, rng):
        return list(pulls).index(min(pulls))

    def searched(blackjack_mcts, args):
        table, iterations = args[:2]
        returned = blackjack_mcts(*args)
        if not (isinstance(returned, (tuple, list)) and len(returned) == 2 and (type(returned[0]) is dict)):
            raise Wrong('should return (tree, action), where the tree is a dictionary.', kind='shape')
        root = returned[0].get(table.situation)
        if not isinstance(root, Decision):
            raise Wrong('returned a tree with no Decision under the key of the given table.')
        if plain(sum(root.visits)) != iterations:
            summary = 'should count one visit at the first node for each iteration.'
            raise Wrong(summary, show(iterations), show(sum(root.visits)))
        return (returned[0], root, plain(returned[1]))

    def estimates_fairly(blackjack_mcts, case):
        _, root, _ = searched(blackjack_mcts, case.args)
        for action, (exact, spread) in case.expected.items():
            position = root.actions.index(action)
            mean, visits = (as_number(root.means[position]), as_number(root.visits[position]))
            if not visits or abs(mean - exact) > spread * sqrt(log(20000000000.0) / (2 * visits)):
                summary = f'has a mean for {action!r} that is too far out to be bad luck. Follow one iteration through: which table, and which cards, does each step get?'
                raise Wrong(summary, f'about {exact:+.2f}', f'{mean:+.2f}', evidence=action)
    tables = [Case((Table((2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 8, ((10, 8),), (1,), 0), 1200, Random(1253308760), evenly, always_stand, its_situation), {'stand': (0.1634884145229, 2), 'double': (-1.4782479334203, 4)}), Case((Table((5, 5, 5, 5, 10, 10, 10, 10, 10, 10, 10), 5, ((5, 5, 5),), (1,), 0), 1200, Random(103575416), evenly, always_stand, its_situation), {'stand': (1.0, 2), 'double': (-2.0, 4)}), Case((Table((5, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10), 10, ((5, 6),), (1,), 0), 1200, Random(1805517769), evenly, always_stand, its_situation), {'stand': (-1.0, 2), 'double': (0.81904761904762, 4)})]
    verify(blackjack_mcts, tables, estimates_fairly)

@test_case(points=None, hidden=True)
def test_other_actions(blackjack_mcts):
    """Low regret, on other decks"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Decision
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.checks import Wrong
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.blackjack._players import simple_chart
    from gamelib.checks import verify

    def best_mean(means, pulls, rng):
        return list(means).index(max(means))

    def its_situation(table):
        return table.situation

    def evenly(means, pulls, rng):
        return list(pulls).index(min(pulls))

    def thrifty(means, pulls, rng):
        """The least tried arm while it has under a sixth of the pulls, and otherwise the best mean."""
        return evenly(means, pulls, rng) if 6 * min(pulls) <= sum(pulls) else best_mean(means, pulls, rng)

    def searched(blackjack_mcts, args):
        table, iterations = args[:2]
        returned = blackjack_mcts(*args)
        if not (isinstance(returned, (tuple, list)) and len(returned) == 2 and (type(returned[0]) is dict)):
            raise Wrong('should return (tree, action), where the tree is a dictionary.', kind='shape')
        root = returned[0].get(table.situation)
        if not isinstance(root, Decision):
            raise Wrong('returned a tree with no Decision under the key of the given table.')
        if plain(sum(root.visits)) != iterations:
            summary = 'should count one visit at the first node for each iteration.'
            raise Wrong(summary, show(iterations), show(sum(root.visits)))
        return (returned[0], root, plain(returned[1]))

    def decides_well(blackjack_mcts, case):
        _, root, action = searched(blackjack_mcts, case.args)
        values = case.expected
        if not isinstance(action, str) or action not in values:
            raise Wrong("should return an action, such as 'hit'.", actual=show(action), evidence=0)
        if values[action] < max(values.values()) - 0.05:
            exact = ', '.join((f'{name} {value:+.2f}' for name, value in values.items()))
            best = max(values, key=values.get)
            raise Wrong('chose a poor action.', f'{best} ({exact})', f'{action} {root}', evidence=action)
    tables = [Case((Table((1, 1, 1, 1, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 8, ((10, 9),), (1,), 0), 1200, Random(1472518700), thrifty, simple_chart, its_situation), {'hit': -0.72413793103448, 'stand': 0.86206896551724, 'double': -1.448275862069}), Case((Table((5, 5, 5, 5, 6, 6, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 6, ((5, 6),), (1,), 0), 1200, Random(3675949666), thrifty, simple_chart, its_situation), {'hit': 0.54195804195804, 'stand': 0.22377622377622, 'double': 1.0839160839161}), Case((Table((5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6, 10, 10), 10, ((10, 6),), (1,), 0), 1200, Random(1947502438), thrifty, simple_chart, its_situation), {'hit': 1.0, 'stand': -1.0, 'double': 2.0}), Case((Table((7, 7, 7, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 8),), (1,), 0), 1200, Random(47406382), thrifty, simple_chart, its_situation), {'hit': -1.0, 'stand': -0.5, 'double': -2.0})]
    verify(blackjack_mcts, tables, decides_well)
