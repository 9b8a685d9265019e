"""Revenge and Challenge, which turn on how the defender's Protagonist falls.

Rulings: with co-Protagonists, the first on each roster is meant. Any attacker may do the Humbling
in Revenge, even in an earlier match of a campaign. It stands even if he later fells whoever Humbled
him, and then any fall will do. A fall that does not meet the plot ends it for the defender, and so
does the challenger's, or that of the last possible witness. A Challenge counts only the Recoil and
the Knock Down that are bought as effects. The duellists make no ranged attacks, are attacked by
nobody else, and never count as outnumbered. A duel of sorcerers is one Mystical Challenge, which
only the challenger may issue and which needs a witness too.
"""

from sim.engine.bitsets import holds, lowest, members, only_if
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.conditions import set_weapons
from sim.games.kungfu.board.happenings import progress, tell
from sim.games.kungfu.board.sight import duel_is_witnessed, fit_to_witness_a_duel
from sim.games.kungfu.board.status import among, in_play
from sim.games.kungfu.scenario_terms import Happening, Plot
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import NOBODY, RANGED_WEAPONS, RECOILS, Effect, Trait


@rare_rule
def choose_marks(battle: Battle) -> None:
    aims, heroes = battle.scene.aims, battle.now.protagonists
    defenders = heroes & battle.sides[1 - battle.attacker].roster
    attackers = heroes & battle.sides[battle.attacker].roster
    aims.mark = defenders & -defenders
    if battle.scene.plot == Plot.CHALLENGE:
        aims.challenger = attackers & -attackers
    if aims.mark == 0 or (battle.scene.plot == Plot.CHALLENGE and aims.challenger == 0):
        aims.foiled = True  # only a gang that breaks the limits has no Protagonist
        return
    tell(battle, Happening.IS_THE_TARGET, lowest(aims.mark), 0)
    if aims.challenger:
        aims.duellists = aims.mark | aims.challenger
        aims.magical = aims.duellists & ~battle.holders[Trait.SORCERER] == 0
        for i in members(aims.duellists):
            set_weapons(battle, battle.models[i], battle.models[i].weapons & ~RANGED_WEAPONS)


@rule
def effects_wanted(battle: Battle) -> int:
    """Those that the mark must still suffer: one Recoil of any kind will do."""
    suffered = battle.scene.aims.suffered
    if battle.scene.plot == Plot.REVENGE:
        return 1 << Effect.HUMBLE & ~suffered
    return 1 << Effect.KNOCK_DOWN & ~suffered | only_if(suffered & RECOILS == 0, RECOILS)


@rare_rule
def on_effect(battle: Battle, winner: Model, effect: int) -> None:
    """The mark has suffered it."""
    aims = battle.scene.aims
    counts = among(winner, aims.challenger) if aims.challenger else winner.side == battle.attacker
    if counts and holds(effects_wanted(battle), effect):
        aims.suffered |= 1 << effect
        progress(battle, winner)


@rare_rule
def judge(battle: Battle) -> None:
    aims = battle.scene.aims
    if aims.mark == 0 or aims.foiled:
        return
    mark = battle.models[lowest(aims.mark)]
    if aims.challenger == 0 and mark.humbled_by & battle.sides[battle.attacker].everyone:
        aims.suffered |= 1 << Effect.HUMBLE  # refusing a Mystical Challenge is no effect
    if aims.challenger & ~battle.now.in_play:
        aims.foiled = True
    elif aims.duel_lead:
        _settle(battle, aims.duel_lead > 0)
    elif not in_play(battle, mark):
        by_him = (
            aims.challenger == 0 or mark.felled_by < 0 or holds(aims.challenger, mark.felled_by)
        )
        _settle(battle, by_him and effects_wanted(battle) == 0 and not aims.magical)
    elif aims.challenger and fit_to_witness_a_duel(battle) == 0:
        aims.foiled = True
        tell(battle, Happening.UNWITNESSED, NOBODY, 0)


@rule
def _settle(battle: Battle, beaten: bool) -> None:
    aims = battle.scene.aims
    if beaten and aims.challenger and not duel_is_witnessed(battle):
        tell(battle, Happening.UNWITNESSED, NOBODY, 0)
        beaten = False
    aims.won, aims.foiled = beaten, not beaten
    victor = (
        lowest(aims.challenger) if aims.challenger else battle.models[lowest(aims.mark)].felled_by
    )
    if beaten and victor >= 0:
        progress(battle, battle.models[victor])
