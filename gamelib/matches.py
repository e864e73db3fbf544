"""Playing games out, and matches between agents. An agent is a function (game, state) -> action."""

import random
from collections.abc import Callable, Iterable
from typing import NamedTuple

from gamelib.game import CHANCE, MAX, MIN, Action, Evaluation, Game, State

__all__ = ["Agent", "Score", "after", "careful_agent", "match", "play", "random_position"]

Agent = Callable[[Game, State], Action]


class Score(NamedTuple):
    """How a match went for its first agent."""

    wins: int
    draws: int
    losses: int

    @property
    def share(self) -> float:
        """The share of the points, a draw counting half."""
        return (self.wins + self.draws / 2) / sum(self)

    def __str__(self) -> str:
        return f"won {self.wins}, drew {self.draws}, lost {self.losses} ({self.share:.0%})"


def after(game: Game, actions: Iterable[Action]) -> State:
    """The state reached by playing these actions from the start."""
    state = game.initial
    for action in actions:
        state = game.result(state, action)
    return state


def random_position(game: Game, moves: int, rng: random.Random) -> State:
    """An unfinished state reached by that many random moves."""
    for _ in range(10_000):
        state = game.initial
        for _ in range(moves):
            if not game.is_terminal(state):
                state = game.result(state, rng.choice(game.actions(state)))
        if not game.is_terminal(state):
            return state
    raise ValueError(f"found no game that is still going after {moves} moves")


def play(
    game: Game,
    state: State,
    max_agent: Agent,
    min_agent: Agent | None = None,
    rng: random.Random | None = None,
) -> list[State]:
    """Every state of one game, from `state` to the end. `rng` makes CHANCE's moves."""
    states = [state]
    while not game.is_terminal(state):
        player = game.to_move(state)
        if player == MAX:
            action = max_agent(game, state)
        elif player == MIN and min_agent:
            action = min_agent(game, state)
        elif player == CHANCE and rng:
            actions, odds = zip(*game.chances(state), strict=True)
            action = rng.choices(actions, odds)[0]
        else:
            missing = "a min_agent" if player == MIN else "an rng"
            raise ValueError(f"{player} has to move in this game, so play needs {missing}")
        state = game.result(state, action)
        states.append(state)
    return states


def match(game: Game, agent: Agent, opponent: Agent, openings: Iterable[State]) -> Score:
    """Play each opening twice, once from each side, so that a lucky opening favours nobody."""
    payoffs = []
    for opening in openings:
        payoffs.append(game.utility(play(game, opening, agent, opponent)[-1]))
        payoffs.append(-game.utility(play(game, opening, opponent, agent)[-1]))
    return Score(sum(p > 0 for p in payoffs), payoffs.count(0), sum(p < 0 for p in payoffs))


def careful_agent(evaluate: Evaluation) -> Agent:
    """An agent for win-or-lose games that hardly searches, so its skill is its evaluation's.

    It wins at once if it can. If not, it moves to the position that `evaluate` likes best among
    those where the opponent cannot win at once.
    """

    def agent(game: Game, state: State) -> Action:
        side = 1 if game.to_move(state) == MAX else -1
        children = {action: game.result(state, action) for action in game.actions(state)}
        for action, child in children.items():
            if game.is_terminal(child) and side * game.utility(child) >= 0:
                return action
        liked = sorted(children, key=lambda action: -side * evaluate(children[action]))
        for action in liked:
            replies = (game.result(children[action], a) for a in game.actions(children[action]))
            if not any(game.is_terminal(end) and side * game.utility(end) < 0 for end in replies):
                return action
        return liked[0]

    return agent
