"""The defence that an attacker should expect, now that the opponent's Control is known."""

from sim.engine.bitsets import holds, members, only_if
from sim.engine.jit import rule
from sim.games.fight.ai.odds import miss_chance
from sim.games.fight.ai.outlook import action_in_hand, price_at
from sim.games.fight.board.status import policy_of, range_between
from sim.games.fight.elements import Element, Guard
from sim.games.fight.notes import Answer, Appraisal, Mark, Way
from sim.games.fight.referee.guards import (
    PLAIN,
    may_defend_fully,
    most_added,
    open_guards,
    posture_bonus,
    skill_level,
    standing_bonus,
)
from sim.games.fight.sheets import amount
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Skill

CLOSED = -99  # the wall of a defence that he cannot use


@rule
def _is_open(me: Fighter, foe: Fighter, answer: Answer) -> bool:
    if answer.control > foe.control or answer.energy > foe.energy:
        return False
    if answer.guard != Guard.INVINCIBILITY:
        return True
    reach = amount(foe.sheet.moves[answer.row], Element.INVINCIBILITY)
    return not foe.acted and not foe.invincible and 0 < me.initiative - foe.initiative <= reach


@rule
def _find_wall(me: Fighter, foe: Fighter, manner: int, skill: int, fully: bool) -> None:
    mind = me.mind
    total = skill_level(foe, skill, manner, foe.full_defense) + posture_bonus(foe, manner, skill)
    mind.walls[skill] = total + mind.standing
    total = skill_level(foe, skill, manner, True) + mind.standing if fully else CLOSED
    if total > mind.full_wall:
        mind.full_skill, mind.full_wall = skill, total


@rule
def _find_plain_walls(bout: Bout, me: Fighter, foe: Fighter, manner: int, guards: int) -> None:
    mind, walls, fully = me.mind, me.mind.walls, may_defend_fully(bout, foe)
    walls[Skill.DEFENSE] = walls[Skill.EVASION] = walls[Skill.BOTH] = CLOSED
    mind.full_skill, mind.full_wall = Skill.DEFENSE, CLOSED
    if holds(guards, Guard.DEFENSE) or not guards & PLAIN:
        _find_wall(me, foe, manner, Skill.DEFENSE, fully)
    if holds(guards, Guard.EVASION):
        _find_wall(me, foe, manner, Skill.EVASION, fully and holds(foe.mind.guards, Guard.EVASION))
    if holds(guards & foe.mind.guards, Guard.BLOCK_AND_EVADE) and foe.spirit:
        _find_wall(me, foe, manner, Skill.BOTH, fully)
        # The fee for using both may take the place of a point that he could add.
        walls[Skill.BOTH] -= 1 if foe.spirit <= foe.sheet.power_level else 0


@rule
def find_walls(bout: Bout, me: Fighter, foe: Fighter, manner: int) -> None:
    policy, mind = policy_of(bout, me), me.mind
    guards, mind.standing = open_guards(bout, foe, me, manner), standing_bonus(foe)
    _find_plain_walls(bout, me, foe, manner, guards)
    mind.blocks = mind.walls[Skill.DEFENSE] > mind.walls[Skill.EVASION]
    mind.backlash = 0.0 if mind.blocks else policy.evade_worth * mind.point
    mind.boost = most_added(bout, foe, Guard.DEFENSE, 0)
    if mind.boost:
        mind.drain = policy.drain_worth * price_at(bout, policy, foe, me, float(foe.spirit))
    mind.edge = 0.6 * mind.boost - 0.5 * mind.spare - 0.5
    mind.fear = policy.response_fear
    mind.spent = policy.tempo_worth * action_in_hand(policy, foe, min(range_between(me, foe), 2))
    mind.open_answers = 0
    for number in range(foe.mind.answer_count):
        answer = foe.mind.answers[number]
        ready = holds(guards, answer.guard) and _is_open(me, foe, answer)
        mind.open_answers |= only_if(ready, 1 << number)


@rule
def plain_need(me: Fighter, noted: Appraisal) -> int:
    walls, accuracy = me.mind.walls, noted.accuracy
    need = max(walls[0] - accuracy[0], walls[Skill.EVASION] - accuracy[Skill.EVASION])
    return max(need, walls[Skill.BOTH] - accuracy[Skill.BOTH])


@rule
def _loss_to(me: Fighter, answer: Answer, way: Way) -> float:
    """Beyond that of any miss."""
    riposte = 0.0 if holds(way.marks, Mark.INVULNERABLE) else me.mind.fear * answer.riposte
    return 0.0 if answer.guard == Guard.JINKING else riposte - me.mind.spent


@rule
def worst_answer(
    me: Fighter, foe: Fighter, noted: Appraisal, way: Way, stake: float, bar: float
) -> tuple[float, int]:
    """The most that a response would take off the stake, and which. -1 if none passes `bar`."""
    mind, worst, chosen = me.mind, bar, -1
    edge = mind.edge + mind.standing - mind.opening.accuracy - way.accuracy
    for number in members(mind.open_answers):
        answer = foe.mind.answers[number]
        if holds(answer.ranges, way.at) and holds(way.marks, answer.mark):
            misses = miss_chance(answer.total - noted.accuracy[answer.skill] + edge)
            danger = misses * (stake + _loss_to(me, answer, way))
            if danger > worst:
                worst, chosen = danger, number
    return worst, chosen


@rule
def expect_defence(me: Fighter, foe: Fighter, noted: Appraisal, way: Way) -> None:
    """Note in his opening whichever would suit the opponent best."""
    mind, opening = me.mind, me.mind.opening
    stake, edge = opening.stake + opening.boon, mind.edge - opening.accuracy - way.accuracy
    opening.skill, opening.wall, opening.loss = mind.full_skill, CLOSED, mind.backlash
    opening.loss -= noted.chip if mind.blocks else 0
    if mind.full_wall == CLOSED and not mind.open_answers:
        return
    danger = miss_chance(plain_need(me, noted) + edge) * (stake + opening.loss)
    loss = opening.loss - mind.spent
    fully = miss_chance(mind.full_wall - noted.accuracy[mind.full_skill] + edge) * (stake + loss)
    if fully - mind.rob_worth > danger:
        danger, opening.wall, opening.loss = fully - mind.rob_worth, mind.full_wall, loss
    number = worst_answer(me, foe, noted, way, stake, danger)[1] if mind.open_answers else -1
    if number >= 0:
        answer = foe.mind.answers[number]
        opening.skill, opening.wall = answer.skill, answer.total + mind.standing
        opening.loss = _loss_to(me, answer, way)


@rule
def riposte_of(me: Fighter, guard: int, row: int) -> float:
    for number in range(me.mind.answer_count):
        answer = me.mind.answers[number]
        if answer.guard == guard and answer.row == row:
            return answer.riposte
    return me.mind.blow
