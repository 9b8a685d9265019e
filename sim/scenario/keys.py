"""The keys that every kind of study has in a scenario file."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import Field

from sim.documents import Schema
from sim.games import DEFAULT_GAME, get_game
from sim.games.protocol import Game
from sim.rosters import GangSource, OneGang, is_stock, is_typed, members
from sim.studies.study import Study


class Common(Schema):
    """Keys that may stand at the top of the file, for every study, or in one study."""

    title: str | None = None
    game: str = DEFAULT_GAME
    n: int | None = None
    precision: float | None = None
    seed: int = 0
    jobs: int | None = None
    settings: dict[str, Any] = Field(default_factory=dict)
    band: Any = None  # which `read_band` checks
    brief: bool = False


class Kind(Common):
    kind: str

    def study(self, folder: Path) -> Study[Any]:
        """Files are looked for from `folder`."""
        raise NotImplementedError

    def _shared(self) -> dict[str, Any]:
        """The arguments that every study takes."""
        keys = Common.model_fields.keys() - {"title", "band", "brief"}  # those are the report's
        return {key: getattr(self, key) for key in keys}

    def _sides(self, sources: Iterable[object], folder: Path) -> list[GangSource]:
        game = get_game(self.game)
        sides = ([found_beside(folder, x, game) for x in members(y, game, folder)] for y in sources)
        return [side if len(side) > 1 else side[0] for side in sides]


def found_beside(folder: Path, source: OneGang, game: Game) -> OneGang:
    """A gang's file is looked for from the scenario's own folder."""
    if not isinstance(source, str) or is_stock(source, game) or is_typed(source, game, folder):
        return source
    path = folder / os.path.expanduser(source)
    is_file = os.path.isfile(path) or os.path.exists(f"{path}.toml")
    return path if Path(source).suffix or is_file else source
