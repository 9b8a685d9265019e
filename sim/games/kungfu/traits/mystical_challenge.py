"""Once a match, for nothing, a sorcerer may challenge another, or a supernatural creature.

Refusing Humbles the enemy. Otherwise a contest of Q costs the loser a spell of the winner's choice,
or a creature a point of Q or C, as its own player chooses.
Rulings: it reaches anywhere, and a tie is rolled again. One who is both loses a spell. A sorcerer
with no spell left is still a sorcerer.
"""

from sim.engine.bitsets import holds, lowest, only_if
from sim.engine.codes import plain
from sim.engine.jit import rule
from sim.games.kungfu.board.choices import agrees, pick
from sim.games.kungfu.board.journal import note
from sim.games.kungfu.board.rolls import q_contest, quality
from sim.games.kungfu.board.sight import duel_is_witnessed
from sim.games.kungfu.board.status import among, enemies, has, is_protagonist
from sim.games.kungfu.board.wishes import Budget, Power, Wish
from sim.games.kungfu.log_terms import Note
from sim.games.kungfu.state import Battle, Model, Order
from sim.games.kungfu.terms import Trait
from sim.games.kungfu.traits.shape_shift import TRAITS_PER_WORD

# The spells that a winner would most like gone come first.
_SPELLS = plain(
    Trait.FIREBALL,
    Trait.AURA_OF_DEATH,
    Trait.TELEPORTATION,
    Trait.TRANSFIX,
    Trait.HEALING,
    Trait.MAGIC_GONG,
    Trait.ENTANGLE,
    Trait.ARROW_SANCTUARY,
    Trait.CALL_THE_MONSOON,
    Trait.WATER_WALL,
    Trait.EXORCISE,
    Trait.SPIRIT_WARD,
    Trait.SHAPE_SHIFT,
    Trait.LEVITATION,
    Trait.WATERWALK,
)


@rule
def _rivals(battle: Battle, model: Model) -> int:
    if among(model, battle.now.has_challenged):
        return 0
    rivals = battle.holders[Trait.SORCERER] | battle.holders[Trait.SUPERNATURAL]
    aims = battle.scene.aims
    if aims.magical and among(model, aims.challenger):
        return enemies(battle, model) & aims.mark
    return enemies(battle, model) & rivals & ~aims.duellists


@rule
def is_open(battle: Battle, model: Model) -> bool:
    return has(battle, model, Trait.MYSTICAL_CHALLENGE) and _rivals(battle, model) != 0


@rule
def _may_use(battle: Battle, model: Model, order: Order) -> bool:
    return order.target >= 0 and holds(_rivals(battle, model), order.target)


@rule
def _use(battle: Battle, model: Model, order: Order) -> None:
    rival = battle.models[order.target]
    battle.now.has_challenged |= model.bit
    # Advice: being Humbled costs an Extra nothing.
    duel = among(rival, battle.scene.aims.duellists)
    keen = is_protagonist(rival) and quality(rival) <= quality(model)
    if not duel and not agrees(battle, rival, keen):
        rival.humbled_by |= model.bit
        note(battle, rival, Note.REFUSES_CHALLENGE)
        return
    lead = 0
    while lead == 0:
        lead = q_contest(battle, model, rival, Trait.MYSTICAL_CHALLENGE)
    if duel:
        battle.scene.aims.duel_lead = lead
    if lead > 0:
        _humiliate(battle, model, rival)
    else:
        _humiliate(battle, rival, model)


@rule
def _humiliate(battle: Battle, winner: Model, loser: Model) -> None:
    spells = 0
    for number, spell in enumerate(_SPELLS):
        spells |= only_if(has(battle, loser, spell), 1 << number)
    if spells:
        spell = _SPELLS[pick(battle, winner, spells, lowest(spells))]
        battle.holders[spell] &= ~loser.bit
        battle.now.warding &= ~only_if(spell == Trait.SPIRIT_WARD, loser.bit)
        battle.now.walled &= ~only_if(spell == Trait.WATER_WALL, loser.bit)
        battle.now.in_sanctuary &= ~only_if(spell == Trait.ARROW_SANCTUARY, loser.bit)
        loser.other_form.differs[spell // TRAITS_PER_WORD] &= ~(1 << spell % TRAITS_PER_WORD)
        note(battle, loser, Note.LOSES_A_SPELL)
    elif has(battle, loser, Trait.SUPERNATURAL):
        if loser.c > 1 and agrees(battle, loser, False):
            loser.c -= 1
            loser.full_c -= 1
        else:
            loser.q += 1
        note(battle, loser, Note.WEAKENED)


@rule
def _advice(battle: Battle, model: Model, budget: Budget, usual: float) -> Wish:
    """At a Protagonist with a worse Q, or with the same Q and as many points at stake."""
    i = lowest(_rivals(battle, model) & battle.now.protagonists)
    if i < 0 or budget.haste or budget.foresee:
        return Wish()
    rival = battle.models[i]
    if among(rival, battle.scene.aims.duellists):
        return Wish(1.0 if duel_is_witnessed(battle) else 0.0, i)
    edge = quality(rival) > quality(model) or rival.points >= model.points
    return Wish(1.0 if edge and quality(rival) >= quality(model) else 0.0, i)


POWER = Power(Trait.MYSTICAL_CHALLENGE, _may_use, _use, _advice)
