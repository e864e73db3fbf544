from otter.test_files import test_case

OK_FORMAT = False

name = "best_case_leaves"
points = 2

@test_case(points=0, hidden=False)
def test_small_trees(best_case_leaves):
    """Counts the leaves for even and odd depths"""
    from gamelib.checks._verify import Case
    from gamelib.checks import Wrong
    from gamelib.checks import as_number
    from gamelib.checks import show
    from gamelib.checks import verify

    def counts_exactly(best_case_leaves, case):
        count = as_number(best_case_leaves(*case.args))
        if count != case.expected:
            raise Wrong('gave the wrong count.', show(case.expected), repr(count))
    sizes = [Case((3, 2), 5), Case((3, 1), 3), Case((2, 3), 5), Case((3, 0), 1), Case((3, 5), 35), Case((35, 25), 121651938290039062499)]
    verify(best_case_leaves, sizes, counts_exactly)
