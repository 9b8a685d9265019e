"""The game's lists, and where the book's samples disagree with its rules."""

from collections.abc import Callable

from sim.games.fight import book
from sim.games.fight.building.checking import faults_of, stock_fighters, unspent_of, without_effect
from sim.games.fight.building.fighters import BASIC_QUALITIES, COMBAT_SKILLS
from sim.games.fight.building.keywords import Form, ranges_of
from sim.games.fight.building.move_costs import move_cost
from sim.games.fight.building.move_reading import read_move
from sim.games.fight.building.parts import Part, in_halves, listed
from sim.games.fight.building.prices import BOOK, MAX_POWER_LEVEL
from sim.games.fight.building.spelling import listed_cost
from sim.games.protocol import Row

OURS = "House "  # begins the name of each stock Fighter who is not the book's


def catalogs() -> dict[str, Callable[[], list[Row]]]:
    return {"traits": _traits, "moves": _moves, "profiles": _profiles, "power-levels": _chart}


def _traits() -> list[Row]:
    return [
        {
            "name": name,
            "kind": f"Super {entry.kind}" if entry.super else entry.kind,
            "cost": _cost(entry),
            "status": entry.status,
            "modifies": entry.of,
            "options": "; ".join(map(" / ".join, entry.choices)) or " / ".join(entry.stands_for),
            "about": entry.about,
            "note": entry.refused or entry.no_effect or entry.others,
        }
        for name, entry in book.entries().items()
    ]


def _cost(entry: book.Entry) -> str:
    """Of one instance, as text, since it may be a half or depend on a choice."""
    least = entry.cost + entry.flat
    if entry.varies or entry.surcharges:
        return "varies" if least <= 0 and not entry.surcharges else f"{in_halves(least)} or more"
    firsts = [next(iter(choice)) for choice in entry.choices]
    ways = [
        Part(entry.name, 1, (*firsts[:number], option, *firsts[number + 1 :]))
        for number, choice in enumerate(entry.choices)
        for option in choice
    ]
    costs = sorted({least, *(listed_cost(part, entry.cost) for part in ways)}, key=abs)
    return " to ".join(dict.fromkeys(map(in_halves, (costs[0], costs[-1]))))


def _moves() -> list[Row]:
    rows = []
    for move in map(read_move, book.table("moves")):
        nearest, farthest = ranges_of(Form(move.parts, move.kind))
        rows.append(
            {
                "name": move.name,
                "level": move.level,
                "move_points": move_cost(move, BOOK).move_points,
                "ranges": "-" if move.has("Utility") else f"{nearest} to {farthest}",
                "elements": listed(move.parts),
            }
        )
    return rows


def _profiles() -> list[Row]:
    return [
        {
            "name": fighter.name,
            "source": "ours" if fighter.name.startswith(OURS) else "book",
            "power_level": fighter.power_level,
            **{name: getattr(fighter, name) for name in BASIC_QUALITIES},
            **{name.lower(): fighter.skill(name) for name in COMBAT_SKILLS},
            "fighting_spirit": fighter.fighting_spirit,
            "qualities": listed(
                part
                for part in (*fighter.qualities, *fighter.weaknesses)
                if not part.entry.no_effect
            ),
            "moves": "; ".join(move.name for move in fighter.moves),
            "no_effect": listed(without_effect(fighter)),
        }
        for fighter in sorted(stock_fighters(), key=lambda fighter: fighter.power_level)
    ]


def _chart() -> list[Row]:
    levels = range(1, MAX_POWER_LEVEL + 1)
    return [{"name": str(level), **BOOK.chart(level)._asdict()} for level in levels]


def errata() -> list[Row]:
    rows = [
        {"name": fighter.name, "problem": problem, "note": ""}
        for fighter in stock_fighters()
        for problem in (
            *(fault.why for fault in faults_of(fighter)),
            *(f"leaves {unspent} unspent" for unspent in unspent_of(fighter)),
        )
    ]
    return rows + [dict(row) for row in book.table("errata")["errata"]]
