"""The Declaration of one who is pressed in hand to hand: to go all out, or to keep his guard."""

from typing import NamedTuple

from sim.engine.bitsets import count, holds, lowest
from sim.engine.codes import plain
from sim.engine.jit import rare_rule, rule
from sim.engine.structs import struct
from sim.games.factions.ai.appraisal import arm_of, difficulty_of, rate_at
from sim.games.factions.ai.odds import any_of_them, usual_roll
from sim.games.factions.ai.plans import restlessness
from sim.games.factions.board.status import enemies, friends, may, policy_of
from sim.games.factions.referee.attacks import sight_along, stance_bonus, to_hit
from sim.games.factions.referee.defenses import (
    active_score,
    arm_for,
    least_difficulty,
    skill_for,
    stance_pen,
)
from sim.games.factions.referee.scores import actions_left
from sim.games.factions.state import Battle, Character, Declaration
from sim.games.factions.terms import (
    NOTHING,
    PARRYING_SKILLS,
    STANCE,
    TACTIC,
    Guard,
    Kind,
    Stance,
    Tactic,
)

_STANCES = plain(Stance.NONE, Stance.HEAVY_ATTACK, Stance.ALL_OUT_ATTACK, Stance.ALL_OUT_DEFENSE)
_OF_A_SPARE_FRIEND = 0.15  # in a Round, who is free to help him
_SOON = 0.05  # so that of two sure ways he takes the quicker
_GUESSES = plain(Stance.NONE, Stance.ALL_OUT_ATTACK)


@struct
class Bout(NamedTuple):
    """One's Attack on the other, before either has Declared."""

    arm: int
    actions: int
    added: int  # to his dice
    least: int  # the difficulty: at the least, against a Passive Defense, and against an Active one
    passive: int
    active: int


@rule
def _guard_of(character: Character, number: int) -> int:
    """A Parry's Skill may Attack as well, so it is the cheapest to Declare."""
    if number == character.held and holds(PARRYING_SKILLS, character.figures.arms[number].skill):
        return Guard.PARRY
    return Guard.DODGE if character.figures.shield == NOTHING else Guard.SHIELD


@rule
def _bout(
    battle: Battle, attacker: Character, defender: Character, number: int, guard: int
) -> Bout:
    arm, passive = attacker.figures.arms[number], difficulty_of(battle, attacker, defender, number)
    active = (
        active_score(battle, defender, attacker, guard)
        + battle.book.charts.ranged_defense[arm.kind]
    )
    active += int(usual_roll(battle, defender, skill_for(defender, guard)))
    active = active if may(battle, defender, TACTIC + Tactic.ACTIVE_DEFENSE) else passive
    added = to_hit(
        battle, attacker, defender, number, sight_along(battle, attacker, defender, number)
    )
    actions, least = (
        actions_left(battle, attacker, arm.skill, number),
        least_difficulty(battle, defender, arm.kind),
    )
    return Bout(number, actions, added, least, passive, max(passive, active))


@rule
def _harm(
    battle: Battle, attacker: Character, defender: Character, bout: Bout, stance: int, against: int
) -> float:
    """Of each Action, in that Stance against the other's. With none, the other keeps his guard."""
    kind, difficulty = attacker.figures.arms[bout.arm].kind, bout.active
    if against == Stance.HEAVY_ATTACK or against == Stance.ALL_OUT_ATTACK:
        pen = stance_pen(battle, against, True) if kind == Kind.HAND_TO_HAND else 0
        difficulty = max(bout.least, bout.passive + pen)
    margin = bout.added + stance_bonus(battle, stance, kind) - difficulty
    return rate_at(battle, attacker, defender, bout.arm, margin)


@rule
def _share(first: float, last: float, risk: float, caution: float, helped: float) -> float:
    """Of the bout, if Rounds like this go on until one falls. He goes first as often as last."""
    wins = first + (1.0 - risk) * last + helped
    loses = caution * risk * (1.0 + max(0.0, 1.0 - first))
    return wins / (wins + loses + _SOON)


@rare_rule
def choose_stance(
    battle: Battle, character: Character, target: Character, pressed: int, made: Declaration
) -> None:
    """He weighs each against an enemy who goes all out, and against one who keeps his guard."""
    policy, number = policy_of(battle, character), character.notes.arm
    enemy = target if pressed & target.bit else battle.characters[lowest(pressed)]
    caution = policy.caution / restlessness(battle, character)
    spare = count(battle.up & friends(battle, character)) - count(
        battle.up & enemies(battle, character)
    )
    helped = _OF_A_SPARE_FRIEND * max(0, spare)
    guard, theirs = _guard_of(character, number), _guard_of(target, arm_of(target))
    mine, his = (
        _bout(battle, character, target, number, theirs),
        _bout(battle, enemy, character, arm_of(enemy), guard),
    )
    bold = policy.boldness if theirs == Guard.PARRY else 1.0
    skill = skill_for(character, guard)
    shared = min(mine.actions, actions_left(battle, character, skill, arm_for(character, guard)))
    best, made.stance = -1e9, Stance.NONE
    for stance in _STANCES:
        if not may(battle, character, STANCE + stance):
            continue
        actions = guarded = 0 if stance == Stance.ALL_OUT_DEFENSE else mine.actions
        if stance == Stance.NONE:
            actions, guarded = max(1, shared - (0 if guard == Guard.PARRY else 1)), shared - 1
        worth = 0.0
        for against in _GUESSES:
            own = _harm(battle, character, target, mine, stance, against)
            risk = any_of_them(_harm(battle, enemy, character, his, against, stance), his.actions)
            chance = bold if against == Stance.ALL_OUT_ATTACK else 1.0 - bold
            worth += chance * _share(
                any_of_them(own, actions), any_of_them(own, guarded), risk, caution, helped
            )
        if worth > best:
            best, made.stance = worth, stance
    guards = made.stance == Stance.NONE and shared > (0 if guard == Guard.PARRY else 1)
    if guards or made.stance == Stance.ALL_OUT_DEFENSE:
        made.skill, made.arm, made.defends = skill, arm_for(character, guard), True
