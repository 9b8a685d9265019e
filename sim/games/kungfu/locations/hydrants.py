"""Fire Hydrant. Rulings: the jet can be aimed once it has burst. It reaches Long, and is an attack.
A sorcerer absorbs it with a Water-wall that is standing, or by casting one. It puts out fires,
Hot Spots among them, when it bursts and whenever it is aimed.
"""

from sim.engine.bitsets import bits, holds, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.engine.scenery import in_reach
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.chi import can_afford_spell, pay_for_spell, spare_chi
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.conditions import knock_down
from sim.games.kungfu.board.happenings import tell_of_piece
from sim.games.kungfu.board.journal import count_use, used
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.sight import has_line_of_sight
from sim.games.kungfu.board.status import among, has, is_within
from sim.games.kungfu.board.surroundings import at_hand, models_near
from sim.games.kungfu.board.table_dice import drawn_from, table_die
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.locations import hot_spots
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Happening
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import Blow, Stick, Trait

DEEDS = bits(Deed.AIM_THE_JET)
_HYDRANT = FEATURE + Feature.FIRE_HYDRANT
_BULLET, _GRENADE = 4, 3  # the least face that bursts it


@rare_rule
def burst(battle: Battle, by: Model, hydrant: int) -> None:
    if holds(battle.scene.spent, hydrant):
        return
    battle.scene.spent |= 1 << hydrant
    battle.scene.fixtures |= 1 << hydrant
    count_use(battle, by, _HYDRANT)
    tell_of_piece(battle, Happening.HYDRANT_BURSTS, hydrant)
    _quench(battle, hydrant)
    close = models_near(battle, hydrant, battle.rules.sticks[Stick.SHORT]) & ~battle.now.aloft
    if close:
        victim = battle.models[drawn_from(battle, close)]
        if not _absorbs(battle, victim):
            knock_down(battle, victim)


@rare_rule
def _quench(battle: Battle, hydrant: int) -> None:
    at, reach, pieces = (
        battle.scenery.pieces[hydrant],
        battle.rules.sticks[Stick.LONG],
        battle.scene.pieces,
    )
    hot_spots.douse(battle, at.x, at.y, reach)
    for fire in members(in_reach(battle.scenery, pieces[Feature.HOT_SPOT], at.x, at.y, reach)):
        pieces[Feature.HOT_SPOT] &= ~(1 << fire)
        tell_of_piece(battle, Happening.FIRE_IS_DOUSED, fire)


@rule
def on_bullet(battle: Battle, shooter: Model, hydrant: int) -> None:
    if table_die(battle, _HYDRANT) >= _BULLET:
        burst(battle, shooter, hydrant)


@rule
def on_grenade(battle: Battle, thrower: Model, hydrant: int) -> None:
    if table_die(battle, _HYDRANT) >= _GRENADE:
        burst(battle, thrower, hydrant)


@rare_rule
def _absorbs(battle: Battle, model: Model) -> bool:
    if not among(model, battle.now.walled):
        able = has(battle, model, Trait.WATER_WALL) and can_afford_spell(battle, model)
        if not able or model.touching or not agrees(battle, model, spare_chi(battle, model)):
            return False
        pay_for_spell(battle, model, Trait.WATER_WALL)
    used(battle, model, Trait.WATER_WALL)
    return True


@rule
def gushing(battle: Battle, model: Model) -> int:
    return at_hand(battle, model, Feature.FIRE_HYDRANT) & battle.scene.spent


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    target = battle.models[order.target]
    in_range = is_within(battle, model, target, battle.rules.sticks[Stick.LONG])
    aimed = gushing(battle, model) != 0 and in_range and has_line_of_sight(battle, model, target)
    return 1 if aimed else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    now, hydrant = battle.now, lowest(gushing(battle, model))
    target, piece = battle.models[order.target], battle.scenery.pieces[hydrant]
    count_use(battle, model, _HYDRANT)
    # As any attack does, though this one has no opposed roll.
    now.attacked = True
    now.revealed |= model.bit
    now.walled &= ~model.bit
    now.in_sanctuary &= ~model.bit
    _quench(battle, hydrant)
    if _absorbs(battle, target) or q_test(battle, target, _HYDRANT, 3, 0) >= 2:
        return
    knock_down(battle, target)
    queue(
        battle, Attack(Blow.SHOVE, model.id, target.id, Stick.SHORT, _HYDRANT, -1, piece.x, piece.y)
    )
