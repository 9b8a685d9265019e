"""The limits on one move: its budget, and what its Elements ask of the Fighter who has it."""

import math
from collections import defaultdict
from collections.abc import Iterator

from sim.games.fight.building.budgets import sums
from sim.games.fight.building.faults import Fault
from sim.games.fight.building.fighters import BASIC_QUALITIES, Fighter, SpecialMove
from sim.games.fight.building.keywords import MOVEMENTS, Form, keywords_of
from sim.games.fight.building.move_costs import cost_of, extra_controls, items_of
from sim.games.fight.building.parts import Part, gathered, in_halves, listed, times_of
from sim.games.fight.building.requirements import unmet
from sim.games.fight.elements import Kind

LOWEST_LEVEL, LOWEST_SUPER_LEVEL = 2, 5
BUFFED_LIMITS = (-2, 3)
SUPER_CORE = ("Breakthrough", "Increased Accuracy", "Increased Damage", "Invincibility")


def move_faults(move: SpecialMove, fighter: Fighter) -> Iterator[Fault]:
    for part in move.every_part():
        if part.entry.refused:
            yield Fault(f"{part.name} is refused: {part.entry.refused}", unplayable=True)
        yield from map(Fault, asked_of_fighter(part, move, fighter))
    for check in (_over_budget, _super_core, _buff, _extra_elements, _ally):
        yield from map(Fault, check(move, fighter))


def asked_of_fighter(part: Part, move: SpecialMove, fighter: Fighter) -> Iterator[str]:
    entry, ki = part.entry, fighter.skill("Ki")
    access = any(other.name == "Ki Access" for other in move.every_part())
    if not ki and (entry.skill == "Ki" or ("Needs Ki" in part.sets and not access)):
        yield f"{part.name} requires the Ki Skill"
    if ki and part.name == "Ki Access":
        yield "Ki Access is only for a Fighter without the Ki Skill"
    if entry.quality and not fighter.has(entry.quality):
        yield f"{part.name} requires the Quality {entry.quality}"
    if fighter.power_level < entry.power_level:
        yield f"{part.name} requires Power Level {entry.power_level}"
    if entry.elsewhere:
        others = (each for other in fighter.moves if other != move for each in other.every_part())
        if not times_of(others, entry.elsewhere):
            yield f"{part.name} requires another move with {entry.elsewhere}"


def _over_budget(move: SpecialMove, fighter: Fighter) -> Iterator[str]:
    cost = cost_of(move, fighter)
    sort = "Super Move" if move.is_super else "Special Move"
    lowest = LOWEST_SUPER_LEVEL if move.is_super else LOWEST_LEVEL
    if move.level < lowest:
        yield f"it is L{move.level}, and a {sort} must be at least L{lowest}"
    if cost.elements > cost.room:
        less = " with Borrow Identity" if fighter.has("Borrow Identity") else ""
        yield (
            f"it uses {cost.elements} Elements{sums(cost.items)}, "
            f"and an L{move.level} {sort} holds {cost.room}{less}"
        )
    spent = defaultdict[str, float](float)
    for name, each in cost.items:
        spent[name] += each
    for name, each in spent.items():
        if each > 2 * move.level:
            yield (
                f"{name} costs {in_halves(each)}, and no one Element of an L{move.level} move "
                f"may cost more than {2 * move.level}"
            )


def _super_core(move: SpecialMove, fighter: Fighter) -> Iterator[str]:
    if not move.is_super:
        return
    cost = cost_of(move, fighter)
    for number, package in enumerate(move.random or [()], 1):
        if keywords_of(Form(gathered((*move.parts, *package)), move.kind)) & {
            "Utility",
            "No Damage",
        }:
            continue
        items = cost.items + items_of(package, move, fighter.prices, move.parts)
        available = cost.room + math.floor(-sum(each for _, each in items if each < 0))
        core = sum(each for name, each in items if name in SUPER_CORE)
        if core < available // 2:
            yield (f"package {number}: " if move.random else "") + (
                f"a Super Move that does damage must spend {available // 2} of its {available} "
                f"Elements on {listed(SUPER_CORE[:-1])} or {SUPER_CORE[-1]}, "
                f"and it spends {in_halves(core)}"
            )


def _buff(move: SpecialMove, fighter: Fighter) -> Iterator[str]:
    lowest, highest = BUFFED_LIMITS
    for name in BASIC_QUALITIES:
        change = getattr(move.buff, name)
        if change and not lowest <= (buffed := getattr(fighter, name) + change) <= highest:
            yield f"its Buff takes {name} to {buffed}, outside {lowest} to {highest}"
    moved, defense = move.buff.to_evasion + move.buff.to_tactics, fighter.skill("Defense")
    if moved > defense:
        yield f"its Buff moves {moved} from Defense, and he has Defense {defense}"
    if move.has("Repeatable") and (move.changes or moved or not move.buff.raised):
        yield "Repeatable is only for a Buff that raises Basic Qualities or Ki damage, and no more"


def _extra_elements(move: SpecialMove, fighter: Fighter) -> Iterator[str]:
    extra = sum(extra_controls(move, fighter.prices))
    most = move.level * (1 + times_of(move.parts, "Enhanced Power Up"))
    if extra > most:
        yield f"its Extra Elements take {extra} more Control, and it may take {most} at most"


def _ally(move: SpecialMove, fighter: Fighter) -> Iterator[str]:
    barred = {*MOVEMENTS, "Away", "Closer", "Dash", "Utility", "Bonus"}
    for part in move.ally:
        wide = part.name in ("Area Effect", "Explosive")
        if wide or barred.intersection(part.sets) or part.entry.cost < 0:
            yield f"ally: an Ally cannot have {part.name}"
        else:
            yield from (f"ally: {fault.why}" for fault in unmet((part,), Kind.BASIC))
