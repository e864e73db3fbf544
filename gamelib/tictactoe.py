"""Tic-tac-toe. X is MAX and moves first.

A state is a string of nine marks, row by row, such as "X...O...."; an action is a square:

    0 1 2
    3 4 5
    6 7 8
"""

from dataclasses import dataclass
from functools import cache

from gamelib.game import MAX, MIN, Player, illegal, no_chance, not_over

__all__ = ["LINES", "TicTacToe"]

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def _has_line(state: str, mark: str) -> bool:
    return any(state[a] == state[b] == state[c] == mark for a, b, c in LINES)


@dataclass(frozen=True)
class TicTacToe:
    """A search meets the same few thousand boards again and again, so each rule is cached."""

    initial = "........."

    @staticmethod
    @cache
    def to_move(state: str) -> Player:
        return MAX if state.count("X") == state.count("O") else MIN

    @staticmethod
    @cache
    def actions(state: str) -> tuple[int, ...]:
        if TicTacToe.is_terminal(state):
            return ()
        return tuple(square for square, mark in enumerate(state) if mark == ".")

    @staticmethod
    def chances(state: str) -> tuple[tuple[int, float], ...]:
        raise no_chance(state)

    @staticmethod
    @cache
    def result(state: str, action: int) -> str:
        if action not in TicTacToe.actions(state):
            raise illegal(state, action)
        mark = "X" if TicTacToe.to_move(state) == MAX else "O"
        return state[:action] + mark + state[action + 1 :]

    @staticmethod
    @cache
    def is_terminal(state: str) -> bool:
        if not isinstance(state, str) or len(state) != 9 or set(state) - set("XO."):
            raise ValueError(f"a tic-tac-toe state is nine of 'X', 'O' and '.', not {state!r}")
        return "." not in state or _has_line(state, "X") or _has_line(state, "O")

    @staticmethod
    @cache
    def utility(state: str) -> int:
        if not TicTacToe.is_terminal(state):
            raise not_over(state)
        return _has_line(state, "X") - _has_line(state, "O")
