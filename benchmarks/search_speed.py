"""Search speed beside OpenSpiel's, in one run. Needs `pip install -e ".[bench]"`."""

import gc
import random
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.mcts import MCTSBot, RandomRolloutEvaluator
from open_spiel.python.algorithms.minimax import expectiminimax

from autograder.course import solution_namespace
from gamelib.tictactoe import TicTacToe

ROUNDS = 11


def timed(search: Callable[..., Any], *args: object) -> tuple[float, Any]:
    """The seconds that a call takes, and its result."""
    gc.collect()  # neither side should pay for the other's garbage
    start = time.perf_counter()
    result = search(*args)
    return time.perf_counter() - start, result


def minimax_seconds() -> tuple[float, float]:
    """The best of several rounds each. Ours starts every round with the rules' caches empty."""
    minimax, game = solution_namespace("01_minimax")["minimax"], TicTacToe()
    peer_state = pyspiel.load_game("tic_tac_toe").new_initial_state()
    ours, theirs = [], []
    for _ in range(ROUNDS):
        for rule in (game.to_move, game.actions, game.result, game.is_terminal, game.utility):
            rule.cache_clear()
        our_seconds, (our_value, _) = timed(minimax, game, game.initial)
        their_seconds, (their_value, _) = timed(expectiminimax, peer_state, 9, None, 0)
        ours.append(our_seconds)
        theirs.append(their_seconds)
        assert our_value == their_value == 0
    return min(ours), min(theirs)


def mcts_iterations_per_second(iterations: int) -> tuple[float, float]:
    """UCT with one random rollout per iteration, from the empty board. The best of several."""
    solved, game = solution_namespace("06_mcts"), TicTacToe()
    phases = solved["two_players"]()
    peer_game = pyspiel.load_game("tic_tac_toe")
    ours, theirs = [], []
    for seed in range(ROUNDS):
        luck = np.random.RandomState(seed)
        evaluator = RandomRolloutEvaluator(1, luck)
        bot = MCTSBot(peer_game, 2**0.5, iterations, evaluator, solve=False, random_state=luck)
        rng = random.Random(seed)
        seconds, (root, _) = timed(solved["mcts"], game, game.initial, iterations, rng, phases)
        ours.append(root.visits / seconds)
        seconds, root = timed(bot.mcts_search, peer_game.new_initial_state())
        theirs.append(root.explore_count / seconds)
    return max(ours), max(theirs)


if __name__ == "__main__":
    ours, theirs = minimax_seconds()
    print(f"minimax on tic-tac-toe: {ours:.2f} s, OpenSpiel {theirs:.2f} s: {theirs / ours:.1f}x")
    for iterations in (1000, 5000):
        ours, theirs = mcts_iterations_per_second(iterations)
        rates = f"{ours:,.0f} a second, OpenSpiel {theirs:,.0f}"
        print(f"MCTS on tic-tac-toe, {iterations:,} iterations: {rates}: {ours / theirs:.1f}x")
