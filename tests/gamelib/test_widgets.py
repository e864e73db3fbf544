from xml.dom.minidom import parseString

import pytest
from support import from_bank, notebook_code, solutions

from gamelib.connect_four import ConnectFour
from gamelib.drawing import Marks, draw, draw_tree
from gamelib.recording import OverBudget, Recorder
from gamelib.tictactoe import TicTacToe
from gamelib.trees import Chance, Tree
from gamelib.widgets import Play, Replay

TWO_FUNCTIONS = """
def alphabeta(game, state, alpha=-inf, beta=inf):
    if game.is_terminal(state):
        return game.utility(state), None
    return (max_value if game.to_move(state) == MAX else min_value)(game, state, alpha, beta)

def max_value(game, state, a, b):
    best = -inf, None
    for action in game.actions(state):
        value = alphabeta(game, game.result(state, action), max(a, best[0]), b)[0]
        best = max(best, (value, action), key=lambda pair: pair[0])
        if value >= b:
            break
    return best

def min_value(game, state, a, b):
    best = inf, None
    for action in game.actions(state):
        value = alphabeta(game, game.result(state, action), a, min(b, best[0]))[0]
        best = min(best, (value, action), key=lambda pair: pair[0])
        if value <= a:
            break
    return best
"""


@pytest.mark.parametrize("code", [from_bank("02_pruning", "alphabeta"), TWO_FUNCTIONS])
def test_the_replay_ends_with_the_marks_of_the_by_hand_exercises(code):
    answers = solutions("02_pruning")
    replay = Replay(notebook_code(code)["alphabeta"], answers["opening"])
    first = replay.picture
    replay.go_to(999)
    lines = {line.strip("│├└─ ")[0]: line for line in replay.picture.text.splitlines()}
    assert lines["A"] == "A MAX [−∞, ∞] = 5"
    for node, window in answers["windows"].items():
        text = str(list(window or [])).replace("inf", "∞").replace("-", "−")
        assert (text if window else "(pruned)") in lines[node]
    unvisited = {leaf for leaf in answers["opening"].leaves if "visited" not in lines[leaf]}
    assert unvisited == answers["pruned_leaves"]
    replay.go_to(0)
    assert replay.picture == first


def test_the_replay_shows_what_a_wrong_search_did():
    wrong = notebook_code(from_bank("02_pruning", "alphabeta", "α is never raised"))["alphabeta"]
    replay = Replay(wrong, Tree([[4, 6], [2, 9]]))
    replay.go_to(999)
    assert "4 of the 4 leaves" in replay.status


@pytest.mark.parametrize(
    ("body", "sentence"),
    [
        ("...", "Finish `search` first"),
        ("return 1 / 0", "ZeroDivisionError"),
        ("return search(game, state)", "kept calling itself"),
    ],
)
def test_a_widget_explains_broken_code_without_a_traceback(body, sentence):
    search = notebook_code(f"def search(game, state):\n    {body}")["search"]
    replay, board = Replay(search, Tree([1, 2])), Play(TicTacToe(), search)
    replay.go_to(9999)
    board.move(4)
    for widget in (replay, board):
        assert sentence in widget.status
        assert (
            sentence.replace("`search`", "<code>search</code>")
            in (widget._repr_mimebundle_()["text/html"])
        )


def test_play_refuses_an_illegal_reply():
    board = Play(ConnectFour(), lambda game, state: (0, 7))
    board.move(3)
    assert "chose 7, which is not a legal move" in board.status


def test_a_recorder_counts_and_enforces_its_budget():
    minimax, tree = solutions("01_minimax")["minimax"], Tree([[4, 6], [2, 9]])
    minimax(recorder := Recorder(tree), "A")
    assert (recorder.nodes, recorder.leaves) == (7, ["a", "b", "c", "d"])
    with pytest.raises(OverBudget):
        minimax(Recorder(tree, budget=5), "A")


def test_pictures_are_valid_svg_and_text_stays_text():
    tree = Tree([Chance([(0.5, 1), (0.5, -2.5)]), [3]])
    for picture in [draw(TicTacToe()), draw(ConnectFour()), draw(Tree(7))]:
        assert parseString(picture.svg).documentElement.tagName == "svg"
    marked = parseString(draw_tree(tree, Marks(values={"A": "<script>"})).svg)
    assert "<script>" in [text.firstChild.data for text in marked.getElementsByTagName("text")[:1]]
