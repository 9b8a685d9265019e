"""Arrays that are slow to make and are read again, kept on disk so that memory stays bounded."""

import os
import tempfile
import weakref
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import numpy as np

MOST_BYTES = 1_000_000_000  # on disk, after which an array is made each time it is wanted


class _Kept(NamedTuple):
    offset: int
    size: int
    shape: tuple[int, ...]
    dtype: np.dtype[Any]


class Scratch:
    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile(prefix="balance-sim-")  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._kept: dict[Hashable, _Kept] = {}

    def array(self, key: Hashable, make: Callable[[], np.ndarray]) -> np.ndarray:
        import pyarrow as pa

        if kept := self._kept.get(key):
            self._file.seek(kept.offset)
            size = kept.dtype.itemsize * int(np.prod(kept.shape))
            content = pa.decompress(self._file.read(kept.size), size, "lz4")
            return np.frombuffer(content, kept.dtype).reshape(kept.shape)
        made = np.ascontiguousarray(make())
        if (end := self._file.seek(0, os.SEEK_END)) < MOST_BYTES:
            size = self._file.write(pa.compress(made, "lz4"))
            self._kept[key] = _Kept(end, size, made.shape, made.dtype)
        return made
