"""The actions that fire a weapon ("Making a Ranged Attack", "Hail of Fire")."""

from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, distance, ray_to, with_length
from sim.games.kungfu.ai import shots
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.choices import pick
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.sliding import HAIR_CM
from sim.games.kungfu.board.status import in_play
from sim.games.kungfu.hooks import combat as combat_hooks
from sim.games.kungfu.hooks import movement as movement_hooks
from sim.games.kungfu.referee.gun_fu import Targets, targets_of
from sim.games.kungfu.referee.strides import may_walk
from sim.games.kungfu.rules.morale import aftermath
from sim.games.kungfu.rules.movement import walk
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import NO_RULE, Blow, Ending, Rule, Trait
from sim.games.kungfu.traits.weapons import hail_shots


@rule
def fire(battle: Battle, shooter: Model, attack: Attack) -> None:
    battle.now.revealed |= shooter.bit
    combat_hooks.on_shot(battle, shooter, battle.models[attack.on], attack.weapon)
    queue(battle, attack)


@rule
def hail_of_fire(battle: Battle, shooter: Model, target: int, weapon: int) -> None:
    """Shots one at a time, each at any lawful target, until a mishap silences the weapon."""
    count_use(battle, shooter, Rule.HAIL_OF_FIRE)
    for shot in range(hail_shots(battle, shooter, weapon)):
        if shot > 0:
            if not in_play(battle, shooter) or hail_shots(battle, shooter, weapon) == 0:
                return
            targets = targets_of(battle, shooter, weapon)
            if targets.lawful == 0:
                return
            advised = shots.next_target(battle, shooter, weapon, targets, Blow.HAIL_SHOT)
            target = pick(battle, shooter, targets.lawful, advised)
        fire(battle, shooter, Attack(Blow.HAIL_SHOT, shooter.id, target, 0, NO_RULE, weapon))
        aftermath(battle)


@rare_rule
def move_and_fire(battle: Battle, model: Model, order: Order) -> int:
    """Returns the enemies reached at the end of the move."""
    path = ray_to(model.x, model.y, order.then_x, order.then_y)
    first = with_length(path, min(path.length, distance(model.x, model.y, order.x, order.y)))
    gone, _ = walk(battle, model, first, 0.0, 0, False, 0.0)
    targets = targets_of(battle, model, order.means) if in_play(battle, model) else Targets(0, 0)
    if targets.lawful:
        advised = shots.next_target(battle, model, order.means, targets, Blow.SHOT)
        target = pick(battle, model, targets.lawful, advised)
        penalty = battle.rules.trait_amount[Trait.MOVE_AND_FIRE]
        fire(
            battle,
            model,
            Attack(Blow.SHOT, model.id, target, penalty, Trait.MOVE_AND_FIRE, order.means),
        )
        aftermath(battle)
    still_going = gone > first.length - HAIR_CM and in_play(battle, model) and not model.touching
    if still_going and battle.ending == Ending.PLAYING and may_walk(battle, model):
        walk(
            battle,
            model,
            Ray(model.x, model.y, path.dx, path.dy, path.length - gone),
            gone,
            0,
            False,
            0.0,
        )
    movement_hooks.after_moving(battle, model)
    return model.touching
