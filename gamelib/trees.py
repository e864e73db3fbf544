"""Games given as explicit trees.

    Tree([[4, 6], [2, 9]])                   MAX moves first, then the players take turns
    Tree(Min([Min([1, 2]), 3]))              say who moves, and they need not
    Tree([Chance([(0.5, 0), (0.5, 9)]), 4])  (probability, subtree) pairs

A state is a node's name: A, B, C... level by level for the inner nodes, and a, b, c... from left
to right for the leaves. An action is a child's position: 0 for the leftmost.
"""

import math
import random
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, product
from numbers import Real
from string import ascii_lowercase, ascii_uppercase
from typing import Any

import networkx as nx

from gamelib.game import CHANCE, MAX, MIN, Player, illegal, no_chance, not_over

__all__ = ["Chance", "Max", "Min", "Tree", "random_tree"]

Shape = Any  # a payoff, a list of shapes, or a Max, Min or Chance


@dataclass(frozen=True, repr=False)
class _Node:
    children: Sequence[Shape]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.children!r})"


class Max(_Node):
    """A node at which MAX chooses."""


class Min(_Node):
    """A node at which MIN chooses."""


class Chance(_Node):
    """A node whose children are (probability, subtree) pairs."""


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
    """A game whose every position is written out. `graph` is the tree as a networkx DiGraph."""

    shape: Shape

    def __post_init__(self) -> None:
        _validate(self.shape, "the root")

    def __repr__(self) -> str:
        return f"Tree({self.shape!r})"

    @cached_property
    def graph(self) -> nx.DiGraph:
        return _graph(self.shape)

    @cached_property
    def _children(self) -> dict[str, tuple[str, ...]]:
        return {node: tuple(children) for node, children in self.graph.adjacency()}

    @property
    def initial(self) -> str:
        return next(iter(self._children))

    @property
    def leaves(self) -> list[str]:
        """The leaves' names, from left to right."""
        return sorted(filter(self.is_terminal, self.graph), key=lambda name: (len(name), name))

    def to_move(self, state: str) -> Player:
        player: Player = self.graph.nodes[state]["player"]
        return player

    def actions(self, state: str) -> tuple[int, ...]:
        return tuple(range(len(self._children[state])))

    def chances(self, state: str) -> tuple[tuple[int, float], ...]:
        if self.to_move(state) != CHANCE:
            raise no_chance(state)
        return tuple(enumerate(edge["probability"] for edge in self.graph[state].values()))

    def result(self, state: str, action: int) -> str:
        if action not in range(len(self._children[state])):
            raise illegal(state, action)
        return self._children[state][action]

    def is_terminal(self, state: str) -> bool:
        return not self._children[state]

    def utility(self, state: str) -> float:
        if self._children[state]:
            raise not_over(state)
        payoff: float = self.graph.nodes[state]["payoff"]
        return payoff


def random_tree(rng: random.Random | int, depth: int = 3, branching: int = 2) -> Tree:
    """A full tree whose leaves all differ. `rng` is a generator, or a seed for one."""
    if depth < 0 or branching < 1:
        raise ValueError("a tree needs a depth of 0 or more and a branching of 1 or more")
    rng = random.Random(rng) if isinstance(rng, int) else rng
    level: list[Shape] = rng.sample(range(2 * branching**depth), branching**depth)
    for _ in range(depth):
        level = [level[i : i + branching] for i in range(0, len(level), branching)]
    return Tree(level[0])


def _branches(shape: Shape) -> list[tuple[float | None, Shape]]:
    if isinstance(shape, Chance):
        return list(shape.children)
    return [(None, child) for child in (shape.children if isinstance(shape, _Node) else shape)]


def _is_leaf(shape: Shape) -> bool:
    return not isinstance(shape, (list, tuple, _Node))


def _validate(shape: Shape, where: str) -> None:
    if _is_leaf(shape):
        if not isinstance(shape, (int, float, Real)) or math.isnan(shape):
            raise ValueError(f"{where} is {shape!r}, which is neither a number nor a list")
        return
    branches = _branches(shape)
    if not branches:
        raise ValueError(f"{where} has no children: give it some, or make it a number")
    if isinstance(shape, Chance):
        if not all(isinstance(pair, (list, tuple)) and len(pair) == 2 for pair in branches):
            raise ValueError(f"{where} is a Chance, so it needs (probability, subtree) pairs")
        odds = [probability for probability, _ in shape.children]
        if min(odds) < 0 or not math.isclose(sum(odds), 1):
            raise ValueError(f"the probabilities at {where} must be 0 or more and sum to 1: {odds}")
    for position, (_, child) in enumerate(branches):
        _validate(child, f"child {position} of {where}")


def _names(alphabet: str) -> Iterator[str]:
    return ("".join(letters) for size in count(1) for letters in product(alphabet, repeat=size))


def _graph(root: Shape) -> nx.DiGraph:
    named: dict[type, Player] = {Max: MAX, Min: MIN, Chance: CHANCE}
    nodes: dict[tuple[int, ...], dict[str, Any]] = {}  # by the path from the root, level by level
    odds: dict[tuple[int, ...], float | None] = {}
    waiting: deque[tuple[tuple[int, ...], Shape, Player]] = deque([((), root, MAX)])
    while waiting:
        path, shape, turn = waiting.popleft()
        if _is_leaf(shape):
            nodes[path] = {"player": turn, "payoff": shape}
            continue
        player = named.get(type(shape), turn)
        nodes[path] = {"player": player}
        next_turn = turn if player == CHANCE else MIN if player == MAX else MAX
        for position, (probability, child) in enumerate(_branches(shape)):
            odds[*path, position] = probability
            waiting.append(((*path, position), child, next_turn))

    inner = [path for path in nodes if "payoff" not in nodes[path]]
    leaves = sorted(path for path in nodes if "payoff" in nodes[path])
    names = dict(zip(inner, _names(ascii_uppercase), strict=False))
    names.update(zip(leaves, _names(ascii_lowercase), strict=False))
    graph = nx.DiGraph()
    graph.add_nodes_from((names[path], facts) for path, facts in nodes.items())
    graph.add_edges_from((names[p[:-1]], names[p], {"probability": odds[p]}) for p in odds)
    return nx.freeze(graph)
