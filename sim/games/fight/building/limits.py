"""The limits on a Fighter as a whole ("Character Generation", "Building Multiple Styles")."""

import dataclasses
from collections.abc import Iterator

from sim.games.fight.book import table
from sim.games.fight.building import budgets
from sim.games.fight.building.budgets import STYLE_FLAWS, VETERAN, accounts, sums, trades_of
from sim.games.fight.building.faults import Fault
from sim.games.fight.building.fighters import DET, Fighter
from sim.games.fight.building.parts import Parts, listed, times_of
from sim.games.fight.building.requirements import too_many, unmet_names

ARRAYS = ([0, 1, 1], [-1, 0, 2])
SKILL_FOR_A_LEVEL, MOST_IN_A_SKILL = 3, 10
SPECIALIST = 4  # the one defensive skill that Power Level 1 may have, if the others are 0
MOST_FOR_A_RESPONSE = 2
LEVELS_WITH_A_NEW_MOVE = 3  # after which the move list may be closed


def fighter_faults(fighter: Fighter) -> Iterator[Fault]:
    yield from _unmet((*fighter.qualities, *fighter.weaknesses, *fighter.quirks))
    for name, options in fighter.styles:
        yield from (fault._replace(why=f"style {name}: {fault.why}") for fault in _unmet(options))
    for check in (_basics, _skills, _bonuses, _qualities, _styles, _move_list, _budgets):
        yield from map(Fault, check(fighter))


def _unmet(parts: Parts) -> Iterator[Fault]:
    held = {part.name for part in parts}
    found = [*too_many(parts), *(each for part in parts for each in unmet_names(part, held))]
    return (Fault(each.why, each.unplayable) for each in found)


def _basics(fighter: Fighter) -> Iterator[str]:
    speed = fighter.initiative + fighter.control
    if fighter.initiative * fighter.control < 0:
        yield "Speed cannot raise one of initiative and control and lower the other"
    elif sorted((fighter.strength, speed, fighter.stamina)) not in ARRAYS:
        yield (
            f"Strength, Speed (initiative + control) and Stamina are {fighter.strength}, {speed} "
            f"and {fighter.stamina}, and must be 1, 1 and 0, or 2, 0 and -1, in any order"
        )


def _skills(fighter: Fighter) -> Iterator[str]:
    level = fighter.power_level
    most = min(SKILL_FOR_A_LEVEL * level, MOST_IN_A_SKILL)
    for name, points in fighter.skills:
        if name not in (*DET, "Combo") and points > most:
            yield f"{name} is {points}, and Power Level {level} allows {most} at most"
        quality = name.partition(":")[0]
        if quality in table("skills")["with_qualities"] and not fighter.has(quality):
            yield f"the skill {quality} requires the Quality {quality}"
    if not within_det_cap(fighter):
        cap = fighter.chart.det
        over = listed(
            f"{name} is {fighter.skill(name)}" for name in DET if fighter.skill(name) > cap
        )
        but = f", or {SPECIALIST} in one if the other two were 0 at Power Level 1"
        yield f"{over}, and Power Level {level} allows {cap}{but * (cap < SPECIALIST)}"


def within_det_cap(fighter: Fighter) -> bool:
    *others, best = sorted(DET, key=fighter.skill)
    if fighter.skill(best) <= (cap := fighter.chart.det):
        return True
    return (
        fighter.skill(best) == SPECIALIST
        and max(map(fighter.skill, others)) <= cap
        and sum(budgets.spent_on(fighter, name) for name in others) <= _gained_since(fighter, 1)
    )


def _gained_since(fighter: Fighter, level: int) -> int:
    """The most Combat Skill points that he can have had after that Power Level."""
    then, now = fighter.prices.chart(level), fighter.chart
    return (
        now.combat_skill_points - then.combat_skill_points + now.quality_slots - then.quality_slots
    )


