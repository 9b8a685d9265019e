"""Knock-out Beauty: the other sex will not attack her, until she shoots or fells someone.

They only defend themselves if she attacks. Animals, the Undead and the Artificial are immune, and a
Protagonist shakes it off with three successes on three dice.
Rulings: profiles give no sex, so each enemy is open to it by chance (`beauty_percent`). A
Protagonist tests as each of his activations begins. Any ranged attack or blast of hers counts as
shooting.
"""

from sim.engine.bitsets import holds, lowest, members
from sim.engine.dice import below, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.sight import seen_enemies
from sim.games.kungfu.board.status import among, enemies, in_play, is_protagonist, not_alive
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import RANGED, Purpose, Trait


@rare_rule
def enter(battle: Battle, beauty: Model) -> None:
    battle.now.alluring |= beauty.bit
    immune = not_alive(battle) | battle.holders[Trait.ANIMAL] | battle.now.charm_drawn
    for i in members(enemies(battle, beauty) & ~immune):
        battle.now.charm_drawn |= 1 << i
        if below(battle.dice, stream_of(i, Purpose.TEST), 100) < battle.rulings.beauty_percent:
            battle.now.charmed |= 1 << i


@rare_rule
def spared_by(battle: Battle, model: Model) -> int:
    return battle.now.alluring & enemies(battle, model) if among(model, battle.now.charmed) else 0


@rare_rule
def on_enemy_activation(battle: Battle, model: Model) -> None:
    """It counts as taking effect whenever such an enemy acts in sight of her."""
    admired = spared_by(battle, model)
    if (
        admired
        and is_protagonist(model)
        and q_test(battle, model, Trait.KNOCK_OUT_BEAUTY, 3, 0) == 3
    ):
        battle.now.charmed &= ~model.bit
    elif admired & seen_enemies(battle, model):
        count_use(battle, battle.models[lowest(admired)], Trait.KNOCK_OUT_BEAUTY)


@rule
def after_attack(battle: Battle, attack: Attack, attacker: Model, target: Model) -> None:
    if holds(RANGED, attack.blow) or not in_play(battle, target):
        battle.now.alluring &= ~attacker.bit
    if not in_play(battle, attacker):
        battle.now.alluring &= ~target.bit
