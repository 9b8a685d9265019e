"""Moving matches from memory to disk as they are played, and finding them there again."""

import contextlib
import functools
import re
import shutil
import tempfile
import time
import weakref
from collections.abc import Callable, MutableMapping, Sequence
from pathlib import Path

import pandas as pd

from sim.errors import InputError
from sim.games.protocol import Batch
from sim.running.chunks import Fresh, Piece, Segment, segments_of, write_chunk
from sim.running.fingerprints import digest
from sim.running.frames import read_frame, write_frame
from sim.running.sealed import sealed_in
from sim.running.series import Series

MOST_BYTES = 8_000_000  # of matches in memory
MOST_SECONDS = 20.0  # of work that a kill can cost
_CHUNK = re.compile(r"matches-([0-9a-f]+)-(\d+)-(\d+)\.")


class _Spool:
    """A temporary folder, which goes when the last piece in it does."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="balance-sim-"))
        weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)


class Keeper:
    """With no `folder`, or one that is only read, matches are written just to save memory."""

    def __init__(self, folder: Path | None = None, read_only: bool = False) -> None:
        self._source, self._target = folder, None if read_only else folder
        self._spool: _Spool | None = None
        # A series that the study has dropped is still needed to resume, but for nothing else.
        self._unsaved: MutableMapping[Series, None] = (
            {} if self._target else weakref.WeakKeyDictionary()
        )
        self._keys: MutableMapping[Series, str] = weakref.WeakKeyDictionary()
        self._bytes, self._since, self._unnamed = 0, time.monotonic(), 0
        self._found: dict[str, list[tuple[range, Path]]] = {}
        for path in sealed_in(folder) if folder else ():
            if name := _CHUNK.match(path.name):
                rows = range(int(name[2]), int(name[3]))
                self._found.setdefault(name[1], []).append((rows, path))

    def restore(self, series: Series, seed: int, n: int) -> None:
        """Add what an earlier run kept of its first `n` matches."""
        if self._source is None:
            return
        if series not in self._keys:
            self._keys[series] = digest([series.playable.fingerprint, seed, series.first])
        while series.n < n and (segments := self._next_segments(series, n)):
            series.restore(max(segments, key=lambda each: each.piece.rows))

    def _next_segments(self, series: Series, n: int) -> list[Segment]:
        fitting = []
        for rows, path in self._found.get(self._keys[series], ()):
            if series.n in rows:
                with contextlib.suppress(InputError):  # a damaged file is played again
                    fitting += [
                        each
                        for each in segments_of(path)
                        if rows.start + each.piece.offset == series.n <= n - each.piece.rows
                    ]
        return fitting

    def add(self, series: Series, batch: Batch, last: bool) -> None:
        self._unsaved[series] = None
        series.add(batch, last)
        self._bytes += sum(column.nbytes for column in batch.columns.values())
        due = self._target and time.monotonic() - self._since >= MOST_SECONDS
        if due or self._bytes >= MOST_BYTES:
            self.flush()

    def flush(self) -> None:
        for series in list(self._unsaved):
            self.pieces(series)
        self._bytes, self._since = 0, time.monotonic()

    def pieces(self, series: Series) -> list[Piece]:
        """All of its matches, which are on disk from now on."""
        pieces = series.put_away(functools.partial(self._write, series))
        self._unsaved.pop(series, None)
        return pieces

    def _write(self, series: Series, start: int, parts: Sequence[Fresh]) -> Piece:
        if series not in self._keys:
            self._unnamed += 1
            self._keys[series] = str(self._unnamed)
        folder, rows = self._target, sum(part.rows for part in parts)
        if folder is None:
            self._spool = self._spool or _Spool()
            folder = self._spool.path
        stem = f"matches-{self._keys[series]}-{start}-{start + rows}"
        return Piece(write_chunk(folder, stem, parts), 0, rows, self._spool)

    def remembered(self, name: str, work: Callable[[], pd.DataFrame]) -> pd.DataFrame:
        for path in sealed_in(self._source, f"step-{name}.*") if self._source else ():
            with contextlib.suppress(InputError):
                return read_frame(path)
        frame = work()
        if self._target:
            write_frame(self._target, f"step-{name}", frame)
        return frame
