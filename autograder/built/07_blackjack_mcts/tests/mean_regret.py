from otter.test_files import test_case

OK_FORMAT = False

name = "mean_regret"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_tables(mean_regret):
    """Averages the best value less the chosen one"""
    from gamelib.checks._verify import Case
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.blackjack._players import always_stand
    from gamelib.blackjack._players import copy_the_dealer
    from gamelib.checks import verify

    def always_double(table, rng):
        return 'double'
    one = [Case((copy_the_dealer, [Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 6),), (1,), 0)], Random(3843917542)), 0.0), Case((always_stand, [Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 6),), (1,), 0)], Random(2790528963)), 0.039884711007948)]
    two = [Case((always_double, [Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 8, ((10, 9),), (1,), 0), Table((2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 6),), (1,), 0)], Random(640782708)), 1.4607408453135)]
    verify(mean_regret, one + two)

@test_case(points=None, hidden=True)
def test_other_tables(mean_regret):
    """Other players, tables and decks"""
    from gamelib.checks._verify import Case
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.blackjack._players import copy_the_dealer
    from gamelib.checks import verify

    def always_double(table, rng):
        return 'double'
    players = [Case((always_double, [Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 8),), (1,), 0), Table((2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 8),), (1,), 0), Table((2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 8, ((10, 6),), (1,), 0), Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 9, ((10, 4),), (1,), 0)], Random(3217133565)), 0.89458621863301), Case((copy_the_dealer, [Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 8),), (1,), 0), Table((2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 8),), (1,), 0), Table((2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 8, ((10, 6),), (1,), 0), Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 9, ((10, 4),), (1,), 0)], Random(3793447942)), 0.038581322891668)]
    verify(mean_regret, players)
