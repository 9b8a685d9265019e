"""Poison: when the model wins in hand-to-hand or with stars, a 5 or 6 leaves the loser Staggering.

The Big and the Huge need a 6, and the Undead and the Artificial are immune.
Rulings: C is unchanged, and the poisoning blow cannot also finish him. A Prop in his hand
does not keep him from poisoning. See also `chi_stops_poison`.
"""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.conditions import stagger
from sim.games.kungfu.board.journal import count_use, log
from sim.games.kungfu.board.rolls import die
from sim.games.kungfu.board.status import among
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.state import Attack, Battle, Model
from sim.games.kungfu.terms import MELEE, Purpose, Trait, Weapon
from sim.games.kungfu.traits import unliving


@rule
def carries(attack: Attack, winner: Model) -> bool:
    thrown = attack.weapon == Weapon.THROWING_STARS and attack.by == winner.id
    return thrown or holds(MELEE, attack.blow)


@rare_rule
def on_win(battle: Battle, attack: Attack, winner: Model, loser: Model, margin_left: int) -> None:
    if (
        not carries(attack, winner)
        or among(loser, battle.now.staggering)
        or attack.cause == Trait.EXORCISE
    ):
        return
    if margin_left == 0 and battle.rulings.chi_stops_poison:
        return
    if unliving.shrugs_off(battle, loser):
        return
    face = die(battle, winner, Purpose.TEST)
    works = face >= battle.rules.trait_amount[Trait.POISON] + (1 if loser.stature else 0)
    log(battle, Event.TEST, winner.id, 1 if works else 0, Trait.POISON, face)
    if works:
        count_use(battle, winner, Trait.POISON)
        stagger(battle, loser)
