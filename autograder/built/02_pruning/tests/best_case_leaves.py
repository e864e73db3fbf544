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

@test_case(points=None, hidden=True)
def test_other_trees(best_case_leaves):
    """Other branching factors and depths"""
    from gamelib.checks._verify import Case
    from gamelib.checks import Wrong
    from gamelib.checks import as_number
    from gamelib.checks import show
    from gamelib.checks import verify

    def counts_exactly(best_case_leaves, case):
        count = as_number(best_case_leaves(*case.args))
        if count != case.expected:
            raise Wrong('gave the wrong count.', show(case.expected), repr(count))
    sizes = [Case((21, 0), 1), Case((32, 1), 32), Case((30, 2), 59), Case((7, 3), 55), Case((7, 4), 97), Case((37, 5), 52021), Case((18, 6), 11663), Case((30, 7), 836999), Case((11, 8), 29281), Case((8, 9), 36863), Case((33, 10), 78270785), Case((22, 11), 118533535), Case((19, 12), 94091761), Case((23, 13), 3552861335), Case((14, 14), 210827007), Case((31, 15), 880403651551), Case((24, 16), 220150628351), Case((37, 17), 133474219248997), Case((23, 18), 3602305322925), Case((10, 19), 10999999999), Case((26, 20), 282334191306751), Case((19, 21), 122621325156019), Case((30, 22), 35429399999999999), Case((20, 23), 4300799999999999), Case((30, 24), 1062881999999999999), Case((17, 25), 10487200270135697), Case((14, 26), 1587429546508287), Case((17, 27), 178282404592306865), Case((22, 28), 12443642546855641087), Case((37, 29), 342458329247810315388181), Case((30, 30), 28697813999999999999999), Case((40, 31), 44023414783999999999999999), Case((25, 32), 46566128730773925781249), Case((39, 33), 1145760124970975220334054439), Case((14, 34), 60982693458662391807), Case((4, 35), 85899345919), Case((27, 36), 116299474006080119380780337), Case((18, 37), 747581753430634213933055), Case((15, 38), 44336756401062011718749), Case((28, 39), 90865829050852844512653344767), Case((7, 40), 159584532595224001), Case((26, 41), 538060020170654047113185329151), Case((13, 42), 494129058146900785408825), Case((8, 43), 83010348331692982271), Case((7, 44), 7819642097165976097), Case((15, 45), 1197092422828674316406249999), Case((9, 46), 17725876239305002191857), Case((25, 47), 3694822225952520966529846191406249), Case((7, 48), 383162462761132828801), Case((33, 49), 94583084759063517089586860292333831713)]
    verify(best_case_leaves, sizes, counts_exactly)
