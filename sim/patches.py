"""Patches: settings that are kept together, such as a price list or a set of errata."""

import numbers
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sim import names
from sim.documents import Schema, as_path, read_toml, toml_key, toml_value, validate, write_text
from sim.edits import resolve_with_edits
from sim.errors import InputError
from sim.games import DEFAULT_GAME, get_game
from sim.games.protocol import Game
from sim.settings import PATCH, Settings, flatten, is_a_path


@dataclass(frozen=True)
class Patch:
    """Changes to a game. `settings` has dotted names, and `about` says what they are for."""

    game: str
    settings: Mapping[str, object]
    about: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.settings, Mapping):
            raise InputError(f"a patch's settings must be a dictionary, not {self.settings!r}")
        flat: dict[str, object] = {}
        for name, value in flatten(self.settings):
            if name in flat:
                raise InputError(f"setting {name!r} is given twice")
            flat[name] = value
        object.__setattr__(self, "settings", flat)

    def as_toml(self) -> str:
        top = {"game": self.game} | ({"about": self.about} if self.about else {})
        tables = {"": [f"{key} = {_written(key, value)}" for key, value in top.items()]}
        for name, value in self.settings.items():
            *groups, key = name.split(".")
            # TOML cannot have `policy` as a value and as a table, so such a name is quoted whole.
            if any(name.startswith(f"{other}.") for other in self.settings):
                groups, key = [], name
            heading = f"[{'.'.join(map(toml_key, groups))}]\n" if groups else ""
            tables.setdefault(heading, []).append(f"{toml_key(key)} = {_written(name, value)}")
        return "\n\n".join(heading + "\n".join(lines) for heading, lines in tables.items()) + "\n"

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> None:
        write_text(as_path("path", path), self.as_toml(), overwrite)


PatchSource = str | os.PathLike[str] | Patch | Mapping[str, object]


class _Heading(Schema):
    game: str | None = None
    about: str = ""


def load_patch(source: PatchSource, *, game: str = DEFAULT_GAME) -> Patch:
    """A patch from a TOML file or a dictionary of settings, checked against the game.

    Raises InputError, listing every problem found.
    """
    return read_patch(source, get_game(game))


def read_patch(source: object, game: Game, folder: Path = Path()) -> Patch:
    """A patch's file is looked for from `folder`, and the files that it names from its own."""
    if isinstance(source, Patch):
        return _checked(source, game, folder)
    if isinstance(source, Mapping):
        return _checked(_headed(source, game), game, folder)
    if not isinstance(source, str | os.PathLike) or source == "":
        raise InputError(f"a patch is a .toml file, a Patch or a dictionary, not {source!r}")
    path = folder / as_path(PATCH, source)
    try:
        if not (written := read_toml(path)):
            raise InputError("it is empty")
        return _checked(_headed(written, game), game, path.parent)
    except InputError as error:
        raise error.at(str(path)) from None


def _headed(written: Mapping[str, object], game: Game) -> Patch:
    top = {key: written[key] for key in _Heading.model_fields if key in written}
    heading, changes = validate(_Heading, top), {k: v for k, v in written.items() if k not in top}
    return Patch(heading.game or game.name, changes, heading.about)


def _checked(patch: Patch, game: Game, folder: Path) -> Patch:
    """With names as the game spells them, and paths that lead to their files from anywhere."""
    if get_game(patch.game) is not game:
        raise InputError(f"it is a patch for {patch.game!r}, not for {game.name!r}")
    if names.lookup(PATCH, patch.settings):
        raise InputError("a patch cannot name another patch. Copy its settings in.")
    for name in patch.settings:
        if (last := name.rpartition(".")[2]) in _Heading.model_fields:
            raise InputError(f"{name}: `{last}` belongs at the top of the file, above any [table]")
    understood = resolve_with_edits(game, patch.settings, folder).given
    settings: dict[str, object] = {}
    for (name, value), written in zip(understood.items(), patch.settings.values(), strict=True):
        setting = game.settings().get(name)
        if setting and (setting.read_file or setting.read_own) and is_a_path(written):
            settings[name] = os.path.abspath(folder / as_path(name, written))
        else:
            settings[name] = value if isinstance(value, bool | int | float | str) else written
    return Patch(game.name, settings, patch.about)


def settings_for(game: Game, given: Mapping[str, object] | None, folder: Path = Path()) -> Settings:
    """The user's settings, checked, in front of those of the `patch` among them."""
    patched, own = layers_of(game, given, folder)
    return patched.under(own)


def layers_of(
    game: Game, given: Mapping[str, object] | None, folder: Path
) -> tuple[Settings, Settings]:
    """The settings of the `patch` among them, and the others."""
    key = names.lookup(PATCH, map(str, given)) if isinstance(given, Mapping) else None
    if given is None or key is None:
        return Settings({}, {}), resolve_with_edits(game, given, folder)
    own = resolve_with_edits(game, {k: v for k, v in given.items() if k != key}, folder)
    if given[key] is None or (isinstance(given[key], str) and names.key(str(given[key])) == "none"):
        return Settings({}, {}), own
    patch = read_patch(given[key], game, folder)
    return resolve_with_edits(game, patch.settings, folder), own


def _written(name: str, value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, numbers.Real):
        return repr(int(value) if isinstance(value, numbers.Integral) else float(value))
    if isinstance(value, str | os.PathLike):
        return toml_value(os.fspath(value))
    if isinstance(value, list | tuple):
        return f"[{', '.join(_written(name, each) for each in value)}]"
    raise InputError(f"setting {name!r}: a file cannot hold {value!r}. Give a name or a path.")
