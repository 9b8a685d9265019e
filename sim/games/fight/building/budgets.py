"""What a Fighter has and spends of each currency ("Character Generation")."""

import dataclasses
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sim.games.fight.building.fighters import (
    COMBAT_SKILLS,
    FIGHTING_SPIRIT_FOR_A_SLOT,
    Fighter,
    Trades,
)
from sim.games.fight.building.move_costs import IDENTITY_MOVE_POINTS, Items, cost_of, rounded_up
from sim.games.fight.building.parts import gathered, in_halves, plain, times_of
from sim.games.fight.building.prices import prices_under
from sim.settings import Settings

MOVE_POINTS, SLOTS, COMBAT_POINTS = "Move Points", "Quality slots", "Combat Skill points"
NARRATIVE_POINTS, SPIRIT = "Narrative Skill points", "extra Fighting Spirit"
COMBAT_BONUSES, SUPER_MOVES = "Combat Bonuses", "Super Moves"
QUIRKS_FOR_A_SLOT = 3
MOVE_POINTS_FOR_COMBO = 3
NARRATIVE_FOR_A_POINT = 3  # of Combat Skill, or for a slot
POINTS_FOR_A_RESPONSE, POINTS_FOR_A_BONUS = 2, 3
VETERAN = 5  # the Power Level from which Combat Skill points buy other things
STYLE_FLAWS = ("Harder Command Move", "Forced Style Change", "Style Limited Movement")


class Account(NamedTuple):
    income: Items
    outlay: Items

    @property
    def has(self) -> int:
        return math.floor(round(sum(amount for _, amount in self.income), 6))

    @property
    def spends(self) -> int:
        return rounded_up(sum(amount for _, amount in self.outlay))

    @property
    def left(self) -> int:
        return self.has - self.spends

    def plus(self, income: Items = (), outlay: Items = ()) -> "Account":
        return Account(self.income + income, self.outlay + outlay)

    def __str__(self) -> str:
        return f"spends {self.spends}{sums(self.outlay)} and has {self.has}{sums(self.income)}"


def sums(items: Iterable[tuple[str, float]]) -> str:
    told = ", ".join(f"{name} {in_halves(round(amount, 6))}" for name, amount in items if amount)
    return f" ({told})" if told else ""


def budget(fighter: Fighter, settings: Settings) -> dict[str, Account]:
    return accounts(dataclasses.replace(fighter, prices=prices_under(settings)))


def accounts(fighter: Fighter) -> dict[str, Account]:
    untraded = _untraded(fighter)
    return _traded(untraded, fighter.trades or _inferred(fighter, untraded))


def trades_of(fighter: Fighter) -> Trades:
    return fighter.trades or _inferred(fighter, _untraded(fighter))


