from otter.test_files import test_case

OK_FORMAT = False

name = "threshold"
points = 2

@test_case(points=0, hidden=False)
def test_the_fraction(threshold):
    """West and East are equal at this p"""
    from gamelib.checks._verify import Case
    from gamelib.pacman import Pacman
    from gamelib.pacman import TRAPPED
    from gamelib.checks import Wrong
    from gamelib.checks import digest
    from gamelib.lotteries import lottery_of
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def is_the_threshold(answer, case):
        p = plain(answer)
        if not isinstance(p, (int, float)):
            raise Wrong('should be a number, such as Fraction(2, 3).', kind='shape')
        if digest(('p', p)) != case.expected:
            worths = 'not a probability'
            if 0 <= p <= 1:
                west = lottery_of(Pacman(TRAPPED, {'N': p}), 'WS')
                worths = f'West is worth {sum((q * x for q, x in west)):.4f} there, and East -501'
            raise Wrong(f'says p = {show(p)}, at which West and East are not worth exactly the same.', actual=worths)
    verify(threshold, [Case(('p',), '9ed746')], is_the_threshold)
