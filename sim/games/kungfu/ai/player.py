"""The questions that the rules put to a player, passed on to whichever policy is playing."""

from sim.engine.bitsets import lowest, members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai import calls, monsters, objectives, tactics, whims
from sim.games.kungfu.ai.calls import Call
from sim.games.kungfu.ai.intents import note_losses
from sim.games.kungfu.ai.orders import order_for, prepare, prepared_order
from sim.games.kungfu.ai.plans import best_intent
from sim.games.kungfu.board.choices import plays_at_random
from sim.games.kungfu.board.odds import habits_of
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.player_terms import Tactic
from sim.games.kungfu.referee.orders import may_attack
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action

_ORDER_FIELDS = len(Order._fields)


@rule
def begin_turn(battle: Battle) -> None:
    mind = battle.mind
    mind.considered = mind.appraised = mind.keen = mind.pondered = mind.prepared.model = 0
    note_losses(battle)


@rule
def next_call(battle: Battle, side: int) -> Call:
    if battle.scene.plot:
        objectives.survey(battle, side)
    if battle.sides[side].policy.random:
        return whims.next_call(battle, side)
    if battle.mind.plan.tactic != Tactic.AS_ADVISED:
        return tactics.planned_call(battle)
    return calls.next_call(battle, side)


@rule
def next_order(battle: Battle, model: Model) -> Order:
    if battle.script.orders_used < battle.script.orders:
        return _scripted_order(battle)
    if battle.scene.on:
        if monsters.is_hunting(battle, model):
            return monsters.next_order(battle, model)
        objectives.survey(battle, model.side)
    if plays_at_random(battle, model):
        return whims.next_order(battle, model)
    order, plan = _advised_order(battle, model), battle.mind.plan
    if plan.tactic != Tactic.AS_ADVISED and plan.model == model.id:
        return tactics.planned_order(battle, model, order)
    return order


@rule
def _advised_order(battle: Battle, model: Model) -> Order:
    act, order = battle.act, prepared_order(battle, model)
    if order.action != Action.DONE:
        return order
    # After a full stick over broken ground, anything but a further move takes an action more.
    actions = act.actions - (1 if model.footing.owes_stick else 0)
    if (actions == 0 or model.footing.on_water) and act.actions and not model.touching:
        intent = best_intent(battle, model, Budget(1, may_attack=False))
        if intent.action != Action.MOVE:
            return Order(Action.DONE)
    else:
        haste, dash = 1 if act.reacting else 0, act.dash if actions >= 0 else 0
        intent = best_intent(
            battle, model, Budget(max(actions, 0), haste, may_attack(battle, model), dash)
        )
    return order_for(battle, model, intent, act.actions)


@rule
def who_reacts(battle: Battle, able: int, dice: int) -> int:
    """The Protagonist with most to gain, or NOBODY: a needless roll might end his Reactions."""
    if battle.scene.plot:
        objectives.survey(battle, battle.models[lowest(able)].side)
    best, most = NOBODY, 0.0
    for i in members(able):
        model = battle.models[i]
        intent = best_intent(battle, model, Budget(dice, haste=1))
        gain = intent.worth - habits_of(battle, model).reaction_floor
        if gain > most:
            order = order_for(battle, model, intent, dice)
            if order.action != Action.DONE:
                best, most = i, gain
                prepare(battle, model, dice, order)
    return best


@rare_rule
def _scripted_order(battle: Battle) -> Order:
    script = battle.script
    at, field = script.orders_used * _ORDER_FIELDS, script.order
    script.orders_used += 1
    return Order(
        int(field[at]),
        int(field[at + 1]),
        int(field[at + 2]),
        int(field[at + 3]),
        field[at + 4],
        field[at + 5],
        field[at + 6] != 0.0,
        field[at + 7] != 0.0,
        field[at + 8],
        field[at + 9],
    )
