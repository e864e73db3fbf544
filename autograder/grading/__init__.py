"""Grading a class: files in, result records and grades.csv out."""

from autograder.grading.job import grade

__all__ = ["grade"]
