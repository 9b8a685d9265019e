"""Declare a numpy record as a class, so that one definition serves numba, mypy and the reader.

Compiled state is one nested record: a bare pointer, with nothing to reference-count.
"""

from typing import Annotated, Any, Protocol, TypeVar, get_args, get_origin, get_type_hints

import numpy as np

T = TypeVar("T")
R = TypeVar("R", bound="Record")

_SCALARS = {int: "i8", float: "f8", bool: "?", np.uint64: "u8", np.float32: "f4"}
_DTYPES: dict[type, np.dtype[Any]] = {}


class Record:
    """Base of record declarations. Instances come from `new` and `array_of`, never the class."""


class Array(Protocol[T]):
    """A fixed-length field, declared as `Annotated[Array[element], length]`."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __len__(self) -> int: ...


def _layout(kind: Any) -> np.dtype[Any]:
    if kind in _SCALARS:
        return np.dtype(_SCALARS[kind])
    fields: list[Any] = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        if hasattr(np.record, name):
            # Interpreted code would silently read numpy's attribute instead of the field.
            raise TypeError(f"{kind.__name__}.{name} is hidden by an attribute of numpy.record")
        if get_origin(hint) is Annotated:
            array, length = get_args(hint)
            fields.append((name, _layout(get_args(array)[0]), (length,)))
        else:
            fields.append((name, _layout(hint)))
    return np.dtype(fields, align=True)


def array_of(kind: type[Record], length: int) -> Any:
    """A zeroed numpy array of records."""
    if kind not in _DTYPES:
        _DTYPES[kind] = np.dtype((np.record, _layout(kind)))
    return np.zeros(length, _DTYPES[kind])


def new(kind: type[R]) -> R:
    """One zeroed record."""
    record: R = array_of(kind, 1)[0]
    return record


def values_of(array: np.ndarray) -> bytes:
    """Without the padding of its records, which numpy fills with anything when it copies them."""
    if array.dtype.names is None:
        return array.tobytes()
    return b"".join(values_of(array[name]) for name in array.dtype.names)
