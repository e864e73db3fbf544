"""Tic-tac-toe and Connect Four boards."""

from gamelib.connect_four import COLUMNS, ROWS, Board
from gamelib.drawing._canvas import BLUE, GREY, INK, ORANGE, PAPER, Canvas, Picture

CELL, BORDER = 48, 8


def draw_tictactoe(state: str) -> Picture:
    """The board, with its number in each empty square."""
    far = BORDER + 3 * CELL
    canvas = Canvas(far + BORDER, far + BORDER)
    for rule in (BORDER + CELL, BORDER + 2 * CELL):
        canvas.line(rule, BORDER, rule, far, stroke_width=2)
        canvas.line(BORDER, rule, far, rule, stroke_width=2)
    for square, mark in enumerate(state):
        x, y = BORDER + CELL * (square % 3 + 0.5), BORDER + CELL * (square // 3 + 0.5)
        if mark == "X":
            canvas.cross(x, y, 12, BLUE, 5)
        elif mark == "O":
            canvas.add("circle", cx=x, cy=y, r=13, fill="none", stroke=ORANGE, stroke_width=5)
        else:
            canvas.text(x, y, str(square), 13, fill=GREY)
    return canvas.picture("\n".join(" ".join(state[row : row + 3]) for row in (0, 3, 6)))


def draw_connect_four(board: Board) -> Picture:
    """The board, with the columns numbered beneath it."""
    width, height = COLUMNS * CELL, ROWS * CELL
    canvas = Canvas(width + 2 * BORDER, height + 2 * BORDER + 18)
    canvas.add("rect", x=BORDER, y=BORDER, width=width, height=height, rx=8, fill="#E3E8EE")
    for cell, mark in enumerate(board.cells):
        x = BORDER + CELL * (cell % COLUMNS + 0.5)
        y = BORDER + height - CELL * (cell // COLUMNS + 0.5)
        canvas.add("circle", cx=x, cy=y, r=19, fill={"X": BLUE, "O": ORANGE, ".": PAPER}[mark])
        if mark != ".":
            canvas.text(x, y, mark, 17, fill=PAPER if mark == "X" else INK, font_weight="bold")
    for column in range(COLUMNS):
        canvas.text(BORDER + CELL * (column + 0.5), BORDER + height + 13, str(column), fill=GREY)
    rows = [board.cells[row * COLUMNS : (row + 1) * COLUMNS] for row in reversed(range(ROWS))]
    return canvas.picture("\n".join(" ".join(row) for row in [*rows, "0123456"]))
