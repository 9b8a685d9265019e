"""What an Attack would be worth as things stand."""

from sim.engine.bitsets import members
from sim.engine.jit import rule
from sim.games.factions.ai.odds import chance, over, usual_roll
from sim.games.factions.ai.threats import estimate, threat_of
from sim.games.factions.board.sight import gap, sight_of
from sim.games.factions.board.status import among, enemies, friends, may, policy_of, slot_of
from sim.games.factions.referee.attacks import (
    aim_bonus,
    aim_on,
    blast_radius,
    in_range,
    most_aim,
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
    FIRE,
    FIST,
    NOTHING,
    TACTIC,
    Accuracy,
    Cloud,
    Fire,
    Kind,
    Skill,
    Special,
    Tactic,
)

_NO_GAIN_FROM_AIM = 0.5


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
    sight = sight_of(battle, attacker, target)
    margin = to_hit(battle, attacker, target, number, sight.metres)
    margin -= difficulty_of(battle, attacker, target, number)
    if attacker.figures.arms[number].kind != Kind.HAND_TO_HAND:
        return margin + battle.book.charts.cover_to_hit[sight.cover]
    wary = not target.used and not among(target, battle.stunned)
    return margin - (int(policy_of(battle, attacker).wariness) if wary else 0)


@rule
def usual_fire(battle: Battle, attacker: Character, number: int) -> int:
    bursts = attacker.figures.arms[number].fastest and may(battle, attacker, FIRE + Fire.BURST)
    return Fire.BURST if bursts else Fire.SINGLE


@rule
def worth_at(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int
) -> float:
    """Of one Attack."""
    arm, worth = attacker.figures.arms[number], 0.0
    if arm.kind != Kind.GRENADE:
        fire = usual_fire(battle, attacker, number)
        worth = estimate(battle, attacker, target, number, margin, fire).worth
    if arm.area or arm.kind == Kind.GRENADE:
        return worth_of_blast(battle, attacker, target, number, margin, worth)
    return worth


@rule
def worth_of_blast(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int, direct: float
) -> float:
    """To all who are about the Target. Friends are taken to be as soft as he is."""
    arm = attacker.figures.arms[number]
    if battle.book.weapons[arm.weapon].cloud == Cloud.SMOKE:
        return 0.0
    radius, hits = blast_radius(battle, arm), chance(battle, attacker, arm.skill, margin)
    harm = threat_of(battle, attacker, target, number).harm[Accuracy.MINOR_HIT]
    near = chance(battle, attacker, arm.skill, margin + int(radius))
    total = harm * near if arm.kind == Kind.GRENADE else direct + harm * (near - hits)
    cost = harm * policy_of(battle, attacker).friendly_fire
    for i in members(battle.up & ~target.bit):
        other = battle.characters[i]
        apart = gap(other, target)
        inside = chance(battle, attacker, arm.skill, margin + int(radius - apart))
        reached = chance(battle, attacker, arm.skill, margin + int(radius + apart))
        if apart > radius:  # only a miss by enough reaches him, and only if it comes his way
            inside, reached = (
                0.0,
                reached - chance(battle, attacker, arm.skill, margin + int(apart - radius)),
            )
        caught = inside + (reached - inside) * 0.3 * min(1.0, radius / max(apart, 0.1))
        if among(other, friends(battle, attacker)):
            total -= caught * cost
        else:
            total += caught * threat_of(battle, attacker, other, number).harm[Accuracy.MINOR_HIT]
    return max(0.0, total)


@rule
def aimed_worth(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int, now: float
) -> float:
    """For each Action, of the best length of further Aim. `now` is the worth of firing at once."""
    arm = attacker.figures.arms[number]
    if now >= _NO_GAIN_FROM_AIM and not arm.ready and arm.rounds > 1:
        return 0.0
    if arm.kind == Kind.HAND_TO_HAND or not may(battle, attacker, TACTIC + Tactic.AIMING):
        return 0.0
    aim, best = aim_on(attacker, target, number), 0.0
    cycle = 1 + max(0, arm.ready + (max(arm.reload, 2) if arm.rounds == 1 else 0) - 1)
    margin -= aim_bonus(battle, arm, aim)
    for longer in range(1, most_aim(attacker, arm) - aim + 1):
        worth = worth_at(
            battle, attacker, target, number, margin + aim_bonus(battle, arm, aim + longer)
        )
        best = max(best, worth * cycle / (cycle + longer))
        if best * (cycle + longer + 1) > cycle:
            break
    return best * policy_of(battle, attacker).aiming


@rule
def rate_at(
    battle: Battle, attacker: Character, target: Character, number: int, margin: int
) -> float:
    """Of each Action, whether he fires at once or aims."""
    now = worth_at(battle, attacker, target, number, margin)
    return max(now, aimed_worth(battle, attacker, target, number, margin, now))


@rule
def stride_of(battle: Battle, character: Character) -> float:
    """The metres of a usual Combat Move."""
    roll = score(battle, character, Skill.MOVE) + int(usual_roll(battle, character, Skill.MOVE))
    return 0.5 * (metres_for(battle, character, roll - 1) + metres_for(battle, character, roll + 2))


@rule
def arm_of(enemy: Character) -> int:
    """The one that he looks likely to use."""
    for slot in members(enemy.carried if enemy.held == NOTHING else 1 << enemy.held):
        usable = enemy.loaded[slot] or enemy.spare[slot]
        if usable and slot != enemy.figures.shield:
            return slot
    return FIST


@rule
def danger_from(battle: Battle, enemy: Character, character: Character, change: int) -> float:
    """Of the enemy's Round against him, were the margin to change by so much."""
    number = arm_of(enemy)
    arm = enemy.figures.arms[number]
    if arm.kind != Kind.HAND_TO_HAND and not in_range(
        arm, sight_of(battle, character, enemy).metres
    ):
        return 0.0
    worth = worth_at(
        battle, enemy, character, number, margin_of(battle, enemy, character, number) + change
    )
    return min(
        1.0, over(worth, after_losses(battle, enemy, listed_actions(enemy, arm.skill, number)))
    )


@rule
def pressing(battle: Battle, character: Character, metres: float) -> int:
    """The enemies who fight in hand to hand, and are within so many metres of reaching him."""
    found = 0
    for i in members(enemies(battle, character) & battle.up):
        enemy = battle.characters[i]
        apart = sight_of(battle, character, enemy).metres
        if apart <= metres + 4.0:
            arm = enemy.figures.arms[arm_of(enemy)]
            close = apart <= arm.reach + battle.book.rules.step + metres
            found |= enemy.bit if close and arm.kind == Kind.HAND_TO_HAND else 0
    return found


@rule
def preparation(battle: Battle, character: Character, number: int) -> int:
    """The Actions before he can Attack with it, or NOTHING if he has no rounds for it."""
    slot, arm = slot_of(number), character.figures.arms[number]
    if slot == NOTHING or slot == character.figures.shield:
        return 0
    needed = 0 if slot == character.held else 1
    if slot == character.dropped:
        needed = battle.book.rulings.pick_up_actions - character.handling
    if arm.kind == Kind.HAND_TO_HAND:
        return needed
    if character.loaded[slot]:
        return needed + character.unready[slot]
    if not character.spare[slot]:
        return NOTHING
    return needed + arm.reload - (character.handling if slot == character.held else 0)
