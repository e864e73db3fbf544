"""Widgets that run the student's code. End a cell with one to use it."""

from gamelib.widgets._play import Play
from gamelib.widgets._practice import PruningPractice
from gamelib.widgets._replay import Replay

__all__ = ["Play", "PruningPractice", "Replay"]
