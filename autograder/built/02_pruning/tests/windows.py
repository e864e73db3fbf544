from otter.test_files import test_case

OK_FORMAT = False

name = "windows"
points = 2

@test_case(points=0, hidden=False)
def test_every_node(windows):
    """Every node has the window that it starts with"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks import digest
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def has_the_window(answer, case):
        tree, node = case.args
        if not isinstance(answer, dict):
            raise Wrong('should be a dictionary, such as {"B": (1, 2), "E": None}.', kind='shape')
        if answer.get(node, ...) is ...:
            raise Wrong(f'has no window for {node} yet.', kind='shape')
        window = plain(answer[node])
        if digest((node, window)) != case.expected:
            parent, = tree.graph.predecessors(node)
            raise Wrong(f"gives {node} the window {show(window)}, which is not right. Does the search get to {node}? If it does, what is {parent}'s window at that moment?")
    verify(windows, [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'B'), 'abdfc2'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'E'), '036905'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'F'), 'd83ccd'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'C'), '33f2fa'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'G'), '871509'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'J'), '8263ac'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'H'), '5cc683'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'D'), '82b935'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'I'), '933fdd')], has_the_window)

@test_case(points=None, hidden=True)
def test_first_branch(windows):
    """The windows from B to C"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks import digest
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def has_the_window(answer, case):
        tree, node = case.args
        if not isinstance(answer, dict):
            raise Wrong('should be a dictionary, such as {"B": (1, 2), "E": None}.', kind='shape')
        if answer.get(node, ...) is ...:
            raise Wrong(f'has no window for {node} yet.', kind='shape')
        window = plain(answer[node])
        if digest((node, window)) != case.expected:
            parent, = tree.graph.predecessors(node)
            raise Wrong(f"gives {node} the window {show(window)}, which is not right. Does the search get to {node}? If it does, what is {parent}'s window at that moment?")
    verify(windows, [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'B'), 'abdfc2'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'E'), '036905'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'F'), 'd83ccd'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'C'), '33f2fa')], has_the_window)

@test_case(points=None, hidden=True)
def test_other_branches(windows):
    """The windows from G to I"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks import digest
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def has_the_window(answer, case):
        tree, node = case.args
        if not isinstance(answer, dict):
            raise Wrong('should be a dictionary, such as {"B": (1, 2), "E": None}.', kind='shape')
        if answer.get(node, ...) is ...:
            raise Wrong(f'has no window for {node} yet.', kind='shape')
        window = plain(answer[node])
        if digest((node, window)) != case.expected:
            parent, = tree.graph.predecessors(node)
            raise Wrong(f"gives {node} the window {show(window)}, which is not right. Does the search get to {node}? If it does, what is {parent}'s window at that moment?")
    verify(windows, [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'G'), '871509'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'J'), '8263ac'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'H'), '5cc683'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'D'), '82b935'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'I'), '933fdd')], has_the_window)
