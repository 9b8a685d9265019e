"""Sacred Scrolls, which lend a spell and so stand among the hooks.

Rulings: each library holds one spell, and a model carries one scroll. Animals cannot read. The
limits on spells bind a reader, and those on attacks bind Fireball, Entangle and Exorcise. Exorcise
needs the contact that forbids reading, so it may be read over a spirit that is down or helpless.
Healing by scroll mends the patient's worst ill, Arrow Sanctuary is raised at once, and Levitation
is one move of Medium. Shape-shift is offered only to a model that has another form.
"""

from sim.engine.bitsets import bits, holds, lowest, only_if
from sim.engine.codes import plain
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import ray_to, with_length
from sim.games.kungfu.board.chi import can_afford_spell, pay_for_spell
from sim.games.kungfu.board.choices import pick_up_to
from sim.games.kungfu.board.happenings import tell
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.rolls import q_test
from sim.games.kungfu.board.status import among, has, is_protagonist
from sim.games.kungfu.board.surroundings import at_hand, glide
from sim.games.kungfu.board.wishes import ILLEGAL
from sim.games.kungfu.hooks import powers
from sim.games.kungfu.scenario_terms import FEATURE, Deed, Feature, Happening
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Action, Stick, Trait
from sim.games.kungfu.traits import healing

DEEDS = bits(Deed.STUDY_THE_SCROLLS, Deed.READ_A_SCROLL)
_SCROLLS = FEATURE + Feature.SACRED_SCROLLS
SPELLS = plain(
    Trait.FIREBALL,
    Trait.HEALING,
    Trait.MAGIC_GONG,
    Trait.WATERWALK,
    Trait.WATER_WALL,
    Trait.TRANSFIX,
    Trait.TELEPORTATION,
    Trait.EXORCISE,
    Trait.SPIRIT_WARD,
    Trait.CALL_THE_MONSOON,
    Trait.AURA_OF_DEATH,
    Trait.ENTANGLE,
    Trait.ARROW_SANCTUARY,
    Trait.LEVITATION,
    Trait.SHAPE_SHIFT,
)


@rule
def library(battle: Battle, model: Model) -> int:
    barred = battle.scene.with_scroll | battle.holders[Trait.ANIMAL]
    shelves = at_hand(battle, model, Feature.SACRED_SCROLLS) & ~battle.scene.spent
    return only_if(not among(model, barred), shelves)


@rule
def _casting(battle: Battle, model: Model, order: Order) -> Order:
    return Order(Action.USE_TRAIT, order.target, battle.scene.scroll[model.id], 0, order.x, order.y)


@rule
def _is_ranged(spell: int) -> bool:
    return spell == Trait.FIREBALL or spell == Trait.ENTANGLE


@rule
def _is_attack(spell: int) -> bool:
    return _is_ranged(spell) or spell == Trait.EXORCISE


@rare_rule
def cost(battle: Battle, model: Model, order: Order) -> int:
    if order.means == Deed.STUDY_THE_SCROLLS:
        return 0 if library(battle, model) else ILLEGAL
    if not among(model, battle.scene.with_scroll) or not can_afford_spell(battle, model):
        return ILLEGAL
    casting = _casting(battle, model, order)
    if model.touching and casting.means != Trait.EXORCISE:
        return ILLEGAL
    tireless = is_protagonist(model) and battle.rulings.repeat_attacks
    if _is_attack(casting.means) and battle.act.attacks and not tireless:
        return ILLEGAL
    if casting.means == Trait.HEALING:
        able = order.target >= 0 and holds(healing.patients(battle, model), order.target)
        able = able and healing.cures_for(battle, battle.models[order.target]) != 0
    elif casting.means == Trait.LEVITATION:
        stuck = battle.scene.aboard | battle.scene.trapped | battle.scene.encumbered
        able = not among(model, stuck)
    elif casting.means == Trait.CALL_THE_MONSOON or casting.means == Trait.ARROW_SANCTUARY:
        able = True
    else:
        able = powers.is_well_aimed(battle, model, casting)
    hasty = battle.act.reacting and _is_ranged(casting.means)
    return (2 if hasty else 1) if able else ILLEGAL


@rare_rule
def do(battle: Battle, model: Model, order: Order) -> None:
    if order.means == Deed.STUDY_THE_SCROLLS:
        _study(battle, model)
        return
    casting, now = _casting(battle, model, order), battle.now
    battle.scene.with_scroll &= ~model.bit
    battle.act.attacks += 1 if _is_attack(casting.means) else 0
    now.walled &= ~model.bit
    count_use(battle, model, _SCROLLS)
    pay_for_spell(battle, model, casting.means)
    if casting.means == Trait.HEALING:
        patient = battle.models[order.target]
        healing.heal(battle, model, patient, lowest(healing.cures_for(battle, patient)))
    elif casting.means == Trait.LEVITATION:
        path = ray_to(model.x, model.y, order.x, order.y)
        reach = battle.rules.sticks[Stick.MEDIUM] + battle.rules.base_cm
        glide(battle, model, with_length(path, min(path.length, reach)))
    elif casting.means == Trait.CALL_THE_MONSOON:
        now.raining, now.burning = True, 0
    elif casting.means == Trait.ARROW_SANCTUARY:
        now.in_sanctuary |= model.bit
    else:
        powers.take_effect(battle, model, casting)


@rule
def _study(battle: Battle, model: Model) -> None:
    if q_test(battle, model, _SCROLLS, 3, 0) < 3:
        return
    scene = battle.scene
    choices = len(SPELLS) - (0 if has(battle, model, Trait.SHAPE_SHIFT) else 1)
    hurt = model.c <= model.full_c - 2  # advice: Healing then, and otherwise a Fireball
    scene.spent |= 1 << lowest(library(battle, model))
    scene.scroll[model.id] = SPELLS[pick_up_to(battle, model, choices - 1, 1 if hurt else 0)]
    scene.with_scroll |= model.bit
    tell(battle, Happening.FINDS_A_SPELL, model.id, scene.scroll[model.id])
