from otter.test_files import test_case

OK_FORMAT = False

name = "play_out"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_rounds(play_out):
    """Plays to the end, with the given cards"""
    from gamelib.checks._verify import Case
    from random import Random
    from gamelib.blackjack._rules import Table
    from gamelib.blackjack._players import always_stand
    from gamelib.blackjack._players import copy_the_dealer
    from gamelib.checks import expect
    from gamelib.checks import verify

    def bold_player(table, rng):
        return 'split' if 'split' in table.actions else 'double' if sum(table.hand) < 12 else 'stand'

    def wins_as_much(play_out, case):
        table, cards, player, generator = case.args
        summary = 'gave the wrong winnings. (It was given an iterator over the list of cards shown.)'
        expect(play_out(table, iter(cards), player, generator), case.expected, summary)
    verify(play_out, [Case((Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 9),), (1,), 0), [7], always_stand, Random(2364982164)), 1), Case((Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((1, 10),), (1,), 1), [10], copy_the_dealer, Random(1470636461)), 1), Case((Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((10, 2),), (1,), 0), [8, 9, 9], copy_the_dealer, Random(3855504154)), 1), Case((Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((2, 3),), (1,), 0), [4, 5, 6, 10, 2], copy_the_dealer, Random(2497688156)), 0), Case((Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((5, 6),), (1,), 0), [9, 7, 5], bold_player, Random(1290039998)), 2), Case((Table((1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10), 10, ((9, 9),), (1,), 0), [10, 2, 9, 8, 5], bold_player, Random(1547957138)), 3)], wins_as_much)
