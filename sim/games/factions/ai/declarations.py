"""Choosing a Declaration. No enemy's Declaration for this Round is read."""

from sim.engine.bitsets import holds, lowest, members
from sim.engine.branches import seldom
from sim.engine.jit import rare_rule, rule
from sim.games.factions.ai.appraisal import (
    arm_of,
    danger_from,
    margin_of,
    pressing,
    rate_at,
    stride_of,
    worth_at,
)
from sim.games.factions.ai.medics import patient_at_hand
from sim.games.factions.ai.odds import either, over
from sim.games.factions.ai.places import metres_to_go, note_advance, note_way_out, worth_of_shelter
from sim.games.factions.ai.plans import Plan, make_plan, restlessness, sprint_of
from sim.games.factions.ai.stances import choose_stance
from sim.games.factions.ai.standing import keenness, size_up
from sim.games.factions.ai.whims import any_declaration
from sim.games.factions.board.sight import gap, sight_of
from sim.games.factions.board.status import (
    among,
    can_walk,
    enemies,
    friends,
    has_legs,
    is_afoot,
    may,
    policy_of,
)
from sim.games.factions.referee.attacks import sight_along, stance_bonus
from sim.games.factions.referee.declarations import DEFENSES
from sim.games.factions.referee.orders import reaches
from sim.games.factions.referee.scores import actions_left, footing
from sim.games.factions.state import Battle, Character, Declaration
from sim.games.factions.terms import (
    HASTE,
    NOBODY,
    NOTHING,
    STANCE,
    TACTIC,
    Haste,
    Kind,
    Skill,
    Stance,
    Tactic,
)

_WITHIN_A_MOVE = 2.0


@rule
def declare(battle: Battle, character: Character, made: Declaration) -> None:
    policy, notes = policy_of(battle, character), character.notes
    if policy.random:
        any_declaration(battle, character, made)
        return
    made.skill, made.arm, made.defends = Skill.DODGE, NOTHING, True
    made.stance, made.haste = Stance.NONE, Haste.NONE
    if not battle.sized_up:
        size_up(battle)
    pressed = pressing(battle, character, _WITHIN_A_MOVE)
    if not (pressed | battle.gas) and _fires_on(battle, character):
        target = battle.characters[notes.target]
        made.target, notes.margin = notes.target, margin_of(battle, character, target, notes.arm)
    elif _plans_other_than_attack(battle, character, made):
        return
    _declare_attack(battle, character, battle.characters[notes.target], made, pressed)


@rule
def _plans_other_than_attack(battle: Battle, character: Character, made: Declaration) -> bool:
    """He makes a new plan, and Declares it unless it is to fight."""
    policy, notes = policy_of(battle, character), character.notes
    worth = make_plan(battle, character)
    notes.worth = 0.0
    if notes.target == NOBODY:
        made.target = lowest(enemies(battle, character) & battle.up)
        return True
    made.target, target = notes.target, battle.characters[notes.target]
    if battle.gas and can_walk(character) and note_way_out(battle, character):
        notes.plan = Plan.GO
    elif worth < policy.first_aid and _turns_medic(battle, character, made):
        return True
    elif notes.plan == Plan.FIGHT:
        _reconsider(battle, character, target, worth)
    if notes.plan == Plan.FIGHT:
        return False
    _declare_move(battle, character, target, made)
    return True


@rule
def _fires_on(battle: Battle, character: Character) -> bool:
    """At the same Target as in the last Round, without looking for a better."""
    notes = character.notes
    if not notes.worth or notes.plan != Plan.FIGHT or notes.target == NOBODY:
        return False
    target, arm = battle.characters[notes.target], character.figures.arms[notes.arm]
    if notes.arm != character.held or arm.kind < Kind.BOW or arm.area or not is_afoot(character):
        return False
    if not (among(target, battle.up) and character.loaded[notes.arm]):
        return False
    good = notes.worth * keenness(battle, character, target) >= policy_of(battle, character).loyalty
    good = character.aimed_at == target.id or (good and not target.pace)
    return good and sight_along(battle, character, target, notes.arm).in_range


@rare_rule
def _turns_medic(battle: Battle, medic: Character, made: Declaration) -> bool:
    wounded = 0
    for i in members(battle.bleeding & friends(battle, medic)):
        near = gap(medic, battle.characters[i]) <= battle.book.rules.unarmed_reach
        wounded |= 1 << i if near else 0
    patient = patient_at_hand(battle, medic, wounded)
    if patient == NOBODY or not may(battle, medic, STANCE + Stance.IGNORING_COMBAT):
        return False
    if battle.up & friends(battle, medic) == medic.bit:
        return False
    medic.notes.plan, medic.notes.target, made.stance = Plan.TREAT, patient, Stance.IGNORING_COMBAT
    return True


