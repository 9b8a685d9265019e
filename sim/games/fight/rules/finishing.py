"""What follows a move or a Combo, once it has hit or missed."""

from sim.engine.jit import rule
from sim.games.fight.board.journal import count_use
from sim.games.fight.board.status import is_helpless, is_under, move_at
from sim.games.fight.elements import Element, Keyword
from sim.games.fight.rules.aftereffects import always
from sim.games.fight.rules.declaring import earn_energy
from sim.games.fight.rules.movement import part
from sim.games.fight.rules.proxies import ally_strikes, explode
from sim.games.fight.sheets import is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import ELEMENT, Effect


@rule
def finish(bout: Bout, me: Fighter, foe: Fighter, attack: Attack, interrupted: bool) -> None:
    earn_energy(bout, me, attack)
    if interrupted or attack.length == 0 or me.life == 0:
        return
    if attack.present == 1:
        if is_under(me, Effect.SUMMON) and foe.life:
            ally_strikes(bout, me, foe, attack)
        return
    if attack.present & (me.index.eventful | me.index.conditional):
        always(bout, me, foe, attack)
    last = move_at(me, attack, attack.length - 1)
    parts = is_(last, Keyword.PASSING) or is_(last, Keyword.AFTER_MOBILE)
    if parts and foe.life and not me.grip and not is_helpless(me):
        count_use(bout, me, ELEMENT + Element.MOBILE)
        part(bout, me, foe, last)
    if me.bomb_count:
        explode(bout, me, foe)
