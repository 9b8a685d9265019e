"""Bringing a changed Fighter within his means, and spending what that leaves."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from random import Random

from sim.games.fight.building import budgets
from sim.games.fight.building.fighters import (
    COMBAT_SKILLS,
    FIGHTER,
    FIGHTING_SPIRIT_FOR_A_SLOT,
    Fighter,
    SpecialMove,
)
from sim.games.fight.building.links import link_faults
from sim.games.fight.building.move_limits import move_faults
from sim.games.fight.market.recruiter import MOST_MOVES, Recruiter, raised, with_skills

_THRIFT = 0.15  # the chance of keeping what is left for Fighting Spirit, before each purchase


def renamed(fighter: Fighter, names: Mapping[str, str]) -> Fighter:
    """With new names for his moves, wherever they are named."""

    def new(name: str) -> str:
        return names.get(name, name)

    moves = (
        replace(
            move,
            name=new(move.name),
            follows=new(move.follows),
            ends=new(move.ends),
            pool=new(move.pool),
            enhances=tuple(map(new, move.enhances)),
            enhances_super=new(move.enhances_super),
            changes=tuple(change._replace(move=new(change.move)) for change in move.changes),
        )
        for move in fighter.moves
    )
    return replace(fighter, moves=tuple(moves))


def tidied(fighter: Fighter) -> Fighter:
    """So that two who differ only in the names and the order of their moves are equal."""
    moves = sorted(fighter.moves, key=lambda x: (x.is_super, x.level, str(x.parts)))
    names = {move.name: f"Move {number}" for number, move in enumerate(moves, 1)}
    return renamed(replace(fighter, name=FIGHTER, moves=tuple(moves)), names)


def without_move(fighter: Fighter, move: SpecialMove) -> Fighter:
    return with_moves(fighter, [other for other in fighter.moves if other != move])


def with_moves(fighter: Fighter, moves: list[SpecialMove]) -> Fighter:
    """But for those that name a move which is not among them."""
    known = {"", *(move.name for move in moves)}
    whole = [move for move in moves if known.issuperset(_named_by(move))]
    return replace(fighter, moves=tuple(moves)) if whole == moves else with_moves(fighter, whole)


def _named_by(move: SpecialMove) -> list[str]:
    changed = (change.move for change in move.changes)
    return [move.follows, move.ends, move.enhances_super, *move.enhances, *changed]


def settled(
    fighter: Fighter, recruiter: Recruiter, wanted: Collection[str], rng: Random
) -> Fighter | None:
    """None if giving up moves and skills cannot pay for him. He may still break other rules."""
    solvent = _within_means(replace(fighter, extra_fighting_spirit=0, trades=None), rng)
    if solvent is None:
        return None
    return _buy_spirit(_buy_skills(_buy_moves(solvent, recruiter, wanted, rng), rng))


def _left(fighter: Fighter) -> dict[str, int]:
    return {currency: account.left for currency, account in budgets.accounts(fighter).items()}


def _is_solvent(fighter: Fighter) -> bool:
    return min(_left(fighter).values()) >= 0


def _faulty_move(fighter: Fighter) -> SpecialMove | None:
    faulty = (
        x for x in fighter.moves if any(link_faults(x, fighter)) or any(move_faults(x, fighter))
    )
    return next(faulty, None)


def _within_means(fighter: Fighter, rng: Random) -> Fighter | None:
    while True:
        if move := _faulty_move(fighter):
            fighter = without_move(fighter, move)
            continue
        left = _left(fighter)
        skills = [name for name in COMBAT_SKILLS if fighter.skill(name)]
        if fighter.moves and min(left[budgets.MOVE_POINTS], left[budgets.SUPER_MOVES]) < 0:
            fighter = without_move(fighter, rng.choice(fighter.moves))
        elif left[budgets.COMBAT_POINTS] < 0 and skills:
            name = rng.choice(skills)
            fighter = with_skills(fighter, {name: fighter.skill(name) - 1})
        elif left[budgets.NARRATIVE_POINTS] < 0:
            fighter = replace(fighter, skills=tuple((x, fighter.skill(x)) for x in skills))
        else:
            return fighter if min(left.values()) >= 0 else None


def _buy_moves(
    fighter: Fighter, recruiter: Recruiter, wanted: Collection[str], rng: Random
) -> Fighter:
    while (purse := (left := _left(fighter))[budgets.MOVE_POINTS]) > 0:
        supers = sum(move.is_super for move in fighter.moves)
        is_super = left[budgets.SUPER_MOVES] > 0 and (not supers or rng.random() < _THRIFT)
        can_trade = purse <= budgets.later_move_points(fighter)
        if len(fighter.moves) >= MOST_MOVES or (can_trade and not is_super and rng.random() < 0.6):
            break
        lacked = {*wanted} - {part.name for move in fighter.moves for part in move.parts}
        if not (grown := recruiter.smith.with_move(fighter, purse, rng, is_super, lacked)):
            break
        fighter = grown
    return fighter


def _buy_skills(fighter: Fighter, rng: Random) -> Fighter:
    """He leans to those that he has."""
    open_ = list(COMBAT_SKILLS)
    while open_ and (_left(fighter)[budgets.COMBAT_POINTS] > 0 or rng.random() > _THRIFT):
        name = rng.choices(open_, [1 + 2 * bool(fighter.skill(x)) for x in open_])[0]
        if (trained := raised(fighter, name)) and _is_solvent(trained):
            fighter = trained
        else:
            open_.remove(name)
    return fighter


def _buy_spirit(fighter: Fighter) -> Fighter:
    left = _left(fighter)
    most = left[budgets.SPIRIT] + FIGHTING_SPIRIT_FOR_A_SLOT * left[budgets.SLOTS]
    most += min(left[budgets.MOVE_POINTS], budgets.later_move_points(fighter))
    richer = (replace(fighter, extra_fighting_spirit=extra) for extra in range(most, 0, -1))
    return next(filter(_is_solvent, richer), fighter)
