"""Small changes to a Fighter, which need not leave him legal."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from sim.games.fight.building.fighters import BASIC_QUALITIES, COMBAT_SKILLS, Fighter
from sim.games.fight.building.move_limits import LOWEST_LEVEL, LOWEST_SUPER_LEVEL
from sim.games.fight.building.parts import gathered, plain
from sim.games.fight.market.recruiter import Recruiter, raised, with_needs, with_skills
from sim.games.fight.workshop.settling import renamed, with_moves, without_move

_ANY_COST = 99  # Move Points. He is brought within his means afterwards.


def _basics(fighter: Fighter, recruiter: Recruiter, rng: Random) -> Fighter | None:
    if fighter.chart.combat_bonuses and rng.random() < 0.5:
        return recruiter.with_bonuses(fighter, rng)
    return recruiter.with_basics(fighter, rng)


def _quality(fighter: Fighter, recruiter: Recruiter, rng: Random) -> Fighter | None:
    """He takes one, or gives one up, or both."""
    key = rng.choice(("qualities", "weaknesses"))
    choices = recruiter.qualities if key == "qualities" else recruiter.weaknesses + recruiter.story
    held, (drops, takes) = getattr(fighter, key), rng.choice(((1, 0), (0, 1), (1, 1)))
    kept = rng.sample(held, max(len(held) - drops, 0))
    new = with_needs(rng.choice(choices)) if takes and choices else set()
    if key == "weaknesses":
        return replace(fighter, weaknesses=gathered({*kept, *new}))
    played = {part for part in (*kept, *new) if part != recruiter.filler}
    return replace(fighter, qualities=gathered(played or filter(None, [recruiter.filler])))


def _skill(fighter: Fighter, recruiter: Recruiter, rng: Random) -> Fighter | None:
    """Levels move from one to another. All of them may, since a low defence is of little use."""
    source, target = rng.sample(COMBAT_SKILLS, 2)
    levels = rng.choice((1, 1, fighter.skill(source) or 1))
    fighter = with_skills(fighter, {source: max(fighter.skill(source) - levels, 0)})
    for _ in range(levels):
        fighter = raised(fighter, target) or fighter
    return fighter


def _new_move(fighter: Fighter, recruiter: Recruiter, rng: Random) -> Fighter | None:
    return without_move(fighter, rng.choice(fighter.moves)) if fighter.moves else None


def _reworked_move(fighter: Fighter, recruiter: Recruiter, rng: Random) -> Fighter | None:
    """It loses a part or two, may change its level, and is filled up again."""
    if not fighter.moves:
        return None
    move = rng.choice(fighter.moves)
    each = [part._replace(times=1) for part in move.parts for _ in range(part.times)]
    lost = rng.sample(each, min(rng.choice((0, 1, 1, 2)), len(each)))
    lowest = LOWEST_SUPER_LEVEL if move.is_super else LOWEST_LEVEL
    level = max(move.level + rng.choice((-1, 0, 0, 0, 1)), lowest)
    draft = replace(move, level=level, parts=gathered(move.parts, less=lost))
    others = replace(fighter, moves=tuple(x for x in fighter.moves if x != move))
    again = [rng.choice(each).name] if each and rng.random() < 0.25 else []
    return recruiter.smith.with_finished(others, draft, _ANY_COST, rng, again)


_CHANCES = {_basics: 1, _quality: 2, _skill: 2, _new_move: 2, _reworked_move: 6}


def changed(fighter: Fighter, recruiter: Recruiter, rng: Random) -> Fighter | None:
    return rng.choices(list(_CHANCES), list(_CHANCES.values()))[0](fighter, recruiter, rng)


def crossed(one: Fighter, other: Fighter, rng: Random) -> Fighter:
    """With some moves of each, and perhaps the other's Basic Qualities, Qualities or skills."""
    groups = (BASIC_QUALITIES, ("qualities", "weaknesses"), ("skills",), ("bonuses",))
    taken = {key: getattr(other, key) for keys in groups if rng.random() < 0.3 for key in keys}
    other = renamed(other, {move.name: f"Other {move.name}" for move in other.moves})
    moves = {x.parts: x for x in (*other.moves, *one.moves) if rng.random() < 0.6}
    return with_moves(replace(one, **taken), list(moves.values()))


def cut_back(
    fighter: Fighter, recruiter: Recruiter, wanted: Collection[str], rng: Random
) -> Fighter:
    """Without what breaks the caps, and with room made for what is `wanted`."""
    while recruiter.caps.exceeded(replace(fighter, moves=())):
        kept = rng.sample(fighter.weaknesses, len(fighter.weaknesses) - 1)
        fighter = replace(fighter, weaknesses=gathered(kept))
    while recruiter.caps.exceeded(fighter):
        fighter = without_move(fighter, rng.choice(fighter.moves))
    for part in (plain(name) for name in wanted if not fighter.has(name)):
        if part in recruiter.qualities:
            others = (x for x in fighter.qualities if x.name in wanted or rng.random() < 0.7)
            fighter = replace(fighter, qualities=gathered({*others, *with_needs(part)}))
        elif part in recruiter.weaknesses:
            fighter = replace(fighter, weaknesses=gathered((*fighter.weaknesses, part)))
        elif fighter.moves and not any(move.has(part.name) for move in fighter.moves):
            fighter = without_move(fighter, rng.choice(fighter.moves))
    if not fighter.qualities and recruiter.filler:
        fighter = replace(fighter, qualities=(recruiter.filler,))
    return fighter
