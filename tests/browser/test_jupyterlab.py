import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from autograder import bank, course

pytestmark = pytest.mark.slow


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def slide(widget, key, times=1):
    """Move the widget's last slider from the keyboard, waiting for each redraw."""
    for _ in range(times):
        before = widget.evaluate("widget => widget.querySelector('svg[role=img]').outerHTML")
        widget.get_by_role("slider").last.press(key)
        widget.page.wait_for_function(
            "([widget, before]) => widget.querySelector('svg[role=img]').outerHTML !== before",
            arg=[widget.element_handle(), before],
        )


def says(widget, text):
    expect(widget.get_by_role("status")).to_contain_text(text)


@pytest.mark.parametrize("name", [assignment.name for assignment in course.assignments()])
def test_an_untouched_notebook_runs_to_the_end(lab, name):
    with lab.open(f"{name}.ipynb") as notebook:
        notebook.run_all()
        for question in course.load(name).questions:
            expect(notebook.output("grader.export()")).to_contain_text(
                f"{question.name}: not written yet"
            )
        notebook.screenshot_every_page("untouched")


def test_minimax_widgets(lab):
    with lab.open("01_minimax-solved.ipynb") as notebook:
        still = notebook.output("Replay(minimax").locator("img")
        expect(still).not_to_have_js_property("naturalWidth", 0)  # even before it is trusted
        notebook.run_all()

        replay = notebook.output("Replay(minimax")
        press(replay, "Next")
        says(replay, "Down to A. MAX is to move.")
        slide(replay, "ArrowRight")
        says(replay, "Down to B.")
        press(replay, "End")
        says(replay, "returned (5, 0) after looking at 12 of the 12 leaves")
        press(replay, "Back")
        says(replay, "A passes up 5.")

        board = notebook.output("Play(tictactoe")
        press(board, "0")
        says(board, "played square 4, valued at 0")
        board.get_by_role("button", name="4", exact=True).press("Enter")
        says(board, "no room in square 4")
        press(board, "1")
        says(board, "played square 2")
        press(board, "8")
        says(board, "valued at −1")
        press(board, "5")
        says(board, "Your search wins")
        notebook.screenshot_every_page("solved")


def test_pruning_widgets(lab):
    with lab.open("02_pruning-solved.ipynb") as notebook:
        notebook.run_all()

        practice = notebook.output("PruningPractice(grader")
        press(practice, "a")
        press(practice, "Check")
        says(practice, "The first slip is at leaf a.")
        notebook.screenshot(practice, "slip")
        press(practice, "a")
        for leaf in course.solution_namespace("02_pruning")["grader"].data("practice")[0]["pruned"]:
            press(practice, leaf)
        press(practice, "Check")
        says(practice, "Right:")

        replay = notebook.output("Replay(alphabeta")
        press(replay, "End")
        says(replay, "8 of the 12 leaves")

        board = notebook.output("Play(connect_four")
        press(board, "3")
        says(board, "Your search played column")
        notebook.screenshot_every_page("solved")


def test_pacman_widgets(lab):
    with lab.open("03_suicidal_pacman-solved.ipynb") as notebook:
        notebook.run_all()

        bias = notebook.output("BiasSlider(expectimax")
        slide(bias, "ArrowRight", 8)
        says(bias, "At p = 0.999, West is worth −500.99, East is worth −501. Pacman goes West.")
        slide(bias, "ArrowRight")
        says(bias, "Pacman goes East.")

        animation = notebook.output("Animation(arcade")
        says(animation, "Move 0,")
        slide(animation, "ArrowRight", 2)
        says(animation, "Move 2,")
        animation.get_by_role("button").first.click()
        says(animation, "Move 1")  # playing by itself, into the teens
        animation.get_by_role("button").first.click()
        notebook.screenshot_every_page("solved")


