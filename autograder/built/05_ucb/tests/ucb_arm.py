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

@test_case(points=None, hidden=True)
def test_other_bandits(ucb_arm):
    """Other arms and other bounds"""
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
    verify(ucb_arm, [Case(([-0.96, 1.28], [0, 4], mean_plus_rarity), [float('inf'), 1.38]), Case(([-1.12, -0.27, 1.28], [39, 24, 20], mean_minus_share), [-3.4693975903614, -1.7157831325301, 0.075180722891566]), Case(([1.85, -0.95, -1.79, 1.27], [34, 17, 3, 21], mean_plus_rarity), [2.0705882352941, -0.50882352941176, 0.71, 1.6271428571429]), Case(([-1.21, -1.35, 1.51, 1.32, -0.54], [28, 14, 36, 27, 22], mean_minus_share), [-2.3123622047244, -1.9011811023622, 0.092677165354331, 0.25700787401575, -1.4061417322835]), Case(([1.87, -1.5], [33, 34], mean_plus_rarity), [2.0730303030303, -1.3029411764706]), Case(([-1.06, -0.58, 0.38], [3, 0, 1], mean_minus_share), [-4.81, -0.58, -0.87]), Case(([0.48, 1.1, -1.78, 1.63], [20, 30, 1, 14], mean_plus_rarity), [0.805, 1.3166666666667, 4.72, 2.0942857142857]), Case(([-1.72, -0.14, 1.14, -1.62, -0.06], [27, 34, 33, 30, 20], mean_minus_share), [-2.6575, -1.3205555555556, -0.0058333333333334, -2.6616666666667, -0.75444444444444]), Case(([-0.37, -0.23], [36, 31], mean_plus_rarity), [-0.18388888888889, -0.013870967741935]), Case(([-0.03, -0.15, -0.89], [21, 37, 17], mean_minus_share), [-1.43, -2.6166666666667, -2.0233333333333]), Case(([-1.56, -1.42, 1.15, -1.67], [3, 4, 1, 0], mean_plus_rarity), [-1.2933333333333, -1.22, 1.95, float('inf')]), Case(([0.04, 0.88, 0.29, -0.89, 1.86], [21, 24, 25, 34, 18], mean_minus_share), [-0.82065573770492, -0.10360655737705, -0.73459016393443, -2.2834426229508, 1.1222950819672]), Case(([0.61, 0.92], [15, 1], mean_plus_rarity), [0.71666666666667, 2.52]), Case(([0.34, -0.15, 0.46], [23, 20, 6], mean_minus_share), [-2.0069387755102, -2.1908163265306, -0.15224489795918]), Case(([-0.77, -0.13, 0.04, -1.68], [13, 17, 11, 38], mean_plus_rarity), [-0.16230769230769, 0.33470588235294, 0.75818181818182, -1.4721052631579]), Case(([1.49, -1.5, -1.15, 1.65, -0.09], [1, 0, 2, 3, 4], mean_minus_share), [0.99, -1.5, -2.15, 0.15, -2.09]), Case(([0.31, 0.98], [5, 39], mean_plus_rarity), [1.19, 1.0928205128205]), Case(([0.44, 0.51, 1.95], [9, 19, 12], mean_minus_share), [-0.685, -1.865, 0.45]), Case(([0.31, -0.81, 0.34, 1.01], [1, 20, 23, 32], mean_plus_rarity), [7.91, -0.43, 0.6704347826087, 1.2475]), Case(([1.09, -1.13, 0.14, -1.95, 1.33], [9, 24, 12, 8, 3], mean_minus_share), [0.28642857142857, -3.2728571428571, -0.93142857142857, -2.6642857142857, 1.0621428571429]), Case(([0.49, 0.86], [1, 4], mean_plus_rarity), [0.99, 0.985]), Case(([-0.61, -1.83, 0.77], [14, 27, 36], mean_minus_share), [-1.5190909090909, -3.5832467532468, -1.5676623376623]), Case(([0.82, 0.52, 1.58, -0.88], [8, 32, 15, 24], mean_plus_rarity), [1.8075, 0.766875, 2.1066666666667, -0.55083333333333]), Case(([-0.31, 1.4, 0.24, 1.54, -1.71], [19, 12, 7, 30, 26], mean_minus_share), [-1.3206382978723, 0.76170212765957, -0.13234042553191, -0.055744680851064, -3.0929787234043]), Case(([-0.25, -0.33], [32, 14], mean_plus_rarity), [-0.10625, -0.0014285714285714]), Case(([0.33, -0.25, 0.12], [0, 3, 1], mean_minus_share), [0.33, -4.0, -1.13]), Case(([1.07, 1.01, -0.2, -1.82], [11, 16, 34, 7], mean_plus_rarity), [1.6881818181818, 1.435, 0.0, -0.84857142857143]), Case(([-1.68, 0.46, -1.66, -1.79, 0.45], [17, 15, 18, 12, 28], mean_minus_share), [-2.6244444444444, -0.37333333333333, -2.66, -2.4566666666667, -1.1055555555556]), Case(([1.61, -1.43], [29, 3], mean_plus_rarity), [1.7203448275862, -0.36333333333333]), Case(([-1.67, -0.33, 1.09], [30, 27, 22], mean_minus_share), [-3.5687341772152, -2.0388607594937, -0.30240506329114]), Case(([1.42, -1.29, 1.92, 1.63], [1, 2, 0, 4], mean_plus_rarity), [2.12, -0.94, float('inf'), 1.805]), Case(([-1.44, 1.7, 0.41, -1.86, -1.29], [10, 9, 36, 19, 29], mean_minus_share), [-1.9254368932039, 1.2631067961165, -1.337572815534, -2.7823300970874, -2.6977669902913]), Case(([1.28, 1.61], [22, 26], mean_plus_rarity), [1.4981818181818, 1.7946153846154]), Case(([1.74, -0.97, -1.68], [28, 39, 9], mean_minus_share), [-0.10210526315789, -3.5357894736842, -2.2721052631579]), Case(([-1.29, 0.99, -0.99, -0.68], [10, 8, 33, 12], mean_plus_rarity), [-0.66, 1.7775, -0.79909090909091, -0.155]), Case(([-1.47, -0.42, -0.35, -0.37, 1.04], [4, 2, 0, 1, 3], mean_minus_share), [-3.47, -1.42, -0.35, -0.87, -0.46]), Case(([-1.22, 0.74], [27, 33], mean_plus_rarity), [-0.99777777777778, 0.92181818181818]), Case(([1.59, -1.91, -1.11], [3, 20, 11], mean_minus_share), [1.1488235294118, -4.8511764705882, -2.7276470588235]), Case(([0.43, 0.4, -0.14, -1.95], [2, 13, 30, 21], mean_plus_rarity), [3.73, 0.90769230769231, 0.08, -1.6357142857143]), Case(([0.16, -0.46, -1.49, -0.4, 1.16], [8, 38, 31, 33, 5], mean_minus_share), [-0.18782608695652, -2.1121739130435, -2.8378260869565, -1.8347826086957, 0.94260869565217]), Case(([0.9, 0.1], [50, 2], mean_plus_rarity), [1.004, 2.7]), Case(([-9, -2, -5], [3, 3, 3], mean_minus_share), [-10.666666666667, -3.6666666666667, -6.6666666666667])], has_the_highest)
