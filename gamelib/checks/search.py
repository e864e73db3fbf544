"""Judges for functions that search a game and return (value, action)."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from gamelib.checks._failure import Wrong
from gamelib.checks._values import is_number, plain, same, show, wrong_shape
from gamelib.checks._verify import Case, digest, watched
from gamelib.drawing import Marks, Picture, draw_tree
from gamelib.recording import Recorder
from gamelib.trees import Tree

__all__ = [
    "Lookup",
    "Solved",
    "has_the_value",
    "prunes",
    "read_pair",
    "right_move",
    "right_value",
    "run_search",
]

Function = Callable[..., object]


@dataclass(frozen=True)
class Solved:
    """What the build knows about one search."""

    value: float
    moves: tuple[Any, ...]  # every best action; (None,) where nobody chooses
    leaves: tuple[Any, ...] = ()  # all that a search which prunes may need to look at


@dataclass(frozen=True, eq=False)
class Lookup:
    """A function given as a table, to stand in for a piece that another question asks for.

    It looks up its last argument, so it serves as evaluate(state) and as search(game, state).
    """

    table: Mapping[Hashable, Any]

    def __call__(self, *args: Any) -> Any:
        if args[-1] not in self.table:
            raise ValueError(f"the function you were given has no answer for {args[-1]!r}")
        return self.table[args[-1]]

    def __repr__(self) -> str:
        return f"<a function that gives, for each state: {show(dict(self.table))}>"


def read_pair(returned: object) -> tuple[float, Any]:
    """What a search returned, which has to be (value, action)."""
    pair = plain(returned)
    if not (isinstance(pair, tuple) and len(pair) == 2 and is_number(pair[0])):
        raise wrong_shape(returned, "a pair (value, action)")
    return pair[0], pair[1]


def run_search(search: Function, case: Case) -> tuple[float, Any, Recorder]:
    """The value and the action that the search returned, and the record of what it asked."""
    game = watched(case.args[0])
    return *read_pair(search(game, *case.args[1:])), game


def right_value(search: Function, case: Case) -> None:
    """The value is right, whatever the action."""
    value, _, game = run_search(search, case)
    _require_value(value, case, game)


def right_move(search: Function, case: Case) -> None:
    """The action is one of the best."""
    _, action, game = run_search(search, case)
    best = case.expected.moves
    if any(same(action, plain(move)) for move in best):
        return
    if best == (None,):
        summary = "should return the action None here, since neither player has a choice to make."
    elif action is None:
        summary = "returned no move, although the player has to make one."
    else:
        summary = "returned a move that is not a best one."
    expected = "action " + " or ".join(map(show, best))
    raise Wrong(summary, expected, f"action {show(action)}", picture=_marked(case, game))


def prunes(search: Function, case: Case) -> None:
    """The value is right, and no leaf was looked at that cannot matter."""
    value, _, game = run_search(search, case)
    _require_value(value, case, game)
    needless = list(dict.fromkeys(leaf for leaf in game.leaves if leaf not in case.expected.leaves))
    if needless:
        leaves = "a leaf" if len(needless) == 1 else f"{len(needless)} leaves"
        raise Wrong(
            f"found the right value, but looked at {leaves} that cannot matter (highlighted).",
            "looks only at " + ", ".join(map(str, case.expected.leaves)),
            "also looked at " + ", ".join(map(str, needless)),
            picture=_marked(case, game, needless),
        )


def has_the_value(answer: object, case: Case) -> None:
    """For values worked out by hand. It names a wrong node without giving its value away."""
    tree, node = case.args
    if not isinstance(answer, dict):
        raise Wrong('should be a dictionary, such as {"A": 1, "B": 2}.', kind="shape")
    if answer.get(node, ...) is ...:
        raise Wrong(f"has no value for {node} yet.", kind="shape")
    value = plain(answer[node])
    if digest((node, value)) != case.expected:
        written = {name: v for name, v in answer.items() if is_number(v)}
        raise Wrong(
            f"gives {node} the value {show(value)}, which is not right. {tree.to_move(node)} "
            f"moves there, and its children are {' and '.join(tree.graph[node])}.",
            picture=draw_tree(tree, Marks(values=written, focus=[node])),
        )


def _require_value(value: float, case: Case, game: Recorder) -> None:
    if not same(value, plain(case.expected.value)):
        expected, actual = f"value {show(case.expected.value)}", f"value {show(value)}"
        raise Wrong("returned the wrong value.", expected, actual, picture=_marked(case, game))


def _marked(case: Case, game: Recorder, focus: list[str] | None = None) -> Picture | None:
    """The tree with the leaves that the search looked at circled, unless that is all of them."""
    tree, state = case.args[:2]
    if not isinstance(tree, Tree) or state != tree.initial or len(tree.leaves) > 30:
        return None
    if not focus and set(game.leaves) == set(tree.leaves):
        return None
    return draw_tree(tree, Marks(visited=set(game.leaves), focus=focus or ()))
