"""Widgets that run the student's code. End a cell with one to use it."""

from gamelib.widgets._pacman import Animation, BiasSlider
from gamelib.widgets._play import Play
from gamelib.widgets._practice import PruningPractice
from gamelib.widgets._replay import Replay
from gamelib.widgets._utilities import ScoringSliders, UtilityCurve

__all__ = [
    "Animation",
    "BiasSlider",
    "Play",
    "PruningPractice",
    "Replay",
    "ScoringSliders",
    "UtilityCurve",
]
