"""Search speed beside OpenSpiel's, in one run. Needs `pip install -e ".[bench]"`."""

import time

import pyspiel
from open_spiel.python.algorithms.minimax import expectiminimax

from autograder.course import solution_namespace
from gamelib.tictactoe import TicTacToe

ROUNDS = 7


def minimax_seconds() -> tuple[float, float]:
    """The best of several rounds each. Ours starts every round with the rules' caches empty."""
    minimax, game = solution_namespace("01_minimax")["minimax"], TicTacToe()
    peer_state = pyspiel.load_game("tic_tac_toe").new_initial_state()
    ours, theirs = [], []
    for _ in range(ROUNDS):
        for rule in (game.to_move, game.actions, game.result, game.is_terminal, game.utility):
            rule.cache_clear()
        start = time.perf_counter()
        our_value, _ = minimax(game, game.initial)
        middle = time.perf_counter()
        their_value, _ = expectiminimax(peer_state, 9, None, 0)
        ours.append(middle - start)
        theirs.append(time.perf_counter() - middle)
        assert our_value == their_value == 0
    return min(ours), min(theirs)


if __name__ == "__main__":
    ours, theirs = minimax_seconds()
    print(f"minimax on tic-tac-toe: {ours:.2f} s, OpenSpiel {theirs:.2f} s: {theirs / ours:.1f}x")
