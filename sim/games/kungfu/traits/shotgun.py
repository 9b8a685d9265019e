"""Shotgun: everyone within a base's width of the target is shot at too, friend or foe.

A hit also throws the target itself back by Short and knocks it down.
Rulings: its point-blank bonus is the usual one for a firearm. A hit is a win that leaves a margin
after reductions. Only the intended target can turn a miss against the shooter.
"""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.conditions import knock_down
from sim.games.kungfu.board.status import in_play, near
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import Blow, Stick, Trait, Weapon


@rule
def bystanders(battle: Battle, shooter: Model, target: Model) -> int:
    return near(battle, target, battle.now.in_play & ~shooter.bit, battle.rules.base_cm)


@rare_rule
def on_shot(battle: Battle, shooter: Model, target: Model) -> None:
    for i in members(bystanders(battle, shooter, target)):
        queue(battle, Attack(Blow.STRAY_SHOT, shooter.id, i, 0, -1, Weapon.SHOTGUN))


@rare_rule
def after_hit(battle: Battle, shooter: Model, target: Model) -> None:
    if in_play(battle, target):
        knock_down(battle, target)
        x, y = shooter.x, shooter.y
        queue(
            battle, Attack(Blow.SHOVE, shooter.id, target.id, Stick.SHORT, Trait.SHOTGUN, -1, x, y)
        )
