"""Set the course up if need be, then run it.

python start.py          open the course in JupyterLab
python start.py test     run the tests (further arguments go to pytest)
python start.py ARGS     run `gamecourse ARGS`

In a student's handout there is only the first, and any options go to JupyterLab.
"""

# Type comments and no f-strings: even Python 2 must get as far as the version message.
import hashlib
import os
import signal
import subprocess
import sys

OLDEST_PYTHON = (3, 11)
HERE = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(HERE, ".venv")
PYTHON = os.path.join(VENV, *(["Scripts", "python.exe"] if os.name == "nt" else ["bin", "python"]))
# Written last, so an install that was cut short leaves none.
STAMP = os.path.join(VENV, "gamecourse-installed")
# Only a handout has this file. It names the folder with the newest notebooks and gamelib.
NEWEST = os.path.join(HERE, "newest.txt")
IS_HANDOUT = os.path.exists(NEWEST)


def wanted_stamp():
    # type: () -> str
    """Changes when the requirements do, or when the folder moves, which breaks a venv."""
    digest = hashlib.sha256(os.fsencode(HERE))
    for name in ["requirements.txt"] if IS_HANDOUT else ["requirements.txt", "pyproject.toml"]:
        with open(os.path.join(HERE, name), "rb") as file:
            digest.update(file.read())
    return digest.hexdigest()


def is_installed():
    # type: () -> bool
    if not (os.path.exists(STAMP) and os.path.exists(PYTHON)):
        return False
    with open(STAMP) as file:
        return file.read() == wanted_stamp()


def install():
    # type: () -> None
    print("Setting up in " + VENV + ". This happens once and takes a few minutes.")
    sys.stdout.flush()
    if os.path.exists(STAMP):
        os.remove(STAMP)
    # --clear, because pip trusts a half-written package and would not repair it.
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit(
            "Could not make a virtual environment; the reason is above. On Debian or Ubuntu, "
            "`sudo apt install python3-venv` supplies what is missing."
        )
    wanted = ["-r", "requirements.txt"] if IS_HANDOUT else ["-e", ".[test]"]
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet"] + wanted, cwd=HERE):
        sys.exit(
            "Could not install the requirements; the reason is above. "
            "Check your internet connection, then run the same command again."
        )
    with open(STAMP, "w") as file:
        file.write(wanted_stamp())


def run(arguments):
    # type: (list[str]) -> int
    if IS_HANDOUT:
        with open(NEWEST) as file:
            os.environ["PYTHONPATH"] = os.path.join(HERE, file.read().strip())
        command = [PYTHON, "-P", "-m", "gamelib._lab"] + [a for a in arguments if a != "lab"]
    elif arguments[:1] == ["test"]:
        os.chdir(HERE)
        command = [PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal"] + arguments[1:]
    else:
        # -P: a file of the user's in the current folder must not stand in for a module.
        command = [PYTHON, "-P", "-m", "autograder"] + (arguments or ["lab"])
    os.environ["PATH"] = os.path.dirname(PYTHON) + os.pathsep + os.environ.get("PATH", "")
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to handle
    return subprocess.call(command)


def main():
    # type: () -> int
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(
            "This course needs Python %d.%d or newer, and this is Python %d.%d. Get a newer one "
            "from https://www.python.org/downloads/ and run start.py with that."
            % (OLDEST_PYTHON + tuple(sys.version_info[:2]))
        )
    try:
        if not is_installed():
            install()
    except KeyboardInterrupt:
        sys.exit("\nSet-up was interrupted. Run the same command to start it again.")
    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
