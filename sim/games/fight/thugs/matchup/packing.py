"""Fighters, Thug groups and settings as the records that the resolver reads."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from sim.engine.bitsets import bits
from sim.engine.records import array_of
from sim.errors import InputError
from sim.games.fight import book
from sim.games.fight.building import Fighter
from sim.games.fight.elements import Element
from sim.games.fight.matchup import packing as duel
from sim.games.fight.restrictions import mechanics_in
from sim.games.fight.settings import policy_book
from sim.games.fight.sheets import set_amount
from sim.games.fight.thugs.building.opponents import refuse_what_is_not_played
from sim.games.fight.thugs.building.thug import ATTRIBUTES
from sim.games.fight.thugs.building.traits import played
from sim.games.fight.thugs.resolver import Relay, Rulebook
from sim.games.fight.thugs.state import Group, ThugRules
from sim.games.fight.thugs.terms import Trait
from sim.games.policies import Policy
from sim.games.protocol import Line
from sim.settings import Settings

YARDSTICK = 2  # the seat beside those of sides a and b


def pack_policy(policy: Policy, record: Any) -> None:
    """`data/thugs/weights.toml` says how it is scaled."""
    usual = policy_book().load(policy_book().default).weights
    record["random"] = policy.weights["random"]
    for name, weight in book.table("thugs/weights").items():
        given = policy.weights[name]
        record[name] = weight * given / usual[name] if usual[name] else weight + given


def pack_rulebook(settings: Settings) -> tuple[Any, Any]:
    """As an array of one that has no policies yet, and then the policy of each seat."""
    if settings["rounds_to_win"] > 1:
        raise InputError("a fight against Thugs has no rounds, so leave rounds_to_win at 1")
    rulebooks, of_the_duel = array_of(Rulebook, 1), duel.pack_rulebook(settings)
    for part in ("rules", "rulings"):
        rulebooks[part] = of_the_duel[part]
    for field in ThugRules.__annotations__:
        name = f"thugs.{field}" if f"thugs.{field}" in settings.known else f"rulings.{field}"
        rulebooks["thugs"][field] = settings[name]
    policies = of_the_duel["policies"][0][[0, 1, 0]]
    shared = Settings({k: v for k, v in settings.given.items() if k[:2] != "a."}, settings.known)
    for record, (own, side) in zip(
        policies, [(settings, "a"), (settings, "b"), (shared, "a")], strict=True
    ):
        pack_policy(policy_book().of_side(own, side), record)
    policies[YARDSTICK]["forbidden"] = mechanics_in(settings["forbid"])
    return rulebooks, policies


def pack_relays(teams: Sequence[Sequence[Fighter]], settings: Settings) -> tuple[Any, Any]:
    """The teams, and their sheets as they are against Thugs."""
    if settings["teams"] == "tag" and any(len(team) > 1 for team in teams):
        raise InputError("tag teams are not played against Thugs, so leave teams at relay")
    refuse_what_is_not_played([fighter for team in teams for fighter in team])
    relays, sheets = array_of(Relay, len(teams)), duel.pack_teams(teams, False)[1]
    sizes = np.array([len(team) for team in teams], int)
    relays["members"], relays["first"] = sizes, np.cumsum(sizes) - sizes
    for sheet, fighter in zip(sheets, (x for team in teams for x in team), strict=True):
        sheet["agility"] = max(sheet["agility"], fighter.skill("Acrobatics") // 2)
        sheet["evasion"] = max(sheet["evasion"], sheet["agility"])
        sheet["thug_thrashing"] //= 2 if settings["thugs.halved_thrashing"] else 1
    if settings["thugs.melee_weapons"]:
        for relay, team in zip(relays, teams, strict=True):
            relay["experts"] = bits(*(n for n, x in enumerate(team) if x.has("Weapon Expert")))
        for sheet in sheets:
            set_amount(sheet.moves[0], Element.INCREASED_ACCURACY, 1)
            set_amount(sheet.moves[0], Element.INCREASED_DAMAGE, 2)  # which is one die size
    return relays, sheets


def pack_groups(lines: Sequence[Line], forbidden: Collection[str], settings: Settings) -> Any:
    groups, thugs = array_of(Group, len(lines)), [x.profile.without(forbidden) for x in lines]
    groups["members"] = [line.count for line in lines]
    for key in ATTRIBUTES:
        groups[key] = [getattr(thug, key) for thug in thugs]
    groups["traits"] = [bits(*(played()[x].code for x in y.traits if x in played())) for y in thugs]
    return with_guns(groups, settings)


def with_guns(groups: Any, settings: Settings) -> Any:
    groups["damage"] += (groups["traits"] >> Trait.GUN & 1) * settings["thugs.gun_sizes"]
    return groups
