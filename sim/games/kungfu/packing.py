"""Gangs and settings as the records that the resolver reads."""

import functools
import math
from collections.abc import Iterable, Mapping
from typing import Any, get_type_hints

import numpy as np

from sim import names
from sim.engine.bitsets import bits
from sim.engine.records import array_of, new
from sim.games import policies
from sim.games.kungfu import state
from sim.games.kungfu.book import EXTRA, OwnTrait, Profile, code_of, table
from sim.games.kungfu.hooks.powers import POWERS
from sim.games.kungfu.numbers import MARGINS, Policy, Rules, Rulings
from sim.games.kungfu.player_terms import Role
from sim.games.kungfu.scenario_terms import Tag
from sim.games.kungfu.terms import (
    FIRST_OWN_TRAIT,
    Effect,
    Fate,
    Rank,
    Stick,
    Terrain,
    Trait,
    Weapon,
)
from sim.games.kungfu.traits.shape_shift import TRAITS_PER_WORD
from sim.games.protocol import Gang
from sim.settings import Settings

_STANDARD_TABLE_CM, _LARGE_TABLE_CM = 90, 120
_SORCERY = {
    Trait.SORCERER,
    Trait.DAZZLE,
    Trait.ANIMATE_SCENERY,
    Trait.MYSTICAL_CHALLENGE,
    Trait.SEIZE_A_SWORD,
}
_SWORD = Profile(EXTRA, 3, 3, (("Flying", 1), ("Free Disengage", 1), ("Artificial", 1)))
_SWORD_WORTH = 10  # to the AI; it is never scored


def table_side(settings: Settings, gangs: int) -> float:
    own = getattr(settings["location"], "table_cm", None)
    usual = own or (_LARGE_TABLE_CM if gangs > 2 else settings["rules.table_cm"])
    return float(settings["rules.table_cm"] if "rules.table_cm" in settings.given else usual)


def scaled_to_table(pieces: float, table_cm: float) -> int:
    return round(pieces * (table_cm / _STANDARD_TABLE_CM) ** 2)


def pack_rules(settings: Settings, gangs: int = 2) -> Rules:
    rules = new(Rules)
    for field in get_type_hints(Rules):
        if f"rules.{field}" in settings.known:
            setattr(rules, field, settings[f"rules.{field}"])
    for stick in Stick:
        rules.sticks[stick] = settings[f"rules.{stick.name.lower()}_cm"]
    rules.base_cm = settings["rulings.base_mm"] / 10
    rules.table_cm = table_side(settings, gangs)
    levels = settings["points"] / settings["rules.points_per_chi"]
    rules.chi_level = math.ceil(levels) if gangs > 2 else math.floor(levels)  # "Appendix 1"
    rules.motivated_extras = settings["points"] // settings["rules.points_per_motivated_extra"]
    rules.audit = settings["audit"]
    _pack_effects(rules, settings)
    for name, entry in table("traits").items():
        if "amount" in entry and (code := code_of(name)) is not None:
            rules.trait_amount[code] = settings[f"traits.{names.slug(name)}"]
    for kind, pieces in table("terrain")[settings["terrain"]].items():
        rules.pieces[Terrain[kind.upper()]] = scaled_to_table(pieces, rules.table_cm)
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


def pack_policy(policy: policies.Policy) -> Policy:
    """By way of a flat view, since tuning packs thousands, and nested fields are slow to set."""
    packed = array_of(Policy, 1)
    packed.view(_flat_policy(tuple(policy.weights)))[0] = tuple(policy.weights.values())
    record: Policy = packed[0]
    return record


@functools.cache
def _flat_policy(weights: tuple[str, ...]) -> np.dtype[Any]:
    whole, formats, offsets = array_of(Policy, 0).dtype, [], []
    for name in weights:
        group, _, field = name.rpartition(".")
        if group == "effect":
            effects, start = whole.fields[group]
            kind, offset = effects.base, Effect[field.upper()] * effects.base.itemsize
        elif group.upper() in Role.__members__:
            roles, start = whole.fields["roles"]
            start += Role[group.upper()] * roles.base.itemsize
            kind, offset = roles.base.fields[field]
        else:
            parent, start = whole.fields[group] if group else (whole, 0)
            kind, offset = parent.fields[field]
        formats.append(kind)
        offsets.append(start + offset)
    layout = {"names": weights, "formats": formats, "offsets": offsets, "itemsize": whole.itemsize}
    return np.dtype(layout)  # type: ignore[call-overload,no-any-return]


def own_traits_of(gang: Gang) -> list[OwnTrait]:
    """In the order of their numbers, which start at FIRST_OWN_TRAIT."""
    return list(dict.fromkeys(own for line in gang.lines for own in line.profile.own))


