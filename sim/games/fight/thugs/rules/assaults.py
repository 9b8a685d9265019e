"""A group's action ("Thug Movement", "Thug Attacks and Defenses", "Defending Against Thugs")."""

from sim.engine.bitsets import bits, only_if
from sim.engine.jit import rule
from sim.games.fight.board.journal import count_quality, count_use, log
from sim.games.fight.board.rolls import passes, roll, roll_size
from sim.games.fight.board.status import has_quality, is_helpless, range_between
from sim.games.fight.elements import Element, Guard, Keyword, Quality
from sim.games.fight.referee.accuracy import accuracy
from sim.games.fight.referee.declarations import lone_attack
from sim.games.fight.referee.guards import skill_of
from sim.games.fight.referee.harm import shrugs_off
from sim.games.fight.referee.moves import version_of
from sim.games.fight.referee.responses import may_defend
from sim.games.fight.rules.aftereffects import on_hit, on_miss
from sim.games.fight.rules.conditions import knock_down, suffer_hit_stun
from sim.games.fight.rules.declaring import fails
from sim.games.fight.rules.hits import wound
from sim.games.fight.rules.movement import push, walk
from sim.games.fight.rules.strikes import pay_for_defence
from sim.games.fight.rules.utilities import gradual_share
from sim.games.fight.sheets import has, is_
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import (
    ELEMENT,
    FARTHEST,
    GUARD,
    Conduct,
    Defence,
    Event,
    Manner,
    Purpose,
    Skill,
    Tally,
)
from sim.games.fight.thugs.ai.defence import choose_defence
from sim.games.fight.thugs.odds import is_agile, thug_accuracy, thug_damage_size, wall_of
from sim.games.fight.thugs.rules.answers import respond
from sim.games.fight.thugs.rules.steps import reward_evasion
from sim.games.fight.thugs.stage import announce, count_traits, feat_used, has_trait, place_of
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import THUG_ATTACK, Feat, Note, Trait

_AGILITY_LEVEL = 4
_CROSSFIRE_RANGE = 2
_INCREASED_STUN = 2
_SHIFTS_THE_BIG = 2  # damage
_COUNTED_ON_ATTACK = bits(Trait.HITS_LOW, Trait.RANGED, Trait.THROW, Trait.UNBLOCKABLE)
_COUNTED_ON_HIT = bits(
    *(Trait.GUN, Trait.INCREASED_STUN, Trait.KNOCKS_DOWN, Trait.GRADUAL_EFFECT),
    *(Trait.HARRY, Trait.ENTANGLE),
)


@rule
def _defend(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, blitz: bool) -> int:
    """Choose and pay for his defence, and return its Defense Total."""
    attack, defence = thugs.attack, choose_defence(bout, scene, me, thugs, blitz)
    if not may_defend(bout, me, thugs, attack, defence):
        raise ValueError("a player chose an illegal defence")
    guard, version = defence.guard, version_of(bout, me, defence.row, 0)
    total = wall_of(me, thugs, Defence(guard, version, defence.spirit, defence.options), blitz)
    pay_for_defence(bout, me, attack, defence, total)
    return total


@rule
def _hits(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, blitz: bool) -> bool:
    attack, total = thugs.attack, _defend(bout, scene, me, thugs, blitz)
    guard, skill = attack.guard, skill_of(attack.guard)
    edges = only_if(skill in (Skill.EVASION, Skill.BOTH, Skill.JINKING), 1 << Trait.HARD_TO_EVADE)
    edges |= only_if(skill in (Skill.TACTICS, Skill.JINKING), 1 << Trait.SUBTLE)
    edges |= only_if(attack.at >= 2, 1 << Trait.REACH | 1 << Trait.TALL)
    count_traits(scene, thugs, _COUNTED_ON_ATTACK | edges)
    with_move = guard > Guard.BASIC or guard == Guard.COUNTER
    if with_move and has(me.sheet.moves[attack.guard_row], Element.UNRELIABLE) and fails(bout, me):
        return True
    if guard == Guard.INVINCIBILITY:
        me.invincible = True
        return False
    bonus = accuracy(bout, thugs, attack, skill)
    face = 0 if bonus + 1 >= total else roll(bout, thugs, Purpose.ACCURACY, 6)
    log(bout, Event.TO_HIT, thugs, bonus, face, 0)
    return face == 0 or face + bonus >= total


