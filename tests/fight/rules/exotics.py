"""Seeded Fighters made from the whole catalogue, with no regard for budgets or requirements."""

import functools
import random

from sim.errors import InputError
from sim.games.fight.book import PLAYED, entries
from sim.games.fight.building import faults_of, fighter_from
from sim.games.fight.elements import Element

_FILLED_IN = {"Lowered Basic Quality", "Perfect Hit"}  # written another way
_PLAYED = [
    entry
    for entry in entries().values()
    if entry.status == PLAYED
    and entry.name not in _FILLED_IN
    and (isinstance(entry.member, Element) or entry.cancels)
]
_SIMPLE = [x for x in _PLAYED if not x.super and not any(y.keys for y in x.lineage)]
_QUALITIES = ["Big", "Tall", "Short", "Mobility", "Jumper", "Runner", "Mobile Grappler"]
_QUALITIES += ["Theme Music", "Weapon Expert", "Sidestep", "Aerial Block", "Easier Jumps"]
_WEAKNESSES = ["Honorable", "Light", "Style Weakness", "No Refocus", "No Power Up"]
_WEAKNESSES += ["No Await Opening", "No Full Defense", "No Full Offense"]
_OF_STYLES = ["Forced Style Change", "Style Limited Movement", "Style No Defense"]
_OF_STYLES += ["Style No Movement", "Modified Defense (Evasion)", "Harder Command Move"]
_SUPER = {"name": "Finish", "level": 5, "super": True, "elements": ["2x Increased Damage"]}


def _written(rng, wanted):
    """The entries by name, with those that they modify or need."""
    found, queue = {}, list(wanted)
    while queue:
        entry = queue.pop()
        if entry.name in found:
            continue
        options = [rng.choice(list(choice.values())) for choice in entry.choices]
        if entry.name == "Power Up" and "Extra Elements" in found:
            options = [entry.choices[0]["Control"]]
        text = f"{rng.randint(1, min(entry.most, 4))}x {entry.name}"
        found[entry.name] = text + (f" ({', '.join(x.name for x in options)})" if options else "")
        needs = [entry.of, *(name for terms in (entry, *options) for name in terms.needs)]
        queue += [entries()[name] for name in needs if name in entries()]
    return found


def _some(rng, most=2):
    return list(_written(rng, rng.sample(_SIMPLE, rng.randint(1, most))).values())


def _kit(rng, entry, name):
    """A move that has the entry, and the moves that it needs."""
    held = _written(rng, [entry, *rng.sample(_SIMPLE, rng.randint(0, 3))])
    is_super = entry.super or rng.random() < 0.1
    move = {"name": name, "level": 5 if is_super else rng.randint(2, 4), "super": is_super}
    move["elements"] = list(held.values())
    if "Increased Damage" not in held and rng.random() < 0.1:
        move["elements"].append("2x Increased Damage (Perfect Hit)")
    other = {"name": f"After {name}", "level": 2, "elements": _some(rng)}
    kit = [move, other]
    if "Buff" in held:
        move["buff"] = {"strength": 1, rng.choice(["control", "stamina"]): rng.choice([-1, 1])}
        move["changes"] = [{"move": other["name"], "add": _some(rng)}]
    if "End Buff" in held:
        move["ends"] = other["name"]
        other |= {"elements": ["Buff", "Early Ending"], "buff": {"to_evasion": 1}}
    if "Power Enhancer" in held:
        move |= {"enhances": [other["name"]], "uses": 2}
    if held.keys() & {"Enhancer Element Addition", "Taunt Element Addition"}:
        move["adds"] = _some(rng, 1)
    if held.keys() & {"Move Sub-Set", "Multi-Part Move", "Multi-Part Throw"}:
        move["follows"] = other["name"]
        other["elements"] = ["Throw", "Opening Throw"] if "Throw" in held else ["Opening Move"]
    if held.keys() & {"Reload", "Super Reload"}:
        move["pool"] = other["name"]
        other["elements"] = ["Ranged", "Limited Use"]
    keys = {
        "Super Move Enhancer": {"enhances_super": "Finish"},
        "Random Effect": {"random": [_some(rng) for _ in range(3)]},
        "Extra Elements": {"extra_elements": [_some(rng, 1)]},
        "Summon": {"ally": ["Knocks Down", "Harry"]},
    }
    for element in held.keys() & keys.keys():
        move |= keys[element]
    return kit


def _draft(rng, wanted):
    moves = [dict(_SUPER)]
    for number, entry in enumerate(wanted):
        moves += _kit(rng, entry, f"M{number}")
    if any("Limited Choice" in text for move in moves for text in move["elements"]):
        moves[0]["elements"] = ["1x Limited Choice"]
    skills = {name: rng.randint(0, 4) for name in ("defense", "evasion", "tactics")}
    written = {
        "power_level": rng.randint(1, 6),
        **{name: rng.randint(-1, 2) for name in ("strength", "initiative", "control", "stamina")},
        "skills": skills | {"ki": rng.randint(1, 10), "combo": rng.randint(0, 6)},
        "bonuses": {"control": rng.randint(0, 3), "damage": rng.randint(0, 1)},
        "qualities": rng.sample(_QUALITIES, rng.randint(0, 3)),
        "weaknesses": rng.sample(_WEAKNESSES, rng.randint(0, 1)),
        "moves": moves,
    }
    if rng.random() < 0.25:
        written["styles"] = ["Crane", {"name": "Tiger", "options": [rng.choice(_OF_STYLES)]}]
        moves[-1]["styles"] = moves[-2]["styles"] = ["Tiger"]
    if rng.random() < 0.1:
        written["identities"] = ["Kai"]
    return written


def _playable(rng, wanted):
    for _ in range(200):
        try:
            fighter = fighter_from(_draft(rng, wanted))
        except InputError:
            continue
        if not any(fault.unplayable for fault in faults_of(fighter)):
            return fighter
    raise AssertionError(f"nobody could be built with {[entry.name for entry in wanted]}")


@functools.cache
def exotics(seed=0):
    """Three played entries to each Fighter, and more by chance."""
    rng = random.Random(seed)
    order = rng.sample(_PLAYED, len(_PLAYED))
    return [_playable(rng, order[first : first + 3]) for first in range(0, len(order), 3)]
