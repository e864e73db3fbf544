import os
import sys
import zipfile

import pytest
from playwright.sync_api import expect
from support import from_bank, gamecourse, result, scores


@pytest.mark.slow
def test_a_typed_answer_is_checked_exported_and_marked(start_lab, tmp_path):
    if not os.environ.get("CI"):
        pytest.skip("installs a whole environment from the package index, so only with CI=true")
    assert gamecourse("handout", tmp_path / "week1.zip", "01").returncode == 0
    with zipfile.ZipFile(tmp_path / "week1.zip") as handout:
        handout.extractall(tmp_path / "my course")
    folder = tmp_path / "my course/gamecourse"
    lab = start_lab([sys.executable, folder / "start.py"], folder / "work")

    with lab.open("01_minimax.ipynb") as notebook:
        notebook.run("grader = Grader")
        notebook.type_into("def minimax(", from_bank("01_minimax", "minimax"))
        expect(notebook.run('grader.check("minimax")')).to_contain_text("passed its public checks")
        notebook.command("docmanager:save")
        expect(notebook.run("grader.export()")).to_contain_text("to 01_minimax.zip")

    assert (
        gamecourse("grade", folder / "work/01_minimax.zip", "--out", tmp_path / "out").returncode
        == 0
    )
    marks = scores(result(tmp_path / "out", "work"))
    assert {question: score for question, score in marks.items() if score} == {"minimax": 6}
