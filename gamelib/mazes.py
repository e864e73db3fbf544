"""Mazes from text: % is a wall, . a dot, P Pacman, G a ghost and a space an empty square."""

import textwrap
from dataclasses import dataclass
from functools import cached_property

import networkx as nx

__all__ = ["DIRECTIONS", "Maze", "Square", "read_maze", "step"]

Square = tuple[int, int]  # (row, column), from (0, 0) at the top left

# West comes before East so that a drawn tree reads like the maze.
DIRECTIONS = {"N": (-1, 0), "W": (0, -1), "S": (1, 0), "E": (0, 1)}


def step(square: Square, direction: str) -> Square:
    down, right = DIRECTIONS[direction]
    return square[0] + down, square[1] + right


@dataclass(frozen=True)
class Maze:
    rows: tuple[str, ...]

    def find(self, characters: str) -> list[Square]:
        """The squares that hold any of these characters, by column and then by row."""
        columns = enumerate(zip(*self.rows, strict=True))
        return [(r, c) for c, column in columns for r, ch in enumerate(column) if ch in characters]

    @cached_property
    def exits(self) -> dict[Square, tuple[str, ...]]:
        """The open directions from each square that is not a wall."""
        floor = set(self.find(" .PG"))
        return {s: tuple(d for d in DIRECTIONS if step(s, d) in floor) for s in sorted(floor)}

    @cached_property
    def distances(self) -> dict[Square, dict[Square, int]]:
        """distances[a][b] is the number of steps from a to b, if b can be reached."""
        graph = nx.Graph({s: [step(s, d) for d in exits] for s, exits in self.exits.items()})
        return dict(nx.all_pairs_shortest_path_length(graph))


def read_maze(text: str) -> Maze:
    """The maze, however it is indented. An error says where, counting from 1."""
    if not isinstance(text, str):
        raise TypeError(f"a maze is one string with a line per row, not a {type(text).__name__}")
    lines = "\n".join(line.rstrip() for line in text.removeprefix("\ufeff").splitlines())
    rows = textwrap.dedent(lines).strip("\n").split("\n")
    bare = [row.strip() for row in rows]
    if len(set(map(len, bare))) == 1:  # as when the first row follows the opening quotes
        rows = bare
    if rows == [""]:
        raise ValueError("the maze is empty")
    for r, row in enumerate(rows):
        for c, character in enumerate(row):
            if character not in "% .PG":
                raise ValueError(f"{_place((r, c))}: {character!r} is not %, ., P, G or a space")
            if character != "%" and (r in (0, len(rows) - 1) or c in (0, len(row) - 1)):
                raise ValueError(f"{_place((r, c))}: the maze is open; its edge must be all wall")
        if len(row) != len(rows[0]):
            raise ValueError(f"row {r + 1} is {len(row)} squares wide, but row 1 is {len(rows[0])}")
    maze = Maze(tuple(rows))
    pacmen = maze.find("P")
    if not pacmen:
        raise ValueError("the maze has no Pacman: put a P on one square")
    if len(pacmen) > 1:
        raise ValueError(f"{_place(pacmen[1])}: there is already a Pacman at {_place(pacmen[0])}")
    for square in maze.find("PG"):
        if not maze.exits[square]:
            who = "Pacman" if square in pacmen else "this ghost"
            raise ValueError(f"{_place(square)}: {who} is walled in, and nobody may stand still")
    return maze


def _place(square: Square) -> str:
    return f"row {square[0] + 1}, column {square[1] + 1}"
