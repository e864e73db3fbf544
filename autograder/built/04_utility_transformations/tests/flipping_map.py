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

@test_case(points=None, hidden=True)
def test_flips(flipping_map):
    """Flips every decision that can be flipped"""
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
    pairs = [Case(([(1, 14)], [(0.5, -23), (0.5, 32)]), True), Case(([(1, 18)], [(0.5, -42), (0.5, 35)]), True), Case(([(1, 35)], [(0.5, -34), (0.5, 40)]), True), Case(([(0.5, -41), (0.5, -16)], [(1, -34)]), True), Case(([(0.5, -45), (0.5, 7)], [(1, -42)]), True), Case(([(0.5, -26), (0.5, 29)], [(1, 1)]), True), Case(([(0.5, -33), (0.5, 36)], [(1, -27)]), True), Case(([(0.7041015625, 6.25), (0.2958984375, -9.25)], [(0.0625, -8.75), (0.25, 3.75), (0.6875, -0.5)]), True), Case(([(0.5, -25), (0.5, 12)], [(1, -22)]), True), Case(([(0.5, -4), (0.5, 47)], [(1, 0)]), True), Case(([(0.8125, 10.0), (0.1875, -2.0)], [(0.3349609375, 7.5), (0.0625, 2.0), (0.009765625, 2.5), (0.4560546875, 4.5), (0.13671875, 2.5)]), True), Case(([(0.5, 17), (0.5, 28)], [(1, 19)]), True), Case(([(0.5, 17), (0.5, 28)], [(0.25, 16), (0.625, 19), (0.125, 28)]), True), Case(([(0.5, 17), (0.5, 28)], [(0.4, 15), (0.099, 16), (0.501, 17.5)]), True), Case(([(0.375, 5.0), (0.625, -2.75)], [(0.1875, -3.5), (0.125, 10.0), (0.6875, -7.5)]), True), Case(([(0.7587890625, 8.75), (0.2412109375, 8.25)], [(0.0625, -8.5), (0.5625, -5.75), (0.0625, 9.5), (0.3125, -5.75)]), True), Case(([(0.5, 17), (0.499, 19), (0.001, 28)], [(0.998, 17), (0.002, 28)]), True), Case(([(0.19921875, -5.25), (0.7333984375, 4.25), (0.0673828125, 4.25)], [(0.7626953125, -0.5), (0.2373046875, -0.5)]), True), Case(([(0.7041015625, 6.0), (0.16796875, 5.75), (0.1279296875, 5.75)], [(0.3125, 7.0), (0.1875, -7.25), (0.4375, -7.25), (0.0625, -7.25)]), True), Case(([(0.0009765625, -4.5), (0.005859375, -4.5), (0.9921875, -4.5), (0.0009765625, -2.0)], [(0.7685546875, -8.25), (0.017578125, 9.5), (0.2138671875, -5.75)]), True), Case(([(0.001953125, 1.0), (0.9892578125, 1.0), (0.001953125, 1.0), (0.001953125, -9.0), (0.0048828125, -9.0)], [(0.0625, -2.75), (0.125, -9.0), (0.125, 1.25), (0.6875, -7.25)]), True), Case(([(0.25, 0.0), (0.0625, 5.75), (0.1875, 0.0), (0.4375, 5.75), (0.0625, 0.0)], [(0.1875, 2.0), (0.0625, 6.5), (0.5625, -8.0), (0.0625, 2.0), (0.125, -8.0)]), True), Case(([(0.5, -16), (0.499, 9000), (0.001, 10000)], [(0.998, -16), (0.002, 10000)]), True), Case(([(0.039, -16), (0.04, -15), (0.04, -14), (0.04, -13), (0.04, -12), (0.04, -11), (0.04, -10), (0.04, -9), (0.04, -8), (0.04, -7), (0.04, -6), (0.04, -5), (0.04, -4), (0.04, -3), (0.04, -2), (0.04, -1), (0.04, 0), (0.04, 1), (0.04, 2), (0.04, 3), (0.04, 4), (0.04, 5), (0.04, 6), (0.04, 7), (0.04, 8), (0.001, 9)], [(0.998, -16), (0.002, 9)]), True)]
    verify(flipping_map, pairs, flips_it)

