"""Whom to treat, and how. Every policy does this alike."""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.factions.ai.odds import chance
from sim.games.factions.referee.medicine import (
    FOREVER,
    SURGEONS_CACHE,
    dies_in_round,
    medical_difficulty,
    medical_score,
)
from sim.games.factions.state import Battle, Character, Hurt
from sim.games.factions.terms import DROPS, NOBODY, NOTHING, Skill


@rule
def _chance_with(battle: Battle, medic: Character, hurt: Hurt, skill: int) -> float:
    margin = medical_score(battle, medic, skill) - medical_difficulty(battle, hurt, skill)
    return chance(battle, medic, skill, margin)


@rule
def _next_step(battle: Battle, medic: Character, hurt: Hurt) -> int:
    """The Skill for it, or NOTHING if the Wound is beyond him."""
    skill, best = Skill.FIRST_AID, _chance_with(battle, medic, hurt, Skill.FIRST_AID)
    if medic.sheet.medical_cache >= SURGEONS_CACHE:
        surgery = _chance_with(battle, medic, hurt, Skill.SURGERY)
        if surgery > best:
            skill, best = Skill.SURGERY, surgery
    if not best or hurt.diagnosed:
        return skill if best else NOTHING
    return Skill.DIAGNOSE if _chance_with(battle, medic, hurt, Skill.DIAGNOSE) else NOTHING


@rule
def treatment(battle: Battle, medic: Character, wounded: Character) -> tuple[int, int]:
    """The Hurt that would kill him soonest, of those that the medic can treat, and the Skill."""
    chosen, skill, soonest = NOTHING, NOTHING, FOREVER
    for i in range(wounded.hurt_count):
        hurt = wounded.hurts[i]
        rounds = hurt.fatal_round - battle.clock if hurt.fatal_round else FOREVER
        if hurt.bleeding:
            rounds = min(rounds, wounded.health * DROPS // hurt.bleeding)
        if rounds < soonest:
            step = _next_step(battle, medic, hurt)
            if step != NOTHING:
                chosen, skill, soonest = i, step, rounds
    return chosen, skill


@rule
def patient(battle: Battle, medic: Character, dying: int) -> int:
    """The one with the least time, of those whom he can help."""
    chosen, soonest = NOBODY, FOREVER
    for i in members(dying):
        each = battle.characters[i]
        if dies_in_round(each) < soonest and treatment(battle, medic, each)[0] != NOTHING:
            chosen, soonest = i, dies_in_round(each)
    return chosen


@rule
def next_medic(battle: Battle, medics: int) -> int:
    """The first to be free, and of those the best."""
    chosen, least = NOBODY, FOREVER
    for i in members(medics):
        medic = battle.characters[i]
        skill = (
            medical_score(battle, medic, Skill.FIRST_AID) + 2 * medic.sheet.dots[Skill.FIRST_AID]
        )
        if medic.treatment.seconds * 1000 - skill < least:
            chosen, least = i, medic.treatment.seconds * 1000 - skill
    return chosen


@rare_rule
def patient_at_hand(battle: Battle, medic: Character, wounded: int) -> int:
    """In the fight, one who will not last its aftermath."""
    dying, last = 0, battle.clock + 20 * battle.book.rules.aftermath_minutes
    for i in members(wounded):
        dying |= 1 << i if dies_in_round(battle.characters[i]) <= last else 0
    return patient(battle, medic, dying)
