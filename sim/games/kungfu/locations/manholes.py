"""Manhole. `missiles.py` has the throwing of a cover, which may be carried about until then.

Rulings: a model comes up as his next turn begins, at the manhole that he chose, which opens it. One
who slips in out of his turn comes up where he went down, and a Recoil must end by the hole for
that. Nobody on whom the plot turns, nobody who carries a prize and no V.I.P. goes down one.
"""

from sim.engine.bitsets import bits, lowest
from sim.engine.jit import rare_rule, rule
from sim.engine.scenery import Piece, closest
from sim.games.kungfu.board.choices import agrees
from sim.games.kungfu.board.happenings import tell, tell_at
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.placing import has_room, open_ground_near, place, set_touching
from sim.games.kungfu.board.status import among, bearers, has, helpless, in_play
from sim.games.kungfu.board.surroundings import at_hand, set_pace
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Goal, Happening
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Fate, Trait
from sim.games.kungfu.traits import possession

DEEDS = bits(Deed.LIFT_A_MANHOLE_COVER, Deed.ENTER_A_MANHOLE)
_MANHOLE = FEATURE + Feature.MANHOLE
_SIDES = ((1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0))


@rare_rule
def may_enter(battle: Battle, model: Model) -> bool:
    now, aims = battle.now, battle.scene.aims
    kept = aims.mark | aims.duellists | aims.prizes[Goal.PLOT].person | bearers(battle)
    kept |= (
        battle.scene.strangers
        | now.swords
        | battle.scene.aboard
        | battle.scene.trapped
        | helpless(battle)
    )
    if among(model, kept | possession.hosts(battle)) or model.held_by or not in_play(battle, model):
        return False
    return at_hand(battle, model, Feature.MANHOLE) & battle.scene.spent != 0


@rare_rule
def go_down(battle: Battle, model: Model, x: float, y: float) -> None:
    """To come up at the manhole that is closest to a point."""
    scene = battle.scene
    scene.shelter[model.id] = 1 << closest(battle.scenery, scene.pieces[Feature.MANHOLE], x, y)
    set_touching(battle, model, 0)
    battle.now.in_play &= ~model.bit
    scene.underground |= model.bit
    model.fate = Fate.UNDERGROUND
    count_use(battle, model, _MANHOLE)
    tell(battle, Happening.GOES_UNDERGROUND, model.id, 0)


@rare_rule
def come_up(battle: Battle, model: Model) -> None:
    scene = battle.scene
    manhole = battle.scenery.pieces[lowest(scene.shelter[model.id])]
    scene.spent |= scene.shelter[model.id]
    scene.underground &= ~model.bit
    x, y = _spot_beside(battle, model, manhole)
    model.fate = Fate.FIGHTING
    battle.now.in_play |= model.bit
    set_pace(battle, model)
    place(battle, model, x, y)
    tell_at(battle, Happening.RESURFACES, model.id, x, y)


@rule
def _spot_beside(battle: Battle, model: Model, manhole: Piece) -> tuple[float, float]:
    radius = battle.rules.base_cm * 0.5
    for dx, dy in _SIDES:
        x, y = (
            manhole.x + dx * (manhole.half_x + radius),
            manhole.y + dy * (manhole.half_y + radius),
        )
        if has_room(battle, model, x, y):
            return x, y
    return open_ground_near(battle, model, manhole.x, manhole.y)


@rare_rule
def after_recoil(battle: Battle, model: Model) -> None:
    # The Recoil is about to knock out a Staggering model, who must be on the table for that.
    if not among(model, battle.now.staggering):
        ducks(battle, model, True)


@rare_rule
def ducks(battle: Battle, model: Model, advised: bool) -> bool:
    """Whether a model who is charged, driven at or pushed back slips in."""
    if not may_enter(battle, model) or not agrees(battle, model, advised):
        return False
    go_down(battle, model, model.x, model.y)
    return True


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    if order.means == Deed.ENTER_A_MANHOLE:
        return 1 if may_enter(battle, model) else ILLEGAL
    closed = at_hand(battle, model, Feature.MANHOLE) & ~battle.scene.spent
    return 1 if closed and not has(battle, model, Trait.ANIMAL) else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    if order.means == Deed.ENTER_A_MANHOLE:
        go_down(battle, model, order.x, order.y)
        return
    battle.scene.spent |= 1 << lowest(at_hand(battle, model, Feature.MANHOLE) & ~battle.scene.spent)
    battle.scene.with_cover |= model.bit
