import pytest

from gamelib import CHANCE, MAX, MIN
from gamelib.drawing import draw, draw_maze_tree
from gamelib.lotteries import lottery_of
from gamelib.matches import after
from gamelib.pacman import TRAPPED, Pacman, Scoring

ROWS = TRAPPED.split("\n")[1:-1]
CROSSROADS = "%%%%%\n%P %%\n% G %\n%% .%\n%%%%%"


@pytest.mark.parametrize(
    "text",
    [
        "\r\n".join(ROWS),
        "\ufeff\n\n" + "".join(f"\t{row}  \r\n" for row in ROWS) + "   \n\n",
        "\n        ".join(ROWS),
    ],
)
def test_a_maze_typed_any_usual_way_is_the_same(text):
    assert Pacman(text).maze == Pacman(TRAPPED).maze


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("%%%%\n%P.%%\n%%%%", "row 2 is 5 squares wide, but row 1 is 4"),
        ("%%%%\n%P.\n%%%%", "row 2, column 3: the maze is open"),
        ("%%%%\n P.%\n%%%%", "row 2, column 1: the maze is open"),
        ("%%%%\n%P.%\n% %%", "row 3, column 2: the maze is open"),
        ("%%%%\n%P#%\n%%%%", "row 2, column 3: '#' is not"),
        ("%%%%\n%G.%\n%%%%", "no Pacman"),
        ("%%%%\n%PP%\n%%%%", "row 2, column 3: there is already a Pacman at row 2, column 2"),
        ("%%%%%\n%P%.%\n%%%%%", "row 2, column 2: Pacman is walled in"),
        ("%%%%%%\n%P.%G%\n%%%%%%", "row 2, column 5: this ghost is walled in"),
        ("\n \n", "empty"),
    ],
)
def test_a_bad_maze_says_where(text, message):
    with pytest.raises(ValueError, match=message):
        Pacman(text)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ghosts": {"N": 0.7, "S": 0.6}}, "sum to 1.3, not 1"),
        ({"ghosts": dict.fromkeys("NESW", 0.2)}, "sum to 0.8, not 1"),
        ({"ghosts": {"N": -0.1}}, "probability of 'N' is -0.1"),
        ({"ghosts": {"up": 1}}, "names 'up'"),
        ({"ghosts": "clever"}, "'clever'"),
        ({"max_moves": -1}, "max_moves"),
        ({"scoring": Scoring(dot="ten")}, "score for 'dot'"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        Pacman(TRAPPED, **options)


@pytest.mark.parametrize(
    ("ghosts", "odds"),
    [
        ("random", [0.25] * 4),
        ({"N": 0.4}, [0.4, 0.2, 0.2, 0.2]),
        ({"N": 0.5, "E": 0.5}, [0.5, 0, 0, 0.5]),
    ],
)
def test_a_ghost_chooses_then_keeps_going_until_a_wall(ghosts, odds):
    game = Pacman(CROSSROADS, ghosts)
    assert [p for _, p in game.chances(after(game, "E"))] == pytest.approx(odds)
    corridor = Pacman("%%%%%%%%\n%P   G %\n%%%%%%%%", ghosts)
    assert corridor.chances(after(corridor, "EWW")) == (("W", 1),)
    assert corridor.chances(after(corridor, "EEW")) == (("W", 1),)


def test_ghosts_move_by_column_then_row():
    game = Pacman("%%%%%\n%P G%\n%G  %\n%G .%\n%%%%%", "adversarial")
    assert [ghost.square for ghost in game.initial.ghosts] == [(2, 1), (3, 1), (1, 3)]
    assert [game.to_move(after(game, "EEES"[:n])) for n in range(5)] == [MAX, MIN, MIN, MIN, MAX]


def test_pacman_dies_before_he_eats_and_the_limit_waits_for_the_ghosts():
    trapped = Pacman(TRAPPED)
    assert trapped.utility(after(trapped, "WNWS")) == -502
    limited = Pacman(TRAPPED, max_moves=1)
    assert limited.to_move(after(limited, "W")) == CHANCE
    assert limited.utility(after(limited, "WNW")) == -1
    alone = Pacman("%%%%%\n%P..%\n%%%%%", scoring=Scoring(-1, 3, 0, 20))
    assert lottery_of(alone, "EE") == [(1, 24)]


def test_pictures_say_what_they_show_and_an_endless_tree_is_refused():
    assert draw(Pacman(TRAPPED)).text == TRAPPED.strip()
    assert "N, p = 0.9995" in draw_maze_tree(Pacman(TRAPPED, {"N": 0.9995})).svg
    with pytest.raises(ValueError, match="too big to draw"):
        draw_maze_tree(Pacman(CROSSROADS))
