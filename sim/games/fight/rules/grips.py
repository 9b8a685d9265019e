"""The second turn of a Sustained Hold or a Multi-Part Throw."""

from sim.engine.jit import rare_rule
from sim.games.fight.board.journal import spend_action, used
from sim.games.fight.board.status import is_helpless
from sim.games.fight.elements import Element
from sim.games.fight.referee.declarations import lone_attack
from sim.games.fight.rules.damage import knockback_of, roll_damage
from sim.games.fight.rules.hits import throw_down, wound
from sim.games.fight.sheets import has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import ELEMENT, Conduct, Manner


@rare_rule
def let_go(bout: Bout, me: Fighter, foe: Fighter, squeezes: bool) -> None:
    """The Throw's delayed effects, after half its damage again if he `squeezes`."""
    attack, row = me.response, me.grip
    lone_attack(attack, row, Manner.ACTION, 0)
    attack.reach, attack.partial, me.grip, me.follow_up_turn = 1, True, 0, 0
    if squeezes:
        used(bout, me, ELEMENT + Element.SUSTAINED_HOLD, 1)
        roll_damage(bout, me, foe, attack)
        wound(bout, me, foe, attack)
        me.landed = True
    else:
        attack.damage, attack.last_roll = 2, 1  # enough to move the Big
    attack.floors, attack.push = True, knockback_of(me.sheet.moves[row])
    if foe.life:
        throw_down(bout, me, foe, attack, True)


@rare_rule
def struggle(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """After Initiative. He keeps his action only to go on with a Multi-Part Throw."""
    first = me.initiative > foe.initiative
    if is_helpless(me):
        let_go(bout, me, foe, False)
    elif has(me.sheet.moves[me.grip], Element.SUSTAINED_HOLD) or not first:
        spend_action(bout, me, Conduct.SPECIAL if first else Conduct.UNSPENT)
        let_go(bout, me, foe, first)
