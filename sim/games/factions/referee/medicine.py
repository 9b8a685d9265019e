"""Who is dying, and what it takes to save him ("Wound Stabilization")."""

from sim.engine.jit import rare_rule
from sim.games.factions.board.journal import shown
from sim.games.factions.log_terms import Modifier
from sim.games.factions.referee.scores import score
from sim.games.factions.state import Battle, Character, Hurt
from sim.games.factions.terms import DROPS, Skill

FOREVER = 1 << 30
SURGEONS_CACHE = 6
_FIRST_AID_CACHE = 3
_LUNGS_BY_FIRST_AID, _LUNGS_BY_SURGERY = 20, 18


@rare_rule
def dies_in_round(patient: Character) -> int:
    """If nobody helps him."""
    last = patient.fatal_round if patient.fatal_round else FOREVER
    if not patient.bleeding:
        return last
    left = patient.health * DROPS - patient.drops
    return min(last, patient.bled_to + (left + patient.bleeding - 1) // patient.bleeding)


@rare_rule
def medical_score(battle: Battle, medic: Character, skill: int) -> int:
    """The Cache helps Diagnose only in later treatment."""
    cache = 0 if skill == Skill.DIAGNOSE else medic.sheet.medical_cache
    cache = min(cache, _FIRST_AID_CACHE) if skill == Skill.FIRST_AID else cache
    return score(battle, medic, skill) + shown(battle, Modifier.MEDICAL_CACHE, cache)


@rare_rule
def medical_difficulty(battle: Battle, hurt: Hurt, skill: int) -> int:
    charts = battle.book.charts
    if skill == Skill.DIAGNOSE:
        return charts.diagnose[hurt.level]
    if skill == Skill.FIRST_AID:
        return _LUNGS_BY_FIRST_AID if hurt.lungs else charts.first_aid[hurt.level]
    return _LUNGS_BY_SURGERY if hurt.lungs else charts.surgery[hurt.level]
