"""A builder's gang as the text of a gang file, and back."""

import dataclasses
import tomllib
from collections.abc import Callable, Mapping

from sim.documents import toml_lines
from sim.games.protocol import Gang, Line


def text_of(gang: Gang, entry_of: Callable[[Line], Mapping[str, object]]) -> str:
    parts = [toml_lines({"game": gang.game, "name": gang.name})]
    parts += [f"[[models]]\n{toml_lines(entry_of(line))}" for line in gang.lines]
    return "\n".join(parts)


def gang_in(text: str, read_line: Callable[[object], Line]) -> Gang:
    """Each entry states its `points`."""
    written = tomllib.loads(text)
    lines = (
        # The stated cost is left out of the profile, or other prices would bring warnings.
        dataclasses.replace(read_line(entry | {"points": None}), points=entry["points"])
        for entry in written["models"]
    )
    return Gang(written["game"], written["name"], tuple(lines))
