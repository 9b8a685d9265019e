"""Whether an order is legal, and how many actions it takes ("Actions")."""

from sim.engine.bitsets import holds, lowest, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.status import (
    CONTACT_CM,
    among,
    friends,
    has,
    helpless,
    in_play,
    is_held,
    is_protagonist,
    may_aim,
    most_effort,
    near,
    ready_guns,
    side_of,
)
from sim.games.kungfu.board.wishes import ILLEGAL, Budget
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.hooks import powers
from sim.games.kungfu.referee.deeds import deed_cost
from sim.games.kungfu.referee.gun_fu import targets_of
from sim.games.kungfu.referee.strides import can_leap, crawls, may_land, may_walk, moves_at_random
from sim.games.kungfu.referee.stunts import stunt_cost
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import STUNTS, Action, Stick, Trait
from sim.games.kungfu.traits import flying_sword, move_and_fire, possession
from sim.games.kungfu.traits.weapons import hail_shots

_RECOVERY_ACTIONS = 2
_CRAWLING_ACTIONS = 2


@rule
def actions_needed(battle: Battle, model: Model, order: Order) -> int:
    """For an order in a rolled activation or a Reaction. ILLEGAL if it cannot be given."""
    if not in_play(battle, model):
        return ILLEGAL
    if battle.scene.on and order.action == Action.DEED:
        return deed_cost(
            battle, model, order, 1 if battle.act.reacting else 0, may_attack(battle, model)
        )
    if among(model, battle.now.transfixed) and order.action != Action.RECOVER:
        return ILLEGAL
    if order.action == Action.MOVE:
        return move_cost(battle, model, order)
    if model.footing.on_water:
        return ILLEGAL
    if order.action == Action.STRIKE:
        cost = _strike_cost(battle, model, order)
    elif order.action == Action.SHOOT or order.action == Action.HAIL:
        cost = _shot_cost(battle, model, order)
    elif order.action == Action.USE_TRAIT:
        budget = Budget(0, 1 if battle.act.reacting else 0, may_attack(battle, model))
        cost = powers.actions_for(battle, model, order, budget)
        if cost == 0:
            return 0
    elif holds(STUNTS, order.action):
        attacks = order.action == Action.WALL_WALK
        barred = attacks and not (
            may_attack(battle, model)
            and order.target >= 0
            and holds(foes_at_hand(battle, model), order.target)
        )
        cost = ILLEGAL if barred else stunt_cost(battle, model, order)
    elif order.action == Action.MOVE_AND_FIRE:
        cost = _move_and_fire_cost(battle, model, order)
    elif order.action == Action.RECOVER:
        dazed = among(model, battle.now.transfixed | moves_at_random(battle))
        cost = (
            _RECOVERY_ACTIONS
            if dazed and not among(model, battle.now.slumped | battle.scene.choking)
            else ILLEGAL
        )
    else:
        cost = 1 if _may_do(battle, model, order) else ILLEGAL
    return cost + (1 if model.footing.owes_stick else 0)


@rule
def move_cost(battle: Battle, model: Model, order: Order) -> int:
    if not may_walk(battle, model):
        return ILLEGAL
    if order.bend and not movement_hooks.may_bend_move(battle, model):
        return ILLEGAL
    if order.means == Trait.LEVITATION and not movement_hooks.may_float(battle, model):
        return ILLEGAL
    return _CRAWLING_ACTIONS if crawls(model) else 1


@rule
def may_attack(battle: Battle, model: Model) -> bool:
    if among(model, helpless(battle) | battle.scene.civilians):
        return False
    return battle.act.attacks == 0 or may_attack_again(battle, model)


@rule
def may_attack_again(battle: Battle, model: Model) -> bool:
    return is_protagonist(model) and battle.rulings.repeat_attacks


@rule
def may_hail(battle: Battle, model: Model, weapon: int) -> bool:
    allowed = is_protagonist(model) or battle.rulings.extras_may_hail
    return allowed and hail_shots(battle, model, weapon) > 0


@rule
def foes_at_hand(battle: Battle, model: Model) -> int:
    return model.touching & ~combat_hooks.untouchable(battle, model)


