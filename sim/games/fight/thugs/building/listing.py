"""The lists of Thugs and of their traits, and where the book's Thugs disagree with its rules."""

from collections.abc import Callable

from sim.games.fight import book
from sim.games.fight.thugs.building.prices import cost_of, line_of
from sim.games.fight.thugs.building.reading import entry_of, samples
from sim.games.fight.thugs.building.thug import ATTRIBUTES
from sim.games.fight.thugs.building.traits import entries
from sim.games.protocol import Row


def catalogs() -> dict[str, Callable[[], list[Row]]]:
    return {"thugs": _thugs, "thug-traits": _traits}


def _thugs() -> list[Row]:
    printed = book.table("thugs/book")["printed"]
    return [
        {"name": name, "printed": printed[name], "computed": cost_of(thug)}
        | {key: entry_of(line_of(thug))[key] for key in ATTRIBUTES}
        | {"traits": ", ".join(thug.traits)}
        for name, thug in samples().items()
    ]


def _traits() -> list[Row]:
    rows: list[Row] = [
        {"name": name, "kind": x.kind, "cost": x.cost, "status": x.status}
        | {"needs": ", ".join(x.needs), "about": x.about or x.refused or x.no_effect}
        for name, x in entries().items()
    ]
    return rows + [
        {"name": name, "kind": kind, "cost": None, "status": book.REFUSED}
        | {"needs": "", "about": why}
        for kind, key in (("Option", "refused"), ("Fighter's Element", "refused_to_fighters"))
        for name, why in book.table("thugs/book")[key].items()
    ]


def errata() -> list[Row]:
    table, rows = book.table("thugs/book"), list[Row]()
    most = book.table("thugs/settings")["thugs.most_defense"]["default"]
    for name, thug in samples().items():
        if (printed := table["printed"][name]) != (cost := cost_of(thug)):
            problem = f"is printed at {printed} Thug Points, and adds up to {cost}"
            rows.append({"name": name, "problem": problem, "note": f"It costs {cost}."})
        if thug.defense > most:
            problem = f"has Defense {thug.defense}, and the limit is {most}"
            rows.append({"name": name, "problem": problem, "note": "Played as printed."})
    return rows + [dict(row) for row in table["errata"]]
