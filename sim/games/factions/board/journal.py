"""Counting what takes effect, and logging it for a replay."""

from sim.engine import eventlog
from sim.engine.bitsets import holds, members
from sim.engine.jit import rare_rule, rule
from sim.games.factions.log_terms import Aspect, Condition, Event
from sim.games.factions.state import ACTIONS, MAX_CLOUDS, Battle, Character
from sim.games.factions.terms import NOBODY, NOTHING, Cloud


@rule
def note(battle: Battle, kind: int, who: int, whom: int, what: int, amount: int) -> None:
    if battle.log.on:
        _log(battle, kind, who, whom, what, amount, 0.0, 0.0)


@rule
def note_at(
    battle: Battle, kind: int, who: int, whom: int, what: int, amount: int, x: float, y: float
) -> None:
    if battle.log.on:
        _log(battle, kind, who, whom, what, amount, x, y)


@rare_rule
def _log(
    battle: Battle, kind: int, who: int, whom: int, what: int, amount: int, x: float, y: float
) -> None:
    """What has changed is recorded first, as it was before this event."""
    if not Event.MODIFIER <= kind <= Event.POOL:
        watch(battle)
    eventlog.append(battle.log, kind, who, whom, what, amount, x, y)


@rule
def befalls(battle: Battle, character: Character, fate: int, amount: int) -> None:
    note(battle, Event.FATE, character.id, NOBODY, fate, amount)


@rule
def count_use(battle: Battle, character: Character, code: int) -> None:
    battle.sides[character.side].totals.usage[code] += 1


@rule
def use(battle: Battle, character: Character, code: int) -> None:
    count_use(battle, character, code)
    note(battle, Event.USE, character.id, NOBODY, code, 0)


@rule
def count_actions(battle: Battle, character: Character, action: int, number: int) -> None:
    battle.sides[character.side].totals.actions[character.sheet.line * ACTIONS + action] += number


@rule
def explain(battle: Battle) -> None:
    """The modifiers from here to the next total are real, and not only thought of by the AI."""
    battle.explaining = battle.log.on


@rule
def shown(battle: Battle, modifier: int, amount: int) -> int:
    if battle.log.on and battle.explaining and amount:
        _log(battle, Event.MODIFIER, NOBODY, NOBODY, modifier, amount, 0.0, 0.0)
    return amount


@rare_rule
def watch(battle: Battle) -> None:
    if not battle.log.watching:
        return
    book = battle.log
    for i in members(battle.sides[0].roster | battle.sides[1].roster):
        each = battle.characters[i]
        loaded = 0 if each.held == NOTHING else each.loaded[each.held]
        eventlog.watch_at(book, Aspect.PLACE, i, 0, each.x, each.y)
        eventlog.watch(book, Aspect.CONDITIONS, i, _conditions(battle, i))
        pen, hold, lock = float(each.pen), float(each.hold), float(each.lock)
        eventlog.watch_at(book, Aspect.HEALTH, i, each.health, pen, float(each.bleeding))
        eventlog.watch_at(book, Aspect.POSTURE, i, each.posture, float(each.pace), 0.0)
        eventlog.watch_at(book, Aspect.HELD, i, each.held + 1, float(loaded), 0.0)
        eventlog.watch_at(book, Aspect.TARGET, i, each.target + 1, float(each.aim), 0.0)
        eventlog.watch(book, Aspect.INITIATIVE, i, each.initiative)
        eventlog.watch_at(book, Aspect.GRAPPLED, i, each.holder + 1, hold, lock)
        eventlog.watch_at(book, Aspect.CHOKED, i, each.choke, 1.0 if each.gripped else 0.0, 0.0)
        eventlog.watch_at(book, Aspect.ACTIONS, i, each.used, float(each.handling), 0.0)
    eventlog.watch(book, Aspect.CLOCK, 0, battle.clock)
    for i in range(MAX_CLOUDS):
        if holds(battle.smoke | battle.gas, i):
            kind = Cloud.SMOKE if holds(battle.smoke, i) else Cloud.GAS
            eventlog.watch_at(book, Aspect.CLOUD, i, kind, battle.plumes[i].x, battle.plumes[i].y)
        else:
            eventlog.watch(book, Aspect.CLOUD, i, Cloud.NONE)


@rare_rule
def _conditions(battle: Battle, i: int) -> int:
    return (
        1 << Condition.ON_THE_MAP
        | (battle.stunned >> i & 1) << Condition.STUNNED
        | (battle.knocked_out >> i & 1) << Condition.KNOCKED_OUT
        | (battle.helpless >> i & 1) << Condition.HELPLESS
        | (battle.dead >> i & 1) << Condition.DEAD
        | (battle.bleeding >> i & 1) << Condition.BLEEDING
    )
