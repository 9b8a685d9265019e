"""Eagle Claw and Southern Dragon Claw: a bonus, declared before the roll, for a narrower choice.

Eagle Claw works in attack and defence, and can only Distract, Disarm, Grapple or Knock Down.
Southern Dragon Claw is a parry, and can only buy one Grapple or Disarm.
Rulings: a model with both declares one at most. Eagle Claw may be declared on either side of a Free
Hack, but there is no parrying one.
"""

from sim.engine.bitsets import bits
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.journal import trait_modifier
from sim.games.kungfu.board.status import among, has, is_protagonist
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import DISARMS, Effect, Trait

_EAGLE = DISARMS | bits(Effect.DISTRACT, Effect.GRAPPLE, Effect.KNOCK_DOWN)
_DRAGON = bits(Effect.GRAPPLE, Effect.DISARM)


@rare_rule
def declare(
    battle: Battle, model: Model, foe: Model, attacking: bool, exchange: bool, lead: int
) -> int:
    """The bonus for whatever he declares. `lead` is his own, so far."""
    # Advice: a claw fells nobody, so it is for when he would more likely lose than hurt the foe.
    hurts_at = 3 if is_protagonist(foe) and not among(foe, battle.now.staggering) else 1
    cuffs = has(battle, model, Trait.HANDCUFFS) and is_protagonist(foe)
    advised = (
        cuffs
        or (not attacking and not exchange)
        or lead < (0 if attacking and hurts_at == 1 else 1)
    )
    may_parry = not attacking and foe.side == battle.acting and exchange
    if (
        may_parry
        and has(battle, model, Trait.SOUTHERN_DRAGON_CLAW)
        and agrees(battle, model, advised or lead < 2)
    ):
        battle.now.parrying |= model.bit
        return trait_modifier(battle, True, model, Trait.SOUTHERN_DRAGON_CLAW)
    if has(battle, model, Trait.EAGLE_CLAW) and agrees(battle, model, advised):
        battle.now.clawing |= model.bit
        return trait_modifier(battle, True, model, Trait.EAGLE_CLAW)
    return 0


@rule
def allowed(battle: Battle, winner: Model, bought: int) -> int:
    if among(winner, battle.now.parrying):
        return 0 if bought else _DRAGON
    return _EAGLE
