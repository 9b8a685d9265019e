"""Teams and settings as the records that the resolver reads."""

from collections.abc import Collection, Sequence
from typing import Any, get_type_hints

import numpy as np

from sim.engine.records import array_of
from sim.games.fight.building import Fighter, pack_sheet
from sim.games.fight.numbers import Rules
from sim.games.fight.resolver import Rulebook, Team
from sim.games.fight.restrictions import mechanics_in, restricted
from sim.games.fight.settings import policy_book
from sim.games.fight.sheets import Sheet
from sim.games.packing import pack_settings, pack_weights
from sim.games.protocol import SIDES, Gang
from sim.games.restrictions import forbidden_to
from sim.settings import Settings


def pack_rulebook(settings: Settings) -> Any:
    """As an array of one."""
    rulebooks = array_of(Rulebook, 1)
    rulebook = rulebooks[0]
    unprefixed = {name: settings[name] for name in ("rounds_to_win", "audit")}
    unprefixed["tag"] = settings["teams"] == "tag"
    for field in get_type_hints(Rules):
        value = unprefixed[field] if field in unprefixed else settings[f"rules.{field}"]
        rulebook.rules[field] = value
    pack_settings(rulebook.rulings, settings, "rulings.")
    for record, side in zip(rulebook.policies, SIDES, strict=True):
        pack_weights(record, policy_book().of_side(settings, side))
        record["forbidden"] = mechanics_in(forbidden_to(settings, side))
    return rulebooks


def members_of(gang: Gang, forbidden: Collection[str]) -> list[Fighter]:
    """In the order in which they fight."""
    return [restricted(line.profile, forbidden) for line in gang.lines for _ in range(line.count)]


def lines_of(gang: Gang) -> np.ndarray:
    """The roster line of each member."""
    return np.repeat(range(len(gang.lines)), [line.count for line in gang.lines])


def pack_teams(teams: Sequence[Sequence[Fighter]], tag: bool) -> tuple[Any, Any]:
    """The teams, and the sheets that they name."""
    packed = array_of(Team, len(teams))
    sheets, filled = array_of(Sheet, sum(map(len, teams))), 0
    for record, team in zip(packed, teams, strict=True):
        record["members"] = len(team)
        for member, fighter in enumerate(team):
            pack_sheet(fighter, sheets[filled], tag and len(team) > 1)
            record["sheets"][member], filled = filled, filled + 1
    return packed, sheets
