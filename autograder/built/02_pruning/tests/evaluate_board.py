from otter.test_files import test_case

OK_FORMAT = False

name = "evaluate_board"
points = 4

@test_case(points=0, hidden=False)
def test_range(evaluate_board):
    """Stays strictly between -1 and +1"""
    from gamelib.connect_four import Board
    from gamelib.checks._verify import Case
    from gamelib.connect_four import ConnectFour
    from gamelib.checks import Wrong
    from gamelib.checks import as_number
    from gamelib.drawing import draw
    from gamelib.checks import show
    from gamelib.checks import verify

    def in_range(evaluate_board, case):
        board, = case.args
        guess = as_number(evaluate_board(board))
        if not -1 < guess < 1:
            raise Wrong('made a guess that could outrank a real win or loss.', 'strictly between -1 and 1', show(guess), picture=draw(ConnectFour(), board), evidence='out of range')
        return guess
    boards = [Case((Board('..........................................', None),), None), Case((Board('..X.O.....................................', None),), None), Case((Board('X.OO......X...............................', None),), None), Case((Board('O.X..XXO.....O............................', None),), None), Case((Board('.O..X.O.X..X.O.O..X.......................', None),), None), Case((Board('XOOXOO..XOXX..............................', None),), None), Case((Board('XXX.OOX.OO.O.X....X......O................', None),), None), Case((Board('OOXXXOX.XX.O.O..O...X......O..............', None),), None), Case((Board('XXOOXXXOOX..OO..O...X..X...O..............', None),), None), Case((Board('XXOXOXOXO.OXOX.X.X.O..O...O...............', None),), None), Case((Board('XXOOXOXXXOOO.OXO.XO.X...X..O..............', None),), None), Case((Board('OXXOXXOOXXOXOO.O...OO.X...XX......X......O', None),), None), Case((Board('XOXXOOOOOOX.X.XXOO.X..XOX.X..O.X.O........', None),), None), Case((Board('OOXXOOXX.OOOXOO.XX.XXX.OO.XXX....O.O......', None),), None), Case((Board('XOOXXOXOXX.OXOX.O.XOXX.O.O.XO.X.X.O..O...O', None),), None)]
    verify(evaluate_board, boards + [Case((Board('XXOO.OOXXOO.XXOO.O.OO.X...XO.....XX.....XX', None),), None), Case((Board('X.XXOXXX.XOXXOO.OOO.OX..O..OO.....X.......', None),), None), Case((Board('OXXOOXXXXXOOXO.O.OOO..X.X.X..O...X......O.', None),), None), Case((Board('XXXOOO.X.OOXX.O..OOO.O...XX......X......X.', None),), None), Case((Board('XOOXOOOXXOOXO..XX.XX..OO..X..O...X........', None),), None), Case((Board('OOXXOOOX.O.OXOO.X.XXXX.X.XOXO.X....O......', None),), None), Case((Board('OOXXO.OXOOXX.XO.XOX.OX.OXX..O.X......O....', None),), None), Case((Board('OOOXOOX.XXX.XX.XO..O......................', None),), None)], in_range)

@test_case(points=0, hidden=False)
def test_side(evaluate_board):
    """Is higher when X is ahead"""
    from gamelib.connect_four import Board
    from gamelib.checks._verify import Case
    from gamelib.connect_four import ConnectFour
    from gamelib.checks import Wrong
    from gamelib.checks import as_number
    from gamelib.drawing import draw
    from gamelib.checks import show
    from gamelib.checks import verify

    def in_range(evaluate_board, case):
        board, = case.args
        guess = as_number(evaluate_board(board))
        if not -1 < guess < 1:
            raise Wrong('made a guess that could outrank a real win or loss.', 'strictly between -1 and 1', show(guess), picture=draw(ConnectFour(), board), evidence='out of range')
        return guess

    def knows_who_leads(evaluate_board, case):
        good, bad = (in_range(evaluate_board, Case((board,))) for board in (*case.args, case.expected))
        if good <= bad:
            raise Wrong("should rate this board, on which X is far ahead, above the same board with the two players' discs exchanged.", actual=f'{show(good)} for this board, and {show(bad)} for the other', picture=draw(ConnectFour(), *case.args), evidence=good == bad)
    verify(evaluate_board, [Case((Board('O.XX..OO..X...............................', None),), Board('X.OO..XX..O...............................', None))], knows_who_leads)

