"""The plans that are worth trying for one model. The advised one is always the first."""

from sim.engine.bitsets import count, lowest, members
from sim.engine.dice import direction, imagine
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import NEVER, along, ray_to
from sim.games.kungfu.ai import player
from sim.games.kungfu.ai.calls import Call
from sim.games.kungfu.ai.danger import best_refuge
from sim.games.kungfu.ai.plans import best_intent
from sim.games.kungfu.board.choices import whim
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    enemies,
    is_protagonist,
    ready_guns,
    upright,
)
from sim.games.kungfu.board.wishes import Budget
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.mind import Plan
from sim.games.kungfu.player_terms import Tactic
from sim.games.kungfu.referee.activations import (
    beyond_motivation,
    is_free_action,
    may_be_rolled_for,
    may_motivate,
    may_move_freely,
    most_dice,
)
from sim.games.kungfu.referee.gun_fu import targets_of
from sim.games.kungfu.referee.strides import may_walk, reach_of, stick_of
from sim.games.kungfu.rules.opening import next_to_deploy, spot_for
from sim.games.kungfu.search.rollouts import suppose
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Action

_SPOTS = 10  # to deploy at
_STRAYS = 2  # moves in a random direction


@rule
def _offer(battle: Battle, tactic: int, model: Model, dice: int) -> Plan:
    shortlist = battle.shortlist
    candidate = shortlist.candidates[shortlist.length]
    shortlist.length += 1
    candidate.gains = candidate.squares = 0.0
    plan = candidate.plan
    plan.tactic, plan.model, plan.group, plan.dice = tactic, model.id, model.bit, dice
    plan.target, plan.has_moved = NOBODY, False
    return plan


@rare_rule
def for_deployment(battle: Battle, sandbox: Battle) -> int:
    """Returns the model that the plans are for."""
    side, battle.shortlist.length = battle.deploying, 0
    suppose(sandbox, battle, side, 0)
    model = next_to_deploy(sandbox)
    for number in range(_SPOTS):
        # The first is the spot that he would really choose, which no die decides.
        if number == 0:
            sandbox.dice = battle.dice
        plan = _offer(battle, Tactic.DEPLOY_ELSEWHERE, model, 0)
        plan.x, plan.y = spot_for(sandbox, model)
        imagine(sandbox.dice, number)
    return model.id


@rare_rule
def for_a_call(battle: Battle, sandbox: Battle) -> int:
    """Returns the model that is next or would be passed over, or NOBODY if none is left."""
    battle.shortlist.length = 0
    if battle.now.waiting & battle.now.in_play == 0:
        return NOBODY
    suppose(sandbox, battle, battle.acting, 0)
    call = player.next_call(sandbox, battle.acting)
    rollable = may_be_rolled_for(battle)
    i = lowest((call.group if call.group else ~battle.mind.pondered) & rollable)
    if i < 0:
        return NOBODY
    model, most = sandbox.models[i], most_dice(battle, battle.models[i], False)
    _offer(battle, Tactic.AS_ADVISED, model, 0)
    battle.shortlist.passing = call.group == 0
    if call.group:
        _offer(battle, Tactic.HOLD, model, 0)
        _offer_others(battle, sandbox, model, call)
    rolled = 0 if call.motivated or call.group == 0 else call.dice
    if rolled != 1:
        _offer(battle, Tactic.ONE_DIE, model, 1)
    if rolled > 0 and rolled != 2 and most > 2:
        _offer(battle, Tactic.TWO_DICE, model, 2)
    if rolled != most and most > 1:
        _offer(battle, Tactic.EVERY_DIE, model, most)
    if is_free_action(sandbox, model, Order(Action.RECOVER_CHI)):
        _offer(battle, Tactic.RECOVER_CHI, model, 0)
    if is_free_action(sandbox, model, Order(Action.BANK_DIE)):
        _offer(battle, Tactic.BANK_A_DIE, model, 0)
    if among(model, upright(battle)):
        dice = most if is_protagonist(model) else min(max(rolled, 1), most)
        _offer_attacks(battle, sandbox, model, dice)
        if may_walk(sandbox, model):
            free = may_move_freely(sandbox, model) and not is_protagonist(model)
            _offer_moves(battle, sandbox, model, 0 if free else dice)
    return i


@rule
def _offer_others(battle: Battle, sandbox: Battle, model: Model, call: Call) -> None:
    """Another model first, or a motivated group."""
    others = may_be_rolled_for(battle) & ~model.bit
    keenest, most, group = NOBODY, 0.0, 0
    if call.order.action != Action.DONE:
        return
    for i in members(others & ~battle.now.protagonists):
        intent = best_intent(sandbox, sandbox.models[i], Budget(1, foresee=True))
        keenest, most = (i, intent.worth) if intent.worth > most else (keenest, most)
    if keenest != NOBODY:
        _offer(battle, Tactic.GO_SOONER, battle.models[keenest], 1)
    if call.motivated or not may_motivate(battle):
        return
    keen = sandbox.mind.keen & may_be_rolled_for(battle) & ~beyond_motivation(battle)
    while keen and count(group) < battle.rules.motivated_extras:
        best = lowest(keen)
        for i in members(keen):
            best = i if sandbox.mind.two_actions[i] > sandbox.mind.two_actions[best] else best
        keen, group = keen & ~(1 << best), group | 1 << best
    if count(group) > 1:
        _offer(battle, Tactic.MOTIVATE, model, most_dice(battle, model, True)).group = group


@rule
def _offer_attacks(battle: Battle, sandbox: Battle, model: Model, dice: int) -> None:
    foes = enemies(sandbox, model) & ~combat_hooks.untouchable(sandbox, model)
    shootable = targets_of(sandbox, model, lowest(ready_guns(model))).lawful
    if model.touching:
        foes &= model.touching
    for heroic in range(2):
        kind = battle.now.protagonists if heroic else ~battle.now.protagonists
        if foes & kind:
            plan = _offer(battle, Tactic.CHARGE_AN_EXTRA + heroic, model, dice)
            plan.target = closest_to(sandbox, model, foes & kind)
        if shootable & kind and shootable & ~kind:
            plan = _offer(battle, Tactic.SHOOT_AN_EXTRA + heroic, model, dice)
            plan.target = closest_to(sandbox, model, shootable & kind)


@rule
def _offer_moves(battle: Battle, sandbox: Battle, model: Model, dice: int) -> None:
    reach = reach_of(sandbox, stick_of(model))
    if not model.touching:
        refuge = best_refuge(sandbox, model, -NEVER)
        if refuge.action == Action.MOVE:
            plan = _offer(battle, Tactic.TAKE_COVER, model, dice)
            plan.x, plan.y = refuge.x, refuge.y
        if is_protagonist(model):
            _offer(battle, Tactic.END_IN_COVER, model, dice)
    foes = enemies(sandbox, model)
    if foes == 0:
        return
    heroes = foes & battle.now.protagonists
    foe = sandbox.models[closest_to(sandbox, model, heroes if heroes else foes)]
    away = ray_to(foe.x, foe.y, model.x, model.y)
    plan = _offer(battle, Tactic.FALL_BACK, model, dice)
    plan.x, plan.y = along(away, away.length + reach)
    for _ in range(0 if model.touching else _STRAYS):
        dx, dy = direction(sandbox.dice, whim(model))
        plan = _offer(battle, Tactic.MOVE_ELSEWHERE, model, dice)
        plan.x, plan.y = model.x + dx * reach, model.y + dy * reach
