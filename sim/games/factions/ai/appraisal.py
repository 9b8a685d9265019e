"""What an Attack would be worth as things stand."""

from sim.engine.bitsets import members
from sim.engine.branches import seldom
from sim.engine.jit import rule
from sim.games.factions.ai.odds import chance, over, usual_roll
from sim.games.factions.ai.outlooks import outlook
from sim.games.factions.board.sight import gap, sight_of
from sim.games.factions.board.status import among, enemies, policy_of, slot_of
from sim.games.factions.referee.attacks import (
    in_range,
    sight_along,
    to_hit,
)
from sim.games.factions.referee.defenses import (
    defends_himself,
    guards_against,
    least_difficulty,
    passive_defense,
)
from sim.games.factions.referee.moves import metres_for
from sim.games.factions.referee.scores import after_losses, listed_actions, score
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import (
    FIST,
    GRAPPLING,
    LOCATIONS,
    NOTHING,
    Kind,
    Skill,
    Special,
)

_LEAST_MOVE = 6  # the roll that goes anywhere


@rule
def difficulty_of(battle: Battle, attacker: Character, target: Character, number: int) -> int:
    """Without an Active Defense."""
    kind = attacker.figures.arms[number].kind
    least = least_difficulty(battle, target, kind)
    if kind != Kind.HAND_TO_HAND or not defends_himself(battle, target):
        return least
    guards = guards_against(target, attacker, number, Special.NONE)
    least = max(least, passive_defense(battle, target, attacker, guards)[1])
    return max(least, target.kept) if target.kept_from == attacker.id else least


@rule
def margin_of(battle: Battle, attacker: Character, target: Character, number: int) -> int:
    """Round any Cover. Beyond its range, the weapon is taken to be at Max Range."""
    sight = sight_along(battle, attacker, target, number)
    margin = to_hit(battle, attacker, target, number, sight)
    margin -= difficulty_of(battle, attacker, target, number)
    if attacker.figures.arms[number].kind != Kind.HAND_TO_HAND:
        return margin + battle.book.charts.cover_to_hit[sight.cover]
    wary = not target.used and not among(target, battle.stunned)
    return margin - (int(policy_of(battle, attacker).wariness) if wary else 0)


@rule
def worth_at(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int
) -> float:
    """Of one Attack."""
    return outlook(battle, attacker, target, number, margin).now


@rule
def rate_at(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int
) -> float:
    """Of each Action, whether he fires at once or aims."""
    foreseen = outlook(battle, attacker, target, number, margin)
    return max(foreseen.now, foreseen.aimed)


@rule
def stride_of(battle: Battle, character: Character) -> float:
    """The metres of a usual Combat Move. It is kept until his score or his broken limbs change."""
    notes, added = character.notes, score(battle, character, Skill.MOVE)
    gait = (added << LOCATIONS) + character.broken
    if gait != notes.gait or not notes.stride:
        notes.gait, notes.stride = gait, _usual_move(battle, character, added)
    return notes.stride


@rule
def _usual_move(battle: Battle, character: Character, added: int) -> float:
    """A cripple may still make a metre, with luck."""
    roll = added + int(usual_roll(battle, character, Skill.MOVE))
    usual = 0.5 * (
        metres_for(battle, character, roll - 1) + metres_for(battle, character, roll + 2)
    )
    return usual if usual else 0.5 * chance(battle, character, Skill.MOVE, added - _LEAST_MOVE)


@rule
def arm_of(enemy: Character) -> int:
    """The one that he looks likely to use."""
    if seldom(enemy.held == NOTHING):
        for slot in members(enemy.carried):
            if _is_usable(enemy, slot):
                return slot
    elif _is_usable(enemy, enemy.held):
        return enemy.held
    return GRAPPLING if enemy.sheet.dots[Skill.GRAPPLE] > enemy.sheet.dots[Skill.STRIKE] else FIST


@rule
def _is_usable(character: Character, slot: int) -> bool:
    return character.loaded[slot] | character.spare[slot] != 0 and slot != character.figures.shield


@rule
def _is_out_of_range(battle: Battle, enemy: Character, character: Character, number: int) -> bool:
    arm = enemy.figures.arms[number]
    shoots = arm.kind != Kind.HAND_TO_HAND
    return shoots and not in_range(arm, sight_of(battle, character, enemy).metres)


@rule
def _danger_at(
    battle: Battle, enemy: Character, character: Character, number: int, margin: int
) -> float:
    listed = listed_actions(enemy, enemy.figures.arms[number].skill, number)
    worth = worth_at(battle, enemy, character, number, margin)
    return min(1.0, over(worth, after_losses(battle, enemy, listed)))


@rule
def danger_from(battle: Battle, enemy: Character, character: Character, change: int) -> float:
    """Of the enemy's Round against him, were the margin to change by so much."""
    number = arm_of(enemy)
    if _is_out_of_range(battle, enemy, character, number):
        return 0.0
    margin = margin_of(battle, enemy, character, number)
    return _danger_at(battle, enemy, character, number, margin + change)


@rule
def spared_by(battle: Battle, enemy: Character, character: Character, change: int) -> float:
    """How much less that danger is for the change."""
    number = arm_of(enemy)
    if _is_out_of_range(battle, enemy, character, number):
        return 0.0
    margin = margin_of(battle, enemy, character, number)
    now = _danger_at(battle, enemy, character, number, margin)
    return now - _danger_at(battle, enemy, character, number, margin + change)


@rule
def pressing(battle: Battle, character: Character, metres: float) -> int:
    """The enemies who fight in hand to hand, and are within so many metres of reaching him."""
    found = 0
    for i in members(enemies(battle, character) & battle.up & battle.brawlers):
        enemy = battle.characters[i]
        reach = enemy.figures.arms[arm_of(enemy)].reach + battle.book.rules.step
        found |= enemy.bit if gap(character, enemy) <= reach + metres else 0
    return found


@rule
def preparation(battle: Battle, character: Character, number: int) -> int:
    """The Actions before he can Attack with it, or NOTHING if he has no rounds for it."""
    slot, arm = slot_of(number), character.figures.arms[number]
    if slot == NOTHING or slot == character.figures.shield:
        return 0
    needed = 0 if slot == character.held else 1
    if seldom(slot == character.dropped):
        needed = battle.book.rulings.pick_up_actions - character.handling
    if arm.kind == Kind.HAND_TO_HAND:
        return needed
    if character.loaded[slot]:
        return needed + character.unready[slot]
    if not character.spare[slot]:
        return NOTHING
    return needed + arm.reload - (character.handling if slot == character.held else 0)
