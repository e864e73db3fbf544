from otter.test_files import test_case

OK_FORMAT = False

name = "spin"
points = 1

@test_case(points=0, hidden=False)
def test_a_few_wheels(spin):
    """Lands on each slice as often as it should"""
    from gamelib.checks._verify import Case
    from random import Random
    from gamelib.checks.chance import draws
    from gamelib.checks.chance import expect_odds
    from gamelib.checks import verify

    def lands_as_often(spin, case):
        odds, generator = case.args
        expect_odds(draws(lambda rng: spin(odds, rng), generator, 3000), case.expected, 'a position')
    verify(spin, [Case(([0, 1], Random(640202718)), {0: 0, 1: 1}), Case(([0.75, 0.25], Random(53399128)), {0: 0.75, 1: 0.25}), Case(([0.25, 0.25, 0.5], Random(2047732809)), {0: 0.25, 1: 0.25, 2: 0.5})], lands_as_often)

@test_case(points=None, hidden=True)
def test_other_wheels(spin):
    """Other wheels"""
    from gamelib.checks._verify import Case
    from random import Random
    from gamelib.checks.chance import draws
    from gamelib.checks.chance import expect_odds
    from gamelib.checks import verify

    def lands_as_often(spin, case):
        odds, generator = case.args
        expect_odds(draws(lambda rng: spin(odds, rng), generator, 3000), case.expected, 'a position')
    others = [Case(([0.25, 0.25, 0.25, 0.25], Random(2582384575)), {0: 0.25, 1: 0.25, 2: 0.25, 3: 0.25}), Case(([0.4, 0, 0.35, 0.25], Random(1037697134)), {0: 0.4, 1: 0, 2: 0.35, 3: 0.25}), Case(([0.3125, 0.625, 0.0625], Random(4103567544)), {0: 0.3125, 1: 0.625, 2: 0.0625}), Case(([0.125, 0.5, 0.0625, 0.125, 0.1875], Random(436642577)), {0: 0.125, 1: 0.5, 2: 0.0625, 3: 0.125, 4: 0.1875})]
    verify(spin, others, lands_as_often)
