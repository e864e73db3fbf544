"""Where the course's files are."""

from pathlib import Path

import gamelib

PACKAGE = Path(__file__).resolve().parent
GAMELIB = Path(gamelib.__file__).resolve().parent
ROOT = PACKAGE.parent

NOTEBOOKS = ROOT / "notebooks"
SOLUTIONS = ROOT / "solutions"
MASTERS = SOLUTIONS / "masters"
BANK = SOLUTIONS / "bank"
BUILT = PACKAGE / "built"
PUBLIC = GAMELIB / "checks" / "public"
