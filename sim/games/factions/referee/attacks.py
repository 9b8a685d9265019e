"""To Hit and Accuracy ("Attack Procedure", "Ranged Combat")."""

from sim.engine.branches import count_below
from sim.engine.jit import rule
from sim.games.factions.board.journal import shown
from sim.games.factions.board.sight import sight_of
from sim.games.factions.figures import Arm
from sim.games.factions.log_terms import Modifier
from sim.games.factions.numbers import HITS_BY
from sim.games.factions.referee.scores import armed_score, facing, footing
from sim.games.factions.state import Battle, Character, Sight
from sim.games.factions.terms import (
    GRAPPLING,
    NOTHING,
    POSTURES,
    Accuracy,
    Extra,
    Fire,
    Kind,
    Pace,
    Posture,
    Range,
    Scope,
    Special,
    Stance,
)

HAIR = 1e-6  # so that a Target who is placed at a Range Break is inside it
_UNTRAINED_AIM, _SPREAD_HITS = 2, 3
_BREAKS = int(Range.MAX)


@rule
def in_range(arm: Arm, metres: float) -> bool:
    return arm.least_range <= metres + HAIR and metres <= arm.reach + HAIR


@rule
def range_band(arm: Arm, metres: float) -> int:
    """A band that the weapon lacks ends at 0, and so is always passed."""
    return count_below(arm.ranges, _BREAKS, max(metres - HAIR, HAIR))


@rule
def sight_along(battle: Battle, attacker: Character, enemy: Character, number: int) -> Sight:
    """With what its range means for that arm, which is kept until he tries another."""
    sight = attacker.sights[enemy.id]
    if sight.arm != number:
        arm, metres = attacker.figures.arms[number], sight_of(battle, attacker, enemy).metres
        sight.arm, sight.in_range = number, in_range(arm, metres)
        sight.range_to_hit = battle.book.charts.range_to_hit[range_band(arm, metres)]
    return sight


@rule
def stance_bonus(battle: Battle, stance: int, kind: int) -> int:
    if kind != Kind.HAND_TO_HAND and not battle.book.rulings.all_out_attack_with_guns:
        return 0
    if stance == Stance.ALL_OUT_ATTACK:
        return battle.book.rules.all_out_attack
    return battle.book.rules.heavy_attack if stance == Stance.HEAVY_ATTACK else 0


@rule
def most_aim(character: Character, arm: Arm) -> int:
    return _UNTRAINED_AIM + character.sheet.dots[arm.skill]


@rule
def aim_bonus(battle: Battle, arm: Arm, actions: int) -> int:
    """A scope adds to the Aim ("Accessories")."""
    bonus = actions * battle.book.rules.aim
    if not actions or arm.scope == Scope.NONE:
        return bonus
    if arm.scope == Scope.SCOPE:
        return bonus + 2
    return bonus + (5 if actions >= 4 else 4 if actions >= 2 else 3)


@rule
def aim_on(attacker: Character, target: Character, number: int) -> int:
    aimed = attacker.aimed_at == target.id and attacker.figures.arms[number].kind
    return attacker.aim if aimed else 0


@rule
def lowness(battle: Battle, target: Character) -> int:
    return battle.book.charts.position[Pace.STILL * POSTURES + target.posture]


@rule
def position(battle: Battle, target: Character) -> int:
    return battle.book.charts.position[target.pace * POSTURES + target.posture]


@rule
def readiness(battle: Battle, attacker: Character, number: int) -> int:
    """What he adds to any Attack with that arm."""
    kind = attacker.figures.arms[number].kind
    total = armed_score(battle, attacker, number)
    total += shown(battle, Modifier.DECLARATION, stance_bonus(battle, attacker.stance, kind))
    if attacker.posture == Posture.CROUCHED:
        hampered = kind == Kind.HAND_TO_HAND
    else:
        hampered = kind != Kind.GUN or battle.book.rulings.prone_firers_are_hampered
    return total + (footing(battle, attacker) if hampered else 0)


@rule
def poise(battle: Battle, attacker: Character, target: Character, number: int) -> int:
    """The same on that Target, wherever he is."""
    return readiness(battle, attacker, number) + facing(battle, attacker, target, True)


@rule
def to_hit(
    battle: Battle, attacker: Character, target: Character, number: int, sight: Sight
) -> int:
    """All but the dice, Cover, and what he chooses of Special and Extra Damage Attacks.

    The Sight must be along that arm.
    """
    arm, total = attacker.figures.arms[number], poise(battle, attacker, target, number)
    if arm.kind == Kind.HAND_TO_HAND:
        if attacker.feinted == target.id:
            total += shown(battle, Modifier.FEINT, attacker.feint)
        if number == GRAPPLING and target.holder == attacker.id and target.gripped:
            total += shown(battle, Modifier.GRIP, battle.book.rules.grip)
        return total
    return total + at_range(battle, attacker, target, number, sight)


@rule
def at_range(
    battle: Battle, attacker: Character, target: Character, number: int, sight: Sight
) -> int:
    arm = attacker.figures.arms[number]
    total = shown(battle, Modifier.RANGE, sight.range_to_hit)
    total += shown(battle, Modifier.AIM, aim_bonus(battle, arm, aim_on(attacker, target, number)))
    if arm.kind != Kind.GRENADE:  # which is thrown at the place, and not at the man
        total += shown(battle, Modifier.TARGET_POSITION, position(battle, target))
    return total


@rule
def has_spread(battle: Battle, arm: Arm) -> bool:
    return arm.weapon != NOTHING and battle.book.weapons[arm.weapon].spread


@rule
def near_miss(battle: Battle, arm: Arm, extra: int) -> int:
    """A miss by so much is a Nick."""
    near = battle.book.rules.near_miss if extra >= Extra.DEADLY_BLOW else 0
    return max(near, battle.book.rules.spread_miss) if has_spread(battle, arm) else near


@rule
def best_accuracy(special: int) -> int:
    if special == Special.LEG_SWEEP:
        return Accuracy.NICK
    if special == Special.THROW:
        return Accuracy.MINOR_HIT
    return Accuracy.SOLID_HIT if special == Special.TAKEDOWN else Accuracy.CRITICAL_HIT


@rule
def accuracy_of(battle: Battle, arm: Arm, margin: int, special: int, extra: int) -> int:
    """NOTHING for a miss."""
    if margin < 0:
        return Accuracy.NICK if -margin <= near_miss(battle, arm, extra) else NOTHING
    accuracy = battle.book.charts.accuracy[min(margin, HITS_BY - 1)]
    return min(accuracy + extra, best_accuracy(special))


@rule
def rounds_for(battle: Battle, fire: int) -> int:
    if fire == Fire.SINGLE:
        return 1
    return battle.book.rules.burst_rounds if fire == Fire.BURST else battle.book.rules.spray_rounds


@rule
def most_hits(battle: Battle, arm: Arm, rounds: int) -> int:
    return rounds * _SPREAD_HITS if has_spread(battle, arm) else rounds


@rule
def blast_radius(battle: Battle, arm: Arm) -> float:
    """A hand grenade that lists no Area is an Incendiary, or makes a cloud."""
    if arm.area or arm.kind != Kind.GRENADE:
        return arm.area
    lingers = battle.book.weapons[arm.weapon].cloud_seconds and not arm.damage.length
    return battle.book.rulings.cloud_metres if lingers else battle.book.rulings.fire_metres