@rule
def _roll_damage(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> int:
    attack, size = thugs.attack, thug_damage_size(bout, scene, thugs, me)
    total = roll_size(bout, thugs, Purpose.DAMAGE, size, 1)
    attack.last_roll = total if size > 0 else 1
    log(bout, Event.DAMAGE_ROLL, thugs, THUG_ATTACK, total, size)
    if has_trait(scene, thugs, Trait.BOUNCE):  # a group's skills are as high as its Defense
        skill = place_of(scene, thugs).group.defense
        if passes(bout, thugs, skill, bout.rules.check_level, ELEMENT + Element.BOUNCE):
            count_traits(scene, thugs, 1 << Trait.BOUNCE)
            total += 1
    return total


@rule
def _dodges(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, damage: int) -> bool:
    """A shot that has hit."""
    if not has_trait(scene, thugs, Trait.RANGED) or is_helpless(me) or not is_agile(scene, me):
        return False
    skill = me.sheet.agility + (me.sheet.full_defense if scene.full_agility else 0)
    total = roll(bout, me, Purpose.CHECK, 10) + skill
    log(bout, Note.AGILITY, me, total, _AGILITY_LEVEL + damage, 0)
    if total < _AGILITY_LEVEL + damage:
        return False
    feat_used(bout, scene, me, Feat.AGILITY, 0)
    if thugs.attack.at <= _CROSSFIRE_RANGE and thugs.life >= 2:
        place_of(scene, thugs).crossfire += 1
    return True


@rule
def _knock_back(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> None:
    if has_quality(me, Quality.BIG) and thugs.attack.damage < _SHIFTS_THE_BIG:
        return
    if has_trait(scene, thugs, Trait.INCREASED_KNOCKBACK) and push(bout, me, thugs, 1):
        count_traits(scene, thugs, 1 << Trait.INCREASED_KNOCKBACK | 1 << Trait.KNOCKBACK_ADVANCE)
        if has_trait(scene, thugs, Trait.KNOCKBACK_ADVANCE):
            walk(bout, thugs, me, 1, 0)


@rule
def _land(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> None:
    attack, move = thugs.attack, thugs.sheet.moves[THUG_ATTACK]
    total = _roll_damage(bout, scene, me, thugs)
    if _dodges(bout, scene, me, thugs, max(total - shrugs_off(me), 1)):
        return
    if has(move, Element.GRADUAL_EFFECT):
        total, scene.poisoner = gradual_share(total), place_of(scene, thugs).number
        me.harm_due[1] += total
        me.harm_due[2] += total
    if shrugs_off(me):
        count_quality(bout, me, Quality.BIG)
    attack.damage = max(total - shrugs_off(me), 1)
    weight = _INCREASED_STUN if has(move, Element.INCREASED_STUN) else 0
    attack.stun_damage = attack.damage + weight if is_(move, Keyword.STUN) else 0
    thugs.landed = bout.first_hit_made = True
    count_traits(scene, thugs, _COUNTED_ON_HIT)
    spared = wound(bout, thugs, me, attack)
    if me.life == 0:
        return
    if is_(move, Keyword.KNOCKS_DOWN):
        knock_down(bout, me)
    elif has_trait(scene, thugs, Trait.HIT_STUN) and not spared:
        count_traits(scene, thugs, 1 << Trait.HIT_STUN)
        suffer_hit_stun(bout, me)
    _knock_back(bout, scene, me, thugs)
    on_hit(bout, thugs, me, attack)
    count_traits(scene, thugs, only_if(attack.last_roll % 2 == 0, 1 << Trait.CRITICAL_HIT))


@rule
def _miss(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter) -> None:
    attack, guard = thugs.attack, thugs.attack.guard
    skill, attack.parried = skill_of(guard), True
    log(bout, Event.MISS, thugs, 0, 0, 0)
    count_use(bout, me, GUARD + guard)
    me.blocked_last, me.evaded_last = skill in (Skill.DEFENSE, Skill.BOTH), skill == Skill.EVASION
    count_traits(scene, thugs, only_if(me.blocked_last, 1 << Trait.ALWAYS_DOES_DAMAGE))
    on_miss(bout, thugs, me, attack)
    if me.life == 0 or attack.manner == Manner.SIMULTANEOUS:
        return
    if me.evaded_last and has_quality(me, Quality.SHORT):
        count_quality(bout, me, Quality.SHORT)
    leaps = guard == Guard.BLOCK_AND_EVADE and has_quality(me, Quality.AERIAL_BLOCK)
    if guard == Guard.EVASION or leaps:
        reward_evasion(bout, scene, me, thugs)
    respond(bout, scene, me, thugs)


@rule
def wind_up(bout: Bout, scene: Scene, thugs: Fighter, at: int, manner: int) -> None:
    """Declare the group's attack."""
    lone_attack(thugs.attack, THUG_ATTACK, manner, at)
    thugs.attack.reach, thugs.attack.bonus = 1, thug_accuracy(bout, scene, thugs, at)
    thugs.performing = True


@rule
def assault(bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, blitz: bool) -> None:
    """The attack that the group has declared."""
    before = me.tally[Tally.DAMAGE_TAKEN]
    announce(bout, thugs, thugs.attack)
    thugs.attack.hit = _hits(bout, scene, me, thugs, blitz)
    if thugs.attack.hit:
        _land(bout, scene, me, thugs)
        done = me.tally[Tally.DAMAGE_TAKEN] - before
    else:
        chips = has_trait(scene, thugs, Trait.ALWAYS_DOES_DAMAGE)
        _miss(bout, scene, me, thugs)
        done = min(me.tally[Tally.DAMAGE_TAKEN] - before, 1 if chips else 0)
    scene.careers[place_of(scene, thugs).number].tally[Tally.DAMAGE_DONE] += done
    thugs.performing = False


@rule
def advance(
    bout: Bout, scene: Scene, me: Fighter, thugs: Fighter, steps: int, attacks: bool
) -> None:
    """The steps of a group's action."""
    conduct = scene.careers[place_of(scene, thugs).number].conduct
    conduct[Conduct.BASIC if attacks else Conduct.MOVE if steps else Conduct.UNSPENT] += 1
    conduct[Conduct.ACTED if attacks or steps else Conduct.IDLE] += 1
    bout.activations += 1
    log(bout, Note.THUGS_ACT, thugs, 0, 0 if attacks or steps else 1, 0)
    swift = 1 << Trait.MOBILE | 1 << Trait.TELEPORTATION
    count_traits(scene, thugs, only_if(attacks and abs(steps) == 2, swift))
    count_traits(scene, thugs, only_if(me.stun_actions > 0 and not me.prone, 1 << Trait.HONORABLE))
    count_traits(scene, thugs, only_if(not attacks and abs(steps) == 2, 1 << Trait.SHORT))
    at = range_between(me, thugs)
    walk(bout, thugs, me, max(at - FARTHEST, min(steps, at)), 0)
