"""Gangs and settings as the records that the resolver reads."""

from typing import get_type_hints

from sim import names
from sim.engine.bitsets import bits
from sim.engine.records import new
from sim.games.kungfu import state
from sim.games.kungfu.book import Profile, code_of, table
from sim.games.kungfu.numbers import MARGINS, Policy, Rules, Rulings
from sim.games.kungfu.terms import Effect, Rank, Stick, Terrain, Weapon
from sim.games.protocol import Gang
from sim.settings import Settings

_STANDARD_TABLE_CM = 90


def pack_rules(settings: Settings) -> Rules:
    rules = new(Rules)
    for field in get_type_hints(Rules):
        if f"rules.{field}" in settings.known:
            setattr(rules, field, settings[f"rules.{field}"])
    for stick in Stick:
        rules.sticks[stick] = settings[f"rules.{stick.name.lower()}_cm"]
    rules.base_cm = settings["rulings.base_mm"] / 10
    rules.chi_level = settings["points"] // settings["rules.points_per_chi"]
    rules.motivated_extras = settings["points"] // settings["rules.points_per_motivated_extra"]
    rules.audit = settings["audit"]
    _pack_effects(rules, settings)
    for name, entry in table("traits").items():
        if "amount" in entry and (code := code_of(name)) is not None:
            rules.trait_amount[code] = settings[f"traits.{names.slug(name)}"]
    area = (rules.table_cm / _STANDARD_TABLE_CM) ** 2
    for kind, pieces in table("terrain")[settings["terrain"]].items():
        rules.pieces[Terrain[kind.upper()]] = round(pieces * area)
    return rules


def _pack_effects(rules: Rules, settings: Settings) -> None:
    costs = {Effect[name.upper()]: settings[f"effects.{name}"] for name in table("effects")}
    for effect, cost in costs.items():
        rules.effect_cost[effect] = cost
    for margin in range(MARGINS):
        rules.affordable[margin] = bits(*(effect for effect in costs if costs[effect] <= margin))


def pack_rulings(settings: Settings) -> Rulings:
    rulings = new(Rulings)
    for field in get_type_hints(Rulings):
        setattr(rulings, field, settings[f"rulings.{field}"])
    return rulings


def pack_policy(name: str) -> Policy:
    """A policy's file need give only what differs from `balanced`."""
    weights = {"random": False} | table("policies/balanced") | table(f"policies/{name}")
    policy = new(Policy)
    for field in get_type_hints(Policy):
        setattr(policy, field, weights[field])
    return policy


def pack_gang(gang: Gang, policy: Policy) -> state.Gang:
    packed = new(state.Gang)
    packed.length, packed.points, packed.policy = gang.size, gang.points, policy
    rows = [row for row, line in enumerate(gang.lines) for _ in range(line.count)]
    for position, row in enumerate(rows):
        line, model = gang.lines[row], packed.models[position]
        model.line, model.points, model.unhurt = row, line.points, 100 * line.points
        _pack_profile(model, line.profile)
        for name in line.profile.trait_names:
            if (code := code_of(name)) is not None:
                packed.holders[code] |= 1 << position
    return packed


def _pack_profile(model: state.Model, profile: Profile) -> None:
    model.rank, model.q = Rank[profile.type.upper()], profile.q
    model.c = model.full_c = profile.c
    model.stick, model.grenades = Stick.MEDIUM, profile.rating("Grenade")
    for name in profile.trait_names:
        entry = table("traits")[name]
        model.weapons |= bits(*(Weapon[names.slug(w).upper()] for w in entry.get("weapons", ())))
        model.stature = max(model.stature, entry.get("stature", 0))
        if "stick" in entry:
            model.stick = Stick[entry["stick"].upper()]
