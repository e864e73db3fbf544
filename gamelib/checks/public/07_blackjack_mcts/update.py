from otter.test_files import test_case

OK_FORMAT = False

name = "update"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_paths(update):
    """Counts the winnings for each choice"""
    from gamelib.checks._verify import Case
    from gamelib.nodes import Decision
    from gamelib.checks import expect
    from gamelib.checks import verify

    def tallies_after(update, positions, winnings):
        nodes = [Decision(['hit', 'stand', 'double']) for _ in positions]
        for node in nodes:
            node.totals, node.visits = ([10, 20, 30], [1, 2, 3])
        update(list(zip(nodes, positions, strict=True)), winnings)
        return [{'totals': node.totals, 'visits': node.visits} for node in nodes]

    def counts_the_round(update, case):
        positions, winnings, wanted = case.expected
        summary = f'left the wrong tallies after winnings of {winnings} on a path with the positions {positions}. Each node began with totals [10, 20, 30] and visits [1, 2, 3].'
        expect(tallies_after(update, positions, winnings), wanted, summary)
    verify(update, [Case((), ([1], 1, [{'totals': [10, 21, 30], 'visits': [1, 3, 3]}])), Case((), ([0, 1], -1, [{'totals': [9, 20, 30], 'visits': [2, 2, 3]}, {'totals': [10, 19, 30], 'visits': [1, 3, 3]}])), Case((), ([0, 2], 2, [{'totals': [12, 20, 30], 'visits': [2, 2, 3]}, {'totals': [10, 20, 32], 'visits': [1, 2, 4]}])), Case((), ([1], 0, [{'totals': [10, 20, 30], 'visits': [1, 3, 3]}]))], counts_the_round)
