from otter.test_files import test_case

OK_FORMAT = False

name = "flip_point"
points = 3

@test_case(points=0, hidden=False)
def test_some_decisions(flip_point):
    """Finds the flip, or reports that there is none"""
    from gamelib.checks import Case
    from gamelib.checks import Wrong
    from gamelib.checks import as_number
    from gamelib.checks import expect
    from gamelib.checks import show
    from gamelib.checks import verify

    def finds_the_flip(flip_point, case):
        before, after, flip = case.expected
        asked = []

        def decide(p):
            asked.append(p)
            if len(asked) > 200:
                raise Wrong('called `decide` more than 200 times.')
            if not 0 <= p <= 1:
                raise Wrong(f'called `decide` with p = {show(p)}, which is not a probability.')
            return before if flip is None or p < flip else after
        found = flip_point(decide)
        if flip is None:
            expect(found, None, f'found a flip, although the move is {before!r} for every p.')
        elif found is None or not abs(as_number(found) - flip) <= 1.001e-09:
            off = None if found is None else as_number(found) - flip
            is_near = off and abs(off) < 0.02
            how = 'came near, but not within 1e-9 of,' if is_near else 'missed'
            raise Wrong(f'{how} the point at which the move changes from {before!r} to {after!r}.', show(flip), show(found), evidence='nearly' if is_near else show(found and round(found, 2)))
    flips = [('W', 'E', 0.3), ('W', 'E', 0.8123456789), ('S', 'N', 0.6), ('W', 'W', None)]
    verify(flip_point, [Case((), flip) for flip in flips], finds_the_flip)

@test_case(points=None, hidden=True)
def test_other_mazes(flip_point):
    """Finds the flip in other mazes, near the ends, and where there is none"""
    from gamelib.checks._verify import Case
    from gamelib.checks import Wrong
    from gamelib.checks import as_number
    from gamelib.checks import expect
    from gamelib.checks import show
    from gamelib.checks import verify

    def finds_the_flip(flip_point, case):
        before, after, flip = case.expected
        asked = []

        def decide(p):
            asked.append(p)
            if len(asked) > 200:
                raise Wrong('called `decide` more than 200 times.')
            if not 0 <= p <= 1:
                raise Wrong(f'called `decide` with p = {show(p)}, which is not a probability.')
            return before if flip is None or p < flip else after
        found = flip_point(decide)
        if flip is None:
            expect(found, None, f'found a flip, although the move is {before!r} for every p.')
        elif found is None or not abs(as_number(found) - flip) <= 1.001e-09:
            off = None if found is None else as_number(found) - flip
            is_near = off and abs(off) < 0.02
            how = 'came near, but not within 1e-9 of,' if is_near else 'missed'
            raise Wrong(f'{how} the point at which the move changes from {before!r} to {after!r}.', show(flip), show(found), evidence='nearly' if is_near else show(found and round(found, 2)))
    mazes = [Case((), ('W', 'S', 0.44827586206929)), Case((), ('N', 'S', 0.85401459854029)), Case((), ('E', 'W', 0.31471562200886)), Case((), ('N', 'W', 0.69565217391346)), Case((), ('N', 'W', 0.40740740740739)), Case((), ('N', 'E', 0.75000000000045))]
    ends = [Case((), ('E', 'W', 5.8960596756829e-05)), Case((), ('N', 'S', 0.99996442292165))]
    verify(flip_point, [*mazes, *ends, Case((), ('S', 'S', None))], finds_the_flip)
