"""What the deeds of others, and his own dice, do to each V.I.P.

Rulings: those who take damage as Protagonists also attack as they do, but never react, focus, leap
or motivate. No V.I.P. tests morale or keeps a side from being wiped out. A Celebrity leaves cover
if anyone is within Short as his turn begins, and thanks nobody once dead. A Loved One is captured
as a Knocked Out captive is, and her bearer stays in the fight. A Dinosaur is beaten single-handed
if one Protagonist dealt every Wound and the last blow, all in hand-to-hand. No V.I.P. is scored or
seen again, so nothing comes of one dying or vanishing when the match is over.
"""

from sim.engine.bitsets import bits, holds, lowest
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.conditions import fall
from sim.games.kungfu.board.happenings import count_event, tell, tell_of, win_chi_level
from sim.games.kungfu.board.journal import count_use, used
from sim.games.kungfu.board.rolls import passes_on_three_dice
from sim.games.kungfu.board.sight import has_line_of_sight
from sim.games.kungfu.board.status import (
    CONTACT_CM,
    among,
    in_play,
    is_within,
    not_alive,
    ready_weapons,
)
from sim.games.kungfu.board.strangers import cast_stranger, change_sides
from sim.games.kungfu.board.table_dice import random_point, table_die
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.locations import crowds
from sim.games.kungfu.scenario_terms import DEED, VIP, Deed, Happening, Vip
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import (
    BYSTANDERS,
    FIREARMS,
    MELEE,
    MONSTER_PLAYER,
    MONSTERS,
    NO_RULE,
    NOBODY,
    RANGED,
    Blow,
    Effect,
    Fate,
    Stick,
    Trait,
)

DEEDS = bits(Deed.PERSUADE, Deed.ATTACK_A_BYSTANDER)
_RETURNS = 4


@rule
def guest(battle: Battle) -> Model:
    return battle.models[lowest(battle.scene.guest.model)]


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    if battle.scene.guest.model & battle.now.in_play == 0:
        return ILLEGAL
    vip = guest(battle)
    if order.means == Deed.ATTACK_A_BYSTANDER:
        if vip.side != BYSTANDERS:
            return ILLEGAL
        if is_within(battle, model, vip, CONTACT_CM):
            return 1
        if ready_weapons(model) & FIREARMS == 0 or not has_line_of_sight(battle, model, vip):
            return ILLEGAL
        return 2 if battle.act.reacting else 1
    confused = battle.scene.vip == Vip.SUPER_SOLDIER or battle.scene.vip == Vip.CYBORG
    if not confused or vip.side != 1 - model.side:
        return ILLEGAL
    able = not among(model, not_alive(battle) | battle.holders[Trait.ANIMAL])
    return (
        0 if able and is_within(battle, model, vip, battle.rules.sticks[Stick.SHORT]) else ILLEGAL
    )


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    vip = guest(battle)
    if order.means == Deed.PERSUADE:
        if passes_on_three_dice(battle, model, DEED + Deed.PERSUADE):
            change_sides(battle, vip, model.player)
            tell_of(battle, Happening.SIDES_WITH, vip.id, model.player)
    elif is_within(battle, model, vip, CONTACT_CM):
        queue(battle, Attack(Blow.FREE_HACK, model.id, vip.id, 0, DEED + Deed.ATTACK_A_BYSTANDER))
    else:
        crowds.on_gunfire(battle)
        battle.now.revealed |= model.bit
        weapon = lowest(ready_weapons(model) & FIREARMS)
        queue(battle, Attack(Blow.SHOT, model.id, vip.id, 0, NO_RULE, weapon))


@rare_rule
def on_attacked(battle: Battle, attack: Attack, margin: int) -> None:
    """The V.I.P. was its target."""
    state, vip = battle.scene.guest, guest(battle)
    state.hiding = state.hiding and not holds(RANGED, attack.blow)
    if battle.scene.vip == Vip.MEDIC and margin > 0:
        fall(battle, vip, Fate.KILLED, attack.by)


@rule
def on_effect(battle: Battle, attack: Attack, winner: Model, effect: int) -> None:
    """The V.I.P. has suffered it."""
    state = battle.scene.guest
    in_person = holds(MELEE, attack.blow) or attack.blow == Blow.PROP
    if effect == Effect.WOUND or state.model & battle.now.staggering:  # any effect fells him then
        state.assailants |= winner.bit if in_person else state.model


@rare_rule
def on_ones(battle: Battle) -> None:
    """The V.I.P. has rolled two 1s or more for activation."""
    state, vip = battle.scene.guest, guest(battle)
    if battle.scene.vip == Vip.SUPER_SOLDIER:
        used(battle, vip, VIP + Vip.SUPER_SOLDIER)
        fall(battle, vip, Fate.KILLED, NOBODY)
    elif battle.scene.vip == Vip.CYBORG and not state.berserk and in_play(battle, vip):
        state.berserk = True
        battle.holders[Trait.DASHING] |= vip.bit
        tell(battle, Happening.GOES_BERSERK, vip.id, 0)
        change_sides(battle, vip, MONSTER_PLAYER)


@rare_rule
def on_fall(battle: Battle, model: Model) -> None:
    vip, state = battle.scene.vip, battle.scene.guest
    state.noticed &= ~model.bit  # to the Medic, each fall is a new case
    state.treated &= ~model.bit
    if not among(model, state.model):
        return
    by = battle.models[max(model.felled_by, 0)]
    by_a_gang = model.felled_by >= 0 and by.side < MONSTERS
    if vip == Vip.MEDIC and by_a_gang and model.fate == Fate.KILLED:
        win_chi_level(battle, by.player, -1)
    elif vip == Vip.DINOSAUR:
        if by_a_gang and state.assailants == by.bit and among(by, battle.now.protagonists):
            win_chi_level(battle, by.player, 1)
    elif vip == Vip.TIME_TRAVELLER and table_die(battle, VIP + vip) >= _RETURNS:
        x, y = random_point(battle)
        count_event(battle, VIP + vip)
        if battle.act.actor == model.id:  # his activation ended when he fell
            battle.act.actions = battle.act.dash = 0
        cast_stranger(battle, model.id, vip, model.player, x, y)


@rule
def may_grieve(battle: Battle) -> bool:
    state = battle.scene.guest
    if battle.scene.vip != Vip.LOVED_ONE or state.ward & battle.now.in_play == 0:
        return False
    return guest(battle).fate == Fate.KILLED and not state.grieved


@rare_rule
def check_grief(battle: Battle, boiling_blood_row: int) -> None:
    hero = battle.models[lowest(battle.scene.guest.ward)]
    if hero.footing.moved and is_within(battle, hero, guest(battle), CONTACT_CM):
        battle.scene.guest.grieved = True
        battle.holders[Trait.DASHING] |= hero.bit
        battle.holders[Trait.BOILING_BLOOD] |= hero.bit
        hero.powers |= 1 << boiling_blood_row
        count_use(battle, hero, VIP + Vip.LOVED_ONE)
        tell(battle, Happening.GRIEVES, hero.id, 0)
