"""A folder of results: its manifest, its lock, and which of its files are ours."""

import contextlib
import itertools
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import sim
from sim.errors import InputError
from sim.running import report_files
from sim.running.fingerprints import digest
from sim.running.frames import to_json
from sim.running.sealed import DRAFT, sealed_in, write_whole

FORMAT, PROGRAM, MANIFEST = 1, "balance-sim", "manifest.json"
_MAKERS = ".balance-sim.files"
_STUDY = re.compile(r"[a-z_]+-[0-9a-f]{16}")  # the kind, and the fingerprint of all its input
Entry = Mapping[str, Any]  # what the manifest says of a study


class DamagedError(InputError):
    """A manifest of ours that cannot be read."""


def read_manifest(folder: Path) -> list[Entry]:
    return list(_manifest(folder)["studies"])


def read_scenario(folder: Path) -> object:
    """What the manifest says of the scenario that the studies came from, or None."""
    return _manifest(folder).get("scenario")


def note_scenario(folder: Path, scenario: Mapping[str, object]) -> None:
    with locked(folder):
        _write_manifest(folder, {**_manifest(folder), "scenario": scenario})


def _write_manifest(folder: Path, manifest: Mapping[str, object]) -> None:
    if not _holds(folder / MANIFEST, content := f"{to_json(manifest, indent=2)}\n".encode()):
        write_whole(folder / MANIFEST, content)


def _manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    try:
        content = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        told = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise InputError(f"{folder}: no results are stored here: {told}") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    try:
        manifest = json.loads(content)
    except (ValueError, RecursionError) as error:
        if PROGRAM.encode() in content[:100]:
            raise DamagedError(f"{path}: it is damaged: {error}") from None
        manifest = None
    if not isinstance(manifest, dict) or manifest.get("program") != PROGRAM:
        raise InputError(f"{path}: this is not one of our manifests, or it is damaged")
    version, studies = manifest.get("format"), manifest.get("studies")
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            f"{path}: it has format {version}, and this release reads up to format {FORMAT}. "
            f"Upgrade {PROGRAM}."
        )
    if version != FORMAT or not isinstance(studies, list) or not all(map(_is_entry, studies)):
        raise DamagedError(f"{path}: it is damaged: its format or its list of studies is wrong")
    return manifest


def _is_entry(entry: object) -> bool:
    return isinstance(entry, dict) and bool(_STUDY.fullmatch(str(entry.get("folder"))))


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system lifts the lock when the process ends, however it ends."""
    import filelock

    lock = filelock.FileLock(folder / ".balance-sim.lock", timeout=0)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise InputError(f"{folder}: another run is using this folder") from None
    except FileExistsError:
        raise InputError(f"{folder}: this is a file, and results need a folder") from None
    except OSError as error:
        raise InputError(f"{folder}: cannot keep results here: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()


def check_room(folder: Path, entries: Sequence[Entry], overwrite: bool) -> None:
    """Refuse a folder in which these studies would cost something that is there."""
    before: Sequence[Entry] = ()
    try:
        before = read_manifest(folder) if os.path.lexists(folder / MANIFEST) else ()
    except DamagedError as error:
        if not overwrite:
            raise InputError(f"{error}. To write it anew, give --overwrite.") from None
    if not overwrite and (others := [x.name for x in _others(folder, entries) if sealed_in(x)]):
        old = next((entry for entry in before if entry["folder"] in others), {})
        raise InputError(
            f"{folder}: it holds other results{_difference(old, entries)}. Choose another folder, "
            "or replace them with --overwrite (in Python, overwrite=True)."
        )


def _difference(old: Entry, entries: Sequence[Entry]) -> str:
    def flat(entry: Entry) -> dict[str, Any]:
        prints = entry.get("fingerprints")
        return {**entry, **(prints if isinstance(prints, dict) else {})}

    was = flat(old)
    each = (
        [key for key, value in flat(new).items() if was.get(key) != value]
        for new in json.loads(to_json(entries))
        if new["kind"] == old.get("kind")
    )
    odd = [x for x in min(each, key=len, default=[]) if x not in ("folder", "fingerprints")]
    return f", which differ in {', '.join(odd)}" if odd else ""


def move_in(folder: Path, entries: Sequence[Entry]) -> None:
    """Delete our files of any other study, and make room for these."""
    homes = [folder / entry["folder"] for entry in entries]
    others = _others(folder, entries)
    if any(map(sealed_in, others)):
        report_files.discard(folder)
    for place in (folder, *homes, *others):
        drafts = [path for path in place.glob(".draft-*") if DRAFT.fullmatch(path.name)]
        for path in drafts + (sealed_in(place) if place in others else []):
            path.unlink()
    for place in others:
        with contextlib.suppress(OSError):  # the user has put something of his own there
            place.rmdir()
    manifest = {"program": PROGRAM, "format": FORMAT, "version": sim.__version__}
    manifest["studies"] = entries
    with contextlib.suppress(InputError):  # there is none yet, or it is damaged
        before = _manifest(folder)
        if "scenario" in before and [folder / x["folder"] for x in before["studies"]] == homes:
            manifest["scenario"] = before["scenario"]
    _write_manifest(folder, manifest)
    for home in homes:
        home.mkdir(exist_ok=True)


def _others(folder: Path, entries: Sequence[Entry]) -> list[Path]:
    wanted = {entry["folder"] for entry in entries}
    ours = (path for path in folder.iterdir() if _STUDY.fullmatch(path.name))
    return [path for path in ours if path.name not in wanted and not path.is_symlink()]


def hand_out(home: Path, files: Mapping[str, str]) -> dict[str, Path]:
    """Write a study's files for users beside its `home`, and note that they are that study's.

    One that an overwritten study left is replaced, or its name would pass it off as the new one.
    """
    folder, written = home.parent, {}
    makers = _makers(folder)
    for name, text in files.items():
        stale = {x: sha for x, (maker, sha) in makers.items() if not sealed_in(folder / maker)}
        written[name] = path = write_beside(folder, name, text, stale)
        makers[path.name] = [home.name, digest(path.read_bytes())]
    if files and not _holds(folder / _MAKERS, content := to_json(makers).encode()):
        write_whole(folder / _MAKERS, content)
    return written


def _makers(folder: Path) -> dict[str, list[str]]:
    """Each file's study and digest. Without them, every file is taken for the user's own."""
    try:
        noted = json.loads((folder / _MAKERS).read_bytes())
        return {name: [str(maker), str(sha)] for name, (maker, sha) in noted.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def write_beside(
    folder: Path, name: str, text: str, stale: Mapping[str, str] | None = None
) -> Path:
    """Under a numbered name if that one holds something else, which may be the user's edit.

    `stale` has the digest of each file that may be replaced.
    """

    def is_free(path: Path) -> bool:
        if not path.is_file():
            return not os.path.lexists(path)
        held = path.read_bytes()
        return held == content or digest(held) == (stale or {}).get(path.name)

    first, content = folder / name, text.encode(errors="replace")
    numbered = (first.with_stem(f"{first.stem}-{number}") for number in itertools.count(2))
    path = next(filter(is_free, itertools.chain([first], numbered)))
    if not _holds(path, content):
        write_whole(path, content)
    return path


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content
