"""Consecutive matches as a Parquet file, with the tallies that it takes to resume after them."""

import dataclasses
import functools
import io
import json
import operator
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sim.games.protocol import Batch, Tallies
from sim.running.sealed import seal, unseal

_SEGMENTS = b"balance-sim.segments"


class Fresh(NamedTuple):
    """Matches in memory. A study looked at its series after the `last` batch of each request."""

    batch: Batch
    last: bool = True

    @property
    def rows(self) -> int:
        return len(self.batch.columns["winner"])

    @property
    def columns(self) -> list[str]:
        return list(self.batch.columns)

    def read(self, columns: Sequence[str]) -> Mapping[str, np.ndarray]:
        return self.batch.columns


class Piece(NamedTuple):
    """Matches in a file. A temporary one lasts as long as its `owner`."""

    path: Path
    offset: int
    rows: int
    owner: object = None

    @property
    def columns(self) -> list[str]:
        return list(_opened(self.path).schema_arrow.names)

    def read(self, columns: Sequence[str]) -> Mapping[str, np.ndarray]:
        table = _opened(self.path).read(list(columns), use_threads=False)
        return {name: table[name].slice(self.offset, self.rows).to_numpy() for name in columns}


class Segment(NamedTuple):
    """Tallies cannot be split, so a run resumes by whole segments."""

    piece: Piece
    tallies: tuple[Tallies, ...]


def added(one: Sequence[Tallies], other: Sequence[Tallies]) -> tuple[Tallies, ...]:
    return tuple(map(operator.add, one, other))


def write_chunk(folder: Path, stem: str, parts: Sequence[Fresh]) -> Path:
    import pyarrow as pa
    import pyarrow.parquet as pq

    segments, begun = [], 0
    for end, part in enumerate(parts, 1):
        if part.last or end == len(parts):
            run, begun = parts[begun:end], end
            tallies = functools.reduce(added, (each.batch.tallies for each in run))
            rows = sum(each.rows for each in run)
            segments.append({"rows": rows, "tallies": list(map(_written, tallies))})
    columns = {
        name: np.concatenate([part.batch.columns[name] for part in parts])
        for name in parts[0].columns
    }
    table, content = pa.table(columns, metadata={_SEGMENTS: json.dumps(segments)}), io.BytesIO()
    pq.write_table(table, content, compression="zstd")
    return seal(folder, stem, "parquet", content.getvalue())


def segments_of(path: Path) -> list[Segment]:
    segments, offset = [], 0
    for each in json.loads(_opened(path).schema_arrow.metadata[_SEGMENTS]):
        tallies = tuple(map(_tallies, each["tallies"]))
        segments.append(Segment(Piece(path, offset, each["rows"]), tallies))
        offset += each["rows"]
    return segments


def _opened(path: Path) -> Any:
    import pyarrow as pa
    import pyarrow.parquet as pq

    return pq.ParquetFile(pa.BufferReader(unseal(path)))


def _written(tallies: Tallies) -> dict[str, Any]:
    arrays = {field.name: getattr(tallies, field.name) for field in dataclasses.fields(tallies)}
    return {name: [x.dtype.name, x.shape, x.ravel().tolist()] for name, x in arrays.items()}


def _tallies(written: Mapping[str, Any]) -> Tallies:
    each = written.items()
    return Tallies(
        **{k: np.array(values, kind).reshape(shape) for k, (kind, shape, values) in each}
    )
