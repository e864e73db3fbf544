"""The tree that Monte Carlo tree search grows."""

from collections.abc import Callable, Collection

import networkx as nx

from gamelib.drawing._canvas import BLUE, GREEN, GREY, PAPER, YELLOW, Canvas, Picture, number
from gamelib.drawing._trees import layout
from gamelib.nodes import Node

_PITCH, _LEVEL, _WIDE, _HIGH = 92, 92, 82, 54
_MOST_NODES = 80


def draw_search_tree(
    root: Node,
    path: Collection[Node] = (),
    focus: Node | None = None,
    score: Callable[[Node], float | None] | None = None,
) -> Picture:
    """Each node with its state, its total / visits, and its UCB score if `score` gives one."""
    graph, waiting = nx.DiGraph(), [root]
    graph.add_node(root)
    while waiting and len(graph) < _MOST_NODES:
        node = waiting.pop(0)
        for action, child in sorted(node.children.items(), key=lambda item: str(item[0])):
            if child not in graph:
                graph.add_edge(node, child, action=action)
                waiting.append(child)
    places = layout(graph, root)
    at = {node: (58 + _PITCH * x, 10 + _LEVEL * y) for node, (x, y) in places.items()}
    width, height = max(x for x, _ in at.values()) + 58, max(y for _, y in at.values()) + _HIGH + 32
    canvas = Canvas(max(width, 240), height)
    for parent, child, action in graph.edges.data("action"):
        (x1, y1), (x2, y2), bold = at[parent], at[child], child in path
        canvas.line(
            x1, y1 + _HIGH, x2, y2, stroke=GREEN if bold else GREY, stroke_width=1 + 3 * bold
        )
        canvas.label((x1 + x2) / 2, (y1 + _HIGH + y2) / 2, str(action))
    lines = []
    for node in nx.dfs_preorder_nodes(graph, root):
        (x, y), bold = at[node], node in path
        box = {"x": x - _WIDE / 2, "y": y, "width": _WIDE, "height": _HIGH, "rx": 7}
        edge = {"stroke": GREEN if bold else GREY, "stroke_width": 3 if bold else 1}
        canvas.add("rect", "", fill=YELLOW if node is focus else PAPER, **box, **edge)
        tally, ucb = f"{number(round(node.total, 2))} / {node.visits}", score and score(node)
        canvas.text(x, y + 12, str(node.state)[:11], 13, font_weight="bold")
        canvas.text(x, y + 28, tally, 13)
        canvas.text(x, y + 43, "" if ucb is None else f"UCB {number(round(ucb, 2))}", 12, fill=BLUE)
        lines.append(f"{'  ' * places[node][1]}{node.state}: {tally}{' <-' * (node is focus)}")
    canvas.text(16, height - 14, "In each box: the state, then total / visits", 12, **_KEY)
    return canvas.picture("\n".join([*lines, "(state: total / visits)"]))


_KEY = {"fill": GREY, "text_anchor": "start"}
