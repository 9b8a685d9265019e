"""The record of a match: the event log, and the count of how often each rule took effect."""

from sim.engine.eventlog import append
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.status import gang_of
from sim.games.kungfu.board.watching import take_stock
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY


@rare_rule
def _record(
    battle: Battle, event: int, who: int, whom: int, what: int, amount: int, x: float, y: float
) -> None:
    if battle.log.watching:
        take_stock(battle)
    append(battle.log, event, who, whom, what, amount, x, y)


@rule
def log(battle: Battle, event: int, who: int, whom: int, what: int, amount: int) -> None:
    if battle.log.on:
        _record(battle, event, who, whom, what, amount, 0.0, 0.0)


@rule
def log_place(battle: Battle, event: int, model: Model, x: float, y: float) -> None:
    if battle.log.on:
        _record(battle, event, model.id, NOBODY, 0, 0, x, y)


@rule
def count_use(battle: Battle, model: Model, trait_or_rule: int) -> None:
    gang_of(battle, model).usage[trait_or_rule] += 1


@rule
def used(battle: Battle, model: Model, trait_or_rule: int) -> None:
    """Count a use, and give it a line of the replay."""
    count_use(battle, model, trait_or_rule)
    log(battle, Event.RULE, model.id, NOBODY, trait_or_rule, 0)


@rule
def modifier(battle: Battle, live: bool, owner: Model, trait_or_rule: int, amount: int) -> int:
    """Return `amount`, and record it if the dice are really being rolled, not merely weighed."""
    if live and amount != 0:
        count_use(battle, owner, trait_or_rule)
        log(battle, Event.MODIFIER, owner.id, NOBODY, trait_or_rule, amount)
    return amount


@rule
def trait_modifier(battle: Battle, live: bool, owner: Model, trait: int) -> int:
    """The trait's own number if `owner` has the trait, and otherwise 0."""
    if battle.holders[trait] & owner.bit:
        return modifier(battle, live, owner, trait, battle.rules.trait_amount[trait])
    return 0


@rule
def note(battle: Battle, model: Model, what: int) -> None:
    log(battle, Event.NOTE, model.id, NOBODY, what, 0)