@rule
def _reconsider(battle: Battle, character: Character, target: Character, worth: float) -> None:
    """Whether to get up, to close in or to take Cover, rather than Attack from where he is."""
    notes, policy = character.notes, policy_of(battle, character)
    arm = character.figures.arms[notes.arm]
    if not is_afoot(character):
        margin = notes.margin
        standing = worth_at(
            battle, character, target, notes.arm, margin - footing(battle, character)
        )
        better = standing > policy.rising * worth_at(battle, character, target, notes.arm, margin)
        if has_legs(character) and (better or not reaches(battle, character, target, notes.arm)):
            notes.plan = Plan.RISE
    elif arm.kind != Kind.HAND_TO_HAND and character.holder == NOBODY:
        metres = sight_of(battle, character, target).metres
        bored = worth < policy.contentment * restlessness(battle, character)
        if bored and metres > 3.0 + arm.least_range and sprint_of(battle, character):
            notes.plan = Plan.CLOSE_IN
        elif policy.sheltering and not character.near:
            gain = worth_of_shelter(battle, character, target)
            if gain and gain > worth * min(
                1.0, metres_to_go(character) / 2 / stride_of(battle, character) + 0.25
            ):
                notes.plan = Plan.GO


@rule
def _declare_move(
    battle: Battle, character: Character, target: Character, made: Declaration
) -> None:
    notes, sprint = character.notes, sprint_of(battle, character)
    made.skill, made.defends = Skill.MOVE, False
    if not can_walk(character):
        notes.plan = Plan.RISE
        return
    arm = character.figures.arms[notes.arm]
    if notes.plan == Plan.CLOSE_IN and arm.kind != Kind.HAND_TO_HAND:
        note_advance(battle, character, target, sprint)
        notes.plan = Plan.GO
    if notes.plan == Plan.GO:
        metres = metres_to_go(character)
    else:
        metres = sight_of(battle, character, target).metres - arm.reach
    walks = may(battle, character, TACTIC + Tactic.COMBAT_MOVE)
    far = metres > stride_of(battle, character) * (
        actions_left(battle, character, Skill.MOVE, NOTHING) - 0.5
    )
    if (far or not walks) and may(battle, character, STANCE + Stance.FULL_SPRINT):
        made.stance = Stance.FULL_SPRINT


@rule
def _declare_attack(
    battle: Battle, character: Character, target: Character, made: Declaration, pressed: int
) -> None:
    number = character.notes.arm
    arm = character.figures.arms[number]
    made.skill, made.arm = arm.skill, number
    actions = actions_left(battle, character, arm.skill, number)
    stuck = arm.kind == Kind.HAND_TO_HAND and not reaches(battle, character, target, number)
    if stuck and min(actions, actions_left(battle, character, Skill.MOVE, NOTHING)) < 2:
        made.skill, made.arm, made.defends = Skill.MOVE, NOTHING, False
        return
    margin = character.notes.margin
    if seldom(pressed):
        choose_stance(battle, character, target, pressed, made)
    elif stance_bonus(battle, Stance.ALL_OUT_ATTACK, arm.kind) > 0:
        made.stance = _boldest(battle, character)
    if made.stance == Stance.ALL_OUT_DEFENSE:
        return
    made.defends = made.stance == Stance.NONE and holds(DEFENSES, made.skill)
    margin += stance_bonus(battle, made.stance, arm.kind)
    character.notes.worth = rate_at(battle, character, target, number, margin)
    own = min(1.0, over(character.notes.worth, actions))
    target.notes.claimed = either(target.notes.claimed, 0.8 * own)
    if own > 0.5 and not pressed:
        made.haste = _haste(battle, character, target, margin, actions)


@rule
def _boldest(battle: Battle, character: Character) -> int:
    if may(battle, character, STANCE + Stance.ALL_OUT_ATTACK):
        return Stance.ALL_OUT_ATTACK
    return (
        Stance.HEAVY_ATTACK if may(battle, character, STANCE + Stance.HEAVY_ATTACK) else Stance.NONE
    )


@rule
def _haste(
    battle: Battle, character: Character, target: Character, margin: int, actions: int
) -> int:
    """Who shoots first may not be shot at all."""
    policy, charts, number = policy_of(battle, character), battle.book.charts, character.notes.arm
    if not policy.hastening or target.figures.arms[arm_of(target)].kind == Kind.HAND_TO_HAND:
        return Haste.NONE
    danger = danger_from(battle, target, character, battle.book.rules.heavy_attack)
    chosen, best = int(Haste.NONE), -1e9
    for haste in range(Haste.RUSHED + 1):
        if may(battle, character, HASTE + haste):
            own = over(
                worth_at(battle, character, target, number, margin + charts.haste_pen[haste]),
                actions,
            )
            late = max(0.0, 0.5 - policy.hastening * charts.haste_initiative[haste])
            worth = own * (1.0 - danger * late) + danger * min(1.0, own) * (1.0 - late)
            if worth <= best:
                break
            chosen, best = haste, worth
    return chosen
