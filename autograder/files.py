"""Writing files so that a reader finds the old contents or the new, never a part."""

import json
import os
import threading
import zipfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

PARTIAL = ".partial"


def write_atomically(path: Path, contents: str | bytes) -> None:
    data = contents.encode(errors="backslashreplace") if isinstance(contents, str) else contents
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}-{threading.get_ident()}{PARTIAL}")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


def to_json(data: object) -> str:
    return json.dumps(data, indent=1, ensure_ascii=False) + "\n"


def files_under(folder: Path) -> dict[str, bytes]:
    """Each file's contents by its relative path, leaving out Python's and Jupyter's caches."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts
        )
    }


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip whose bytes depend on nothing but the files."""
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name, date_time=(2026, 1, 1, 0, 0, 0))
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
