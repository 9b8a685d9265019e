"""The size of a damage die, and what it takes to Stun ("Damage", "Stunning")."""

from sim.engine.jit import rule
from sim.games.fight.board.status import has_quality, is_under, move_at
from sim.games.fight.elements import Element, Keyword, Kind, Quality
from sim.games.fight.sheets import Move, amount, has, is_
from sim.games.fight.state import Attack, Bout, Fighter
from sim.games.fight.terms import Effect, Manner

TOUGHEST = 2  # the Stamina from which Big eases Hit Stun, and no longer damage


@rule
def base_size(bout: Bout, move: Move) -> int:
    """From the move alone."""
    rules = bout.rules
    size = rules.super_die if move.kind == Kind.SUPER else rules.special_die
    size = rules.basic_die if move.kind == Kind.BASIC else size
    size += amount(move, Element.INCREASED_DAMAGE) // 2
    return size - amount(move, Element.DECREASED_DAMAGE)


@rule
def own_sizes(me: Fighter, move: Move) -> int:
    """From Strength, or from Ki."""
    if move.borrowed:
        return move.borrowed_sizes
    if not is_(move, Keyword.KI_DAMAGE):
        return me.basics.strength
    ki = me.sheet.ki
    return me.basics.ki_damage + (-1 if ki < 4 else 0 if ki < 8 else 1 if ki < 10 else 2)


@rule
def damage_size(bout: Bout, me: Fighter, foe: Fighter, move: Move, at: int) -> int:
    size = base_size(bout, move) + own_sizes(me, move) - foe.basics.stamina
    if has(move, Element.EXPLOSIVE):
        fades = has(move, Element.REDUCED_DAMAGE) and not has(move, Element.RANGED)
        size -= 1 + (at if fades else 0)
    return size


@rule
def least_roll(move: Move) -> int:
    return 1 + amount(move, Element.INCREASED_DAMAGE) % 2 + amount(move, Element.MULTI_HIT) % 2


@rule
def added_damage(move: Move) -> int:
    return amount(move, Element.MULTI_HIT) // 2


@rule
def includes(me: Fighter, attack: Attack, element: int) -> bool:
    """Whether any of its moves has the Element."""
    for place in range(attack.length if attack.present != 1 else 0):
        if has(move_at(me, attack, place), element):
            return True
    return False


@rule
def has_super(me: Fighter, attack: Attack) -> bool:
    return attack.present & me.index.supers != 0


@rule
def is_vulnerable(me: Fighter) -> bool:
    if is_under(me, Effect.VULNERABILITY):
        return True
    return me.performing and includes(me, me.attack, Element.VULNERABILITY)


@rule
def is_invulnerable(me: Fighter, foe: Fighter, attack: Attack) -> bool:
    """To the foe's attack, by Temporary Invulnerability or by a Super Move."""
    if not me.performing or attack.manner > Manner.ALLY:
        return False
    mine_is_super, his_is_super = has_super(me, me.attack), has_super(foe, attack)
    outranks = mine_is_super and not his_is_super
    if outranks and attack.manner in (Manner.CUT_IN, Manner.SIMULTANEOUS):
        return True
    if not includes(me, me.attack, Element.TEMPORARY_INVULNERABILITY):
        return False
    return outranks or not includes(foe, attack, Element.BREAKER)


@rule
def shrugs_off(me: Fighter) -> int:
    return 1 if has_quality(me, Quality.BIG) and me.basics.stamina < TOUGHEST else 0


@rule
def stun_threshold(bout: Bout, me: Fighter) -> int:
    total = me.sheet.power_level + bout.rules.stun_threshold
    total += bout.rules.stun_step * me.times_stunned
    return total + (1 if has_quality(me, Quality.BIG) else 0)


@rule
def control_after_hit_stun(bout: Bout, me: Fighter) -> int:
    eased = has_quality(me, Quality.BIG) and me.basics.stamina >= TOUGHEST
    less, half = me.control - bout.rules.hit_stun + (1 if eased else 0), me.control // 2
    return max(0, min(less, half) if bout.rulings.hit_stun_lower_result else max(less, half))
