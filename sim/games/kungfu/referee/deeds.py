"""What all of a scenario's deeds share. Each one's own conditions are with its rule."""

from sim.engine.bitsets import bits, holds, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.status import (
    among,
    enemies,
    helpless,
    hiding,
    may_aim,
    most_effort,
    upright,
)
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.hooks import deeds as deed_hooks
from sim.games.kungfu.locations import missiles
from sim.games.kungfu.referee.gun_fu import targets_for_a_throw
from sim.games.kungfu.referee.strides import crawls, may_walk, moves_at_random
from sim.games.kungfu.scenario_terms import FREE_DEEDS, ROLLED_DEEDS, SHOTS_AT_THINGS, THROWS, Deed
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import MONSTERS

_AT_AN_ENEMY = bits(Deed.AIM_THE_JET, Deed.LASH_WITH_A_CHAIN)
_RANGED = THROWS | SHOTS_AT_THINGS | _AT_AN_ENEMY
ATTACKS = _RANGED | bits(Deed.UPROOT_A_LAMPPOST, Deed.DUMP_A_BIN, Deed.ATTACK_A_BYSTANDER)
_AIMED = THROWS | bits(Deed.LASH_WITH_A_CHAIN)
_ACROBATICS = bits(Deed.SKATE, Deed.SPRING, Deed.SWING_ROUND_A_LAMPPOST)
MOVES = _ACROBATICS | bits(Deed.PUSH, Deed.GET_IN, Deed.ENTER_A_MANHOLE)
_WHILE_DOWN = bits(Deed.DROP, Deed.BREAK_A_CHAIN, Deed.SHED_ARMOUR)
_IN_A_FIGHT = _WHILE_DOWN | bits(
    Deed.QUESTION, Deed.PERSUADE, Deed.LASH_WITH_A_CHAIN, Deed.DUMP_A_BIN, Deed.UPROOT_A_LAMPPOST
)
_FROM_A_CAR = SHOTS_AT_THINGS | bits(Deed.GET_OUT, Deed.HOTWIRE, Deed.DRIVE)
_FOR_STRANGERS = _WHILE_DOWN | bits(Deed.HIDE, Deed.POP_OUT)


@rare_rule
def deed_cost(battle: Battle, model: Model, order: Order, haste: int, may_attack: bool) -> int:
    deed = order.means
    if not battle.scene.on or not 0 <= deed < 63 or not holds(ROLLED_DEEDS, deed):
        return ILLEGAL
    if not _is_able(battle, model, deed) or (holds(ATTACKS, deed) and not may_attack):
        return ILLEGAL
    if model.footing.on_water:
        return ILLEGAL
    most = most_effort(battle, model) if holds(_AIMED, deed) and may_aim(battle, model) else 0
    if not 0 <= order.effort <= most or not _has_a_target(battle, model, order):
        return ILLEGAL
    cost = deed_hooks.cost(battle, model, order)
    if cost == 0:
        return 0
    owed = 1 if model.footing.owes_stick else 0
    return cost + order.effort + owed + (haste if holds(_RANGED, deed) else 0)


@rare_rule
def is_free_deed(battle: Battle, model: Model, order: Order) -> bool:
    deed = order.means
    if not 0 <= deed < 63 or not holds(FREE_DEEDS, deed):
        return False
    return _is_able(battle, model, deed) and deed_hooks.cost(battle, model, order) != ILLEGAL


@rule
def _is_able(battle: Battle, model: Model, deed: int) -> bool:
    now, open_to_him = battle.now, -1
    if among(model, now.swords):
        return False
    if among(model, helpless(battle)):
        return deed == Deed.BREAK_A_CHAIN
    if among(model, now.knocked_down | moves_at_random(battle)):
        open_to_him &= _WHILE_DOWN
    if model.touching & upright(battle) or model.held_by:
        open_to_him &= _IN_A_FIGHT
    if model.touching:
        open_to_him &= ~MOVES & (~_RANGED | _IN_A_FIGHT)
    if not may_walk(battle, model) or crawls(model):
        open_to_him &= ~MOVES
    if among(model, battle.scene.encumbered) or model.limps:
        open_to_him &= ~_ACROBATICS
    if among(model, hiding(battle) | battle.scene.aims.duellists):
        open_to_him &= ~_RANGED
    if among(model, battle.scene.aboard):
        open_to_him &= _FROM_A_CAR
    if among(model, battle.scene.civilians) or model.side >= MONSTERS:
        open_to_him &= _FOR_STRANGERS
    return holds(open_to_him, deed)


@rule
def _has_a_target(battle: Battle, model: Model, order: Order) -> bool:
    deed = order.means
    if holds(THROWS, deed):
        targets = only_if(missiles.sources(battle, model, deed) != 0, -1)
        if targets:
            targets = targets_for_a_throw(battle, model, missiles.reach(battle, model, deed))
    elif holds(_AT_AN_ENEMY, deed):
        targets = enemies(battle, model)
        targets &= ~combat_hooks.unshootable(battle, model, targets)
    elif deed == Deed.DUMP_A_BIN:
        targets = ~combat_hooks.untouchable(battle, model)
    else:
        return True
    return order.target >= 0 and holds(targets, order.target)
