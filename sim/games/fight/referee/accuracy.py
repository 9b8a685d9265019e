"""What is added to the roll to hit ("Rolling to Hit an Opponent").

Unblockable counts for nothing against Defense and Evasion together, or against Ki.
"""

from sim.engine.bitsets import holds
from sim.engine.jit import rule
from sim.games.fight.board.status import attacks_with, has_quality, move_at, style_of
from sim.games.fight.elements import Element, Keyword, Kind, Quality
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import Manner, Option, Skill

_SET_UP, _CROSS_UP, _RISING = 2, 2, 2


@rule
def range_accuracy(bout: Bout, me: Fighter, move: Move, at: int, options: int) -> int:
    reaches, tall = is_(move, Keyword.REACH_RANGE), has_quality(me, Quality.TALL)
    total = 0
    if at == 0:
        total = _CROSS_UP if holds(options, Option.CROSS_UP) else bout.rules.point_blank
    elif at == 2 and not reaches and not is_(move, Keyword.LONG_RANGE):
        total = 0 if tall and move.kind == Kind.BASIC else -1
    elif at == 3 and has(move, Element.REACH):  # the Element's penalty, which Short Range lacks
        total = -1 if tall else -2
    if at >= (2 if reaches else 3):
        return total - amount(move, Element.VERY_SLOW)
    return total + amount(move, Element.VERY_FAST)


@rule
def approach_accuracy(me: Fighter, move: Move, steps: int, options: int) -> int:
    if abs(steps) < 2:
        return 0
    vaults = has_quality(me, Quality.JUMPER) and has_quality(me, Quality.EASIER_JUMPS)
    total = 1 if vaults and move.kind == Kind.BASIC else 0
    return total - (1 if holds(options, Option.MOBILITY) else 0)


@rule
def _mixup(move: Move, skill: int) -> int:
    low, unblockable = amount(move, Element.HITS_LOW), amount(move, Element.UNBLOCKABLE)
    if skill == Skill.DEFENSE:
        return low + 4 * unblockable
    if skill == Skill.EVASION:
        return -low - 2 * unblockable
    return -2 * unblockable if skill in (Skill.TACTICS, Skill.JINKING) else 0


@rule
def move_accuracy(bout: Bout, move: Move, skill: int) -> int:
    """Of the first move that attacks, at any Range."""
    total = amount(move, Element.INCREASED_ACCURACY) - amount(move, Element.DECREASED_ACCURACY)
    total += bout.rules.throw_accuracy if has(move, Element.THROW) else 0
    total += _SET_UP if has(move, Element.SET_UP) else 0
    total -= amount(move, Element.ONLY_WHEN_PRONE)
    if skill in (Skill.EVASION, Skill.BOTH, Skill.JINKING):
        total += amount(move, Element.HARD_TO_EVADE)
    if skill in (Skill.TACTICS, Skill.JINKING):
        total += amount(move, Element.SUBTLE)
    return total + _mixup(move, skill)


@rule
def combo_accuracy(bout: Bout, me: Fighter, attack: Attack, skill: int) -> int:
    """What the moves after the first one add."""
    total, special = -(attack.length // bout.rules.combo_penalty_every), False
    for place in range(1, attack.length if attack.present != 1 else 0):
        move = move_at(me, attack, place)
        if not is_(move, Keyword.BASIC):
            special = special or bout.rulings.any_later_special or place == attack.length - 1
        mixes = has(move, Element.HITS_LOW) or has(move, Element.UNBLOCKABLE)
        if mixes and place > attack.lead and attacks_with(me, attack, place):
            total += _mixup(move, skill) - amount(move, Element.DECREASED_ACCURACY)
    return total - (1 if special else 0)


@rule
def own_accuracy(bout: Bout, me: Fighter) -> int:
    """What he brings to any attack."""
    total = style_of(me).accuracy_bonus + me.awaited_accuracy
    total += bout.rules.evade_bonus if me.evade_bonus >= bout.turn else 0
    return total


@rule
def rising_accuracy(me: Fighter, move: Move, manner: int) -> int:
    rising = me.prone and me.floored and manner <= Manner.SIMULTANEOUS
    return -_RISING if rising and not has(move, Element.ONLY_WHEN_PRONE) else 0


@rule
def accuracy(bout: Bout, me: Fighter, attack: Attack, skill: int) -> int:
    """Before Fighting Spirit. `attack.bonus` has what does not depend on the defence."""
    total = attack.bonus + move_accuracy(bout, move_at(me, attack, attack.lead), skill)
    return total + (combo_accuracy(bout, me, attack, skill) if attack.length > 1 else 0)


@rule
def declared_bonus(bout: Bout, me: Fighter, attack: Attack) -> int:
    """Of an attack that he makes himself, as it is declared."""
    lead, opener = move_at(me, attack, attack.lead), move_at(me, attack, 0)
    total = own_accuracy(bout, me) + range_accuracy(bout, me, lead, attack.at, attack.options)
    total += approach_accuracy(me, opener, attack.steps, attack.options) - attack.trade
    total += rising_accuracy(me, opener, attack.manner) + (1 if me.control > attack.control else 0)
    if attack.length > 1:
        total += -1 if attack.manner >= Manner.RESPONSE else max(me.tag_bonus, 0)
    return total + (1 if attack.manner == Manner.REACTION and opener.kind == Kind.SUPER else 0)


@rule
def attack_die(bout: Bout, attack: Attack) -> int:
    return bout.rules.full_offense_die if holds(attack.options, Option.FULL_OFFENSE) else 6


@rule
def breakthrough(me: Fighter, attack: Attack) -> int:
    most = 0
    for place in range(attack.length if attack.present & me.index.supers else 0):
        own = amount(move_at(me, attack, place), Element.BREAKTHROUGH)
        most = max(most, own // 2 if place else own)
    return most
