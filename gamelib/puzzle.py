"""A one-player puzzle: get from 1 as near to a goal as possible, in a fixed number of moves."""

from dataclasses import dataclass
from typing import NamedTuple

from gamelib.game import MAX, Player, illegal, no_chance, not_over

__all__ = ["Progress", "Target"]


class Progress(NamedTuple):
    number: int
    moves_left: int

    def __str__(self) -> str:
        return str(self.number)


@dataclass(frozen=True)
class Target:
    """A move adds 3 or doubles. The reward is 1 on the goal, 1/2 one away, 1/3 two away..."""

    goal: int
    moves: int

    @property
    def initial(self) -> Progress:
        return Progress(1, self.moves)

    def to_move(self, state: Progress) -> Player:
        return MAX

    def actions(self, state: Progress) -> tuple[str, ...]:
        return () if self.is_terminal(state) else ("+3", "*2")

    def chances(self, state: Progress) -> tuple[tuple[str, float], ...]:
        raise no_chance(state)

    def result(self, state: Progress, action: str) -> Progress:
        if action not in self.actions(state):
            raise illegal(state, action)
        number = state.number + 3 if action == "+3" else state.number * 2
        return Progress(number, state.moves_left - 1)

    def is_terminal(self, state: Progress) -> bool:
        return state.moves_left <= 0

    def utility(self, state: Progress) -> float:
        if not self.is_terminal(state):
            raise not_over(state)
        return 1 / (1 + abs(state.number - self.goal))
