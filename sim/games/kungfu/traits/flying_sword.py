"""Flying Sword: a ranged attack, after which the sword fights on as a flying Q3 C3 model.

Only a Disarm affects it, and that knocks it out; 1 Chi revives it. Once a match an enemy sorcerer
who touches it then may seize it, by a contest of Q and 1 Chi, until it is next knocked out. Anyone
else may throw it up to Long. It never Grapples or tests morale.
Rulings: it has an Extra's one attack, and acts from the turn after it is drawn. It is sheathed when
its owner falls in any way, and the damage that it does is credited to him.
"""

from sim.engine.bases import put
from sim.engine.bitsets import bits, lowest
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import along, ray_to, with_length
from sim.games.kungfu.board.chi import (
    can_afford_spell,
    pay_for_spell,
    spare_chi,
)
from sim.games.kungfu.board.conditions import bring_round, fall, set_weapons
from sim.games.kungfu.board.journal import count_use, log_place, note
from sim.games.kungfu.board.placing import place, spot_against
from sim.games.kungfu.board.rolls import q_contest
from sim.games.kungfu.board.sliding import to_piece, to_table_edge
from sim.games.kungfu.board.status import CONTACT_CM, among, in_play, near, side_against, wields
from sim.games.kungfu.board.strangers import change_sides
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Event, Note
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import DISARMS, NOBODY, Effect, Fate, Stick, Terrain, Trait, Weapon

FELT_BY_A_SWORD = DISARMS & ~bits(Effect.GRAB_WEAPON)
BEYOND_A_SWORD = bits(Effect.GRAPPLE, Effect.GRAB_WEAPON, Effect.PROP_WEAPON)


@rare_rule
def after_shot(battle: Battle, owner: Model, target: Model) -> None:
    if (
        owner.gifts.sword == 0
        or not wields(owner, Weapon.FLYING_SWORD)
        or not in_play(battle, owner)
    ):
        return
    sword = battle.models[lowest(owner.gifts.sword)]
    found, x, y = spot_against(battle, sword, target, owner.x, owner.y)
    if found:
        set_weapons(battle, owner, owner.weapons & ~(1 << Weapon.FLYING_SWORD))
        if sword.player != owner.player:
            change_sides(battle, sword, owner.player)
        sword.fate = Fate.FIGHTING
        battle.now.in_play |= sword.bit
        place(battle, sword, x, y)
        note(battle, sword, Note.TAKES_FLIGHT)
        log_place(battle, Event.MOVE, sword, x, y)


@rare_rule
def on_fall(battle: Battle, model: Model) -> None:
    if model.gifts.sword and not wields(model, Weapon.FLYING_SWORD):
        fall(battle, battle.models[lowest(model.gifts.sword)], Fate.SHEATHED, NOBODY)
        model.weapons |= 1 << Weapon.FLYING_SWORD
    if among(model, battle.now.swords) and model.side != battle.models[model.owner].side:
        change_sides(battle, model, battle.models[model.owner].player)


@rule
def _may_revive(battle: Battle, model: Model, order: Order) -> bool:
    return model.gifts.sword & battle.now.knocked_out != 0


@rule
def _revive(battle: Battle, model: Model, order: Order) -> None:
    bring_round(battle, battle.models[lowest(model.gifts.sword)])


@rule
def _revival_advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    return Wish(
        1.0 if model.gifts.sword & battle.now.knocked_out and spare_chi(battle, model) else 0.0
    )


@rule
def lying_at_hand(battle: Battle, model: Model) -> int:
    """The enemy's swords that are knocked out and touch the model."""
    theirs = battle.now.swords & battle.now.knocked_out & side_against(battle, model).everyone
    return near(battle, model, theirs, CONTACT_CM)


@rule
def _may_seize(battle: Battle, model: Model, order: Order) -> bool:
    if not can_afford_spell(battle, model):
        return False
    return not among(model, battle.now.has_grasped_at_sword) and lying_at_hand(battle, model) != 0


@rule
def _seize(battle: Battle, model: Model, order: Order) -> None:
    sword = battle.models[lowest(lying_at_hand(battle, model))]
    battle.now.has_grasped_at_sword |= model.bit
    if q_contest(battle, model, sword, Trait.SEIZE_A_SWORD) > 0:
        count_use(battle, model, Trait.SEIZE_A_SWORD)
        pay_for_spell(battle, model, Trait.SEIZE_A_SWORD)
        change_sides(battle, sword, model.player)
        note(battle, sword, Note.SEIZED)
        if not bring_round(battle, sword):
            change_sides(battle, sword, sword.former)


@rule
def _seizing_advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    return Wish(1.0 if battle.now.swords and spare_chi(battle, model) else 0.0)


@rare_rule
def throw_away(battle: Battle, model: Model, sword: Model, x: float, y: float) -> None:
    """It flies until it meets a building or the edge of the table."""
    path = ray_to(sword.x, sword.y, x, y)
    path = with_length(path, min(path.length, battle.rules.sticks[Stick.LONG]))
    length = min(
        to_table_edge(battle, path), to_piece(battle, battle.terrain[Terrain.BUILDING], path)[1]
    )
    sword.x, sword.y = along(path, length)
    put(battle.bases, sword.id, sword.x, sword.y)
    log_place(battle, Event.PUSHED, sword, sword.x, sword.y)


POWER = Power(Trait.FLYING_SWORD, _may_revive, _revive, _revival_advice, chi=True)
SEIZING = Power(Trait.SEIZE_A_SWORD, _may_seize, _seize, _seizing_advice, spell=True)
