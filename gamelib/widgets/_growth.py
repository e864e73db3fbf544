"""The student's Monte Carlo tree, one phase at a time."""

import random
from collections.abc import Callable
from typing import Any

from gamelib.checks import Wrong, as_number
from gamelib.drawing import Picture, draw_search_tree
from gamelib.drawing._canvas import number
from gamelib.game import Game, State
from gamelib.nodes import Node, Phases
from gamelib.widgets._base import Stepper, attempt

_MOST_ITERATIONS = 40


class GrowingTree(Stepper):
    """Runs mcts(game, game.initial, iterations, rng, phases), with a frame after every phase.

    `bound(mean, pulls, total)` supplies the UCB score written in each node.
    """

    def __init__(
        self,
        game: Game,
        mcts: Callable[..., Any],
        phases: Phases,
        bound: Callable[..., Any],
        iterations: int = 16,
        seed: int = 0,
    ) -> None:
        super().__init__()
        if not 1 <= iterations <= _MOST_ITERATIONS:
            raise ValueError(
                f"a picture holds 1 to {_MOST_ITERATIONS} iterations, not {iterations}"
            )
        self._game, self._phases, self._bound, self._iteration = game, phases, bound, 0
        self._frames: list[tuple[str, Picture]] = []
        watched = Phases(self._select, self._expand, self._simulate, self._backpropagate)

        def grow() -> None:
            mcts(game, game.initial, iterations, random.Random(seed), watched)
            if not self._frames:
                raise Wrong("never called the phases that it was given.")
            self._step_through(len(self._frames), self._frames.__getitem__)

        self._guarded(lambda: attempt(mcts, grow))

    def _select(self, game: Game, root: Node, rng: random.Random) -> Any:
        self._iteration += 1
        node = self._phases.select(game, root, rng)
        why = (
            "where the game is over"
            if game.is_terminal(node.state)
            else "which has an untried move"
        )
        self._note(f"select. The walk stops at {node.state}, {why}.", node)
        return node

    def _expand(self, game: Game, node: Node, rng: random.Random) -> Any:
        child = self._phases.expand(game, node, rng)
        news = "There is nothing to add" if child is node else f"The new node is {child.state}"
        self._note(f"expand. {news}.", child)
        return child

    def _simulate(self, game: Game, state: State, rng: random.Random) -> Any:
        reward = self._phases.simulate(game, state, rng)
        text = number(round(as_number(reward), 2))
        self._note(f"simulate. A rollout from {state} is worth {text}.", self._node)
        return reward

    def _backpropagate(self, game: Game, node: Node, reward: float) -> None:
        self._phases.backpropagate(game, node, reward)
        self._note("backpropagate. Every node on the path counts the reward.", node)

    def _note(self, sentence: str, node: Node) -> None:
        self._node, path = node, [node]
        while path[-1].parent:
            path.append(path[-1].parent)
        picture = draw_search_tree(path[-1], path, node, self._score)
        self._frames.append((f"Iteration {self._iteration}: {sentence}", picture))

    def _score(self, node: Node) -> float | None:
        parent = node.parent
        if not parent or len(parent.children) < len(self._game.actions(parent.state)):
            return None  # no rule chooses there yet
        total = sum(sibling.visits for sibling in parent.children.values())
        return as_number(self._bound(node.total / (node.visits or 1), node.visits, total))
