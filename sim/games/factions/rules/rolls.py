"""The dice. The book never states its core roll, so each part of this reading is a ruling."""

from sim.engine.branches import seldom
from sim.engine.dice import die, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.factions.board.journal import befalls, count_use, explain, note, note_at
from sim.games.factions.log_terms import Event, Fate, Roll
from sim.games.factions.referee.scores import score
from sim.games.factions.sheets import Damage
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import NOBODY, NOTHING, SKILL

# A character's streams of dice, so that a change to one kind of roll leaves the others alone.
HURRYING, ATTACKING, HARMING, RESISTING = range(4)


@rule
def one_die(battle: Battle, roller: Character, purpose: int, sides: int) -> int:
    face = die(battle.dice, stream_of(roller.id, purpose), sides)
    note(battle, Event.DIE, roller.id, 0, sides, face)
    return face


@rule
def _exploded(battle: Battle, roller: Character, purpose: int, sides: int, face: int) -> int:
    rulings, total = battle.book.rulings, face
    if face == sides and (sides == 10 or (sides == 6 and rulings.d6_explode)):
        for _ in range(rulings.explosions):
            face = die(battle.dice, stream_of(roller.id, purpose), sides)
            note(battle, Event.DIE, roller.id, 1, sides, face)
            total += face
            if face != sides:
                break
    return total


@rare_rule
def _summed(battle: Battle, roller: Character, purpose: int, dice: int, sides: int) -> int:
    total = 0
    for _ in range(dice):
        total += _exploded(battle, roller, purpose, sides, one_die(battle, roller, purpose, sides))
    return total


@rule
def pool(battle: Battle, roller: Character, purpose: int, dice: int, sides: int) -> int:
    """Such as 3d10: its highest die, with one more added to a 10."""
    total = 0
    if battle.book.rulings.pools_are_summed:
        return _summed(battle, roller, purpose, dice, sides)
    for _ in range(dice):
        total = max(total, one_die(battle, roller, purpose, sides))
    return _exploded(battle, roller, purpose, sides, total)


@rule
def divided(battle: Battle, amount: int, divisor: int) -> int:
    return (amount + (divisor - 1 if battle.book.rulings.halves_round_up else 0)) // divisor


@rule
def damage_dice(battle: Battle, roller: Character, damage: Damage) -> int:
    total = 0
    for i in range(damage.length):
        term = damage.pools[i]
        amount = pool(battle, roller, HARMING, term.dice, term.sides)
        amount = (
            divided(battle, amount, term.divisor) if seldom(term.divisor != 1) else amount
        ) + term.bonus
        note(battle, Event.POOL, roller.id, NOBODY, 0, amount)
        total = total + amount if battle.book.rulings.terms_are_added else max(total, amount)
    return total


@rule
def declare_total(battle: Battle, roller: Character, roll: int, total: int) -> int:
    """Of a roll that is of no Skill."""
    battle.explaining = False
    note(battle, Event.ROLL, roller.id, NOTHING, roll, total)
    return total


@rule
def _stream_for(roll: int) -> int:
    if roll == Roll.INITIATIVE or roll == Roll.MOVE:
        return HURRYING
    return ATTACKING if roll == Roll.ATTACK or roll == Roll.IGNORING_COVER else RESISTING


@rule
def skill_roll(
    battle: Battle, roller: Character, roll: int, skill: int, added: int, difficulty: int
) -> int:
    """A d10 for each dot, and all that is `added`. The difficulty, or 0, is only for the log."""
    battle.explaining = False
    count_use(battle, roller, SKILL + skill)
    dots, rulings = roller.sheet.dots[skill], battle.book.rulings
    dice, sides = (dots, 10) if dots else (1, rulings.untrained_die)
    rolled = pool(battle, roller, _stream_for(roll), dice, sides) if sides else 0
    note(battle, Event.POOL, roller.id, NOBODY, 0, rolled)
    battle.botched = rulings.botches and rolled == (dice if rulings.pools_are_summed else 1)
    total = min(0, rolled + added) if battle.botched else rolled + added
    note_at(battle, Event.ROLL, roller.id, skill, roll, total, float(difficulty), 0.0)
    if battle.botched:
        befalls(battle, roller, Fate.BOTCH, 0)
    return total


@rule
def check(battle: Battle, roller: Character, roll: int, skill: int, difficulty: int) -> int:
    """By how much a plain check is made. It fails below 0."""
    explain(battle)
    added = score(battle, roller, skill)
    return skill_roll(battle, roller, roll, skill, added, difficulty) - difficulty