@test_case(points=None, hidden=True)
def test_knows_when_it_cannot(flipping_map):
    """Also returns None exactly when there is no map"""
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
    verify(flipping_map, [Case(([(1, 38)], [(0.5, -38), (0.5, 48)]), True), Case(([(1, -17)], [(0.5, -44), (0.5, -1)]), True), Case(([(1, 6)], [(0.5, -36), (0.5, 18)]), True), Case(([(0.990234375, 6.75), (0.009765625, 6.75)], [(0.009765625, 6.75), (0.990234375, 6.75)]), False), Case(([(0.009765625, 6.75), (0.990234375, 6.75)], [(0.990234375, 6.75), (0.009765625, 6.75)]), False), Case(([(0.5, -31), (0.5, 30)], [(1, -27)]), True), Case(([(0.75, -1.0), (0.25, -8.75)], [(0.25, -9.75), (0.75, -1.25)]), False), Case(([(0.25, -9.75), (0.75, -1.25)], [(0.75, -1.25), (0.25, -9.75)]), False), Case(([(0.548828125, 9.0), (0.451171875, 5.5)], [(0.25, -9.75), (0.75, -1.25)]), False), Case(([(0.5, -49), (0.5, -4)], [(1, -44)]), True), Case(([(0.4375, -6.75), (0.5625, 6.0)], [(0.5625, 5.75), (0.4375, -7.0)]), False), Case(([(0.5625, 5.75), (0.4375, -7.0)], [(0.5625, 5.75), (0.4375, -7.0)]), False), Case(([(0.5, -44), (0.5, -2)], [(1, -34)]), True), Case(([(0.5, -47), (0.5, 0)], [(1, -30)]), True), Case(([(0.5, -42), (0.5, 5)], [(1, -21)]), True), Case(([(0.5, 17), (0.5, 33)], [(1, 20)]), True), Case(([(0.8125, 0.25), (0.1875, 0.25)], [(0.8125, 0.25), (0.1875, 0.25)]), False), Case(([(0.8125, 0.25), (0.1875, 0.25)], [(0.1875, 0.25), (0.8125, 0.25)]), False), Case(([(0.5, -13), (0.5, 41)], [(1, 8)]), True), Case(([(0.3, 41), (0.7, -13)], [(0.1, 41), (0.2, 41), (0.7, -13)]), False), Case(([(0.5, -13), (0.5, 41)], [(0.25, -14), (0.625, 8), (0.125, 41)]), True), Case(([(0.5, -13), (0.5, 41)], [(0.4, -15), (0.099, -14), (0.501, -12.5)]), True), Case(([(0.009765625, 6.75), (0.990234375, 6.75)], [(0.990234375, 6.75), (0.009765625, 6.75)]), False), Case(([(0.990234375, 6.75), (0.009765625, 6.75)], [(0.009765625, 6.75), (0.990234375, 6.75)]), False), Case(([(0.009765625, 6.75), (0.990234375, 6.75)], [(0.6875, 1.5), (0.25, 0.25), (0.0625, 6.5)]), False), Case(([(0.75, -1.25), (0.25, -9.75)], [(0.25, -9.75), (0.75, -1.25)]), False), Case(([(0.5625, 5.75), (0.4375, -7.0)], [(0.5625, 5.75), (0.4375, -7.0)]), False), Case(([(0.5625, 5.75), (0.4375, -7.0)], [(0.21875, 10.0), (0.0751953125, 10.0), (0.7060546875, -4.5)]), True), Case(([(0.8125, 0.25), (0.1875, 0.25)], [(0.8125, 0.25), (0.1875, 0.25)]), False), Case(([(0.1875, 0.25), (0.8125, 0.25)], [(0.8125, 0.25), (0.1875, 0.25)]), False), Case(([(0.375, 7.5), (0.375, -4.5), (0.25, -5.5)], [(0.375, 7.5), (0.375, -5.5), (0.25, -5.5)]), False), Case(([(0.375, 7.5), (0.375, -5.5), (0.25, -5.5)], [(0.375, -5.5), (0.25, -5.5), (0.375, 7.5)]), False), Case(([(0.5, -3.5), (0.25, 9.75), (0.25, 1.25)], [(0.8125, 0.25), (0.1875, 0.25)]), True), Case(([(0.5, -13), (0.499, 8), (0.001, 41)], [(0.998, -13), (0.002, 41)]), True), Case(([(0.25, 41), (0.25, 41), (0.5, 8)], [(0.5, 41), (0.5, -13)]), False), Case(([(0.375, -5.5), (0.25, -5.5), (0.375, 7.5)], [(0.375, 7.5), (0.375, -5.5), (0.25, -5.5)]), False), Case(([(0.375, 7.5), (0.375, -5.5), (0.25, -5.5)], [(0.3125, -0.25), (0.125, -10.0), (0.0625, -0.25), (0.5, -10.0)]), False), Case(([(0.1, 41), (0.2, 41), (0.7, -13)], [(0.3, 41), (0.7, -13)]), False), Case(([(0.669921875, -7.0), (0.2841796875, 6.25), (0.0390625, 6.25), (0.0068359375, 2.0)], [(0.2841796875, 6.0), (0.0390625, 6.25), (0.0068359375, 2.0), (0.669921875, -8.0)]), False), Case(([(0.2841796875, 6.0), (0.0390625, 6.25), (0.0068359375, 2.0), (0.669921875, -8.0)], [(0.2841796875, 6.0), (0.0390625, 6.25), (0.669921875, -8.0), (0.0068359375, 2.0)]), False), Case(([(0.5, -3.25), (0.125, 1.5), (0.3125, 2.5), (0.0625, 1.5)], [(0.3125, 1.5), (0.125, 1.5), (0.5, -4.25), (0.0625, 1.5)]), False), Case(([(0.3125, 1.5), (0.125, 1.5), (0.5, -4.25), (0.0625, 1.5)], [(0.125, 1.5), (0.5, -4.25), (0.0625, 1.5), (0.3125, 1.5)]), False), Case(([(0.4375, 9.0), (0.25, 5.0), (0.125, 1.5), (0.1875, 1.5)], [(0.3125, 1.5), (0.125, 1.5), (0.5, -4.25), (0.0625, 1.5)]), False), Case(([(0.2841796875, 6.0), (0.0390625, 6.25), (0.669921875, -8.0), (0.0068359375, 2.0)], [(0.2841796875, 6.0), (0.0390625, 6.25), (0.0068359375, 2.0), (0.669921875, -8.0)]), False), Case(([(0.125, 1.5), (0.5, -4.25), (0.0625, 1.5), (0.3125, 1.5)], [(0.3125, 1.5), (0.125, 1.5), (0.5, -4.25), (0.0625, 1.5)]), False), Case(([(0.3427734375, 1.5), (0.2353515625, 8.25), (0.0380859375, 9.0), (0.06640625, 8.25), (0.3173828125, 1.5)], [(0.2841796875, 6.0), (0.0390625, 6.25), (0.0068359375, 2.0), (0.669921875, -8.0)]), False), Case(([(0.5625, -3.0), (0.1875, -6.0), (0.125, -7.25), (0.0625, 8.75), (0.0625, 8.75)], [(0.5625, -3.0), (0.0625, 8.75), (0.1875, -6.25), (0.125, -7.5), (0.0625, 8.75)]), False), Case(([(0.5625, -3.0), (0.0625, 8.75), (0.1875, -6.25), (0.125, -7.5), (0.0625, 8.75)], [(0.5625, -3.0), (0.0625, 8.75), (0.1875, -6.25), (0.125, -7.5), (0.0625, 8.75)]), False), Case(([(0.375, -3.25), (0.1875, 7.5), (0.125, -2.5), (0.25, 7.5), (0.0625, -2.5)], [(0.1875, 7.5), (0.375, -3.5), (0.0625, -3.5), (0.25, 7.5), (0.125, -3.5)]), False), Case(([(0.1875, 7.5), (0.375, -3.5), (0.0625, -3.5), (0.25, 7.5), (0.125, -3.5)], [(0.0625, -3.5), (0.375, -3.5), (0.1875, 7.5), (0.125, -3.5), (0.25, 7.5)]), False), Case(([(0.4375, 6.5), (0.3125, 6.5), (0.0625, 6.5), (0.0625, 2.25), (0.125, 6.75)], [(0.0625, 6.5), (0.3125, 6.5), (0.4375, 6.5), (0.0625, 2.0), (0.125, 6.5)]), False), Case(([(0.0625, 6.5), (0.3125, 6.5), (0.4375, 6.5), (0.0625, 2.0), (0.125, 6.5)], [(0.0625, 6.5), (0.4375, 6.5), (0.125, 6.5), (0.0625, 2.0), (0.3125, 6.5)]), False), Case(([(0.5625, -3.0), (0.0625, 8.75), (0.1875, -6.25), (0.125, -7.5), (0.0625, 8.75)], [(0.5625, -3.0), (0.0625, 8.75), (0.1875, -6.25), (0.125, -7.5), (0.0625, 8.75)]), False), Case(([(0.5625, -3.0), (0.0625, 8.75), (0.1875, -6.25), (0.125, -7.5), (0.0625, 8.75)], [(0.8447265625, -7.0), (0.1533203125, -7.0), (0.001953125, -1.0)]), True), Case(([(0.0625, -3.5), (0.375, -3.5), (0.1875, 7.5), (0.125, -3.5), (0.25, 7.5)], [(0.1875, 7.5), (0.375, -3.5), (0.0625, -3.5), (0.25, 7.5), (0.125, -3.5)]), False), Case(([(0.1875, 7.5), (0.375, -3.5), (0.0625, -3.5), (0.25, 7.5), (0.125, -3.5)], [(0.1875, -2.0), (0.0625, 1.0), (0.375, 1.0), (0.125, -7.5), (0.25, -7.5)]), True), Case(([(0.0625, 6.5), (0.4375, 6.5), (0.125, 6.5), (0.0625, 2.0), (0.3125, 6.5)], [(0.0625, 6.5), (0.3125, 6.5), (0.4375, 6.5), (0.0625, 2.0), (0.125, 6.5)]), False), Case(([(0.0625, 6.5), (0.3125, 6.5), (0.4375, 6.5), (0.0625, 2.0), (0.125, 6.5)], [(0.1875, 8.75), (0.6875, 1.75), (0.125, 8.75)]), True)], flips_it)
