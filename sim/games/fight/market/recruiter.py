"""Random Fighters of one Power Level, who spend what it gives them."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random

from sim.errors import InputError
from sim.games.fight import book
from sim.games.fight.building import budgets
from sim.games.fight.building.caps import Caps, is_harmless_weakness
from sim.games.fight.building.checking import faults_of
from sim.games.fight.building.fighters import (
    COMBAT_SKILLS,
    DET,
    FIGHTING_SPIRIT_FOR_A_SLOT,
    Bonuses,
    Fighter,
)
from sim.games.fight.building.limits import (
    ARRAYS,
    LEVELS_WITH_A_NEW_MOVE,
    MOST_IN_A_SKILL,
    SKILL_FOR_A_LEVEL,
    SPECIALIST,
    within_det_cap,
)
from sim.games.fight.building.move_costs import cost_of
from sim.games.fight.building.move_limits import LOWEST_SUPER_LEVEL
from sim.games.fight.building.parts import Part, Parts, gathered, plain
from sim.games.fight.building.prices import POWER_LEVEL, prices_under
from sim.games.fight.building.requirements import unmet_names
from sim.games.fight.building.rows import layout_of
from sim.games.fight.market.moves import MoveSmith
from sim.games.fight.market.shelves import OF_MOVES, drawn_entries
from sim.settings import Settings

PLACEBO_QUALITY = "Friend"  # a story Quality, which is also what he takes if he has no other
PLACEBO_SKILL = "Perception"  # in trials, each level stands for a Combat Skill point thrown away
STORY_WEAKNESSES = (
    "Amnesia",
    "Calling",
    "Curse",
    "Doomed",
    "Haunted",
    "Hunted",
    "Ritual",
    "Warped",
)
MOST_MOVES = 16
_QUIRKS = gathered(map(plain, ("Loves Combat", "Reckless", "Rivalry")))
_QUALITIES = (1, 3, 3, 1)  # chances of none that a duel reads, of one, and so on
_WITH_KI, _SPECIALISTS, _PLACEBOS, _SLOTS_FOR_SKILLS = 0.55, 0.15, 0.25, 0.7
_MOST_TRADED = 0.6  # of the Move Points that may be
_TRIES = 400


class Recruiter:
    def __init__(
        self,
        settings: Settings,
        *,
        power_level: int | None = None,
        ban: Collection[str] = (),
        trials: bool = False,
    ) -> None:
        """For `trials` each budget varies a little, and some of it may go to placebos."""
        level = power_level or settings[POWER_LEVEL]
        self.novice = Fighter(power_level=level, quirks=_QUIRKS, prices=prices_under(settings))
        self.caps, self._trials = Caps.under(settings), trials
        self.smith = MoveSmith(self.novice, self.caps, ban, trials)
        drawn = drawn_entries(level, bool(self.novice.chart.super_moves))
        own = [plain(x.name) for x in drawn if x.kind not in OF_MOVES and x.name not in ban]
        self.qualities = [part for part in own if part.entry.kind != book.WEAKNESS]
        self.weaknesses = [part for part in own if part.entry.kind == book.WEAKNESS]
        self.story = [plain(name) for name in STORY_WEAKNESSES if name not in ban]
        fillers = (plain(name) for name in (PLACEBO_QUALITY, "Sensei", "Pet") if name not in ban)
        self.filler = next(fillers, None)

    def draw(self, rng: Random, first: tuple[int, bool] | None = None) -> Fighter:
        """`first` asks for a first move of so many Move Points, and says if he must have Ki."""
        for _ in range(_TRIES):
            if fighter := self.attempt(rng, first=first):
                return fighter
        raise InputError(
            f"no legal Fighter of Power Level {self.novice.power_level} could be drawn at these "
            "costs and caps"
        )

    def attempt(
        self, rng: Random, wanted: Collection[str] = (), first: tuple[int, bool] | None = None
    ) -> Fighter | None:
        """He has of `wanted` what came to hand. Trials trust him to be legal but for budgets."""
        fighter = self.with_qualities(
            self.with_bonuses(self.with_basics(self.novice, rng), rng), rng, wanted
        )
        slots = budgets.slots_of(fighter).left + self._leeway(rng, 1)
        if slots < 0 or not fighter.qualities:
            return None
        chart = fighter.chart
        tradable = int(budgets.later_move_points(fighter) * _MOST_TRADED * rng.random())
        for_combo = rng.randint(0, min(tradable // budgets.MOVE_POINTS_FOR_COMBO, 2))
        for_skills = sum(rng.random() < _SLOTS_FOR_SKILLS for _ in range(slots))
        points = chart.combat_skill_points + for_skills + for_combo + self._leeway(rng, 1)
        fighter = self._with_skills(fighter, points, for_combo, bool(first and first[1]), rng)
        purse = chart.move_points - tradable + self._leeway(rng, 2)
        if not (built := self._with_moves(fighter, purse, wanted, first, rng)):
            return None
        costs = [cost_of(move, built) for move in built.moves]
        left = tradable + purse - sum(cost.move_points for cost in costs)
        spirit = min(left, budgets.later_move_points(built))
        spirit -= for_combo * budgets.MOVE_POINTS_FOR_COMBO
        spirit += FIGHTING_SPIRIT_FOR_A_SLOT * (slots - for_skills)
        spirit += sum(cost.spare_half for cost in costs) // 2
        built = replace(built, extra_fighting_spirit=spirit)
        if self.caps.exceeded(built) or spirit < 0:
            return None
        return built if (_fits_a_sheet(built) if self._trials else not faults_of(built)) else None

    def _leeway(self, rng: Random, most: int) -> int:
        return rng.randint(-most, most) if self._trials else 0

    def with_basics(self, fighter: Fighter, rng: Random) -> Fighter:
        array = rng.sample(rng.choice(ARRAYS), 3)
        array[rng.randrange(3)] += self._leeway(rng, 1)
        strength, speed, stamina = array
        initiative = rng.randint(min(speed, 0), max(speed, 0))
        return replace(
            fighter,
            strength=strength,
            initiative=initiative,
            control=speed - initiative,
            stamina=stamina,
        )

    def with_bonuses(self, fighter: Fighter, rng: Random) -> Fighter:
        chart = fighter.chart
        places = [*Bonuses._fields] * chart.most_in_one_bonus
        count = chart.combat_bonuses + self._leeway(rng, 1)
        taken = rng.sample(places, max(min(count, len(places)), 0))
        return replace(fighter, bonuses=Bonuses(*map(taken.count, Bonuses._fields)))

    def with_qualities(
        self, fighter: Fighter, rng: Random, wanted: Collection[str] = ()
    ) -> Fighter:
        """And Weaknesses. Most Qualities can only be taken at the first level, with its slots."""
        choices = self.weaknesses + self.story[: self.caps.harmless_weaknesses]
        weaknesses = _picked(choices, rng.randint(0, self.caps.weaknesses), (), wanted, rng)
        harmless = [part for part in weaknesses if is_harmless_weakness(part, fighter)]
        weaknesses = gathered(weaknesses, less=harmless[self.caps.harmless_weaknesses :])
        count = rng.choices(range(len(_QUALITIES)), _QUALITIES)[0]
        qualities = _picked(self.qualities, count, weaknesses, wanted, rng)
        if self.filler and (not qualities or (self._trials and rng.random() < _PLACEBOS)):
            qualities = gathered((*qualities, self.filler))
        fighter = replace(fighter, qualities=qualities, weaknesses=weaknesses)
        young = budgets.slots_of(replace(fighter, power_level=1))
        return fighter if young.left >= 0 else replace(fighter, qualities=())

    def _with_skills(
        self, fighter: Fighter, points: float, for_combo: int, needs_ki: bool, rng: Random
    ) -> Fighter:
        cost, levels = fighter.prices.skill_cost, dict.fromkeys(COMBAT_SKILLS, 0)
        levels["Combo"] = math.ceil(for_combo / cost("Combo"))
        levels["Ki"] = int(needs_ki or (rng.random() < _WITH_KI and cost("Ki") <= points))
        # Every Fighter has his own leanings, or all would be much alike.
        tastes = {name: rng.expovariate(1) for name in COMBAT_SKILLS}
        tastes["Ki"] *= levels["Ki"] / 2
        wasted = int(self._trials and rng.random() < _PLACEBOS)
        points -= wasted + sum(level * cost(name) for name, level in levels.items())
        if rng.random() < _SPECIALISTS and SPECIALIST * cost(best := rng.choice(DET)) <= points:
            levels[best], points = SPECIALIST, points - SPECIALIST * cost(best)
        fighter = with_skills(fighter, levels | {PLACEBO_SKILL: wasted})
        while open_ := [x for x in COMBAT_SKILLS if tastes[x] and cost(x) <= points + 1e-9]:
            name = rng.choices(open_, [tastes[x] for x in open_])[0]
            if trained := raised(fighter, name):
                fighter, points = trained, points - cost(name)
            else:
                tastes[name] = 0
        return fighter

    def _with_moves(
        self,
        fighter: Fighter,
        purse: int,
        wanted: Collection[str],
        first: tuple[int, bool] | None,
        rng: Random,
    ) -> Fighter | None:
        if first:
            begun = self.smith.with_move(fighter, first[0], rng)
            if not begun or cost_of(begun.moves[0], begun).move_points != first[0]:
                return None
            fighter, purse = begun, purse - first[0]
        most = min(fighter.chart.super_moves, max(purse // (2 * LOWEST_SUPER_LEVEL), 1))
        supers = rng.randint(1, most) if most else 0
        while purse > 0 and len(fighter.moves) < MOST_MOVES:
            lacked = {*wanted} - {part.name for move in fighter.moves for part in move.parts}
            if not (grown := self.smith.with_move(fighter, purse, rng, supers > 0, lacked)):
                break
            fighter, supers = grown, supers - 1
            purse -= cost_of(fighter.moves[-1], fighter).move_points
        enough = len(fighter.moves) >= min(fighter.power_level, LEVELS_WITH_A_NEW_MOVE)
        return fighter if enough and supers <= 0 else None


def with_skills(fighter: Fighter, changes: Mapping[str, int]) -> Fighter:
    """In the order in which a file's are read."""
    levels = {name: n for name, n in (dict(fighter.skills) | dict(changes)).items() if n}
    combat = [(name, levels.pop(name)) for name in COMBAT_SKILLS if name in levels]
    return replace(fighter, skills=(*combat, *sorted(levels.items())))


