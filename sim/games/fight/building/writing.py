"""A Fighter as an entry of a gang file, which reads back as the same Fighter."""

import dataclasses
from typing import Any

from sim import names
from sim.games.fight.building.fighters import BASIC_QUALITIES, Fighter, SpecialMove
from sim.games.fight.building.parts import Part

_MOVE_KEYS = {"parts": "elements", "is_super": "super"}


def entry_of(fighter: Fighter) -> dict[str, Any]:
    """Without the keys that are at their defaults."""
    entry = {
        "name": fighter.name,
        "power_level": fighter.power_level,
        **{name: getattr(fighter, name) for name in BASIC_QUALITIES},
        "extra_fighting_spirit": fighter.extra_fighting_spirit,
        "qualities": _plain(fighter.qualities),
        "weaknesses": _plain(fighter.weaknesses),
        "quirks": _plain(fighter.quirks),
        "skills": {name if ":" in name else names.slug(name): n for name, n in fighter.skills},
        "bonuses": _plain(fighter.bonuses),
        "response_bonuses": {names.slug(name): n for name, n in fighter.response_bonuses},
        "styles": _plain(fighter.styles),
        "moves": [_move_entry(move) for move in fighter.moves],
        "identities": [entry_of(identity) for identity in fighter.identities],
    }
    entry = {key: value for key, value in entry.items() if value}
    if fighter.trades is not None:  # which would otherwise decide his Fighting Spirit
        entry["extra_fighting_spirit"] = fighter.extra_fighting_spirit
        entry["trades"] = _plain(fighter.trades)
    return entry


def _move_entry(move: SpecialMove) -> dict[str, Any]:
    entry = {
        _MOVE_KEYS.get(field.name, field.name): _plain(getattr(move, field.name))
        for field in dataclasses.fields(move)
        if getattr(move, field.name) != field.default
    }
    if move.own_pool == move.name:
        entry.pop("pool", None)
    return entry


def _plain(value: Any) -> Any:
    if isinstance(value, Part):
        return str(value)
    if hasattr(value, "_asdict"):
        return {key: _plain(each) for key, each in value._asdict().items() if each}
    return [_plain(each) for each in value] if isinstance(value, tuple) else value
