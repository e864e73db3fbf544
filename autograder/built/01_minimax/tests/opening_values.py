from otter.test_files import test_case

OK_FORMAT = False

name = "opening_values"
points = 2

@test_case(points=0, hidden=False)
def test_every_node(opening_values):
    """Every node has its minimax value"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Tree
    from gamelib.checks.search import has_the_value
    from gamelib.checks import verify
    verify(opening_values, [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'J'), '369d80'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'E'), 'ab69cc'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'F'), '29aa54'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'G'), '96c907'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'H'), '40cf14'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'I'), 'ecaecf'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'B'), 'e9d2cc'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'C'), '67f4cb'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'D'), '4cad47'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'A'), '9cb2e8')], has_the_value)

@test_case(points=None, hidden=True)
def test_lower_nodes(opening_values):
    """Nodes E to J"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Tree
    from gamelib.checks.search import has_the_value
    from gamelib.checks import verify
    verify(opening_values, [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'J'), '369d80'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'E'), 'ab69cc'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'F'), '29aa54'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'G'), '96c907'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'H'), '40cf14'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'I'), 'ecaecf')], has_the_value)

@test_case(points=None, hidden=True)
def test_upper_nodes(opening_values):
    """Nodes A to D"""
    from gamelib.checks._verify import Case
    from gamelib.trees import Tree
    from gamelib.checks.search import has_the_value
    from gamelib.checks import verify
    verify(opening_values, [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'B'), 'e9d2cc'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'C'), '67f4cb'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'D'), '4cad47'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'A'), '9cb2e8')], has_the_value)
