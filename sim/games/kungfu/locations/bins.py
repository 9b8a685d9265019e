"""What is in the Garbage Bins. `shelters.py` has pushing and hiding, and `missiles.py` throwing.

Rulings: opening one is a free action, and so takes the activation. Dumping one is an attack, on an
enemy in contact: a hit by what is in it, or the shock of a corpse. A shock costs the first action
of the finder's next activation or Reaction that wins any.
"""

from sim.engine.bitsets import bits, holds, lowest
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.agenda import queue
from sim.games.kungfu.board.happenings import tell
from sim.games.kungfu.board.journal import count_use, used
from sim.games.kungfu.board.rolls import die, q_test
from sim.games.kungfu.board.status import among
from sim.games.kungfu.board.surroundings import at_hand
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Happening
from sim.games.kungfu.state import Attack, Battle, Model, Order
from sim.games.kungfu.terms import NO_RULE, Blow, Purpose, Weapon

DEEDS = bits(Deed.OPEN_A_BIN, Deed.DUMP_A_BIN)
_SMELLY, _LITTER, _BOTTLES, _GUN, _CORPSE = 2, 3, 4, 5, 6
_BINS = FEATURE + Feature.GARBAGE_BINS


@rule
def unopened(battle: Battle, model: Model) -> int:
    return at_hand(battle, model, Feature.GARBAGE_BINS) & ~battle.scene.spent


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    if order.means == Deed.OPEN_A_BIN:
        return 0 if unopened(battle, model) else ILLEGAL
    in_contact = order.target >= 0 and holds(model.touching, order.target)
    bins = at_hand(battle, model, Feature.GARBAGE_BINS)
    return 1 if in_contact and model.stature == 2 and bins & _with_contents(battle) else ILLEGAL


@rule
def _with_contents(battle: Battle) -> int:
    pieces = battle.scene.pieces
    return ~battle.scene.spent | pieces[Feature.LITTER] | pieces[Feature.HARD_MISSILES]


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    count_use(battle, model, _BINS)
    if order.means == Deed.OPEN_A_BIN:
        _open(battle, model, lowest(unopened(battle, model)))
        return
    scene = battle.scene
    piece = lowest(at_hand(battle, model, Feature.GARBAGE_BINS) & _with_contents(battle))
    if not holds(scene.spent, piece):
        _open(battle, battle.models[order.target], piece)
    for feature, weapon in (
        (Feature.LITTER, Weapon.LITTER),
        (Feature.HARD_MISSILES, Weapon.HARD_MISSILE),
    ):
        if holds(scene.pieces[feature], piece):
            scene.pieces[feature] &= ~(1 << piece)
            queue(battle, Attack(Blow.STRAY_SHOT, model.id, order.target, 0, NO_RULE, weapon))


@rule
def _open(battle: Battle, finder: Model, piece: int) -> None:
    scene = battle.scene
    face = die(battle, finder, Purpose.TEST)
    while face >= _GUN and holds(scene.bin_finds, face):
        face = die(battle, finder, Purpose.TEST)
    scene.bin_finds |= 1 << face
    scene.spent |= 1 << piece
    tell(battle, Happening.FINDS_IN_THE_BIN, finder.id, face)
    if face == _SMELLY:
        scene.pieces[Feature.SMELLY_STUFF] |= 1 << piece
    elif face == _LITTER:
        scene.pieces[Feature.LITTER] |= 1 << piece
    elif face == _BOTTLES:
        scene.pieces[Feature.HARD_MISSILES] |= 1 << piece
        scene.stock[piece] = die(battle, finder, Purpose.TEST)
    elif face == _GUN:
        scene.pieces[Feature.WEAPONS_RACK] |= 1 << piece
        scene.stock[piece] = 1
    elif face == _CORPSE and not q_test(battle, finder, _BINS, 1, 0):
        scene.shocked |= finder.bit


@rule
def toll(battle: Battle, model: Model, actions: int) -> int:
    """The action that a shock costs."""
    if actions == 0 or not among(model, battle.scene.shocked):
        return 0
    battle.scene.shocked &= ~model.bit
    used(battle, model, _BINS)
    return 1
