from otter.test_files import test_case

OK_FORMAT = False

name = "pruned_leaves"
points = 2

@test_case(points=0, hidden=False)
def test_each_leaf(pruned_leaves):
    """Names exactly the pruned leaves"""
    from gamelib.checks._verify import Case
    from gamelib.drawing import Marks
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks import digest
    from gamelib.drawing import draw_tree
    from gamelib.checks import plain
    from gamelib.checks import verify

    def marks_the_leaf(answer, case):
        tree, leaf = case.args
        marked = plain(answer)
        if not isinstance(marked, (frozenset, tuple)) or not all((m in tree.leaves for m in marked)):
            raise Wrong('should be a set of the leaves\' letters, such as {"a", "b"}.', kind='shape')
        if digest((leaf, leaf in marked)) != case.expected:
            parent, = tree.graph.predecessors(leaf)
            raise Wrong(f'first goes wrong somewhere under {parent}. Does the search get there? If it does, what is the window after each child?', picture=draw_tree(tree, Marks(pruned=marked, focus=[parent])))
    verify(pruned_leaves, [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'a'), '26799b'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'b'), '056b14'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'c'), '41eb31'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'd'), '5fd024'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'e'), '161dab'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'f'), '95a0bb'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'g'), '69561e'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'h'), '08e376'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'i'), 'b6f88c'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'j'), 'a0d8b3'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'k'), '569b01'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'l'), '6a5bc7')], marks_the_leaf)

@test_case(points=None, hidden=True)
def test_the_whole_set(pruned_leaves):
    """Names exactly the pruned leaves"""
    from gamelib.checks._verify import Case
    from gamelib.drawing import Marks
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks import digest
    from gamelib.drawing import draw_tree
    from gamelib.checks import plain
    from gamelib.checks import verify

    def marks_the_leaf(answer, case):
        tree, leaf = case.args
        marked = plain(answer)
        if not isinstance(marked, (frozenset, tuple)) or not all((m in tree.leaves for m in marked)):
            raise Wrong('should be a set of the leaves\' letters, such as {"a", "b"}.', kind='shape')
        if digest((leaf, leaf in marked)) != case.expected:
            parent, = tree.graph.predecessors(leaf)
            raise Wrong(f'first goes wrong somewhere under {parent}. Does the search get there? If it does, what is the window after each child?', picture=draw_tree(tree, Marks(pruned=marked, focus=[parent])))
    verify(pruned_leaves, [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'a'), '26799b'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'b'), '056b14'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'c'), '41eb31'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'd'), '5fd024'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'e'), '161dab'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'f'), '95a0bb'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'g'), '69561e'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'h'), '08e376'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'i'), 'b6f88c'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'j'), 'a0d8b3'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'k'), '569b01'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'l'), '6a5bc7')], marks_the_leaf)
