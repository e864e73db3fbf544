from otter.test_files import test_case

OK_FORMAT = False

name = "opening_values"
points = 2

@test_case(points=0, hidden=False)
def test_every_node(opening_values):
    """Every node has its minimax value"""
    from gamelib.checks._verify import Case
    from gamelib.drawing import Marks
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks import digest
    from gamelib.drawing import draw_tree
    from gamelib.checks import is_number
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def has_the_value(answer, case):
        tree, node = case.args
        if not isinstance(answer, dict):
            raise Wrong('should be a dictionary, such as {"A": 1, "B": 2}.', kind='shape')
        if answer.get(node, ...) is ...:
            raise Wrong(f'has no value for {node} yet.', kind='shape')
        value = plain(answer[node])
        if digest((node, value)) != case.expected:
            children = ' and '.join(tree.graph[node])
            written = {name: v for name, v in answer.items() if is_number(v)}
            raise Wrong(f'gives {node} the value {show(value)}, which is not right. {tree.to_move(node)} moves there, and chooses between {children}.', picture=draw_tree(tree, Marks(values=written, focus=[node])))
    nodes = [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'J'), '369d80'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'E'), 'ab69cc'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'F'), '29aa54'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'G'), '96c907'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'H'), '40cf14'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'I'), 'ecaecf'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'B'), 'e9d2cc'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'C'), '67f4cb'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'D'), '4cad47'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'A'), '9cb2e8')]
    verify(opening_values, nodes, has_the_value)

@test_case(points=None, hidden=True)
def test_lower_nodes(opening_values):
    """Nodes E to J"""
    from gamelib.checks._verify import Case
    from gamelib.drawing import Marks
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks import digest
    from gamelib.drawing import draw_tree
    from gamelib.checks import is_number
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def has_the_value(answer, case):
        tree, node = case.args
        if not isinstance(answer, dict):
            raise Wrong('should be a dictionary, such as {"A": 1, "B": 2}.', kind='shape')
        if answer.get(node, ...) is ...:
            raise Wrong(f'has no value for {node} yet.', kind='shape')
        value = plain(answer[node])
        if digest((node, value)) != case.expected:
            children = ' and '.join(tree.graph[node])
            written = {name: v for name, v in answer.items() if is_number(v)}
            raise Wrong(f'gives {node} the value {show(value)}, which is not right. {tree.to_move(node)} moves there, and chooses between {children}.', picture=draw_tree(tree, Marks(values=written, focus=[node])))
    nodes = [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'J'), '369d80'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'E'), 'ab69cc'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'F'), '29aa54'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'G'), '96c907'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'H'), '40cf14'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'I'), 'ecaecf')]
    verify(opening_values, nodes, has_the_value)

@test_case(points=None, hidden=True)
def test_upper_nodes(opening_values):
    """Nodes A to D"""
    from gamelib.checks._verify import Case
    from gamelib.drawing import Marks
    from gamelib.trees import Tree
    from gamelib.checks import Wrong
    from gamelib.checks import digest
    from gamelib.drawing import draw_tree
    from gamelib.checks import is_number
    from gamelib.checks import plain
    from gamelib.checks import show
    from gamelib.checks import verify

    def has_the_value(answer, case):
        tree, node = case.args
        if not isinstance(answer, dict):
            raise Wrong('should be a dictionary, such as {"A": 1, "B": 2}.', kind='shape')
        if answer.get(node, ...) is ...:
            raise Wrong(f'has no value for {node} yet.', kind='shape')
        value = plain(answer[node])
        if digest((node, value)) != case.expected:
            children = ' and '.join(tree.graph[node])
            written = {name: v for name, v in answer.items() if is_number(v)}
            raise Wrong(f'gives {node} the value {show(value)}, which is not right. {tree.to_move(node)} moves there, and chooses between {children}.', picture=draw_tree(tree, Marks(values=written, focus=[node])))
    nodes = [Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'B'), 'e9d2cc'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'C'), '67f4cb'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'D'), '4cad47'), Case((Tree([[[3, 5], [7, -2]], [[[2, 8], 4], [6, 1]], [9, [0, -1]]]), 'A'), '9cb2e8')]
    verify(opening_values, nodes, has_the_value)
