"""Games, pictures, widgets and checks for the course. Start reading at `gamelib.game`."""

from gamelib.game import CHANCE, MAX, MIN, Game

__all__ = ["CHANCE", "MAX", "MIN", "Game"]
