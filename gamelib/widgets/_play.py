"""A board on which to play against the student's own search."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as ui

from gamelib._guard import is_unfinished
from gamelib.checks import Wrong, show
from gamelib.checks.search import read_pair
from gamelib.connect_four import COLUMNS, ConnectFour
from gamelib.drawing import draw
from gamelib.drawing._boards import BORDER, CELL
from gamelib.drawing._canvas import number
from gamelib.game import MAX, MIN, Game, Player
from gamelib.tictactoe import TicTacToe
from gamelib.widgets._base import Panel, attempt


class Play(Panel):
    """Tic-tac-toe or Connect Four against search(game, state), which returns (value, action)."""

    def __init__(self, game: TicTacToe | ConnectFour, search: Callable[..., Any]) -> None:
        super().__init__()
        self._game: Game = game
        self._search = search
        if is_unfinished(search):
            self._show(f"Finish `{search.__name__}` first, then run this cell again.")
            return
        self._place = "square" if isinstance(game, TicTacToe) else "column"
        new_games = [
            self._button("New game as X", partial(self._start, MAX)),
            self._button("New game as O", partial(self._start, MIN)),
        ]
        self._box.children = [ui.HBox(new_games), self._status, self._board()]
        self._start(MAX)

    def _board(self) -> ui.Box:
        count, across = (9, 3) if self._place == "square" else (COLUMNS, COLUMNS)
        size = {"width": f"{CELL - 4}px", "height": f"{CELL - 4}px", "padding": "0"}
        keys = ui.GridBox(
            [self._button(str(n), partial(self.move, n), **size) for n in range(count)],
            layout={
                "grid_template_columns": f"repeat({across}, {CELL}px)",
                "grid_auto_rows": f"{CELL}px",
                "padding": f"{BORDER + 2}px",
            },
        )
        return (ui.HBox if self._place == "square" else ui.VBox)([self._picture, keys])

    def _start(self, human: Player) -> None:
        self._human, self._state = human, self._game.initial
        self._reply()

    def move(self, action: int) -> None:
        """Play a move, as pressing its button does."""
        if not is_unfinished(self._search):
            self._guarded(partial(self._move, action))

    def _move(self, action: int) -> None:
        game = self._game
        if game.is_terminal(self._state):
            self._show(f"{self._verdict()} Start a new game.")
        elif game.to_move(self._state) != self._human:
            self._reply()  # the search failed last time, so say so again
        elif action not in game.actions(self._state):
            self._show(f"There is no room in {self._place} {action}. Choose another.")
        else:
            self._state = game.result(self._state, action)
            self._reply()

    def _reply(self) -> None:
        game = self._game
        news = f"You are {'X' if self._human == MAX else 'O'}."
        if not game.is_terminal(self._state) and game.to_move(self._state) != self._human:
            self._show("Your search is thinking…", draw(game, self._state))
            value, action = attempt(self._search, self._ask, seconds=30)
            self._state = game.result(self._state, action)
            news = (
                f"Your search played {self._place} {action}, valued at {number(round(value, 3))}."
            )
        ending = self._verdict() if game.is_terminal(self._state) else f"Choose a {self._place}."
        self._show(f"{news} {ending}", draw(game, self._state))

    def _ask(self) -> tuple[float, int]:
        game = self._game
        value, action = read_pair(self._search(game, self._state))
        if action not in game.actions(self._state):
            raise Wrong(f"chose {show(action)}, which is not a legal move here.")
        return value, int(action)

    def _verdict(self) -> str:
        game = self._game
        payoff = game.utility(self._state) * (1 if self._human == MAX else -1)
        return "You win." if payoff > 0 else "Your search wins." if payoff < 0 else "It is a draw."
