"""The TOML files that come with a game."""

import tomllib
from pathlib import Path
from typing import Any


def read_table(folder: Path, name: str) -> dict[str, Any]:
    return tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8"))


def files_in(folder: Path) -> dict[str, Path]:
    """By name, in order."""
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}