@test_case(points=0, hidden=False)
def test_match(evaluate_board):
    """Takes 60% of the points against the baseline"""
    from gamelib.checks import Case
    from gamelib.connect_four import ConnectFour
    from gamelib.checks import Wrong
    from gamelib.matches import after
    from gamelib.checks import as_number
    from gamelib.matches import careful_agent
    from gamelib.drawing import draw
    from gamelib.matches import match
    from itertools import product
    from gamelib.checks import show
    from gamelib.checks import verify

    def baseline(board):
        return board.column(3).count('X') - board.column(3).count('O')

    def in_range(evaluate_board, case):
        board, = case.args
        guess = as_number(evaluate_board(board))
        if not -1 < guess < 1:
            raise Wrong('made a guess that could outrank a real win or loss.', 'strictly between -1 and 1', show(guess), picture=draw(ConnectFour(), board), evidence='out of range')
        return guess

    def wins_the_match(evaluate_board, case):
        game, needed = (ConnectFour(), case.expected)
        played = globals().setdefault('played', {})
        if id(evaluate_board) not in played:
            openings = [after(game, moves) for moves in product(range(7), repeat=2)]
            student = careful_agent(lambda board: in_range(evaluate_board, Case((board,))))
            played[id(evaluate_board)] = match(game, student, careful_agent(baseline), openings)
        score = played[id(evaluate_board)]
        if score.share < needed:
            summary = "did not beat the baseline by enough. Does it count both players' chances, and only those that are still open?"
            raise Wrong(summary, f'{needed:.0%} of the points', str(score))
    verify(evaluate_board, [Case((), 0.6)], wins_the_match, seconds=15)

@test_case(points=None, hidden=True)
def test_beats_the_baseline(evaluate_board):
    """Takes 55% of the points against the baseline"""
    from gamelib.connect_four import Board
    from gamelib.checks._verify import Case
    from gamelib.connect_four import ConnectFour
    from gamelib.checks import Wrong
    from gamelib.matches import after
    from gamelib.checks import as_number
    from gamelib.matches import careful_agent
    from gamelib.drawing import draw
    from gamelib.matches import match
    from itertools import product
    from gamelib.checks import show
    from gamelib.checks import verify

    def baseline(board):
        return board.column(3).count('X') - board.column(3).count('O')

    def in_range(evaluate_board, case):
        board, = case.args
        guess = as_number(evaluate_board(board))
        if not -1 < guess < 1:
            raise Wrong('made a guess that could outrank a real win or loss.', 'strictly between -1 and 1', show(guess), picture=draw(ConnectFour(), board), evidence='out of range')
        return guess

    def knows_who_leads(evaluate_board, case):
        good, bad = (in_range(evaluate_board, Case((board,))) for board in (*case.args, case.expected))
        if good <= bad:
            raise Wrong("should rate this board, on which X is far ahead, above the same board with the two players' discs exchanged.", actual=f'{show(good)} for this board, and {show(bad)} for the other', picture=draw(ConnectFour(), *case.args), evidence=good == bad)

    def wins_the_match(evaluate_board, case):
        game, needed = (ConnectFour(), case.expected)
        played = globals().setdefault('played', {})
        if id(evaluate_board) not in played:
            openings = [after(game, moves) for moves in product(range(7), repeat=2)]
            student = careful_agent(lambda board: in_range(evaluate_board, Case((board,))))
            played[id(evaluate_board)] = match(game, student, careful_agent(baseline), openings)
        score = played[id(evaluate_board)]
        if score.share < needed:
            summary = "did not beat the baseline by enough. Does it count both players' chances, and only those that are still open?"
            raise Wrong(summary, f'{needed:.0%} of the points', str(score))
    verify(evaluate_board, [Case((Board('O..XX.OO..X...............................', None),), Board('X..OO.XX..O...............................', None)), Case((Board('O..X..O...X..O...X........................', None),), Board('X..O..X...O..X...O........................', None)), Case((Board('O..X..OO..X......X........................', None),), Board('X..O..XX..O......O........................', None)), Case((Board('O..XX.OO..X...............................', None),), Board('X..OO.XX..O...............................', None)), Case((Board('O.XX..OO..X...............................', None),), Board('X.OO..XX..O...............................', None)), Case((Board('O..XX.O...X..O............................', None),), Board('X..OO.X...O..X............................', None)), Case((Board('O..X..O...X..O...X........................', None),), Board('X..O..X...O..X...O........................', None)), Case((Board('O..XX.OO..X...............................', None),), Board('X..OO.XX..O...............................', None)), Case((Board('O..X..O...X..O...X........................', None),), Board('X..O..X...O..X...O........................', None)), Case((Board('O..X..OO..X......X........................', None),), Board('X..O..XX..O......O........................', None)), Case((Board('O..XX.O...X..O............................', None),), Board('X..OO.X...O..X............................', None)), Case((Board('O.XX..OO..X...............................', None),), Board('X.OO..XX..O...............................', None))], knows_who_leads)
    verify(evaluate_board, [Case((), 0.55)], wins_the_match, seconds=15)

