"""Files that are whole or absent, with a checksum in their names to show any later damage."""

import os
import re
import uuid
import zlib
from pathlib import Path

from sim.errors import InputError

SEALED = re.compile(r"[\w-]+\.[0-9a-f]{8}\.(parquet|json)")
DRAFT = re.compile(r"\.draft-[0-9a-f]{32}")


def write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(f".draft-{uuid.uuid4().hex}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())  # a full disk may say nothing until now
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def seal(folder: Path, stem: str, suffix: str, content: bytes) -> Path:
    path = folder / f"{stem}.{zlib.crc32(content):08x}.{suffix}"
    write_whole(path, content)
    return path


def unseal(path: Path) -> bytes:
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        raise InputError(f"{path}: it is missing. Was the folder moved or overwritten?") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    if f".{zlib.crc32(content):08x}." not in path.name:
        raise InputError(f"{path}: it is damaged, since its checksum is not the one in its name")
    return content


def sealed_in(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(path for path in folder.glob(pattern) if SEALED.fullmatch(path.name))
