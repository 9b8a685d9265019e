"""Moves that the scenery helps: skating on ice, a trampoline, a lamppost, and bamboo.

Rulings: a trampoline or a lamppost gives its move to a model who has moved up to it in this
rolled activation, once an activation. That move is free in that it takes no action: enemies may be
close, it may end in contact, and a crowd does not shorten it. None of these is slowed by the
ground. An uprooted lamppost is Short in length, and its blow is a Free Hack for one action. Bamboo
is a trampoline only for a Chi Leap, and to land on top of it is to land in the grove.
"""

from sim.engine.bitsets import bits, lowest, members
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import distance, ray_to, with_length
from sim.engine.scenery import crossed, cuts, overlapping
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.breaking import remove_piece
from sim.games.kungfu.board.conditions import knock_down
from sim.games.kungfu.board.journal import count_use, log_place, modifier
from sim.games.kungfu.board.placing import has_footing, place
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.roofs import building_at
from sim.games.kungfu.board.status import has, near, raised
from sim.games.kungfu.board.surroundings import at_hand, glide, use_one
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.locations import ground
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import NOBODY, Blow, Stick, Terrain, Trait
from sim.games.kungfu.traits import acrobat, spirit_ward, terrain_lore

DEEDS = bits(Deed.SKATE, Deed.SPRING, Deed.SWING_ROUND_A_LAMPPOST, Deed.UPROOT_A_LAMPPOST)
_POST = FEATURE + Feature.LAMPPOST
_SWEEP = 1  # the bonus of an uprooted lamppost


@rule
def leap_bonus(battle: Battle, model: Model) -> float:
    grove, radius = at_hand(battle, model, Feature.BAMBOO_GROVE), battle.rules.base_cm * 0.5
    inside = (
        grove != 0 and overlapping(battle.scenery, grove, model.x, model.y, radius, radius) != 0
    )
    return battle.rules.sticks[Stick.SHORT] if inside else 0.0


@rule
def may_spring(battle: Battle, model: Model) -> bool:
    """Whether a move that takes no action might be open to the model."""
    helps = at_hand(battle, model, Feature.IMPROVISED_TRAMPOLINE)
    if acrobat.is_nimble(battle, model):
        helps |= at_hand(battle, model, Feature.LAMPPOST)
    return helps != 0 and model.footing.moved and not battle.act.sprung


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    deed = order.means
    if deed == Deed.SKATE:
        return 1 if at_hand(battle, model, Feature.ICE_BLOCKS) else ILLEGAL
    if deed == Deed.UPROOT_A_LAMPPOST:
        return 1 if model.stature == 2 and at_hand(battle, model, Feature.LAMPPOST) else ILLEGAL
    if not may_spring(battle, model):
        return ILLEGAL
    if deed == Deed.SWING_ROUND_A_LAMPPOST:
        nimble = acrobat.is_nimble(battle, model)
        return 0 if nimble and at_hand(battle, model, Feature.LAMPPOST) else ILLEGAL
    flight = ray_to(model.x, model.y, order.x, order.y)
    buildings = battle.terrain[Terrain.BUILDING] & ~building_at(battle, order.x, order.y)
    lands = (
        at_hand(battle, model, Feature.IMPROVISED_TRAMPOLINE) != 0
        and flight.length <= battle.rules.sticks[Stick.LONG] + battle.rules.base_cm
        and has_footing(battle, model, order.x, order.y)
        and crossed(battle.scenery, buildings, flight, 0.0) == 0
        and not spirit_ward.bars(battle, model, order.x, order.y)
    )
    return 0 if lands else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    deed, rules = order.means, battle.rules
    if deed == Deed.UPROOT_A_LAMPPOST:
        _sweep(battle, model)
    elif deed == Deed.SKATE:
        _skate(battle, model, order)
    elif deed == Deed.SPRING:
        battle.act.sprung = True
        count_use(battle, model, FEATURE + Feature.IMPROVISED_TRAMPOLINE)
        place(battle, model, order.x, order.y)
        log_place(battle, Event.MOVE, model, order.x, order.y)
        ground.after_jump(battle, model)
    else:
        battle.act.sprung = True
        count_use(battle, model, _POST)
        if q_test(battle, model, _POST, 1, 0):
            _slide(battle, model, order, rules.sticks[Stick.MEDIUM] + rules.base_cm)
        else:
            knock_down(battle, model)


@rare_rule
def _slide(battle: Battle, model: Model, order: Order, reach: float) -> None:
    path = ray_to(model.x, model.y, order.x, order.y)
    path = with_length(path, min(path.length, reach))
    path = with_length(path, ground.room_to_move(battle, model, path))
    glide(battle, model, with_length(path, spirit_ward.how_far(battle, model, path, True)))
    path = with_length(path, distance(path.x, path.y, model.x, model.y))
    if path.length > 0.0:
        if has(battle, model, Trait.WATERBANE):
            terrain_lore.after_slide(battle, model, path, NOBODY)
        ground.after_walk(battle, model, path)


@rule
def _skate(battle: Battle, model: Model, order: Order) -> None:
    rules = battle.rules
    count_use(battle, model, FEATURE + Feature.ICE_BLOCKS)
    use_one(battle, Feature.ICE_BLOCKS, lowest(at_hand(battle, model, Feature.ICE_BLOCKS)))
    steady = q_test(battle, model, FEATURE + Feature.ICE_BLOCKS, 1, 0) > 0
    stick = Stick.SHORT if model.slowed else max(model.stick - model.limps, 0)
    bonus = rules.sticks[Stick.SHORT] if steady else 0.0
    _slide(battle, model, order, rules.sticks[stick] + rules.base_cm + bonus)
    if not steady:
        knock_down(battle, model)


@rule
def swept(battle: Battle, model: Model) -> int:
    on_the_ground = battle.now.in_play & ~battle.now.aloft
    return near(battle, model, on_the_ground, battle.rules.sticks[Stick.SHORT])


@rule
def _sweep(battle: Battle, model: Model) -> None:
    remove_piece(battle, lowest(at_hand(battle, model, Feature.LAMPPOST)))
    for i in members(swept(battle, model)):
        queue(battle, Attack(Blow.FREE_HACK, model.id, i, _SWEEP, _POST))


@rare_rule
def lamppost_modifier(battle: Battle, shooter: Model, target: Model, live: bool) -> int:
    """What is given back of the cover modifier, when a lamppost is the only cover."""
    posts, aside = battle.scene.pieces[Feature.LAMPPOST], battle.rules.base_cm * 0.45
    screens = raised(battle) & ~(shooter.beside & ~target.beside) | battle.terrain[Terrain.WOODS]
    lines = cuts(battle.scenery, screens, shooter.x, shooter.y, target.x, target.y, aside)
    cutting = lines[0] | lines[1] | lines[2]
    cutting &= ~(battle.terrain[Terrain.OBSTACLE] & ~target.beside)
    if cutting & ~posts or cutting == 0:
        return 0
    return modifier(battle, live, target, _POST, battle.rules.lamppost_cover - battle.rules.cover)
