"""Opening the course in JupyterLab, on copies of the notebooks."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path


def copy_new_notebooks(originals: Path, work: Path) -> list[Path]:
    """Copy each notebook that `work` lacks, and return them all. None is ever overwritten."""
    work.mkdir(parents=True, exist_ok=True)
    copies = []
    for original in sorted(originals.glob("*.ipynb")):
        copies.append(work / original.name)
        if not os.path.lexists(copies[-1]):
            partial = work / f".{original.name}.partial"  # an interrupted copy must not count
            partial.write_bytes(original.read_bytes())
            partial.rename(copies[-1])
    return copies


def open_lab(originals: Path, work: Path, lab_options: Sequence[str] = ()) -> int:
    """Run JupyterLab in `work` until it is stopped."""
    first_time = not work.exists()
    copies = copy_new_notebooks(originals, work)
    print(f"Your notebooks are in {work.resolve()}. Press Ctrl-C twice to stop.", flush=True)
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={work.resolve()}"]
    if first_time and copies:  # later, JupyterLab reopens whatever was open
        command.append(f"--LabApp.default_url=/lab/tree/{copies[0].name}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    command += lab_options
    if os.name != "nt":
        os.execv(sys.executable, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is JupyterLab's to handle
    return subprocess.call(command)


if __name__ == "__main__":  # in a handout, whose notebooks lie beside gamelib
    folder = Path(__file__).resolve().parents[1]
    sys.exit(open_lab(folder, folder.parent / "work", sys.argv[1:]))
