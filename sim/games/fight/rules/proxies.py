"""What attacks on a Fighter's behalf: his Bombs and his summoned Ally.

A Bomb's Hit Stun comes off the Control that its victim is about to roll. A Bomb cannot harm a
Fighter who is Knocked Down.
"""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule
from sim.games.fight.board.choices import pick_from
from sim.games.fight.board.journal import counts_of, log, used
from sim.games.fight.board.rolls import roll_size
from sim.games.fight.board.status import style_of
from sim.games.fight.elements import Element, Guard, Keyword
from sim.games.fight.referee.accuracy import range_accuracy
from sim.games.fight.referee.actions import loose_bomb
from sim.games.fight.referee.declarations import lone_attack
from sim.games.fight.referee.guards import skill_of
from sim.games.fight.referee.moves import ranges_of
from sim.games.fight.rules.strikes import ANY_GUARD, strike
from sim.games.fight.rules.utilities import remove_bomb
from sim.games.fight.sheets import has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import ELEMENT, Choice, Effect, Event, Manner, Purpose, Skill

_ASSAULT_TURNS = 2


@rare_rule
def _launch(bout: Bout, me: Fighter, row: int, manner: int, at: int, power: int) -> Attack:
    attack = me.extra
    lone_attack(attack, row, manner, at)
    attack.reach, attack.extra_damage, attack.bonus = 1, power, style_of(me).accuracy_bonus
    if manner != Manner.BLAST:
        attack.bonus += range_accuracy(bout, me, me.sheet.moves[row], min(at, 4), 0)
    counts_of(bout, me).uses[row] += 1
    log(bout, Event.DECLARES, me, manner, 1, 0)
    log(bout, Event.MOVE, me, row, 0, 0)
    return attack


@rare_rule
def _same_skill(attack: Attack) -> int:
    """The Guard for a second attack that must be met as this one was."""
    evaded = skill_of(attack.guard) == Skill.EVASION
    return 1 << (Guard.EVASION if evaded else Guard.DEFENSE)


@rare_rule
def explode(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """Each of his Bombs that is due. A victim's place is as it was before the first."""
    number, foe_x, own_x, among = 0, foe.x, me.x, ANY_GUARD
    while number < me.bomb_count:
        bomb = me.bombs[number]
        if not bomb.due:
            number += 1
            continue
        placed, x, power = me.sheet.moves[bomb.row], bomb.x, bomb.power
        remove_bomb(me, number)
        if has(placed, Element.NO_DETONATION):
            continue
        row, reach = placed.first_payload, me.sheet.moves[placed.first_payload].farthest
        log(bout, Event.EXPLODES, me, row, x, 0)
        if abs(x - foe_x) <= reach and foe.life:
            strike(
                bout, me, foe, _launch(bout, me, row, Manner.BLAST, abs(x - foe_x), power), among
            )
            among = _same_skill(me.extra)
        if abs(x - own_x) <= reach and has(placed, Element.SELF_INVULNERABILITY):
            used(bout, me, ELEMENT + Element.SELF_INVULNERABILITY, 0)
        elif abs(x - own_x) <= reach and me.life:
            attack = _launch(bout, me, row, Manner.BLAST, abs(x - own_x), power)
            strike(bout, me, me, attack, ANY_GUARD)


@rare_rule
def tend_bombs(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """As a turn begins."""
    for number in range(me.bomb_count - 1, -1, -1):
        bomb = me.bombs[number]
        placed, spent = me.sheet.moves[bomb.row], bout.elapsed >= bomb.until
        if spent and not has(placed, Element.CONTROLLED_DETONATION):
            bomb.due = True
        elif spent:
            log(bout, Event.FIZZLES, me, bomb.row, 0, 0)
            remove_bomb(me, number)
        elif has(placed, Element.ASSAULT_BOMB) and bout.turn - bomb.turn >= _ASSAULT_TURNS:
            row, at = placed.first_payload + placed.payloads - 1, abs(bomb.x - foe.x)
            attack = _launch(bout, me, row, Manner.SHOT, min(at, 5), bomb.power)
            remove_bomb(me, number)
            used(bout, me, ELEMENT + Element.ASSAULT_BOMB, 0)
            if foe.life:
                strike(bout, me, foe, attack, ANY_GUARD)
    explode(bout, me, foe)


@rare_rule
def knock_bomb(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """Towards the opponent."""
    owner = foe if loose_bomb(foe, me.x) >= 0 else me
    number = loose_bomb(owner, me.x)
    if number >= 0:
        damage = roll_size(bout, me, Purpose.DAMAGE, bout.rules.basic_die + me.basics.strength, 1)
        owner.bombs[number].x += me.facing * ((damage + 1) // 2)
        used(bout, owner, ELEMENT + Element.MOVEABLE_BOMB, (damage + 1) // 2)


@rare_rule
def ally_strikes(bout: Bout, me: Fighter, foe: Fighter, own: Attack) -> None:
    """After his own Basic Moves, with as many. Only the first of the Ally's has an Element."""
    summon, at = me.sheet.moves[me.timers[Effect.SUMMON].row], min(abs(me.ally_x - foe.x), 5)
    options, advised, most = 1, 0, 0.0
    for row in range(summon.first_payload, summon.first_payload + summon.payloads):
        noted = me.mind.moves[row]
        options |= 1 << row
        worth = noted.damage + noted.sizes + noted.accuracy[0] + (2 if noted.floors else 0)
        if holds(noted.ranges, at) and worth > most:
            advised, most = row, worth
    row = pick_from(bout, me, Choice.ROW, options, 0, advised) if options != 1 else 0
    if holds(ranges_of(me, me.sheet.moves[row]), at):
        attack = _launch(bout, me, row, Manner.ALLY, at, 0)
        floors = is_(me.sheet.moves[row], Keyword.KNOCKS_DOWN)
        attack.length = attack.reach = 1 if floors else own.length
        attack.present |= 1 if attack.length > 1 else 0
        for place in range(1, attack.length):
            attack.rows[place] = 0
        among = _same_skill(own) if own.parried or own.hit else ANY_GUARD
        strike(bout, me, foe, attack, among)
