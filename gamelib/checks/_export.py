"""Zipping a notebook for handing in, after making sure that the saved file is the current one."""

import json
import linecache
from collections.abc import Iterable, Mapping
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gamelib.checks._report import Notice


def export_notebook(name: str, questions: Iterable[str], namespace: Mapping[str, Any]) -> Notice:
    saved = {path: _code_in(path) for path in Path().glob("*.ipynb")}
    copies = [path for path, code in saved.items() if f'Grader("{name}")' in code]
    if not copies:
        return Notice(
            f"There is no saved copy of this notebook in `{Path.cwd()}`. Save it and run this cell "
            "again, or simply hand in the .ipynb file."
        )
    # Jupyter names the notebook that started the kernel, but not a new name given since.
    started_as = Path(str(namespace.get("__session__", ""))).name
    path = max(copies, key=lambda copy: (copy.name == started_as, copy.stat().st_mtime))
    unsaved = [q for q in questions if not _is_saved(q, namespace, saved[path])]
    if unsaved:
        return Notice(
            f"Nothing was exported: the `{unsaved[0]}` that you last ran is not the one saved in "
            f"`{path}`. Run its cell, save the notebook (Ctrl+S, or ⌘S), then run this cell again."
        )
    archive = path.with_suffix(".zip")
    _zip_with_otter(path, archive.resolve())
    return Notice(
        f"Exported the saved `{path}` to `{archive}`. Hand that in: right-click it in the file "
        "browser and choose Download. If you have typed anything since you last saved, save and "
        "run this cell again."
    )


def _code_in(path: Path) -> str:
    try:
        cells = json.loads(path.read_bytes())["cells"]
        return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    except (OSError, ValueError, KeyError, TypeError):
        return ""


def _is_saved(question: str, namespace: Mapping[str, Any], saved_code: str) -> bool:
    code = getattr(namespace.get(question), "__code__", None)
    if code is None or getattr(namespace[question], "__module__", "") != "__main__":
        return True
    ran = linecache.getlines(code.co_filename)
    saved = {line.strip() for line in saved_code.splitlines()}
    # IPython rewrites a line of magic before it runs, so that line is never found in the file.
    return all(line.strip() in saved for line in ran if line.strip() and "get_ipython" not in line)


def _zip_with_otter(notebook: Path, archive: Path) -> None:
    import otter

    contents = notebook.read_bytes()
    with TemporaryDirectory() as scratch, chdir(scratch):  # otter leaves a log where it runs
        Path(notebook.name).write_bytes(contents)
        otter.Notebook(notebook.name).export(
            export_path=str(archive), pdf=False, display_link=False, ignore_log=True
        )
