"""Which effects to buy with a margin, and where to send a Recoil."""

from sim.engine.bitsets import bits, count, holds, lowest, members, only_if
from sim.engine.codes import plain
from sim.engine.jit import rare_rule, rule
from sim.engine.plane import Ray, ray_to
from sim.games.kungfu.ai import objectives
from sim.games.kungfu.board.odds import blows_to_come
from sim.games.kungfu.board.roofs import to_roof_edge
from sim.games.kungfu.board.status import (
    among,
    closest_to,
    friends,
    gap,
    is_protagonist,
    ready_guns,
    side_of,
    upright,
)
from sim.games.kungfu.hooks import combat as hooks
from sim.games.kungfu.numbers import MARGINS
from sim.games.kungfu.referee.activations import weapon_at_hand
from sim.games.kungfu.referee.effects import HELPS_WINNER, chooser_of, path_to_prop
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import DISARMS, FIREARMS, MELEE, MISHAPS, RECOILS, Effect, Stick

# Best first. What is not listed is left unbought, unless the rulings say that it must be.
_ON_A_SHOOTER = plain(
    Effect.WEAPON_BREAKS,
    Effect.MALFUNCTION,
    Effect.JAM,
    Effect.SITTING_DUCK,
    Effect.HOSTAGE_ESCAPES,
)
_PUSHES = bits(Effect.RECOIL_SHORT, Effect.RECOIL_MEDIUM)
_LOSES_A_WEAPON = DISARMS | bits(Effect.DESTROY_WEAPON)
_TO_FELL = plain(Effect.KILL, Effect.KNOCK_OUT, Effect.WOUND)
_TO_CUFF = plain(Effect.GRAPPLE, Effect.KNOCK_DOWN, Effect.STUN)
_OPENINGS = bits(*_TO_CUFF)
_TO_HAMPER = plain(
    Effect.BREAK_FREE,
    Effect.TIE_UP,
    Effect.SET_ALIGHT,
    Effect.BLIND,
    Effect.KNOCK_DOWN,
    Effect.DISARM_SHORT,
    Effect.DISARM,
    Effect.HUMBLE,
    Effect.PROP_ACTIVATES,
    Effect.GRAPPLE,
    Effect.PROP_WEAPON,
    Effect.DISTRACT,
)


@rule
def effect(
    battle: Battle, attack: Attack, winner: Model, loser: Model, legal: int, margin: int, tied: bool
) -> int:
    if battle.scene.on:
        legal = objectives.favoured_effects(battle, winner, loser, legal)
    legal = hooks.favoured_effects(battle, winner, loser, legal)
    if legal & MISHAPS:
        if holds(legal, Effect.HAUL_IN) and winner.c >= loser.c:
            return Effect.HAUL_IN
        return _first_of(_ON_A_SHOOTER, legal)
    felling = _first_of(_TO_FELL, legal | 1 << Effect.NONE)
    if felling != Effect.NONE and not (is_protagonist(loser) and loser.c > 1):
        return felling
    if among(loser, battle.now.staggering) and legal & ~HELPS_WINNER & ~(1 << Effect.NONE):
        return lowest(legal & ~HELPS_WINNER & ~(1 << Effect.NONE))
    cuffs = hooks.would_cuff(battle, attack.blow, winner, loser, tied)
    if is_protagonist(loser):
        return _on_a_protagonist(battle, attack, winner, loser, legal, margin, cuffs)
    if cuffs:
        opening = _first_of(_TO_CUFF, legal | 1 << Effect.NONE)
        if opening != Effect.NONE:
            return opening
    return _hampering(battle, attack, winner, loser, legal)


@rule
def _on_a_protagonist(
    battle: Battle,
    attack: Attack,
    winner: Model,
    loser: Model,
    legal: int,
    margin: int,
    cuffs: bool,
) -> int:
    """The first of the best pair of effects that the margin pays for."""
    best, most = lowest(legal), 0.0
    for first in members(legal & ~(1 << Effect.NONE)):
        left = margin - battle.rules.effect_cost[first]
        rest = legal & battle.rules.affordable[min(max(left, 0), MARGINS - 1)]
        rest &= ~only_if(first != Effect.WOUND, DISARMS if holds(DISARMS, first) else 1 << first)
        cuffed, second = cuffs and holds(_OPENINGS, first), 0.0
        for other in members(rest):
            second = max(second, _worth(battle, attack, winner, loser, other, cuffs and not cuffed))
        # A Recoil goes last, since it takes him out of reach.
        gain = _worth(battle, attack, winner, loser, first, cuffs)
        gain += second * (0.9 if holds(RECOILS, first) else 0.99)
        best, most = (first, gain) if gain > most else (best, most)
    return best