def pack_gang(gang: Gang, policy: Policy) -> state.Gang:
    kept = _without_a_policy(gang)
    packed: state.Gang = kept.view("u1").copy().view(kept.dtype)[0]  # quicker than by fields
    packed.policy = policy
    return packed


@functools.lru_cache(maxsize=512)  # a search seats its field again in every heat
def _without_a_policy(gang: Gang) -> Any:
    """As an array of one."""
    gangs, own = array_of(state.Gang, 1), own_traits_of(gang)
    packed = gangs[0]
    packed.length, packed.points = gang.size, gang.points
    for i, bonus in enumerate(bonus for trait in own for bonus in trait.bonuses):
        packed.own_traits[i] = bonus
    players = [number for number, ally in enumerate(gang.gangs) for _ in range(ally.size)]
    packed.gangs, models, start = len(gang.gangs), gangs["models"][0], 0
    for row, line in enumerate(gang.lines):
        alike, (model, codes) = models[start : start + line.count], _packed_model(line.profile)
        alike[:] = model
        alike["line"], alike["points"], alike["unhurt"] = row, line.points, 100 * line.points
        positions, start = bits(*range(start, start + line.count)), start + line.count
        customs = [FIRST_OWN_TRAIT + own.index(trait) for trait in line.profile.own]
        gangs["holders"][0, [*codes, *customs]] |= positions
        gangs["customised"] |= positions if customs else 0
    models["owner"][:start], models["gang"][:start] = range(start), players
    profiles = (line.profile for line in gang.lines for _ in range(line.count))
    for position, profile in enumerate(profiles):
        if profile.rating("Flying Sword"):
            _add_sword(packed, position)
    return gangs


@functools.lru_cache(maxsize=4096)  # a search's gangs share most of their models
def _packed_model(profile: Profile) -> tuple[Any, list[int]]:
    """As an array of one, with the traits that it holds."""
    alone = array_of(state.Gang, 1)
    pack_model(alone[0], 0, profile)
    return alone["models"][0, :1].copy(), np.flatnonzero(alone["holders"]).tolist()


def _add_sword(packed: state.Gang, owner: int) -> None:
    position = packed.length + packed.swords
    packed.swords += 1
    pack_model(packed, position, _SWORD)
    sword = packed.models[position]
    sword.owner, sword.fate, sword.points = owner, Fate.SHEATHED, _SWORD_WORTH
    sword.gang = packed.models[owner].gang
    packed.models[owner].gifts.sword = 1 << position


def pack_model(packed: state.Gang, position: int, profile: Profile) -> None:
    """Of the gang it may change only `holders`, since `pack_gang` copies nothing else."""
    model, traits = packed.models[position], profile.all_traits
    model.owner, model.rank = position, Rank[profile.type.upper()]
    model.q, model.c, model.full_c = profile.final_q, profile.final_c, profile.final_c
    model.tags = bits(*(Tag[tag.upper()] for tag in profile.tags))
    _pack_form(model, traits)
    model.stick = min(
        max(model.stick + sum(own.move for own in profile.own), Stick.SHORT), Stick.LONG
    )
    codes = other_codes = _codes(traits)
    if "Shape-shift" in traits:
        other_traits = dict(profile.other_form) | {"Shape-shift": 1}
        _pack_form(model.other_form, other_traits)
        other_codes = _codes(other_traits)
    for code in codes:
        packed.holders[code] |= 1 << position
    for code in codes ^ other_codes:
        model.other_form.differs[code // TRAITS_PER_WORD] |= 1 << code % TRAITS_PER_WORD
    model.powers = bits(
        *(row for row, power in enumerate(POWERS) if power.trait in codes | other_codes)
    )


def codes_of(profile: Profile) -> set[int]:
    """Every trait that the model can come to have."""
    return _codes([*profile.all_traits, *dict(profile.other_form)])


def _codes(traits: Iterable[str]) -> set[int]:
    codes: set[int] = set()
    for name in traits:
        entry, code = table("traits")[name], code_of(name)
        codes |= set() if code is None else {code}
        codes |= _SORCERY if entry.get("sorcerer") else set()
        codes |= {Trait.SUPERNATURAL} if entry.get("supernatural") else set()
    return codes


def _pack_form(form: state.Model | state.Form, traits: Mapping[str, int]) -> None:
    form.stick, form.grenades = Stick.MEDIUM, traits.get("Grenade", 0)
    for name in traits:
        entry = table("traits")[name]
        form.weapons |= bits(*(Weapon[names.slug(w).upper()] for w in entry.get("weapons", ())))
        form.stature = max(form.stature, entry.get("stature", 0))
        if "stick" in entry:
            form.stick = Stick[entry["stick"].upper()]
