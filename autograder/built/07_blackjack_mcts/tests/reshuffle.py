from otter.test_files import test_case

OK_FORMAT = False

name = "reshuffle"
points = 3

@test_case(points=0, hidden=False)
def test_a_few_tables(reshuffle):
    """Returns the unseen cards, in a fresh order each time"""
    from gamelib.checks._verify import Case
    from collections import Counter
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.checks import Wrong
    from gamelib.checks.chance import draws
    from gamelib.checks.chance import expect_odds
    from gamelib.checks import verify
    from gamelib.checks import wrong_shape

    def is_a_fair_shuffle(reshuffle, case):
        table, generator = case.args
        orders, unseen = (draws(lambda rng: reshuffle(table, rng), generator, 200), Counter(case.expected))
        for order in orders:
            if not isinstance(order, tuple) or not all((type(card) is int for card in order)):
                raise wrong_shape(order, 'a list of cards')
            if (found := Counter(order)) != unseen:
                differing = sorted((card for card in found | unseen if found[card] != unseen[card]))
                wanted, got = (', '.join((f'{n[c]} of the {c}s' for c in differing)) for n in (unseen, found))
                raise Wrong('did not return exactly the unseen cards.', wanted, got)
        odds = {card: count / len(case.expected) for card, count in unseen.items()}
        expect_odds([order[0] for order in orders], odds, 'a first card')
    tables = [Case((Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 4, ((9, 6),), (1,), 0), Random(2164931191)), [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]), Case((Table((2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 10),), (1,), 0), Random(916546736)), [2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]), Case((Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 8, ((4, 7), (4, 3)), (1, 1), 0), Random(2778326802)), [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10])]
    verify(reshuffle, tables, is_a_fair_shuffle)

@test_case(points=None, hidden=True)
def test_other_tables(reshuffle):
    """Other decks, and split hands"""
    from gamelib.checks._verify import Case
    from collections import Counter
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.checks import Wrong
    from gamelib.checks.chance import draws
    from gamelib.checks.chance import expect_odds
    from gamelib.checks import verify
    from gamelib.checks import wrong_shape

    def is_a_fair_shuffle(reshuffle, case):
        table, generator = case.args
        orders, unseen = (draws(lambda rng: reshuffle(table, rng), generator, 200), Counter(case.expected))
        for order in orders:
            if not isinstance(order, tuple) or not all((type(card) is int for card in order)):
                raise wrong_shape(order, 'a list of cards')
            if (found := Counter(order)) != unseen:
                differing = sorted((card for card in found | unseen if found[card] != unseen[card]))
                wanted, got = (', '.join((f'{n[c]} of the {c}s' for c in differing)) for n in (unseen, found))
                raise Wrong('did not return exactly the unseen cards.', wanted, got)
        odds = {card: count / len(case.expected) for card, count in unseen.items()}
        expect_odds([order[0] for order in orders], odds, 'a first card')
    verify(reshuffle, [Case((Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 3, ((2, 10),), (1,), 0), Random(197008182)), [1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]), Case((Table((1, 1, 1, 1, 3, 3, 3, 3, 5, 5, 5, 5, 7, 7, 7, 7, 9, 9, 9, 9), 1, ((3, 9),), (1,), 0), Random(624088995)), [1, 1, 1, 3, 3, 3, 5, 5, 5, 5, 7, 7, 7, 7, 9, 9, 9]), Case((Table((2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((6, 6),), (1,), 0), Random(3649797885)), [2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]), Case((Table((1, 1, 1, 1, 3, 3, 3, 3, 5, 5, 5, 5, 7, 7, 7, 7, 9, 9, 9, 9), 5, ((9, 7), (9, 3)), (1, 1), 0), Random(3476213911)), [1, 1, 1, 1, 3, 3, 3, 5, 5, 5, 7, 7, 7, 9, 9])], is_a_fair_shuffle)
