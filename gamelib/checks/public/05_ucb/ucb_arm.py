from otter.test_files import test_case

OK_FORMAT = False

name = "ucb_arm"
points = 3

@test_case(points=0, hidden=False)
def test_a_few_bandits(ucb_arm):
    """Takes the highest bound"""
    from gamelib.checks._verify import Case
    from gamelib.checks import Wrong
    from math import inf
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def mean_plus_rarity(mean, pulls, total):
        return mean + 0.1 * total / pulls if pulls else inf

    def mean_minus_share(mean, pulls, total):
        return mean - 5 * pulls / total

    def has_the_highest(ucb_arm, case):
        scores, returned = (case.expected, ucb_arm(*case.args))
        best = [arm for arm, score in enumerate(scores) if score >= max(scores) - 1e-09]
        if type(plain(returned)) is not int or plain(returned) not in best:
            wanted = f"arm {' or '.join(map(str, best))}, since the bounds are {show(scores)}"
            raise Wrong('did not return the arm with the highest bound.', wanted, show(returned))
    few = [Case(([0.2, 0.8], [5, 5], mean_plus_rarity), [0.4, 1.0]), Case(([0.9, 0.1], [40, 2], mean_plus_rarity), [1.005, 2.2]), Case(([0.5, 0, 0.4], [1, 0, 1], mean_plus_rarity), [0.7, float('inf'), 0.6]), Case(([0.7, 0.6, 0.1], [30, 6, 5], mean_plus_rarity), [0.83666666666667, 1.2833333333333, 0.92]), Case(([-4, -1, -2], [2, 2, 2], mean_minus_share), [-5.6666666666667, -2.6666666666667, -3.6666666666667])]
    verify(ucb_arm, few, has_the_highest)
