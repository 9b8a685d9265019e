"""How a Street Fight character is written, and what his cost is made of."""

import dataclasses
import functools

from sim.cells import Form, Key
from sim.games.protocol import Line
from sim.games.scribe import Bill, Entry, Scribe
from sim.games.streetfight import sheets
from sim.games.streetfight.book import table, title
from sim.games.streetfight.characters import Profile
from sim.games.streetfight.costs import cost_of, cost_setting, ware_names, wares_of
from sim.games.streetfight.roster.reading import sample_profile
from sim.games.streetfight.roster.spelling import RANKS, home_of
from sim.settings import Settings


@functools.cache
def scribe() -> Scribe:
    return Scribe(
        keys={
            "class": Key(Form.TEXT, ("type", "rank", "role", "kind", "level")),
            "weapons": Key(Form.LIST, ("guns", "arms", "equipment", "gear", "armed with")),
            "skills": Key(Form.LIST, ("traits", "special rules", "specials", "abilities")),
            "woman": Key(Form.FLAG, ("female",)),
        },
        profiles=list(table("profiles")),
        entry_of=_entry_of,
        bill=_bill,
        home_of=home_of,
        usual_list="skills",
        type_key="class",
        types=list(RANKS),
        adapt=_adapted,
        parts_of=lambda name: _parts(sample_profile(name)),
        likeness=lambda line: dataclasses.replace(line.profile, woman=False),
    )


def _parts(profile: Profile) -> Entry:
    weapons, skills = profile.weapon_names, profile.skill_names
    return {"class": title(profile.rank), "weapons": weapons, "skills": skills}


def _entry_of(line: Line) -> Entry:
    """Always by his parts, so that the file outlives a change to the sample profiles."""
    entry = {"name": line.name, **_parts(line.profile), "woman": line.profile.woman}
    usual = {"name": entry["class"], "skills": [], "woman": False}
    return {key: value for key, value in entry.items() if value != usual.get(key)}


def _adapted(entry: Entry) -> Entry:
    """A list that has weapons and skills together is sorted, unless the other is given too."""
    for key, other in (("skills", "weapons"), ("weapons", "skills")):
        items = entry.get(key)
        if other not in entry and isinstance(items, list):
            strays = [x for x in items if isinstance(x, str) and home_of(x) == other]
            if strays and len(strays) < len(items):
                return entry | {key: [x for x in items if x not in strays], other: strays}
    return entry


def _bill(line: Line, settings: Settings) -> Bill:
    profile: Profile = line.profile
    called = ware_names() | {sheets.BASE: f"{title(profile.rank)} with a pistol"}
    items = [(called[x], settings[cost_setting(profile.rank, x)]) for x in wares_of(profile)]
    return Bill(items).settled(cost_of(profile, settings), "to the least cost")
