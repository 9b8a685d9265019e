"""How a character of A Time to Kill is written, and what his cost is made of."""

import functools
from collections.abc import Iterable, Sequence

from sim.cells import Form, Key
from sim.engine.codes import Codes
from sim.games.factions.armory import armor_names
from sim.games.factions.book import table, title
from sim.games.factions.characters import Profile
from sim.games.factions.costs import cost_of, parts_and_costs
from sim.games.factions.roster.outfit import weapon_table
from sim.games.factions.roster.spelling import INITIATIVE, lookup
from sim.games.factions.terms import Attribute, Skill, Talent
from sim.games.protocol import Line
from sim.games.scribe import Bill, Entry, Scribe
from sim.settings import Settings

_ORDINARY = Profile()


@functools.cache
def scribe() -> Scribe:
    return Scribe(
        keys={
            "weapons": Key(Form.LIST, ("guns", "arms", "armed with")),
            "armor": Key(Form.LIST, ("protection",)),
            "attributes": Key(Form.SCORES, ("stats",), scores=tuple(map(title, Attribute))),
            "talents": Key(Form.SCORES, scores=tuple(map(title, Talent))),
            "skills": Key(Form.SCORES, scores=tuple(map(title, Skill))),
            "advantages": Key(Form.SCORES, ("bonuses",), scores=(INITIATIVE,)),
            "medical_cache": Key(Form.NUMBER),
            "weak_heart": Key(Form.FLAG),
            "damp_cloth": Key(Form.FLAG),
        },
        profiles=list(table("profiles")),
        entry_of=entry_of,
        bill=_bill,
        home_of=_home_of,
        usual_list="weapons",
    )


def entry_of(line: Line) -> Entry:
    """Always by his parts, so that the file outlives a change to the sample profiles."""
    profile: Profile = line.profile
    initiative = {INITIATIVE: profile.initiative} if profile.initiative else {}
    entry = {
        "name": line.name,
        "weapons": list(map(str, profile.weapons)),
        "armor": [armor_names()[row] for row in profile.armor],
        "attributes": _unusual(Attribute, profile.attributes, _ORDINARY.attributes),
        "talents": _unusual(Talent, profile.talents, _ORDINARY.talents),
        "skills": _unusual(Skill, profile.dots, _ORDINARY.dots),
        "advantages": _unusual(Skill, profile.bonuses, _ORDINARY.bonuses) | initiative,
        "medical_cache": profile.medical_cache,
        "weak_heart": profile.weak_heart,
        "damp_cloth": profile.damp_cloth,
    }
    return {key: value for key, value in entry.items() if value}


def _unusual(codes: Iterable[Codes], scores: Sequence[int], usual: Sequence[int]) -> dict[str, int]:
    return {title(code): scores[code] for code in codes if scores[code] != usual[code]}


def _home_of(item: str) -> str | None:
    if lookup(item, "armor"):
        return "armor"
    return "weapons" if lookup(weapon_table(item)["name"], "weapon") else None


def _bill(line: Line, settings: Settings) -> Bill:
    bill = Bill(parts_and_costs(line.profile, settings))
    return bill.settled(cost_of(line.profile, settings), "rounding")
