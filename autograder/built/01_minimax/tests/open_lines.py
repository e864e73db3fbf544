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

@test_case(points=None, hidden=True)
def test_other_boards(open_lines):
    """Counts the open lines on other boards"""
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
    states = [Case(('OOXOX..XX',), 0.2), Case(('XXOOOX..X',), 0.0), Case(('OOX.XX.XO',), 0.1), Case(('XOXO.O.XX',), 0.2), Case(('XOOO.XXX.',), 0.2), Case(('OX..XX.OO',), 0.0), Case(('OXX.OX.O.',), -0.2), Case(('OXO.X.XO.',), 0.0), Case(('.OOX.XXO.',), 0.0), Case(('OXO.XO..X',), 0.1), Case(('OO.O.XX.X',), 0.1), Case(('OO...XXXO',), 0.0), Case(('OX..OXXO.',), 0.0), Case(('.XXO.XO.O',), -0.1), Case(('..O.XXOOX',), 0.0), Case(('X..OXOXO.',), 0.2), Case(('..OOXX.OX',), -0.1), Case(('O.XOXX...',), 0.2), Case(('X.O...XOX',), 0.1), Case(('OX...OXX.',), 0.0), Case(('O....XXXO',), 0.1), Case(('O..X.XX.O',), 0.0), Case(('OX...O.XX',), 0.0), Case(('O.X.O.X..',), -0.1), Case(('X.OX....O',), -0.1), Case(('.XXO..O..',), 0.0), Case(('O.X...OX.',), 0.0), Case(('XOXO.....',), 0.1), Case(('...OOXX..',), 0.0), Case(('X..X.O.O.',), 0.0), Case(('X...OX.O.',), 0.0), Case(('XXO......',), 0.1), Case(('.X.X.O...',), 0.2), Case(('X...O..X.',), 0.1), Case(('..XOX....',), 0.4), Case(('O...X...X',), 0.3), Case(('.X..X..O.',), 0.3), Case(('XX..O....',), 0.0), Case(('XO......X',), 0.3), Case(('..X...X.O',), 0.2), Case(('.X.X..O..',), 0.1), Case(('.X...O...',), 0.0), Case(('....O.X..',), -0.1), Case(('..X..O...',), 0.1), Case(('.......OX',), 0.1), Case(('...X....O',), -0.1), Case(('....O.X..',), -0.1), Case(('..X...O..',), 0.0), Case(('.O......X',), 0.1), Case(('OX.......',), -0.1), Case(('.....OX..',), 0.1), Case(('...O....X',), 0.1), Case(('.......OX',), 0.1), Case(('X........',), 0.3), Case(('....X....',), 0.4), Case(('X........',), 0.3), Case(('.X.......',), 0.2), Case(('.....X...',), 0.2), Case(('.....X...',), 0.2), Case(('..X......',), 0.3)]
    verify(open_lines, states, evaluates_the_board)
