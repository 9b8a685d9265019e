""" "Wound Stabilization", in the fight and in the minutes after it."""

from sim.engine.bitsets import members
from sim.engine.jit import rare_rule, rule
from sim.games.factions.ai import medics as player
from sim.games.factions.board.journal import count_use, explain, note, note_at
from sim.games.factions.board.status import among, friends
from sim.games.factions.log_terms import Event, Roll
from sim.games.factions.referee.medicine import dies_in_round, medical_difficulty, medical_score
from sim.games.factions.rules.bleeding import bleed, take_stock
from sim.games.factions.rules.conditions import add_up_pen, set_haste
from sim.games.factions.rules.dazes import downgrade_dazes
from sim.games.factions.rules.rolls import skill_roll
from sim.games.factions.state import Battle, Character
from sim.games.factions.terms import (
    NOBODY,
    NOTHING,
    ROUND_SECONDS,
    RULE,
    Attribute,
    Rule,
    Skill,
    Wound,
)

_SHAVED, _LEAST_SECONDS = 5, 15


@rare_rule
def _begin(battle: Battle, medic: Character, patient: Character) -> int:
    """The seconds that the attempt will take, or 0 if there is nothing that he cares to try."""
    job, charts = medic.treatment, battle.book.charts
    job.hurt, job.skill = player.treatment(battle, medic, patient)
    if job.hurt == NOTHING:
        job.patient = NOBODY
        return 0
    hurt = patient.hurts[job.hurt]
    difficulty = medical_difficulty(battle, hurt, job.skill)
    explain(battle)
    added = medical_score(battle, medic, job.skill)
    successes = skill_roll(battle, medic, Roll.MEDICINE, job.skill, added, difficulty) - difficulty
    job.patient, job.succeeds, job.botched = patient.id, successes >= 0, battle.botched
    times = charts.diagnose_seconds if job.skill == Skill.DIAGNOSE else charts.stabilize_seconds
    seconds = max(_LEAST_SECONDS, times[hurt.level] - _SHAVED * max(0, successes))
    note(battle, Event.TREATING, medic.id, patient.id, job.skill, seconds)
    return seconds


@rare_rule
def _finish(battle: Battle, medic: Character) -> None:
    job = medic.treatment
    patient, job.patient = battle.characters[job.patient], NOBODY
    if not among(patient, battle.bleeding):
        return
    hurt, charts = patient.hurts[job.hurt], battle.book.charts
    if job.skill == Skill.DIAGNOSE:
        hurt.diagnosed = hurt.diagnosed or job.succeeds
    elif job.succeeds:
        hurt.bleeding = hurt.fatal_round = 0
        count_use(battle, medic, RULE + Rule.STABILIZATION)
    elif job.botched:
        worse = min(hurt.level + 1, Wound.MORTAL)
        patient.wound_pen += charts.wound_pen[worse] - charts.wound_pen[hurt.level]
        hurt.bleeding += charts.bleeding[worse] - charts.bleeding[hurt.level]
        hurt.level = worse
        patient.health = max(0, patient.health - patient.sheet.attributes[Attribute.BODY])
        add_up_pen(battle, patient)
    take_stock(battle, patient)
    succeeded = 1 if job.succeeds else 0
    note_at(
        battle, Event.TREATED, medic.id, patient.id, job.skill, succeeded, float(hurt.level), 0.0
    )
    bleed(battle, patient)


@rare_rule
def treat(battle: Battle, medic: Character, patient: Character) -> None:
    """For one Round of the fight."""
    job = medic.treatment
    if job.patient != patient.id:
        job.seconds = _begin(battle, medic, patient)
    job.seconds -= ROUND_SECONDS
    if job.patient != NOBODY and job.seconds <= 0:
        _finish(battle, medic)


@rule
def _pass_time(battle: Battle, clock: int) -> int:
    """Gives those who would not live to the end of the aftermath without help."""
    battle.clock, dying = clock, 0
    last = battle.rounds + battle.book.rules.aftermath_minutes * 60 // ROUND_SECONDS
    for i in members(battle.bleeding):
        patient = battle.characters[i]
        bleed(battle, patient)
        dying |= patient.bit if dies_in_round(patient) <= last else 0
    return dying & battle.bleeding


@rule
def aftermath(battle: Battle) -> None:
    """Those who are still up tend the dying, one to a patient. The time to reach him is ignored."""
    seconds = battle.book.rules.aftermath_minutes * 60
    dying = _pass_time(battle, battle.rounds) if seconds else 0
    if not dying:
        return
    note(battle, Event.AFTERMATH, NOBODY, NOBODY, 0, 0)
    medics = 0
    for i in members(battle.up):
        medic = battle.characters[i]
        medic.treatment.patient, medic.treatment.seconds = NOBODY, 0
        set_haste(battle, medic, 0)
        medics |= medic.bit if dying & _charges_of(battle, medic) else 0
    while medics & battle.up:
        medic = battle.characters[player.next_medic(battle, medics & battle.up)]
        job = medic.treatment
        if job.seconds > seconds:
            break
        dying = _pass_time(battle, battle.rounds + job.seconds // ROUND_SECONDS)
        if medic.daze_count:
            downgrade_dazes(battle, medic)
        if job.patient != NOBODY:
            _finish(battle, medic)
            dying = _pass_time(battle, battle.clock)
        if among(medic, battle.up):
            untended = dying & ~_patients_of(battle, medics & battle.up)
            chosen = player.patient(battle, medic, untended & _charges_of(battle, medic))
            if chosen == NOBODY:
                medics &= ~medic.bit
            else:
                job.seconds += _begin(battle, medic, battle.characters[chosen])
    _pass_time(battle, battle.rounds + seconds // ROUND_SECONDS)


@rule
def _charges_of(battle: Battle, medic: Character) -> int:
    return -1 if battle.book.rulings.victors_tend_the_beaten else friends(battle, medic)


@rule
def _patients_of(battle: Battle, medics: int) -> int:
    patients = 0
    for i in members(medics):
        patient = battle.characters[i].treatment.patient
        patients |= 0 if patient == NOBODY else 1 << patient
    return patients
