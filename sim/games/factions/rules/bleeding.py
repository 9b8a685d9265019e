"""Wounds that go on taking Total Health until they are Stabilized ("Wound Effects")."""

from sim.engine.jit import rule
from sim.games.factions.board.journal import count_use
from sim.games.factions.board.status import among
from sim.games.factions.log_terms import Fate
from sim.games.factions.rules.conditions import add_up_pen, kill
from sim.games.factions.state import MAX_HURTS, Battle, Character
from sim.games.factions.terms import DROPS, RULE, Rule


@rule
def take_stock(battle: Battle, character: Character) -> None:
    character.bleeding = character.fatal_round = 0
    for i in range(character.hurt_count):
        hurt = character.hurts[i]
        character.bleeding += hurt.bleeding
        if hurt.fatal_round and not 0 < character.fatal_round < hurt.fatal_round:
            character.fatal_round = hurt.fatal_round
    if character.bleeding or character.fatal_round:
        battle.bleeding |= character.bit
    else:
        battle.bleeding &= ~character.bit


@rule
def add_hurt(
    battle: Battle, character: Character, level: int, bleeding: int, fatal_round: int, lungs: bool
) -> None:
    """A body with no room for another has it added to the last."""
    if not among(character, battle.bleeding):
        character.bled_to = battle.clock
    character.drops -= bleeding * (battle.clock - character.bled_to)  # it starts only now
    if character.hurt_count < MAX_HURTS:
        hurt = character.hurts[character.hurt_count]
        hurt.level, hurt.bleeding, hurt.fatal_round = level, bleeding, fatal_round
        hurt.lungs = hurt.diagnosed = lungs
        character.hurt_count += 1
    else:
        hurt = character.hurts[MAX_HURTS - 1]
        hurt.level, hurt.bleeding = max(hurt.level, level), hurt.bleeding + bleeding
        hurt.fatal_round = hurt.fatal_round if hurt.fatal_round else fatal_round
    take_stock(battle, character)


@rule
def bleed(battle: Battle, character: Character) -> None:
    """Up to the present Round."""
    character.drops += character.bleeding * (battle.clock - character.bled_to)
    character.bled_to = battle.clock
    if character.drops >= DROPS:
        character.health = max(0, character.health - character.drops // DROPS)
        character.drops %= DROPS
        add_up_pen(battle, character)
    if not character.health or 0 < character.fatal_round <= battle.clock:
        count_use(battle, character, RULE + Rule.DEATH_FROM_WOUNDS)
        kill(battle, character, Fate.DIED_OF_WOUNDS)
