"""How a Kung Fu model is written, and what its cost is made of."""

import dataclasses
import functools
import re

from sim import names
from sim.cells import Form, Key, split
from sim.errors import InputError
from sim.games.kungfu.book import Profile, sample_profile, split_rating, table, written
from sim.games.kungfu.costs import cost_of, parts_and_costs
from sim.games.protocol import Line
from sim.games.scribe import Bill, Entry, Scribe
from sim.settings import Settings

_OTHER_FORM = re.compile(r"(shape[- ]?shift) ?\((.*[a-z].*)\)\.?", re.I)
_STATS = re.compile(r"(?:[\w ]+ with )?Q ?(\d)\+? ?C ?(\d)", re.I)


@functools.cache
def scribe() -> Scribe:
    lists = ("special rules", "specials", "rules", "abilities", "special abilities", "skills")
    return Scribe(
        keys={
            "type": Key(Form.TEXT, ("rank", "class", "role", "category", "kind", "model type")),
            "q": Key(Form.NUMBER, ("quality", "qual"), units=r"^\s*q(uality)?|\+\s*$"),
            "c": Key(Form.NUMBER, ("combat",), units=r"^\s*c(ombat)?"),
            "traits": Key(Form.LIST, (*lists, "weapons", "equipment", "gear")),
            "other_form": Key(Form.LIST, ("second form", "alternate form")),
            "tags": Key(Form.LIST),
        },
        profiles=list(table("profiles")),
        entry_of=_entry_of,
        bill=_bill,
        home_of=_home_of,
        usual_list="traits",
        epithets={k: x["epithet"] for k, x in table("profiles").items() if "epithet" in x},
        types=list(table("types")),
        adapt=_adapted,
        type_for=_type_for,
        parts_of=lambda name: _parts(sample_profile(name)),
        likeness=_likeness,
    )


def _parts(model: Profile) -> Entry:
    return {
        "type": model.type,
        "q": model.q,
        "c": model.c,
        "traits": [*(written(*trait) for trait in model.traits), *(x.name for x in model.own)],
        "other_form": [written(*trait) for trait in model.other_form],
    }


def _entry_of(line: Line) -> Entry:
    model: Profile = line.profile
    if model.printed is None:
        entry = {"name": line.name, **_parts(model), "tags": list(model.tags)}
        usual = table("types")[model.type] | {"name": model.type, "traits": []}
        return {key: value for key, value in entry.items() if value != usual.get(key, [])}
    source = _source(line)
    entry = {"name": line.name, "profile": source, "tags": list(model.tags)}
    usual = {"name": source, "tags": list(sample_profile(source).tags)}
    return {key: value for key, value in entry.items() if value != usual.get(key)}


def _source(line: Line) -> str:
    """The book's name for a profile, which the user may have renamed or given other tags."""
    alike = [
        name
        for name in table("profiles")
        if dataclasses.replace(sample_profile(name), tags=line.profile.tags) == line.profile
    ]
    alike.sort(key=lambda name: (sample_profile(name) != line.profile, name != line.name))
    return str(alike[0])


def _bill(line: Line, settings: Settings) -> Bill:
    bill = Bill(list(parts_and_costs(line.profile, settings)))
    return bill.settled(cost_of(line.profile, settings), "to the book's printed cost")


def _home_of(item: str) -> str | None:
    known = names.loosely(split_rating(item)[0], table("traits")) or _OTHER_FORM.fullmatch(item)
    return "traits" if known else None


def _adapted(entry: Entry) -> Entry:
    """The book lists a Shape-shifter's other form in brackets, after its Q and C."""
    traits = entry.get("traits")
    for at, item in enumerate(traits if isinstance(traits, list) else ()):
        if isinstance(item, str) and (found := _OTHER_FORM.fullmatch(item[:300])):
            if "other_form" in entry:
                raise InputError("its other form is given twice")
            other = split(found[2])
            if stats := _STATS.fullmatch(other[0]):
                other = other[1:]
                own = entry.get("q", int(stats[1])), entry.get("c", int(stats[2]))
                if own != (int(stats[1]), int(stats[2])):
                    raise InputError("an other form with its own Q or C is not modelled")
                entry = entry | {"q": own[0], "c": own[1]}
            traits = [*entry["traits"][:at], found[1], *entry["traits"][at + 1 :]]
            entry = entry | {"traits": traits, "other_form": other}
    return entry


def _type_for(entry: Entry) -> str | None:
    """No two types have the same Q and C."""
    fitting = [
        kind
        for kind, usual in table("types").items()
        if entry.get("q", usual["q"]) == usual["q"]
        and entry.get("c", usual["c"]) in (usual["c"], usual["c"] - ("lower_c_refund" in usual))
    ]
    return fitting[0] if len(fitting) == 1 else None


def _likeness(line: Line) -> object:
    model: Profile = line.profile
    return model.type, model.q, model.c, {*model.traits}, {*model.other_form}, {*model.own}
