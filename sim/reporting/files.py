"""Writing a file without leaving half of one, or costing the user one of his own."""

import os
import re
from pathlib import Path

from sim.errors import InputError


def claim(path: Path, beginning: re.Pattern[str], kind: str) -> None:
    """Make the folder, and refuse the path if it holds a file that does not begin as ours do."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            return
        if not path.is_file():
            raise InputError(f"{path}: this is not a file. Choose another name.")
        with path.open(encoding="utf-8", errors="replace") as file:
            head = file.read(2000)
    except (FileExistsError, NotADirectoryError):
        raise InputError(f"{path}: cannot be written, since {path.parent} is no folder") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
    if head and not beginning.search(head):
        raise InputError(f"{path}: this is not one of our {kind}. Move it, or choose another name.")


def write_whole(path: Path, content: bytes) -> None:
    # Written aside first, so that a failure never costs the file that was there.
    draft = path.with_name(f".sim.{os.getpid()}.{id(content)}")
    try:
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
