"""A report's files in a folder. A hidden list of their digests tells them from the user's own."""

import contextlib
import hashlib
import json
import os
import re
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from sim.errors import InputError
from sim.running.sealed import write_whole

_LIST = ".balance-sim.report"
# Whatever the list may say, no other path is ever deleted.
_OURS = re.compile(r"report\.(html|md|pdf)|charts/[a-z0-9-]+\.png|tables/[a-z0-9-]+\.csv")
_SIGNED = re.compile(
    rb'\A(<!-- |.{,300}"generator" content=")balance-sim \d|\A%PDF.*/Creator \(balance-sim \d', re.S
)
_Digests = dict[str, list[str]]  # a file has two while it is being replaced


def claim(folder: Path, places: Iterable[str], overwrite: bool) -> None:
    """Fails now, and not after the matches, if these files and folders cannot be written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        known = _read(folder)[1]
        for place in places:
            if _OURS.fullmatch(place):
                _check(folder, place, known, overwrite)
            elif os.path.lexists(folder / place) and not (folder / place).is_dir():
                raise InputError(f"{folder / place}: this is a file, and the report needs a folder")
            for name in known:
                if name.startswith(f"{place}/"):
                    _check(folder, name, known, overwrite)
    except FileExistsError:
        raise InputError(f"{folder}: this is a file, and the report needs a folder") from None
    except OSError as error:
        raise InputError(f"{folder}: cannot write a report here: {error.strerror}") from None


def write(folder: Path, files: Mapping[str, bytes], edition: str, overwrite: bool) -> None:
    """Our other files stay only if they are of the same `edition`: the report in other formats."""
    before, known = _read(folder)
    fresh = {name: [_digest(content)] for name, content in files.items()}
    changed = [name for name in files if not _is_unchanged(folder / name, fresh[name])]
    for name in changed:
        _check(folder, name, known, overwrite)
    if before != edition:
        known = _delete(folder, known, but=files)
    if changed:  # noted first, or a run that is stopped would leave files that seem to be edited
        _note(folder, edition, known | {x: known.get(x, []) + fresh[x] for x in changed})
    for name in changed:
        (folder / name).parent.mkdir(exist_ok=True)
        write_whole(folder / name, files[name])
    _note(folder, edition, known | fresh)


def discard(folder: Path) -> None:
    """For when the results that it tells of are deleted."""
    _note(folder, "", _delete(folder, _read(folder)[1], but=()))


def _check(folder: Path, name: str, known: _Digests, overwrite: bool) -> None:
    path = folder / name
    if not os.path.lexists(path) or _is_unchanged(path, known.get(name, [])):
        return
    plain = path.is_file() and not path.is_symlink()
    if not (plain and (name in known or _SIGNED.search(path.read_bytes()))):
        raise InputError(
            f"{path}: this is not one of our reports. Move it, or choose another folder."
        )
    if not overwrite:
        raise InputError(
            f"{path}: it {'has' if name in known else 'may have'} been edited since we wrote it. "
            "Move it, or replace it with --overwrite (in Python, overwrite=True)."
        )


def _delete(folder: Path, known: _Digests, but: Iterable[str]) -> _Digests:
    """What is left. A file that has been edited stays, and is the user's from now on."""
    kept = {name: known[name] for name in but if name in known}
    for name in known.keys() - kept.keys():
        if _is_unchanged(path := folder / name, known[name]):
            path.unlink()
            if path.parent != folder:
                with contextlib.suppress(OSError):  # it holds more
                    path.parent.rmdir()
    return kept


def _digest(content: bytes) -> str:
    # Git may change the line endings of a report that is committed.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _is_unchanged(path: Path, digests: list[str]) -> bool:
    return path.is_file() and not path.is_symlink() and _digest(path.read_bytes()) in digests


def _read(folder: Path) -> tuple[str, _Digests]:
    try:
        noted = json.loads((folder / _LIST).read_bytes())
        files = {name: str(x).split() for name, x in noted["files"].items()}
        return noted["edition"], {name: x for name, x in files.items() if _OURS.fullmatch(name)}
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return "", {}


def _note(folder: Path, edition: str, known: _Digests) -> None:
    if not known:
        (folder / _LIST).unlink(missing_ok=True)
    elif _read(folder) != (edition, known):
        files = {name: " ".join(known[name]) for name in sorted(known)}
        text = json.dumps({"edition": edition, "files": files}, indent=1)
        write_whole(folder / _LIST, f"{text}\n".encode())
