"""What a plot changes in a fight: whom to go for, whom to spare, which effects, where to start.

A policy whose `objective_worth` is 0 takes no notice of any of it.
"""

from sim.engine.bases import nearest
from sim.engine.bitsets import bits, count, holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.engine.scenery import closest
from sim.games.kungfu.board.breaking import hardness
from sim.games.kungfu.board.chi import chi_of
from sim.games.kungfu.board.sight import duel_is_witnessed
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    combatants,
    has,
    is_protagonist,
    near,
    side_of,
)
from sim.games.kungfu.plots import duels, prizes, secrets
from sim.games.kungfu.referee.effects import cost_of
from sim.games.kungfu.scenario_terms import Goal, Plot
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import (
    BYSTANDERS,
    GUNFIRE,
    MELEE,
    MISHAPS,
    MONSTERS,
    RECOILS,
    Effect,
    Stick,
    Trait,
)

_SPARE_INFORMANTS = 2  # beyond those whom average dice would need
_DEADLY = bits(Effect.KILL, Effect.WOUND, Effect.PROP_ACTIVATES, Effect.RECOIL_INTO_PROP) | RECOILS
_SUBDUING = bits(Effect.NONE, Effect.KNOCK_DOWN, Effect.DISARM, Effect.DISARM_SHORT, Effect.LIMP)


@rule
def zeal(battle: Battle, model: Model) -> float:
    return side_of(battle, model).policy.objective_worth if battle.scene.plot else 0.0


@rule
def attacks(battle: Battle, model: Model) -> bool:
    return model.side == battle.attacker and zeal(battle, model) > 0.0


@rare_rule
def survey(battle: Battle, side: int) -> None:
    """Note whom the plot now turns on, as `side` sees it."""
    mind, aims, plot = battle.mind, battle.scene.aims, battle.scene.plot
    mind.marked = mind.wanted_alive = 0
    if plot == Plot.FIGHT or battle.sides[side].policy.objective_worth <= 0.0:
        return
    prize, attacking = aims.prizes[Goal.PLOT], side == battle.attacker
    mind.marked = prize.bearer | prize.person | aims.mark | aims.challenger
    if plot == Plot.DISCOVER_A_SECRET:
        informants = secrets.informants(battle)
        for i in members(informants & battle.now.engaged):
            mind.marked |= battle.models[i].held_by
        informants = _holdable(battle, informants)
        needed = (battle.rules.secret_points - aims.information + 2) // 3 + _SPARE_INFORMANTS
        if attacking and count(informants) <= needed:
            mind.wanted_alive = informants
            mind.marked |= informants & ~battle.now.protagonists
    elif plot == Plot.REVENGE and attacking and aims.mark and duels.effects_wanted(battle):
        mind.wanted_alive = only_if(battle.models[lowest(aims.mark)].c <= 2, aims.mark)
    elif not attacking:
        for i in members(battle.sides[battle.attacker].everyone & battle.now.in_play):
            at_work = battle.models[i].beside & (aims.property | prize.safe)
            mind.marked |= only_if(at_work != 0, 1 << i)


@rule
def _holdable(battle: Battle, informants: int) -> int:
    """A Grapple does not hold a larger model."""
    largest = 0
    for i in members(
        battle.now.large & combatants(battle) & battle.sides[battle.attacker].everyone
    ):
        largest = max(largest, battle.models[i].stature)
    for i in members(informants & battle.now.large):
        informants &= ~only_if(battle.models[i].stature > largest, 1 << i)
    return informants


@rare_rule
def is_pressed(battle: Battle, model: Model) -> bool:
    """Whether a Protagonist has no turn to spare for focusing."""
    plot = battle.scene.plot
    race = plot != Plot.REVENGE and plot != Plot.CHALLENGE and plot != Plot.DISCOVER_A_SECRET
    return race and zeal(battle, model) > 0.0


@rare_rule
def worth_seeking(battle: Battle, model: Model, foes: int) -> int:
    """Nobody goes looking for a monster, a civilian or a driver, unless the plot is about him."""
    monsters_about = foes & battle.sides[MONSTERS].everyone
    close = near(battle, model, monsters_about, battle.rules.sticks[Stick.SHORT])
    foes &= ~(
        battle.scene.civilians & ~battle.mind.marked | battle.scene.aboard | monsters_about & ~close
    )
    return foes


@rare_rule
def quarry(battle: Battle, model: Model, foes: int, usual: int) -> int:
    state = battle.scene.guest
    if among(model, state.model):
        if foes & state.quarry:
            return lowest(state.quarry)
        if state.ward & battle.now.in_play:
            return closest_to(battle, battle.models[lowest(state.ward)], foes)
    if zeal(battle, model) <= 0.0:
        return usual
    marked = foes & battle.mind.marked
    if not is_protagonist(model) and battle.scene.plot == Plot.REVENGE:
        return usual if foes & ~battle.now.protagonists or marked == 0 else lowest(marked)
    if marked:
        return closest_to(battle, model, marked)
    found, x, y = focus(battle, model)
    return nearest(battle.bases, foes, x, y) if found and model.side != battle.attacker else usual


@rare_rule
def focus(battle: Battle, model: Model) -> tuple[bool, float, float]:
    """The place that the plot is about, if there is one: of several, the closest."""
    prize = battle.scene.aims.prizes[Goal.PLOT]
    pieces = prize.unsearched | prize.safe | battle.scene.aims.property
    if pieces:
        piece = battle.scenery.pieces[closest(battle.scenery, pieces, model.x, model.y)]
        return True, piece.x, piece.y
    x, y = prizes.whereabouts(battle, prize)
    return prize.seekers != 0, x, y


