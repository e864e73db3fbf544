from otter.test_files import test_case

OK_FORMAT = False

name = "open_lines"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_boards(open_lines):
    """Counts the open lines on a few boards"""
    from gamelib.checks._verify import Case
    from gamelib.tictactoe import TicTacToe
    from gamelib.checks import Wrong
    from gamelib.drawing import draw
    from gamelib.checks import expect
    from gamelib.checks import verify

    def evaluates_the_board(open_lines, case):
        try:
            expect(open_lines(*case.args), case.expected)
        except Wrong as fault:
            fault.picture = draw(TicTacToe(), *case.args)
            raise
    states = [Case(('.........',), 0.0), Case(('....X....',), 0.4), Case(('X........',), 0.3), Case(('X...O....',), -0.1), Case(('XX..O....',), 0.0), Case(('.X..O....',), -0.2), Case(('O...X...X',), 0.3), Case(('.XO.X..O.',), 0.0), Case(('OX.X.X..O',), 0.0)]
    verify(open_lines, states, evaluates_the_board)