@test_case(points=None, hidden=True)
def test_beats_it_clearly(evaluate_board):
    """Takes 60% of the points against the baseline"""
    from gamelib.connect_four import Board
    from gamelib.checks._verify import Case
    from gamelib.connect_four import ConnectFour
    from gamelib.checks import Wrong
    from gamelib.matches import after
    from gamelib.checks import as_number
    from gamelib.matches import careful_agent
    from gamelib.drawing import draw
    from gamelib.matches import match
    from itertools import product
    from gamelib.checks import show
    from gamelib.checks import verify

    def baseline(board):
        return board.column(3).count('X') - board.column(3).count('O')

    def in_range(evaluate_board, case):
        board, = case.args
        guess = as_number(evaluate_board(board))
        if not -1 < guess < 1:
            raise Wrong('made a guess that could outrank a real win or loss.', 'strictly between -1 and 1', show(guess), picture=draw(ConnectFour(), board), evidence='out of range')
        return guess

    def knows_who_leads(evaluate_board, case):
        good, bad = (in_range(evaluate_board, Case((board,))) for board in (*case.args, case.expected))
        if good <= bad:
            raise Wrong("should rate this board, on which X is far ahead, above the same board with the two players' discs exchanged.", actual=f'{show(good)} for this board, and {show(bad)} for the other', picture=draw(ConnectFour(), *case.args), evidence=good == bad)

    def wins_the_match(evaluate_board, case):
        game, needed = (ConnectFour(), case.expected)
        played = globals().setdefault('played', {})
        if id(evaluate_board) not in played:
            openings = [after(game, moves) for moves in product(range(7), repeat=2)]
            student = careful_agent(lambda board: in_range(evaluate_board, Case((board,))))
            played[id(evaluate_board)] = match(game, student, careful_agent(baseline), openings)
        score = played[id(evaluate_board)]
        if score.share < needed:
            summary = "did not beat the baseline by enough. Does it count both players' chances, and only those that are still open?"
            raise Wrong(summary, f'{needed:.0%} of the points', str(score))
    verify(evaluate_board, [Case((Board('XXOO.OOXXOO.XXOO.O.OO.X...XO.....XX.....XX', None),), None), Case((Board('X.XXOXXX.XOXXOO.OOO.OX..O..OO.....X.......', None),), None), Case((Board('OXXOOXXXXXOOXO.O.OOO..X.X.X..O...X......O.', None),), None), Case((Board('XXXOOO.X.OOXX.O..OOO.O...XX......X......X.', None),), None), Case((Board('XOOXOOOXXOOXO..XX.XX..OO..X..O...X........', None),), None), Case((Board('OOXXOOOX.O.OXOO.X.XXXX.X.XOXO.X....O......', None),), None), Case((Board('OOXXO.OXOOXX.XO.XOX.OX.OXX..O.X......O....', None),), None), Case((Board('OOOXOOX.XXX.XX.XO..O......................', None),), None)], in_range)
    verify(evaluate_board, [Case((Board('O..XX.O...X..O............................', None),), Board('X..OO.X...O..X............................', None)), Case((Board('O..XX.OO..X...............................', None),), Board('X..OO.XX..O...............................', None)), Case((Board('O..X..O...X..O...X........................', None),), Board('X..O..X...O..X...O........................', None)), Case((Board('O..X..O...X..O...X........................', None),), Board('X..O..X...O..X...O........................', None)), Case((Board('O.XX..OO..X...............................', None),), Board('X.OO..XX..O...............................', None)), Case((Board('O..XX.O...X..O............................', None),), Board('X..OO.X...O..X............................', None)), Case((Board('O..X..O...X..O...X........................', None),), Board('X..O..X...O..X...O........................', None)), Case((Board('O..X..OO..X......X........................', None),), Board('X..O..XX..O......O........................', None)), Case((Board('O..XX.O...X..O............................', None),), Board('X..OO.X...O..X............................', None)), Case((Board('O.XX..OO..X...............................', None),), Board('X.OO..XX..O...............................', None)), Case((Board('O..XX.O...X..O............................', None),), Board('X..OO.X...O..X............................', None)), Case((Board('O..X..OO..X......X........................', None),), Board('X..O..XX..O......O........................', None))], knows_who_leads)
    verify(evaluate_board, [Case((), 0.6)], wins_the_match, seconds=15)
