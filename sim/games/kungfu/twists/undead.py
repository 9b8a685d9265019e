"""The Hopping Vampire and the Zombies.

Rulings: the Vampire comes when the activation that killed someone is over, and takes a new victim
when his own falls in any way. After a death between activations he comes when the next is over. He
leaves the duellists of a Challenge for last. Each order that fires a gun or throws a grenade calls
Zombies once, and they come while the table has room for more models. The dead rise as the Zombies'
next turn begins, and anyone living can stop that, with or without a gun.
"""

from sim.engine.bitsets import bits, holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.happenings import count_event, tell, tell_of
from sim.games.kungfu.board.status import (
    CONTACT_CM,
    among,
    closest_to,
    combatants,
    is_protagonist,
    near,
    not_alive,
)
from sim.games.kungfu.board.strangers import cast_stranger, change_sides, corner, spare_id
from sim.games.kungfu.board.table_dice import drawn_from, table_die
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.scenario_terms import VIP, Deed, Happening, Vip
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import MAX_GANGS, MONSTER_PLAYER

DEEDS = bits(Deed.LAY_TO_REST)
_ZOMBIE = VIP + Vip.ZOMBIE


@rare_rule
def wake_vampire(battle: Battle) -> Model:
    state = battle.scene.guest
    x, y = corner(battle, drawn_from(battle, 0b1111))
    vampire = cast_stranger(battle, state.spare_id, Vip.HOPPING_VAMPIRE, MONSTER_PLAYER, x, y)
    state.due, state.model = False, vampire.bit
    count_event(battle, VIP + Vip.HOPPING_VAMPIRE)
    fixate(battle)
    return vampire


@rare_rule
def fixate(battle: Battle) -> None:
    state = battle.scene.guest
    if state.model & battle.now.in_play == 0:
        return
    vampire = battle.models[lowest(state.model)]
    if state.quarry & combatants(battle) == 0:
        victims = combatants(battle) & battle.now.in_play
        fair_game = victims & ~battle.scene.aims.duellists
        i = closest_to(battle, vampire, fair_game if fair_game else victims)
        if i < 0:
            return
        state.quarry = 1 << i
        battle.morale_due |= state.quarry
        tell_of(battle, Happening.HUNTS, vampire.id, i)
    side = 1 - battle.models[lowest(state.quarry)].side  # which Possession can change
    if vampire.side != side:
        change_sides(battle, vampire, side * MAX_GANGS)


@rule
def on_death(battle: Battle, model: Model) -> None:
    state = battle.scene.guest
    if battle.scene.vip == Vip.HOPPING_VAMPIRE:
        if not among(model, battle.now.swords):
            state.due = state.model == 0
    elif model.felled_by >= 0 and holds(state.zombies, model.felled_by):
        state.rising |= only_if(not is_protagonist(model), model.bit & ~not_alive(battle))


@rare_rule
def _add_zombie(battle: Battle, x: float, y: float) -> None:
    state = battle.scene.guest
    i = lowest(state.zombies & ~(battle.now.in_play | battle.now.knocked_out | battle.fallen))
    i = spare_id(battle) if i < 0 else i
    if i < 0:
        battle.scene.table_full = True
    else:
        state.zombies |= cast_stranger(battle, i, Vip.ZOMBIE, MONSTER_PLAYER, x, y).bit
        count_event(battle, _ZOMBIE)


@rare_rule
def answer_gunfire(battle: Battle) -> None:
    for _ in range(table_die(battle, _ZOMBIE)):
        x, y = corner(battle, drawn_from(battle, 0b1111))
        _add_zombie(battle, x, y)


@rare_rule
def raise_the_dead(battle: Battle) -> None:
    state = battle.scene.guest
    for i in members(state.rising):
        tell(battle, Happening.RISES, i, 0)
        battle.scene.gone |= 1 << i
        _add_zombie(battle, battle.models[i].x, battle.models[i].y)
    state.rising = 0


@rule
def restless_at_hand(battle: Battle, model: Model) -> int:
    living = not among(model, not_alive(battle))
    return near(battle, model, only_if(living, battle.scene.guest.rising), CONTACT_CM)


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    return 1 if restless_at_hand(battle, model) else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    battle.scene.guest.rising &= ~(1 << lowest(restless_at_hand(battle, model)))
