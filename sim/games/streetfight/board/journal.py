"""Counting what takes effect, and logging it for a replay."""

from sim.engine import eventlog
from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.board.status import opponents, side_of
from sim.games.streetfight.log_terms import Aspect, Condition, Event
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import NOBODY, USES


@rule
def note(battle: Battle, kind: int, who: int, whom: int, what: int, amount: int) -> None:
    if battle.log.on:
        log(battle, kind, who, whom, what, amount, 0.0, 0.0)


@rare_rule
def log(
    battle: Battle, kind: int, who: int, whom: int, what: int, amount: int, x: float, y: float
) -> None:
    """What has changed is recorded first, as it was before this event."""
    watch(battle)
    eventlog.append(battle.log, kind, who, whom, what, amount, x, y)


@rule
def count_use(battle: Battle, character: Character, code: int) -> None:
    side_of(battle, character).totals.usage[character.sheet.rank * USES + code] += 1


@rule
def use(battle: Battle, character: Character, code: int) -> None:
    count_use(battle, character, code)
    note(battle, Event.USE, character.id, NOBODY, code, 0)


@rule
def modifier(battle: Battle, real: bool, owner: Character, code: int, dice: int) -> int:
    """The dice, which are put on record if the throw is `real` and not only thought of."""
    if real and dice:
        count_use(battle, owner, code)
        note(battle, Event.MODIFIER, owner.id, NOBODY, code, dice)
    return dice


@rare_rule
def watch(battle: Battle) -> None:
    if not battle.log.watching:
        return
    book = battle.log
    compelled = battle.depth > 0 and battle.turns[battle.depth - 1].compelled
    eventlog.watch_at(book, Aspect.TURNS, 0, battle.depth, 1.0 if compelled else 0.0, 0.0)
    eventlog.watch(book, Aspect.DISPLAYED, 0, battle.displayed)
    for number in range(2):
        side = battle.sides[number]
        eventlog.watch(book, Aspect.HAND, number, side.hand)
        eventlog.watch(book, Aspect.DEMONS, number, side.demons)
        for i in members(side.roster):
            each = battle.characters[i]
            eventlog.watch_at(book, Aspect.PLACE, i, 0, each.x, each.y)
            eventlog.watch_at(book, Aspect.FACING, i, 0, each.facing_x, each.facing_y)
            eventlog.watch(book, Aspect.CONDITIONS, i, _conditions(battle, each))
            serious = float(each.serious_wounds)
            eventlog.watch_at(book, Aspect.WOUNDS, i, each.flesh_wounds, serious, 0.0)
            eventlog.watch(book, Aspect.AIM, i, each.aim + 1)
            eventlog.watch(book, Aspect.SKILLS, i, each.skills)
            eventlog.watch_at(book, Aspect.SHEET, i, each.sheet.skills, float(each.sheet.rank), 0.0)


@rare_rule
def _conditions(battle: Battle, character: Character) -> int:
    i = character.id
    return (
        (battle.on_table >> i & 1) << Condition.ON_TABLE
        | (battle.out >> i & 1) << Condition.OUT
        | (battle.dead >> i & 1) << Condition.DEAD
        | (battle.surrendered >> i & 1) << Condition.SURRENDERED
        | (battle.knocked_down >> i & 1) << Condition.KNOCKED_DOWN
        | (battle.knocked_out >> i & 1) << Condition.KNOCKED_OUT
        | (battle.must_recover >> i & 1) << Condition.MUST_RECOVER
        | (battle.ducked >> i & 1) << Condition.DUCKED_BACK
        | (battle.lost_nerve >> i & 1) << Condition.LOST_NERVE
        | (1 if character.immobile else 0) << Condition.IMMOBILE
        | (1 if character.carried else 0) << Condition.HAS_A_GUN
        | (1 if character.empty & character.carried else 0) << Condition.OUT_OF_AMMO
        | (1 if character.jammed & character.carried else 0) << Condition.JAMMED
        | (1 if opponents(battle, character) else 0) << Condition.FIGHTING
    )