def test_utility_widgets(lab):
    with lab.open("04_utility_transformations-solved.ipynb") as notebook:
        notebook.run_all()

        scoring = notebook.output("ScoringSliders(worst")
        says(scoring, "Expectimax goes East (−2.6 against −2.5)")
        slide(scoring, "ArrowRight", 3)
        says(scoring, "Minimax goes East (−3.5 against −2.5). Expectimax goes West")

        curve = notebook.output("UtilityCurve(worst")
        says(curve, "Expectimax takes a sure 40")
        slide(curve, "ArrowLeft", 12)
        says(curve, "risk-seeking. Minimax takes a sure 40. Expectimax takes the toss")
        notebook.screenshot_every_page("solved")


def test_bandit_widgets_and_interrupting_an_experiment(lab):
    with lab.open("05_ucb-solved.ipynb") as notebook:
        notebook.run_all()

        by_hand = notebook.output("BanditGame()")
        for pulls, arm in enumerate((0, 1, 1), 1):
            press(by_hand, f"Pull {arm}")
            says(by_hand, f"Pulls: {pulls}.")
        press(by_hand, "Reveal")
        says(by_hand, "The best is arm")

        with_bounds = notebook.output("BanditGame(ucb1)")
        press(with_bounds, "Follow the ★ 20 times")
        says(with_bounds, "Pulled 0 1 2 3")
        notebook.screenshot_every_page("solved")

        race = notebook.run("def race(", wait=False)
        expect(race).to_contain_text("Press ■")
        expect(race).to_contain_text(re.compile(r"[3-9] of 20\. Press"))
        notebook.command("notebook:interrupt-kernel")
        expect(race).to_contain_text("Stopped after")
        expect(race.locator("img")).to_have_count(1)


def test_mcts_widgets(lab):
    with lab.open("06_mcts-solved.ipynb") as notebook:
        notebook.run_all()

        tree = notebook.output("GrowingTree(puzzle")
        says(tree, "Iteration 1: select.")
        for phase in ("expand", "simulate", "backpropagate"):
            press(tree, "Next")
            says(tree, f"Iteration 1: {phase}.")
        press(tree, "End")
        says(tree, "Iteration 16: backpropagate.")

        board = notebook.output("Play(ConnectFour()")
        press(board, "3")
        says(board, "Your search played column")
        notebook.screenshot_every_page("solved")


def test_blackjack_widgets(lab):
    with lab.open("07_blackjack_mcts-solved.ipynb") as notebook:
        notebook.run_all()

        table = notebook.output("BlackjackTable(seed")
        press(table, "Deal")
        says(table, "Finish this round first.")
        press(table, "Double")
        says(table, "Rounds: 1.")

        advised = notebook.output("BlackjackTable(my_agent")
        press(advised, "Ask my agent")
        says(advised, "Your agent says")
        notebook.screenshot_every_page("solved")


def test_a_student_errs_corrects_and_exports_in_a_renamed_notebook(lab):
    shutil.copy(lab.folder / "02_pruning.ipynb", lab.folder / "my work (1).ipynb")
    (lab.folder / "tests").mkdir(exist_ok=True)  # would hide the checks from stock otter
    codes = {entry.name: entry.code for entry in bank.entries("02_pruning", "alphabeta")}
    with lab.open("my work (1).ipynb") as notebook:
        notebook.run("grader = Grader")
        notebook.command("apputils:change-theme", theme="JupyterLab Dark")
        expect(notebook.page.locator("#jupyterlab-splash")).to_have_count(0)
        for name in ("α is never raised", "a bare value at a cut-off"):
            notebook.type_into("def alphabeta(", codes[name])
            check = notebook.run('grader.check("alphabeta")')
            expect(check).to_contain_text(name)
            notebook.screenshot(check, name)
        expect(check).to_contain_text("value, _ = alphabeta(game")
        notebook.command("apputils:change-theme", theme="JupyterLab Light")

        notebook.type_into("def alphabeta(", codes["fail-hard"])
        expect(notebook.run('grader.check("alphabeta")')).to_contain_text("passed its public")
        notebook.command("docmanager:save")
        expect(notebook.run("grader.export()")).to_contain_text("to my work (1).zip")
    with zipfile.ZipFile(lab.folder / "my work (1).zip") as export:
        assert b"return beta, action" in export.read("my work (1).ipynb")
