from otter.test_files import test_case

OK_FORMAT = False

name = "flipping_map"
points = 4

@test_case(points=0, hidden=False)
def test_small_lotteries(flipping_map):
    """Builds a flipping map whenever there is one"""
    from gamelib.checks._verify import Case
    from gamelib.checks import Wrong
    from gamelib.checks import as_number
    import math
    from itertools import pairwise
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify
    from gamelib.checks import wrong_shape

    def flips_it(flipping_map, case):
        chosen, other = case.args
        returned = flipping_map(chosen, other)
        utility = plain(returned)
        if utility is None:
            if case.expected:
                raise Wrong('returned None, but `other` has the better chance at some target.')
            return
        if not isinstance(utility, dict):
            raise wrong_shape(returned, 'a dictionary from payoffs to utilities, or None')
        if not case.expected:
            summary = 'returned a map, but `chosen` dominates, so there is none.'
            raise Wrong(summary, 'None', show(utility), evidence='a map')
        payoffs = sorted({payoff for _, payoff in chosen + other})
        if (missing := [payoff for payoff in payoffs if payoff not in utility]):
            raise Wrong(f'gave no utility to the payoff {show(missing[0])}.', evidence='missing')
        steps = [as_number(utility[b]) - as_number(utility[a]) for a, b in pairwise(payoffs)]
        if not all((0 < step < math.inf for step in steps)):
            summary = 'returned a map that is not strictly increasing.'
            raise Wrong(summary, actual=show(utility), evidence=min(steps) == 0)
        ours, theirs = (sum((p * utility[x] for p, x in lottery)) for lottery in (chosen, other))
        if not theirs > ours:
            raise Wrong('returned a map under which `other` is still no better.', 'a higher expected utility for `other`', f'{show(utility)}, giving {show(ours)} for `chosen` and {show(theirs)} for `other`', evidence='no flip')
    verify(flipping_map, [Case(([(1, 5)], [(1, 3)]), False), Case(([(1, 4)], [(1, 4)]), False), Case(([(1, 6)], [(0.5, 0), (0.5, 10)]), True), Case(([(0.5, 0), (0.5, 10)], [(1, 4)]), True), Case(([(0.5, 15), (0.5, 30)], [(0.5, 20), (0.5, 10)]), False), Case(([(0.25, 0), (0.75, 9)], [(0.5, 0), (0.5, 9)]), False), Case(([(0.25, 8), (0.25, 8), (0.5, 1)], [(0.5, 8), (0.5, 0)]), False), Case(([(0.3, 7), (0.7, 1)], [(0.1, 7), (0.2, 7), (0.7, 1)]), False), Case(([(0.5, 1), (0.5, 9)], [(0.25, 0), (0.625, 2), (0.125, 9)]), True), Case(([(0.5, 0), (0.499, 90), (0.001, 100)], [(0.998, 0), (0.002, 100)]), True), Case(([(0.5, 2), (0.5, 10)], [(0.4, 0), (0.099, 1), (0.501, 3)]), True), Case(([(0.5, 0), (0.499, 9000), (0.001, 10000)], [(0.998, 0), (0.002, 10000)]), True), Case(([(0.039, 0), (0.04, 1), (0.04, 2), (0.04, 3), (0.04, 4), (0.04, 5), (0.04, 6), (0.04, 7), (0.04, 8), (0.04, 9), (0.04, 10), (0.04, 11), (0.04, 12), (0.04, 13), (0.04, 14), (0.04, 15), (0.04, 16), (0.04, 17), (0.04, 18), (0.04, 19), (0.04, 20), (0.04, 21), (0.04, 22), (0.04, 23), (0.04, 24), (0.001, 25)], [(0.998, 0), (0.002, 25)]), True)], flips_it)