@rule
def _worth(
    battle: Battle, attack: Attack, winner: Model, loser: Model, effect: int, cuffs: bool
) -> float:
    """In Wounds."""
    policy = side_of(battle, chooser_of(battle, winner, loser)).policy
    gain = policy.effect[effect]
    if holds(_LOSES_A_WEAPON, effect):
        guns = count(loser.weapons & FIREARMS)
        gain *= 1.0 if guns == 1 else policy.other_weapon_share
    elif effect == Effect.LIMP and among(loser, battle.now.gunmen):
        gain *= policy.other_weapon_share
    elif effect == Effect.KNOCK_DOWN:
        gain += policy.follow_up * blows_to_come(battle, loser)
        gain += policy.interruption * blows_to_come(battle, winner)
    elif effect == Effect.STUN:
        gain *= (loser.c + 2) / 6
    elif effect == Effect.GRAPPLE:
        gain += 0.5 * policy.follow_up * blows_to_come(battle, loser)
    elif holds(_PUSHES, effect):
        gain = _push_worth(battle, attack, winner, loser, gain)
    return gain + (policy.cuffs_worth if cuffs and holds(_OPENINGS, effect) else 0.0)


@rule
def _push_worth(battle: Battle, attack: Attack, winner: Model, loser: Model, usual: float) -> float:
    policy = side_of(battle, chooser_of(battle, winner, loser)).policy
    if loser.roof and loser.height > 2 and _off_the_roof(battle, winner, loser):
        return policy.effect[Effect.WOUND]
    if loser.dropped & FIREARMS and weapon_at_hand(battle, loser, lowest(loser.dropped)):
        return usual + policy.parting_worth
    if not holds(MELEE, attack.blow):
        return usual
    usual += policy.breathing_space * (blows_to_come(battle, winner) - blows_to_come(battle, loser))
    # Parting suits whichever of the two has the gun.
    guns = min(ready_guns(winner), 1) - min(ready_guns(loser), 1)
    return usual + policy.elbow_room * guns


@rare_rule
def _hampering(battle: Battle, attack: Attack, winner: Model, loser: Model, legal: int) -> int:
    if loser.roof and loser.height > 2 and legal & _PUSHES and _off_the_roof(battle, winner, loser):
        return _first_of((Effect.RECOIL_MEDIUM, Effect.RECOIL_SHORT), legal)
    best = _first_of(_TO_HAMPER, legal)
    minor = best == Effect.NONE or best == Effect.DISTRACT or best == Effect.PROP_WEAPON
    if minor and holds(legal, Effect.RECOIL_SHORT):
        # Pushing him off suits a shooter. A fighter keeps him close, unless a friend gets a hack.
        reach = battle.rules.sticks[Stick.SHORT]
        if not holds(MELEE, attack.blow) or _into_friend(battle, winner, loser, reach).length > 0.0:
            return Effect.RECOIL_SHORT
    return best


@rule
def _off_the_roof(battle: Battle, winner: Model, loser: Model) -> bool:
    """Whether a Short Recoil straight back would take him over the edge."""
    away = ray_to(winner.x, winner.y, loser.x, loser.y)
    path = Ray(loser.x, loser.y, away.dx, away.dy, 0.0)
    return to_roof_edge(battle, loser, path) < battle.rules.sticks[Stick.SHORT]


@rule
def _first_of(wishes: tuple[int, ...], legal: int) -> int:
    for wish in wishes:
        if holds(legal, wish):
            return wish
    return lowest(legal)


@rule
def recoil_path(battle: Battle, by: Model, model: Model, x: float, y: float, length: float) -> Ray:
    """Into one of `by`'s friends, or else into a Prop, or else straight back from (x, y)."""
    away = ray_to(x, y, model.x, model.y)
    if by.side != model.side:
        path = _into_friend(battle, by, model, length)
        if path.length > 0.0 and path.dx * away.dx + path.dy * away.dy >= 0.0:
            return path
        path = path_to_prop(battle, model, x, y, length)
        if path.length > 0.0:
            return path
    return Ray(model.x, model.y, away.dx, away.dy, length)


@rule
def _into_friend(battle: Battle, by: Model, model: Model, length: float) -> Ray:
    """A path away from `by` that ends in a Free Hack from a friend of his; or one of length 0."""
    i = closest_to(battle, model, friends(battle, by) & upright(battle))
    if i < 0 or gap(battle, model, battle.models[i]) > length:
        return Ray(model.x, model.y, 1.0, 0.0, 0.0)
    path = ray_to(model.x, model.y, battle.models[i].x, battle.models[i].y)
    away = path.dx * (model.x - by.x) + path.dy * (model.y - by.y) >= 0.0
    return Ray(model.x, model.y, path.dx, path.dy, length if away else 0.0)
