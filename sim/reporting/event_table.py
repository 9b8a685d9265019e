"""A story's events as a DataFrame, and as CSV that a spreadsheet can safely open."""

import dataclasses
from typing import Any

import pandas as pd

from sim.cells import inert
from sim.games.stories import Event, Story

COLUMNS = ("step", "round", "turn", "side", *(field.name for field in dataclasses.fields(Event)))


def event_table(story: Story) -> pd.DataFrame:
    rows = [
        {"step": number, "round": step.round, "turn": step.turn, "side": step.side}
        | vars(event)
        | {"dice": " ".join(map(str, event.dice)) or None}
        for number, step in enumerate(story.steps)
        for event in step.events
    ]
    numbers: dict[str, Any] = {"amount": "Int64", "x": "float", "y": "float", "distance": "float"}
    return pd.DataFrame(rows, columns=list(COLUMNS)).astype(numbers)


def as_csv(table: pd.DataFrame) -> str:
    """Of any table. Text that would be read as a formula gets an apostrophe, and numbers do not."""

    def column(cells: "pd.Series[Any]") -> "pd.Series[Any]":
        if pd.api.types.is_numeric_dtype(cells):
            return cells
        return pd.Series([inert(cell) for cell in cells], cells.index, object)

    safe = pd.DataFrame({at: column(cells) for at, (_, cells) in enumerate(table.items())})
    return safe.to_csv(index=False, header=[str(inert(name)) for name in table.columns])
