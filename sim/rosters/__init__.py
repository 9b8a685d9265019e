"""Turning what a user calls a gang into one: a stock name, a file, an object or several."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import Field

from sim import names
from sim.documents import Schema, missing_file, read_toml, validate
from sim.edits import edited, edits_in, refuse_edits
from sim.errors import InputError
from sim.games import DEFAULT_GAME, get_game
from sim.games.protocol import Game, Gang
from sim.patches import settings_for
from sim.settings import Settings

OneGang = str | os.PathLike[str] | Gang
GangSource = OneGang | Sequence[OneGang]  # several gangs are one side


class _GangFile(Schema):
    game: str | None = None
    name: str | None = Field(None, min_length=1, max_length=100)
    trait_files: list[str] = Field(default_factory=list)
    models: list[Any] = Field(min_length=1)


def load_gang(
    source: GangSource, *, game: str = DEFAULT_GAME, settings: Mapping[str, object] | None = None
) -> Gang:
    """A stock gang by name, or a gang from a TOML file, priced and checked under `settings`.

    A list of gangs, or "police+ninja", gives them as one side, with the gangs as its `allies`.
    It takes the edits of gang a, such as `a.models.beat_cop.count`.
    Raises InputError, listing every problem found, if it cannot be read or may not play.
    """
    chosen = get_game(game)
    checked = settings_for(chosen, settings)
    refuse_edits(checked, "b", "and a gang by itself is gang a")
    return ready_side(source, chosen, checked, "a")


def ready_side(source: GangSource, game: Game, settings: Settings, side: str) -> Gang:
    """With that side's edits. Only the gang that they leave need be legal."""
    edits = edits_in(settings, side)
    if not edits:
        return ready_gang(source, game, settings)
    gangs = [as_written(member, game) for member in members(source, game)]
    gang = edited(gangs[0] if len(gangs) == 1 else Gang.alliance(gangs), edits, game)
    try:
        return game.check(gang, settings)
    except InputError as error:
        raise error.at(f"{gang.name}, as edited") from None


def ready_gang(source: GangSource, game: Game, settings: Settings) -> Gang:
    gangs, problems = [], list[str]()
    for member in members(source, game):
        try:
            gangs.append(_ready_one(member, game, settings))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return gangs[0] if len(gangs) == 1 else _ready_one(Gang.alliance(gangs), game, settings)


def members(source: object, game: Game, folder: Path = Path()) -> list[OneGang]:
    """The gangs of one side. A file in `folder` may have a plus sign in its name."""
    listed = source if isinstance(source, list | tuple) else [source]
    if not listed:
        raise InputError("a side needs at least one gang, and this list is empty")
    found: list[OneGang] = []
    for entry in listed:
        if not isinstance(entry, str | os.PathLike | Gang):
            raise InputError(f"a gang is a stock name, a path or a loaded gang, not {entry!r}")
        found += _split(entry, game, folder) if isinstance(entry, str) else [entry]
    return found


def _split(text: str, game: Game, folder: Path) -> list[str]:
    if "+" not in text or os.path.isfile(folder / os.path.expanduser(text)):
        return [text]
    parts = [part.strip() for part in text.split("+")]
    if not all(parts):
        raise InputError(f"{text!r} is no file, and a + needs a gang on each side of it")
    return [text] if is_stock(text, game) else parts


def _ready_one(source: OneGang, game: Game, settings: Settings) -> Gang:
    gang = as_written(source, game)
    try:
        return game.check(gang, settings)
    except InputError as error:
        raise error.at(_place(source)) from None


def _place(source: OneGang) -> str:
    return source.name if isinstance(source, Gang) else os.fspath(source)


def as_written(source: OneGang, game: Game) -> Gang:
    """At the book's prices, and whether or not it may play."""
    found = source if isinstance(source, Gang) else _locate(source, game)
    try:
        gang = found if isinstance(found, Gang) else _read(found, game)
        _check_game(gang.game, game)
    except InputError as error:
        raise error.at(_place(source)) from None
    return gang


def _check_game(name: str, game: Game) -> None:
    if get_game(name) is not game:
        raise InputError(f"it is a gang for {name!r}, not for {game.name!r}. Set game to {name!r}.")


def is_stock(source: str, game: Game) -> bool:
    return (
        os.path.basename(source) == source and names.lookup(source, game.stock_gangs()) is not None
    )


def _locate(source: str | os.PathLike[str], game: Game) -> Path:
    stock = game.stock_gangs()
    if isinstance(source, str) and is_stock(source, game):
        return stock[names.find(source, stock, "gang")]
    path = Path(os.path.expanduser(source))
    if source == "" or not os.path.exists(path):
        named = isinstance(source, str) and not path.suffix and len(path.parts) <= 1
        if not named or os.path.exists(f"{path}.toml"):
            raise InputError(f"{path}: {missing_file(path)}")
        hint = names.suggestion(os.fspath(source), stock)
        raise InputError(f"{source!r} is no stock gang and no file. {hint}")
    if path.suffix.lower() != ".toml":
        raise InputError(f"{path}: only .toml gang files can be read")
    return path


def _read(path: Path, game: Game) -> Gang:
    written = validate(_GangFile, read_toml(path))
    _check_game(written.game or game.name, game)
    read_line = game.line_reader(
        [path.parent / os.path.expanduser(name) for name in written.trait_files]
    )
    lines, problems = [], list[str]()
    for number, table in enumerate(written.models, 1):
        try:
            lines.append(read_line(table))
        except InputError as error:
            problems += error.at(f"model {number}").problems
    if problems:
        raise InputError(*problems)
    return Gang(game.name, written.name or path.stem, tuple(lines))
