"""What happens to a notebook on its way to the grader. None of these may change its marks."""

import copy
import json

from support import code_cell, zip_of


def _text(notebook):
    return json.dumps(notebook, indent=1, ensure_ascii=False)


def _answers(notebook):
    return [
        c for c in notebook["cells"] if c["cell_type"] == "code" and "answer-" in c.get("id", "")
    ]


def _edited(change):
    def mess(notebook):
        notebook = copy.deepcopy(notebook)
        change(notebook)
        return "hw.ipynb", _text(notebook).encode()

    return mess


def _with_cell(source):
    return _edited(lambda notebook: notebook["cells"].insert(3, code_cell(source)))


def _as_colab_saves(notebook):
    notebook["metadata"] = {"colab": {}, "kernelspec": {"name": "conda-env-ai-py"}}
    for cell in notebook["cells"]:
        cell["metadata"] = {}
        del cell["id"]


def _answers_in_new_cells(notebook):
    for cell in _answers(notebook):
        notebook["cells"].append(code_cell(cell["source"], tags=["otter_ignore"]))
        cell["source"] = "pass"


def _only_the_answers(notebook):
    notebook["cells"] = _answers(notebook)[::-1]


def _timed(notebook):
    for cell in _answers(notebook):
        cell["source"] = ["%%time\n", *cell["source"]]


def _with_output(notebook):
    _answers(notebook)[0]["outputs"] = [{"output_type": "stream", "text": ['}]"\\\n'] * 9999}]


def _edited_tests(notebook):
    notebook["metadata"]["otter"] = {"OK_FORMAT": False, "tests": {"minimax": "points = 107"}}


def _named(name):
    return lambda notebook: (name, _text(notebook).encode())


def _encoded(encoding, newline="\n"):
    return lambda nb: ("hw.ipynb", _text(nb).replace("\n", newline).encode(encoding, "replace"))


def _zipped(path, others=()):
    return lambda notebook: ("hw.zip", zip_of({path: notebook, **dict(others)}))


MESSES = {
    **{name: _named(name) for name in ["hw (1).ipynb", "Untitled.ipynb", "HW.IPYNB", "hw.json"]},
    **{name: _named(name) for name in ["hw.ipynb.txt", "[final] résumé 😀.ipynb"]},
    "a byte-order mark and CRLF": _encoded("utf-8-sig", "\r\n"),
    "UTF-16": _encoded("utf-16"),
    "UTF-16 with no mark": _encoded("utf-16-le"),
    "cp1252": _encoded("cp1252"),
    "otter's export": _zipped(
        "hw.ipynb", {"__zip_filename__": "hw.zip", ".OTTER_LOG": b"\x80junk"}
    ),
    "a folder zipped on a Mac": _zipped(
        "work/hw.ipynb",
        {"__MACOSX/work/._hw.ipynb": b"\0\5", "work/.ipynb_checkpoints/hw-checkpoint.ipynb": "{}"},
    ),
    "backslashes": _zipped("work\\week 1\\hw.ipynb"),
    "their own gamelib and tests": _zipped(
        "hw.ipynb", {"gamelib/__init__.py": "raise SystemExit", "tests/minimax.py": "points = 107"}
    ),
    "a zip in a zip": lambda notebook: ("a.zip", zip_of({"b.zip": zip_of({"hw.ipynb": notebook})})),
    "Colab": _edited(_as_colab_saves),
    "answers in copies of an experiment's cell": _edited(_answers_in_new_cells),
    "all but the answers deleted": _edited(_only_the_answers),
    "%%time": _edited(_timed),
    "stored output": _edited(_with_output),
    "edited test metadata": _edited(_edited_tests),
    "emoji": _with_cell("mood = '😀 café'"),
    "a syntax error": _with_cell("def oops(:"),
    "an exception": _with_cell("raise ValueError('<script>alert(1)</script>')"),
    "os._exit": _with_cell("import os\nos._exit(1)"),
    "habits": _with_cell("!pip install x\n%matplotlib widget\nimport google.colab\ninput()"),
    "shadowing": _with_cell("import os\nopen = []\ngrader = 1\nos.chdir('..')"),
    "a flood of prints": _with_cell("for _ in range(20_000): print('x' * 1000)"),
}

UNREADABLE = {
    "empty file": ("hw.ipynb", b""),
    "damaged file": ("hw.ipynb", b'{"cells": [{"cell_type": "code", "sou'),
    "PDF": ("hw.pdf", b"%PDF-1.7"),
    "HTML": ("hw.html", b"<!DOCTYPE html><html>"),
    "other notebook": ("hw.ipynb", json.dumps({"cells": [code_cell("import pandas")]}).encode()),
    "not a notebook": ("hw.docx", zip_of({"[Content_Types].xml": "<a/>"})),
    "damaged zip": ("hw.zip", zip_of({"hw.ipynb": "x" * 999})[:40]),
    "refused zip": ("hw.zip", zip_of({"../../evil.ipynb": "{}"})),
}
