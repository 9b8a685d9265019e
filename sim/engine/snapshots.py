"""Copying or clearing the front part of a record, where the rest of a large state is unused."""

import threading
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from sim.engine.records import Record, array_of

_OF_THIS_THREAD = threading.local()


def offset_of(kind: type[Record], field: str) -> int:
    return int(array_of(kind, 0).dtype.fields[field][1])


def workspace(kind: type[Record], length: int, unused: str) -> Any:
    """Records that are zero up to the field `unused`, and good until this thread asks again.

    Fresh megabytes take longer to get than a short batch takes to play.
    """
    kept = vars(_OF_THIS_THREAD)
    key = f"{kind.__module__}.{kind.__name__} {length}"
    if key not in kept:
        kept[key] = array_of(kind, length)
    kept[key].view("u1").reshape(length, -1)[:, : offset_of(kind, unused)] = 0
    return kept[key]


def copy_front(target: Any, source: Any, offset: int) -> None:
    """Copy the fields that come before the one at `offset`, between two records of one type."""
    for name, (_, start) in source.dtype.fields.items():
        if start < offset:
            target[name] = source[name]


@type_callable(copy_front)
def _type_copy(context: Any) -> Any:
    return lambda target, source, offset: types.none if target == source else None


@lower_builtin(copy_front, types.Record, types.Record, types.Integer)
def _lower_copy(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    cgutils.raw_memcpy(builder, args[0], args[1], args[2], 1)
    return context.get_dummy_value()
