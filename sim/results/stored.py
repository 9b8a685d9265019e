"""Results on disk. docs/running.md describes the format."""

import dataclasses
import functools
import importlib
import json
import os
import re
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sim.documents import as_path
from sim.errors import InputError
from sim.results.exhibits import Exhibits, Ground, KeptReplay
from sim.results.result import About, Result, Sheet
from sim.running.chunks import Piece
from sim.running.folder import read_manifest
from sim.running.frames import read_frame, to_json, write_frame
from sim.running.keeper import Keeper
from sim.running.sealed import seal, sealed_in, unseal
from sim.running.series import Series

Replayer = Callable[[int, int], Any]  # given the number of a sheet and the index of a match


def load(folder: str | os.PathLike[str]) -> list[Result]:
    """The results that a study or a scenario stored with `out`, in order. Nothing is played."""
    path = as_path("folder", folder).absolute()
    results = []
    for number, entry in enumerate(read_manifest(path), 1):
        try:
            results.append(read_result(path / entry["folder"], _cannot_replay))
        except InputError as error:
            told = f"{path}: study {number}: {error}. Run the same command again to complete it."
            raise InputError(told) from None
    return results


def _cannot_replay(sheet: int, index: int) -> Any:
    raise InputError(
        "a loaded result holds no rules to replay a match by. Call the study again with the same "
        "`out`, which plays nothing, and replay from its result."
    )


def write_result(home: Path, result: Result, keeper: Keeper) -> None:
    """The file `result` is written last, and so says that the study is finished."""
    stems = {name: "table-" + re.sub(r"\W", "_", name) for name in result.tables}
    written = {
        "kind": result.kind,
        "about": dataclasses.asdict(result._about),
        "facts": dict(result._facts),
        "warnings": result.warnings,
        "tables": {k: write_frame(home, stems[k], x).name for k, x in result.tables.items()},
        "sheets": [_written(sheet, keeper) for sheet in result._sheets],
        "exhibits": _written_exhibits(home, result._exhibits),
    }
    path = seal(home, "result", "json", to_json(written).encode())
    for stale in set(sealed_in(home, "result.*")) - {path}:
        stale.unlink()


def _written(sheet: Sheet, keeper: Keeper) -> dict[str, Any]:
    series = sheet.series
    return {
        "keys": dict(sheet.keys),
        "first": series.first,
        "columns": series.columns,
        "labels": {name: list(words) for name, words in series.labels.items()},
        "pieces": [[each.path.name, each.offset, each.rows] for each in keeper.pieces(series)],
        "replayable": sheet.replay is not None,
    }


def _written_exhibits(home: Path, exhibits: Exhibits) -> dict[str, Any]:
    written: dict[str, Any] = {}
    if exhibits.replays:
        content = to_json([each._asdict() for each in exhibits.replays]).encode()
        written["samples"] = seal(home, "samples", "json", content).name
    if exhibits.ground:
        file = write_frame(home, "table-falls", exhibits.falls).name
        written["falls"] = {"table": file, **exhibits.ground._asdict()}
    return written


def _read_exhibits(home: Path, written: dict[str, Any]) -> Exhibits:
    kept = json.loads(unseal(home / written["samples"])) if "samples" in written else []
    replays = [KeptReplay(**each) for each in kept]
    if not (falls := written.get("falls")):
        return Exhibits(replays)
    ground = Ground(falls["unit"], falls["size"])
    return Exhibits(replays, read_frame(home / falls["table"]), ground)


def read_result(home: Path, replay: Replayer) -> Result:
    """Raises InputError if it is unfinished, or if any of its files is missing or damaged."""
    if not (found := sealed_in(home, "result.*")):
        raise InputError("it is unfinished")
    written = json.loads(unseal(found[0]))
    tables = {name: read_frame(home / file) for name, file in written["tables"].items()}
    sheets = []
    for number, each in enumerate(written["sheets"]):
        pieces = [Piece(home / file, offset, rows) for file, offset, rows in each["pieces"]]
        for path in {piece.path for piece in pieces}:
            unseal(path)
        series = Series.stored(each["labels"], each["first"], each["columns"], pieces)
        again = functools.partial(replay, number) if each["replayable"] else None
        sheets.append(Sheet(each["keys"], series, again))
    about, kind = About(**written["about"]), _class_of(written["kind"])
    exhibits = _read_exhibits(home, written.get("exhibits", {}))
    return kind(about, tables, written["facts"], written["warnings"], sheets, lambda: exhibits)


def _class_of(kind: str) -> type[Result]:
    """It is in the module that is named after it."""
    name = f"sim.results.{kind}"
    members = vars(importlib.import_module(name)) if kind.isidentifier() and find_spec(name) else {}
    for each in members.values():
        if isinstance(each, type) and issubclass(each, Result) and vars(each).get("kind") == kind:
            return each
    raise InputError(f"this release has no study {kind!r}. Upgrade balance-sim")
