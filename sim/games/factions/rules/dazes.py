"""Wounds that Downgrade by themselves ("Non-Lethal Damage")."""

from sim.engine.jit import rare_rule
from sim.games.factions.rules.conditions import add_up_pen
from sim.games.factions.state import MAX_DAZES, Battle, Character
from sim.games.factions.terms import Harm

_STUN_FADES, _IRRITANT_FADES = 3, 10  # Rounds to each Downgrade


@rare_rule
def add_daze(battle: Battle, victim: Character, level: int, harm: int) -> None:
    """When there are too many to record, the lightest goes early."""
    place = victim.daze_count
    if place == MAX_DAZES:
        place = 0
        for i in range(MAX_DAZES):
            place = i if victim.dazes[i].level < victim.dazes[place].level else place
        victim.wound_pen -= battle.book.charts.wound_pen[victim.dazes[place].level]
    else:
        victim.daze_count += 1
    daze = victim.dazes[place]
    daze.level = level
    daze.every = _IRRITANT_FADES if harm == Harm.CHEMICAL_IRRITANT else _STUN_FADES
    daze.next_round = battle.clock + daze.every
    battle.dazed |= victim.bit


@rare_rule
def downgrade_dazes(battle: Battle, character: Character) -> None:
    pens, kept = battle.book.charts.wound_pen, 0
    for i in range(character.daze_count):
        daze = character.dazes[i]
        while daze.level and daze.next_round <= battle.clock:
            character.wound_pen += pens[daze.level - 1] - pens[daze.level]
            daze.level, daze.next_round = daze.level - 1, daze.next_round + daze.every
        if daze.level:
            character.dazes[kept] = daze
            kept += 1
    character.daze_count = kept
    battle.dazed &= ~(0 if kept else character.bit)
    add_up_pen(battle, character)