def _bonuses(fighter: Fighter) -> Iterator[str]:
    level, most = fighter.power_level, fighter.chart.most_in_one_bonus
    for name, bonus in fighter.bonuses._asdict().items():
        if bonus > most and (level < VETERAN or name not in ("control", "damage")):
            yield f"the {name} bonus is {bonus}, and Power Level {level} allows {most} in one"
    for name, bonus in fighter.response_bonuses:
        if bonus > MOST_FOR_A_RESPONSE:
            yield f"the {name} Response has +{bonus}, and may have +{MOST_FOR_A_RESPONSE} at most"
    spent = budgets.POINTS_FOR_A_RESPONSE * sum(bonus for _, bonus in fighter.response_bonuses)
    spent += budgets.POINTS_FOR_A_BONUS * budgets.bought_bonuses(fighter)
    spent += trades_of(fighter).combat_points_for_narrative_skills
    gained = _gained_since(fighter, VETERAN - 1) if level >= VETERAN else 0
    if spent > gained:
        yield (
            f"{spent} Combat Skill points go to bonuses or Narrative Skills. "
            f"Only those gained from Power Level {VETERAN} on may, and he has gained {gained}."
        )


def _qualities(fighter: Fighter) -> Iterator[str]:
    if not fighter.qualities:
        yield "he has no Quality, and must have at least one"
    early = tuple(part for part in fighter.qualities if part.entry.at_creation)
    if early and fighter.power_level > 1:
        novice = dataclasses.replace(fighter, power_level=1, qualities=early)
        slots = budgets.slots_of(novice)
        if slots.left < 0:
            yield (
                f"these Qualities can only be taken at Power Level 1{sums(slots.outlay)}, "
                f"when he had {slots.has} slots"
            )
    others = max(len(fighter.styles) - 1, 0)
    if fighter.has("Multiple Styles") != others:
        yield (
            f"he has Multiple Styles {fighter.has('Multiple Styles')} times, "
            f"and `styles` lists {others} beside the Base Style"
        )


def _styles(fighter: Fighter) -> Iterator[str]:
    for number, (name, options) in enumerate(fighter.styles):
        if number == 0 and (own := [p for p in options if p.name != "Harder Command Move"]):
            yield f"style {name}: the Base Style cannot have {listed(own)}"
        modified = times_of(options, "Modified Defense")
        if modified > sum(times_of(options, flaw) for flaw in STYLE_FLAWS):
            yield f"style {name}: each Modified Defense requires one of {listed(STYLE_FLAWS)}"
    specials = (move for move in fighter.moves if not move.is_super)
    if fighter.styles and not any(fighter.styles_of(move) & 1 for move in specials):
        yield f"style {fighter.styles[0].name}: the Base Style must have a Special Move"


def _move_list(fighter: Fighter) -> Iterator[str]:
    level, count = fighter.power_level, len(fighter.moves) + len(fighter.identities)
    if count < (fewest := min(level, LEVELS_WITH_A_NEW_MOVE)):
        yield f"he has {count} moves, and by Power Level {level} must have at least {fewest}"
    if fighter.chart.super_moves and not any(move.is_super for move in fighter.moves):
        yield f"he has no Super Move, and at Power Level {level} must have one"
    for number, move in enumerate(fighter.moves):
        for earlier in fighter.moves[:number]:
            same = dataclasses.replace(move, name=earlier.name, styles=earlier.styles) == earlier
            if same and fighter.styles_of(move) & fighter.styles_of(earlier):
                yield f"{earlier.name} and {move.name} are exactly alike, which no two moves may be"


def _budgets(fighter: Fighter) -> Iterator[str]:
    for currency, account in accounts(fighter).items():
        if account.left < 0:
            yield f"{currency}: he {account}"
    if trades := fighter.trades:
        rate, later = budgets.MOVE_POINTS_FOR_COMBO, budgets.later_move_points(fighter)
        if (
            traded := trades.move_points_for_combo + trades.move_points_for_fighting_spirit
        ) > later:
            yield (
                f"trades: {traded} Move Points go to Combo and Fighting Spirit. "
                f"Only those gained after Power Level 1 may, and he has gained {later}."
            )
        combo, most = fighter.skill("Combo"), rate * budgets.combo_points(fighter)
        if trades.move_points_for_combo % rate or trades.move_points_for_combo > most:
            yield f"trades: move_points_for_combo must be {rate} a point, and Combo is {combo}"