@rule
def _strike_cost(battle: Battle, model: Model, order: Order) -> int:
    if order.target < 0 or not holds(foes_at_hand(battle, model), order.target):
        return ILLEGAL
    if not may_attack(battle, model) or not 0 <= order.effort <= most_effort(battle, model):
        return ILLEGAL
    return order.effort + (0 if holds(battle.act.dash, order.target) else 1)


@rule
def _shot_cost(battle: Battle, model: Model, order: Order) -> int:
    if order.target < 0 or not may_attack(battle, model):
        return ILLEGAL
    if not holds(targets_of(battle, model, order.means).lawful, order.target):
        return ILLEGAL
    haste = 1 if battle.act.reacting else 0
    if order.action == Action.HAIL:
        fine = order.effort == 0 and may_hail(battle, model, order.means)
        return battle.rules.hail_actions + haste if fine else ILLEGAL
    most = most_effort(battle, model) if may_aim(battle, model) else 0
    return 1 + haste + order.effort if 0 <= order.effort <= most else ILLEGAL


@rare_rule
def _move_and_fire_cost(battle: Battle, model: Model, order: Order) -> int:
    if not movement_hooks.fires_on_the_move(battle, model) or model.touching or crawls(model):
        return ILLEGAL
    if (
        not may_walk(battle, model)
        or not may_attack(battle, model)
        or among(model, moves_at_random(battle))
    ):
        return ILLEGAL
    armed = order.means >= 0 and holds(ready_guns(model), order.means)
    return move_and_fire.ACTIONS + (1 if battle.act.reacting else 0) if armed else ILLEGAL


@rule
def _may_do(battle: Battle, model: Model, order: Order) -> bool:
    """The remaining orders, which take one action each."""
    action = order.action
    if action == Action.LEAP:
        return can_leap(battle, model) and may_land(battle, model, order.x, order.y)
    if action == Action.STAND_UP:
        return among(model, battle.now.knocked_down & ~battle.now.groggy) and not crawls(model)
    if action == Action.HELP:
        return order.target >= 0 and holds(friends_to_help(battle, model), order.target)
    if action == Action.THROW and order.target >= 0 and holds(battle.now.swords, order.target):
        return holds(flying_sword.lying_at_hand(battle, model), order.target) and not among(
            model, helpless(battle)
        )
    if action == Action.THROW:
        return model.holding != 0 and is_held(battle, battle.models[lowest(model.holding)])
    if action == Action.UNJAM:
        return order.means >= 0 and holds(model.jammed, order.means)
    if action == Action.FINISH_OFF:
        return order.target >= 0 and holds(foes_to_finish(battle, model), order.target)
    if action == Action.BREAK_CUFFS:
        return order.target >= 0 and holds(cuffs_at_hand(battle, model), order.target)
    return False


@rule
def _bodies_at_hand(battle: Battle, model: Model, bodies: int) -> int:
    if among(model, helpless(battle) | battle.scene.civilians):
        return 0
    return near(
        battle,
        model,
        battle.now.knocked_out & ~battle.now.swords & bodies,
        CONTACT_CM,
    )


@rule
def foes_to_finish(battle: Battle, model: Model) -> int:
    slumped = only_if(
        not among(model, helpless(battle)), possession.bodies_to_destroy(battle, model)
    )
    return slumped | _bodies_at_hand(battle, model, side_of(battle, model).foes)


@rare_rule
def friends_to_help(battle: Battle, model: Model) -> int:
    """Those whom one action would untie, or pull up from a ledge."""
    if among(model, helpless(battle)):
        return 0
    now, roped = battle.now, has(battle, model, Trait.ENTANGLE)
    reach = battle.rules.sticks[Stick.SHORT] if roped else CONTACT_CM
    hanging = near(battle, model, only_if(model.touching == 0, now.hanging), reach)
    return friends(battle, model) & (hanging | model.shoulders & now.entangled)


@rule
def friends_to_revive(battle: Battle, model: Model) -> int:
    return 0 if model.touching else _bodies_at_hand(battle, model, side_of(battle, model).everyone)


@rule
def cuffs_at_hand(battle: Battle, model: Model) -> int:
    """Whose handcuffs the model may try to break."""
    if among(model, battle.now.handcuffed):
        return model.bit & battle.now.protagonists & ~battle.now.cuffed_for_good
    return near(battle, model, friends(battle, model) & battle.now.handcuffed, CONTACT_CM)