@rare_rule
def spared_in_melee(battle: Battle, model: Model) -> int:
    if not attacks(battle, model):
        return 0
    aims = battle.scene.aims
    if among(model, aims.challenger) and model.touching & aims.mark:
        return only_if(
            not _may_fell_the_mark(battle) and duels.effects_wanted(battle) == 0, aims.mark
        )
    if battle.scene.plot == Plot.DISCOVER_A_SECRET and model.holding & aims.milked:
        return secrets.informants(battle)  # his hands are full until he is done with this one
    return secrets.prisoner_of(battle, model) | _held_by_friends(battle, model)


@rule
def _held_by_friends(battle: Battle, model: Model) -> int:
    held = 0
    for i in members(only_if(battle.scene.plot == Plot.DISCOVER_A_SECRET, model.touching)):
        held |= only_if(battle.models[i].held_by != 0, 1 << i & secrets.informants(battle))
    return held


@rule
def _may_fell_the_mark(battle: Battle) -> bool:
    if duels.effects_wanted(battle):
        return False
    return battle.scene.plot == Plot.REVENGE or duel_is_witnessed(battle)


@rare_rule
def favoured_effects(battle: Battle, winner: Model, loser: Model, legal: int) -> int:
    """Those of the legal effects that the scenario leaves worth buying."""
    if legal & MISHAPS:
        return legal
    if winner.side == loser.side:  # the other player chooses
        captive = among(loser, battle.scene.aims.prizes[Goal.PLOT].person)
        return _narrowed(legal, only_if(captive, 1 << Effect.KNOCK_OUT))
    if among(winner, battle.scene.guest.zombies):
        return _narrowed(legal, 1 << Effect.KILL)
    aims = battle.scene.aims
    if among(loser, aims.prizes[Goal.LOVED_ONE].person) or loser.side == BYSTANDERS:
        return _narrowed(legal, 1 << Effect.KNOCK_OUT | 1 << Effect.NONE)
    if not attacks(battle, winner):
        return legal
    if among(loser, aims.prizes[Goal.PLOT].person):
        alive = not has(battle, loser, Trait.UNDEAD)
        return _narrowed(_narrowed(legal, ~_DEADLY), only_if(alive, 1 << Effect.KNOCK_OUT))
    if among(loser, aims.mark) and not _may_fell_the_mark(battle):
        wanted = legal & duels.effects_wanted(battle)
        last = wanted != 0 and duels.effects_wanted(battle) & ~_like(wanted) == 0
        if among(loser, battle.now.staggering):
            return _narrowed(legal, _best_of(wanted) if last else 1 << Effect.NONE)
        if wanted:
            return _best_of(wanted)
        return _narrowed(legal, -1 if loser.c > 2 else ~_DEADLY & ~(1 << Effect.PROP_WEAPON))
    if battle.scene.plot == Plot.DISCOVER_A_SECRET and among(loser, secrets.informants(battle)):
        if holds(legal, Effect.GRAPPLE) and winner.stature >= loser.stature:
            return 1 << Effect.GRAPPLE
        if loser.held_by or among(loser, battle.mind.wanted_alive):
            return _narrowed(
                legal, _SUBDUING | only_if(is_protagonist(loser) and loser.c > 1, 1 << Effect.WOUND)
            )
    return legal


@rule
def _narrowed(legal: int, wanted: int) -> int:
    return legal & wanted if legal & wanted else legal


@rule
def _best_of(wanted: int) -> int:
    """The Knock Down first, since the Recoil would take him out of reach."""
    return wanted & 1 << Effect.KNOCK_DOWN if holds(wanted, Effect.KNOCK_DOWN) else wanted & -wanted


@rule
def _like(wanted: int) -> int:
    best = _best_of(wanted)
    return RECOILS if best & RECOILS else best


@rare_rule
def chi_to_deny(battle: Battle, attack: Attack, winner: Model, loser: Model, margin: int) -> int:
    """The Chi that would keep a blow from deciding the plot, or 0 if it is not such a blow."""
    aims = battle.scene.aims
    if zeal(battle, loser) <= 0.0 or (loser.id == attack.by and holds(GUNFIRE, attack.blow)):
        return 0
    if not is_protagonist(loser):
        prize = aims.prizes[Goal.PLOT]
        vital = among(loser, prize.bearer | prize.person) or secrets.prisoner_of(battle, loser) != 0
        return margin if vital else 0
    if battle.scene.plot == Plot.REVENGE and among(loser, aims.mark) and holds(MELEE, attack.blow):
        spared = margin - cost_of(battle, loser, Effect.HUMBLE) + 1
        return max(0, spared) if duels.effects_wanted(battle) else 0
    return 0


@rule
def chi_to_break(battle: Battle, model: Model, piece: int) -> int:
    aims = battle.scene.aims
    if not holds(aims.property | aims.prizes[Goal.PLOT].safe, piece) or not attacks(battle, model):
        return 0
    needed = battle.rules.break_roll - hardness(battle, piece) - model.stature - 1
    if count(aims.property) == 1:  # this one wins the match
        return max(0, min(chi_of(battle, model), needed))
    return max(0, min(chi_of(battle, model) // 2, needed))
