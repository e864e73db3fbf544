"""What a search may ask of a game."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Literal, Protocol, runtime_checkable

MAX: Final = "MAX"
MIN: Final = "MIN"
CHANCE: Final = "CHANCE"

Player = Literal["MAX", "MIN", "CHANCE"]
State = Any  # immutable and hashable; each game chooses its own kind
Action = Any


@runtime_checkable
class Game(Protocol):
    """Any object with these members is a game. Players need not take turns."""

    @property
    def initial(self) -> State:
        """The state in which play begins."""

    def to_move(self, state: State, /) -> Player:
        """MAX, MIN or CHANCE. At a terminal state: whose turn it would have been."""

    def actions(self, state: State, /) -> Sequence[Action]:
        """The legal moves, always in the same order."""

    def chances(self, state: State, /) -> Sequence[tuple[Action, float]]:
        """At a CHANCE state: (action, probability) pairs."""

    def result(self, state: State, action: Action, /) -> State:
        """The state that the action leads to."""

    def is_terminal(self, state: State, /) -> bool:
        """Whether the game is over."""

    def utility(self, state: State, /) -> float:
        """At a terminal state: the payoff to MAX."""


Evaluation = Callable[[State], float]


def not_over(state: State) -> ValueError:
    """The error for asking the utility of an unfinished game."""
    return ValueError(f"only a terminal state has a utility, and {state!r} is not terminal")


def illegal(state: State, action: Action) -> ValueError:
    """The error for playing a move that `actions` did not offer."""
    return ValueError(f"{action!r} is not one of the actions in the state {state!r}")


def no_chance(state: State) -> ValueError:
    """The error for asking for probabilities where a player chooses."""
    return ValueError(f"only a CHANCE state has chances, and {state!r} is not one")