def raised(fighter: Fighter, skill: str) -> Fighter | None:
    """With one more level, if his Power Level allows it. Who pays is not asked."""
    level = fighter.skill(skill) + 1
    if skill == "Ki" and level > min(SKILL_FOR_A_LEVEL * fighter.power_level, MOST_IN_A_SKILL):
        return None
    trained = with_skills(fighter, {skill: level})
    return trained if skill not in DET or within_det_cap(trained) else None


def with_needs(part: Part) -> set[Part]:
    return {part, *map(plain, part.entry.needs)}


def _picked(
    choices: Sequence[Part], count: int, beside: Parts, wanted: Collection[str], rng: Random
) -> Parts:
    """So many or, with what they need and what is wanted, a few more. None bars another."""
    taken: set[Part] = set()
    for part in sorted(rng.sample(choices, len(choices)), key=lambda x: x.name not in wanted):
        if len(taken) >= count and part.name not in wanted:
            break
        more = taken | with_needs(part)
        held = {each.name for each in (*more, *beside)}
        if more <= {*choices} and not any(any(unmet_names(each, held)) for each in more):
            taken = more
    return gathered(taken)


def _fits_a_sheet(fighter: Fighter) -> bool:
    try:
        layout_of(fighter, False)
    except InputError:
        return False
    return True
