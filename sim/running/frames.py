"""DataFrames as Parquet, such that they come back with the same labels and dtypes."""

import io
import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from sim.running.sealed import seal, unseal

_LAYOUT = b"balance-sim.layout"


def to_json(value: object, indent: int | None = None) -> str:
    def plain(odd: object) -> object:
        if isinstance(odd, np.generic | np.ndarray):
            return odd.tolist()
        raise TypeError(f"JSON cannot hold {odd!r}")

    return json.dumps(value, default=plain, indent=indent)


def write_frame(folder: Path, stem: str, frame: pd.DataFrame) -> Path:
    """Parquet has no mixed columns, and no categories or labels but text, so those are noted."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    flat, notes = frame.copy(), []
    texts = [str(label) for label in frame.columns]
    flat.columns = pd.Index([x if texts.count(x) == 1 else f"{x} {i}" for i, x in enumerate(texts)])
    for name in flat:
        flat[name], note = _flattened(flat[name])
        notes.append(note)
    table, content = pa.Table.from_pandas(flat), io.BytesIO()
    layout = {"labels": _tagged(list(frame.columns)), "names": frame.columns.names, "notes": notes}
    metadata = {**table.schema.metadata, _LAYOUT: to_json(layout)}
    pq.write_table(table.replace_schema_metadata(metadata), content)
    return seal(folder, stem, "parquet", content.getvalue())


def read_frame(path: Path) -> pd.DataFrame:
    import pyarrow as pa
    import pyarrow.parquet as pq

    table = pq.ParquetFile(pa.BufferReader(unseal(path))).read()
    layout = json.loads(table.schema.metadata[_LAYOUT])
    frame: pd.DataFrame = table.to_pandas()
    for name, note in zip(frame, layout["notes"], strict=True):
        frame[name] = _restored(frame[name], note)
    frame.columns = pd.Index(_untagged(layout["labels"])).set_names(layout["names"])
    return frame


def _flattened(column: "pd.Series[Any]") -> tuple[Any, dict[str, Any]]:
    if isinstance(column.dtype, pd.CategoricalDtype):
        categories, ordered = list(column.dtype.categories), column.dtype.ordered
        values, note = _flattened(column.astype(object))
        return values, note | {"categories": _tagged(categories), "ordered": ordered}
    if column.dtype != object:
        return column, {}
    if all(isinstance(value, str) for value in column):
        return column, {"cells": "text"}
    return [to_json(_tagged(value)) for value in column], {"cells": "json"}


def _restored(column: "pd.Series[Any]", note: dict[str, Any]) -> Any:
    if "cells" in note:
        cells = [_untagged(json.loads(x)) if note["cells"] == "json" else x for x in column]
        column = pd.Series(cells, column.index, object)
    if "categories" in note:
        return pd.Categorical(column, pd.Index(_untagged(note["categories"])), note["ordered"])
    return column


def _tagged(value: Any) -> Any:
    """JSON would make a list of a tuple, and has no pd.NA."""
    if isinstance(value, tuple):
        return {"tuple": _tagged(list(value))}
    if isinstance(value, dict):
        return {"dict": _tagged([list(item) for item in value.items()])}
    if isinstance(value, list):
        return list(map(_tagged, value))
    return {"missing": []} if value is pd.NA else value


def _untagged(value: Any) -> Any:
    if isinstance(value, dict):
        ((tag, items),) = value.items()
        return pd.NA if tag == "missing" else {"tuple": tuple, "dict": dict}[tag](_untagged(items))
    return list(map(_untagged, value)) if isinstance(value, list) else value
