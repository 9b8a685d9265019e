"""The settings and the weights that a game lists in its data files."""

from collections.abc import Iterator, Mapping
from typing import Any

from sim.games.policies import Weight
from sim.settings import Setting


def listed_settings(table: Mapping[str, Any]) -> dict[str, Setting]:
    return {
        name: Setting(
            entry["default"],
            entry["about"],
            _limits(entry),
            tuple(entry.get("choices", ())),
            readings=tuple(entry.get("readings", ())),
        )
        for name, entry in _entries(table)
    }


def listed_weights(table: Mapping[str, Any]) -> dict[str, Weight]:
    return {
        name: Weight(x["about"], _limits(x), x.get("step", 0.0), x.get("plots", False))
        for name, x in _entries(table)
    }


def _limits(entry: Mapping[str, Any]) -> tuple[float, float] | None:
    return tuple(entry["range"]) if "range" in entry else None


def _entries(group: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """By dotted name. A table with no `about` is a group of others."""
    for name, entry in group.items():
        if "about" in entry:
            yield prefix + name, entry
        else:
            yield from _entries(entry, f"{prefix}{name}.")