def _untraded(fighter: Fighter) -> dict[str, Account]:
    chart, level = fighter.chart, _given(fighter)
    bought = bought_bonuses(fighter)
    combat = [(name, spent_on(fighter, name)) for name in COMBAT_SKILLS if fighter.skill(name)]
    combat += [
        (f"{name} Response", POINTS_FOR_A_RESPONSE * n) for name, n in fighter.response_bonuses
    ]
    combat.append(("further Combat Bonuses", POINTS_FOR_A_BONUS * bought))
    narrative = tuple(skill for skill in fighter.skills if skill[0] not in COMBAT_SKILLS)
    slots = slots_of(fighter)
    halves = sum(cost_of(move, fighter).spare_half for move in fighter.moves)
    spare = (("spare half Liabilities", halves // 2), ("a spare Style Flaw", _spare_flaw(slots)))
    bonuses = tuple(fighter.bonuses._asdict().items())
    return {
        MOVE_POINTS: Account(((level, chart.move_points),), _purchases(fighter)),
        SLOTS: slots,
        COMBAT_POINTS: Account(((level, chart.combat_skill_points),), tuple(combat)),
        NARRATIVE_POINTS: Account(((level, chart.narrative_skill_points),), narrative),
        SPIRIT: Account(spare, (("as written", fighter.extra_fighting_spirit),)),
        COMBAT_BONUSES: Account(((level, chart.combat_bonuses), ("bought", bought)), bonuses),
        SUPER_MOVES: Account(((level, chart.super_moves),), _supers(fighter)),
    }


def spent_on(fighter: Fighter, skill: str) -> float:
    return fighter.skill(skill) * fighter.prices.skill_cost(skill)


def combo_points(fighter: Fighter) -> int:
    """The most Combat Skill points that Move Points can have paid for."""
    return math.floor(round(spent_on(fighter, "Combo"), 6))


def slots_of(fighter: Fighter) -> Account:
    """Before any are traded."""
    cost = fighter.prices.cost
    items = [(p.name, cost(p.entry) * p.times) for p in (*fighter.qualities, *fighter.weaknesses)]
    items.append(("a Basic Quality of -1", fighter.prices.negative_basic * fighter.below_zero))
    for name, options in fighter.styles:
        # The Flaws that come with Modified Defense earn nothing.
        flaws = [plain(p.name) for p in options if p.name in STYLE_FLAWS for _ in range(p.times)]
        counted = gathered(options, less=flaws[: times_of(options, "Modified Defense")])
        items += [(f"{part.name} in {name}", cost(part.entry) * part.times) for part in counted]
    income = (
        (_given(fighter), fighter.chart.quality_slots),
        *((name, -each) for name, each in items if each < 0),
        ("Quirks", int(len(fighter.quirks) >= QUIRKS_FOR_A_SLOT)),
    )
    return Account(income, tuple((name, each) for name, each in items if each > 0))


def _given(fighter: Fighter) -> str:
    return f"Power Level {fighter.power_level} gives"


def _spare_flaw(slots: Account) -> int:
    return int(sum(amount for _, amount in slots.income) - slots.has >= 0.5)


def _purchases(fighter: Fighter) -> Items:
    """One purchase may give several styles a move of one level, at 1 for each further style."""
    purchases: list[list[int]] = []  # the level, whether of Supers, and the styles served so far
    costs = {move.name: cost_of(move, fighter).move_points for move in fighter.moves}
    paid = {}
    for move in sorted(fighter.moves, key=lambda move: -costs[move.name]):
        styles, sort = fighter.styles_of(move), [move.level, move.is_super]
        shared = next((p for p in purchases if p[:2] == sort and not p[2] & styles), None)
        if shared:
            shared[2] |= styles
        else:
            purchases.append([*sort, styles])
        paid[move.name] = styles.bit_count() + (0 if shared else costs[move.name] - 1)
    items = [(move.name, paid[move.name]) for move in fighter.moves]
    items += [(f"becoming {other.name}", IDENTITY_MOVE_POINTS) for other in fighter.identities]
    return tuple(items)


def _supers(fighter: Fighter) -> Items:
    """Those of the style that has most."""
    lists = (
        tuple(
            (m.name, 1) for m in fighter.moves if m.is_super and fighter.styles_of(m) >> style & 1
        )
        for style in range(max(len(fighter.styles), 1))
    )
    return max(lists, key=len)


def bought_bonuses(fighter: Fighter) -> int:
    """Control and Damage Bonuses beyond the chart, which Combat Skill points pay for."""
    if fighter.power_level < VETERAN:
        return 0
    open_ = (fighter.bonuses.control, fighter.bonuses.damage)
    over_one = sum(max(bonus - fighter.chart.most_in_one_bonus, 0) for bonus in open_)
    # One that was bought at an earlier level may be within this level's limit by now.
    earliest = fighter.prices.chart(VETERAN - 1).most_in_one_bonus
    possible = sum(max(bonus - earliest, 0) for bonus in open_)
    return max(over_one, min(sum(fighter.bonuses) - fighter.chart.combat_bonuses, possible))


def _traded(untraded: dict[str, Account], trades: Trades) -> dict[str, Account]:
    exchanges = (  # what is given, how much, what for, and the rate: so many for so many
        (SLOTS, trades.slots_for_combat_skills, COMBAT_POINTS, 1, 1),
        (SLOTS, trades.slots_for_fighting_spirit, SPIRIT, FIGHTING_SPIRIT_FOR_A_SLOT, 1),
        (SLOTS, trades.slots_for_narrative_skills, NARRATIVE_POINTS, NARRATIVE_FOR_A_POINT, 1),
        (MOVE_POINTS, trades.move_points_for_combo, COMBAT_POINTS, 1, MOVE_POINTS_FOR_COMBO),
        (MOVE_POINTS, trades.move_points_for_fighting_spirit, SPIRIT, 1, 1),
        (MOVE_POINTS, trades.move_points_for_narrative_skills, NARRATIVE_POINTS, 1, 1),
        (
            COMBAT_POINTS,
            trades.combat_points_for_narrative_skills,
            NARRATIVE_POINTS,
            NARRATIVE_FOR_A_POINT,
            1,
        ),
    )
    traded = dict(untraded)
    for given, amount, gained, earns, for_each in exchanges:
        if amount:
            traded[given] = traded[given].plus(outlay=((f"traded for {gained}", amount),))
            traded[gained] = traded[gained].plus(((f"from {given}", amount // for_each * earns),))
    return traded


def later_move_points(fighter: Fighter) -> int:
    """What is left of the first level's can only go to Narrative Skills."""
    return max(fighter.chart.move_points - fighter.prices.chart(1).move_points, 0)


def _inferred(fighter: Fighter, untraded: dict[str, Account]) -> Trades:
    """The trades that leave least unpaid, and of those the ones that give up fewest slots."""
    left = {currency: account.left for currency, account in untraded.items()}
    return min(_plans(fighter, left))[-1]


def _plans(fighter: Fighter, left: dict[str, int]) -> Iterator[tuple[int, int, Trades]]:
    slots, points = max(left[SLOTS], 0), max(left[MOVE_POINTS], 0)
    later = min(points, later_move_points(fighter))
    skills, spirit, story = (max(-left[c], 0) for c in (COMBAT_POINTS, SPIRIT, NARRATIVE_POINTS))
    idle = max(left[COMBAT_POINTS], 0) if fighter.power_level >= VETERAN else 0
    for combo in range(min(skills, combo_points(fighter), later // MOVE_POINTS_FOR_COMBO) + 1):
        for_skills, for_combo = min(skills - combo, slots), combo * MOVE_POINTS_FOR_COMBO
        for for_spirit in range(min(slots - for_skills, -(-spirit // 2)) + 1):
            owed = max(spirit - for_spirit * FIGHTING_SPIRIT_FOR_A_SLOT, 0)
            spirit_points = min(owed, later - for_combo)
            spare = (points - for_combo - spirit_points, idle, slots - for_skills - for_spirit)
            story_points, story_combat, story_slots, untold = _for_story(story, *spare)
            unpaid = skills - combo - for_skills + owed - spirit_points + untold
            trades = Trades(
                for_skills,
                for_spirit,
                story_slots,
                for_combo,
                spirit_points,
                story_points,
                story_combat,
            )
            yield unpaid, for_skills + for_spirit + story_slots, trades


def _for_story(owed: int, points: int, combat: int, slots: int) -> tuple[int, int, int, int]:
    """The Move Points, Combat Skill points and slots that go to it, and what is still owed."""
    threes = -(-max(owed - points, 0) // NARRATIVE_FOR_A_POINT)
    combat = min(threes, combat)
    slots = min(threes - combat, slots)
    owed = max(owed - (combat + slots) * NARRATIVE_FOR_A_POINT, 0)
    return min(owed, points), combat, slots, max(owed - points, 0)
