"""Being Stunned, knocked out or killed, and what is lost with it."""

from sim.engine.branches import seldom
from sim.engine.jit import rare_rule, rule
from sim.games.factions.board.journal import befalls, count_use
from sim.games.factions.board.status import among
from sim.games.factions.log_terms import Fate, Roll
from sim.games.factions.referee.scores import actions_lost
from sim.games.factions.rules.rolls import RESISTING, declare_total, one_die
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import NOBODY, NOTHING, RULE, Pace, Posture, Rule, Skill, Tally

_LEAST_KNOCK_OUT = 3


@rule
def add_up_pen(battle: Battle, character: Character) -> None:
    """Of Wounds, of the worst band of lost Health, and of the Choke Fatigue Thresholds."""
    total = character.figures.health
    quarters = 0
    for each in range(1, 4):  # quicker than dividing
        quarters += 1 if 4 * (total - character.health) >= each * total else 0
    character.pen = character.wound_pen + battle.book.charts.health_pen[quarters]
    if character.choked:
        character.pen += battle.book.rules.choke * min(2, character.choked // stamina(character))
    character.lost = actions_lost(battle, character)


@rule
def set_haste(battle: Battle, character: Character, pen: int) -> None:
    character.haste = pen
    if seldom(battle.book.rulings.haste_costs_actions):
        character.lost = actions_lost(battle, character)


@rule
def stamina(character: Character) -> int:
    """The first Choke Fatigue Threshold."""
    passive = character.figures.bases[Skill.FATIGUE] + character.sheet.dots[Skill.FATIGUE]
    return max(1, passive + character.winded)


@rare_rule
def free_from_grapples(battle: Battle, victim: Character) -> None:
    battle.characters[victim.holder].victim = NOBODY
    victim.holder, victim.gripped = NOBODY, False
    victim.hold = victim.lock = victim.choke = victim.choked = 0
    battle.grappled &= ~victim.bit
    add_up_pen(battle, victim)
    befalls(battle, victim, Fate.FREED, 0)


@rule
def let_go(battle: Battle, holder: Character) -> None:
    if holder.victim != NOBODY:
        free_from_grapples(battle, battle.characters[holder.victim])


@rule
def floor(character: Character) -> None:
    """A Defense that he rolled on his feet cannot be kept."""
    character.posture, character.pace = Posture.ON_THE_GROUND, Pace.STILL
    character.aim, character.aimed_at, character.kept_from = 0, NOBODY, NOBODY


@rule
def _lose_the_round(battle: Battle, character: Character) -> None:
    battle.queue &= ~character.bit
    battle.holding &= ~character.bit
    character.pace, character.aim, character.aimed_at = Pace.STILL, 0, NOBODY
    character.kept_from = character.feinted = character.sprinted_at = NOBODY
    character.treatment.patient = NOBODY
    let_go(battle, character)


@rule
def stun(battle: Battle, character: Character) -> None:
    if among(character, battle.up & ~battle.stunned):
        battle.stunned |= character.bit
        _lose_the_round(battle, character)
        count_use(battle, character, RULE + Rule.STUNNED)
        befalls(battle, character, Fate.STUNNED, 0)


@rule
def _fall(battle: Battle, character: Character) -> None:
    """His weapon lies beside him, to be drawn again if he wakes."""
    battle.up &= ~character.bit
    battle.stunned &= ~character.bit
    battle.knocked_out &= ~character.bit
    _lose_the_round(battle, character)
    floor(character)
    character.held, character.handling = NOTHING, 0
    if character.holder != NOBODY:
        free_from_grapples(battle, character)


@rule
def knock_out(battle: Battle, character: Character, fate: int) -> None:
    rounds = one_die(battle, character, RESISTING, 6) + _LEAST_KNOCK_OUT
    declare_total(battle, character, Roll.DURATION, rounds)
    _fall(battle, character)
    battle.knocked_out |= character.bit
    character.wakes_at, character.wakings = battle.clock + rounds, 0
    count_use(battle, character, RULE + Rule.KNOCKED_OUT)
    befalls(battle, character, fate, rounds)


@rare_rule
def make_helpless(battle: Battle, character: Character) -> None:
    _fall(battle, character)
    battle.helpless |= character.bit
    befalls(battle, character, Fate.HELPLESS, 0)


@rule
def kill(battle: Battle, character: Character, fate: int) -> None:
    """The last enemy to hurt him has the kill."""
    _fall(battle, character)
    battle.dead |= character.bit
    battle.helpless &= ~character.bit
    battle.bleeding &= ~character.bit
    battle.dazed &= ~character.bit
    if character.hurt_by != NOBODY:
        battle.characters[character.hurt_by].tally[Tally.KILLS] += 1
    befalls(battle, character, fate, 0)
