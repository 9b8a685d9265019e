"""The "Thug Event Chart"."""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.journal import log
from sim.games.fight.board.rolls import roll, roll_size
from sim.games.fight.board.status import range_between
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Manner, Purpose, Tally
from sim.games.fight.thugs.odds import may_attack
from sim.games.fight.thugs.rules.assaults import assault, wind_up
from sim.games.fight.thugs.stage import engage, feat_used, occupied, place_of, remove_thug
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import Feat, Note, ThugEvent

NEARBY = 2  # the Range of Exhausting Combat and of Endless Numbers
NO_EVENT = -1
_MOST_ROLLS = 16  # where half of the rolls are Overrun, the rolling has no other bound


@rule
def event_at(total: int) -> int:
    return min((total - 3) // 2, ThugEvent.OVERRUN) if total % 2 and total >= 3 else NO_EVENT


@rare_rule
def _free_attack(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, blitz: bool) -> None:
    at = range_between(me, thugs)
    if may_attack(scene, thugs, me, at, 0):
        log(bout, Note.THUGS_ACT, thugs, 1, 0, 0)
        wind_up(bout, scene, thugs, at, Manner.ACTION)
        assault(bout, scene, me, thugs, blitz)


@rare_rule
def _exhaust(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> None:
    if me.spirit == 0:
        _free_attack(bout, scene, me, thugs, False)
        return
    size = bout.rules.basic_die + thugs.basics.strength
    lost = min(me.spirit, roll_size(bout, thugs, Purpose.DAMAGE, size, 1))
    me.spirit -= lost
    log(bout, Note.EXHAUSTED, me, lost, 0, 0)


@rule
def _roll_events(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> None:
    place, due = place_of(scene, thugs), 1
    for _ in range(_MOST_ROLLS):
        if due == 0 or thugs.life == 0 or me.life == 0:
            return
        total = roll(bout, thugs, Purpose.CLOCK, 4) + thugs.life + place.group.threat_level
        event, due = event_at(total), due - 1
        if event == ThugEvent.ROUT:
            remove_thug(scene, thugs)
        log(bout, Note.THUG_EVENT, thugs, total, event, 0)
        if event == NO_EVENT:
            continue
        scene.usage.events[event] += 1
        place.next_events |= 1 << event
        if event == ThugEvent.OVERRUN:
            due += 2
        elif event == ThugEvent.BLITZ:
            _free_attack(bout, scene, me, thugs, True)
        elif event == ThugEvent.EXHAUSTING_COMBAT and range_between(me, thugs) <= NEARBY:
            _exhaust(bout, scene, me, thugs)


@rule
def end_of_turn(bout: Bout, scene: Scene, me: Fighter) -> None:
    """Each group rolls for an event, and loses those whom its own shots hit."""
    for slot in members(occupied(bout)):
        thugs, place = engage(bout, scene, slot), scene.places[slot]
        while place.crossfire and thugs.life:
            place.crossfire -= 1
            remove_thug(scene, thugs)
            me.tally[Tally.DAMAGE_DONE] += 1
            feat_used(bout, scene, me, Feat.CROSSFIRE, thugs.id)
        if scene.rules.events:
            _roll_events(bout, scene, me, thugs)
