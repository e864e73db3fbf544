"""Lotteries: what a choice may lead to, as a list of (probability, payoff) pairs."""

import random
from collections.abc import Sequence

from gamelib.game import CHANCE, Action, Game, State

__all__ = ["Lottery", "lottery_of", "random_lottery"]

Lottery = list[tuple[float, float]]


def lottery_of(game: Game, plan: Sequence[Action]) -> Lottery:
    """The lottery of playing these actions in turn, whatever chance does in between."""
    lottery: Lottery = []
    waiting: list[tuple[float, State, int]] = [(1, game.initial, 0)]
    while waiting:
        probability, state, played = waiting.pop(0)
        if game.is_terminal(state):
            lottery.append((probability, game.utility(state)))
        elif game.to_move(state) == CHANCE:
            outcomes = game.chances(state)
            waiting += [(probability * p, game.result(state, a), played) for a, p in outcomes]
        elif played < len(plan):
            waiting.append((probability, game.result(state, plan[played]), played + 1))
        else:
            raise ValueError(f"the game can still be going after the plan {plan!r}")
    return lottery


def random_lottery(rng: random.Random, outcomes: int = 3) -> Lottery:
    """Different whole payoffs from 0 to 100, with probabilities in twentieths."""
    if not 1 <= outcomes <= 20:
        raise ValueError(f"a random lottery has 1 to 20 outcomes, not {outcomes}")
    cuts = sorted(rng.sample(range(1, 20), outcomes - 1))
    odds = [(b - a) / 20 for a, b in zip([0, *cuts], [*cuts, 20], strict=True)]
    return list(zip(odds, rng.sample(range(101), outcomes), strict=True))
