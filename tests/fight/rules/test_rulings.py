"""Each ruling's switch, and each of the rules' numbers, changes what it says it does."""

from typing import get_type_hints

import pytest

from sim.games.fight.elements import Guard
from sim.games.fight.numbers import Rules, Rulings
from sim.games.fight.settings import known_settings
from sim.games.fight.terms import Event
from tests.fight.rules.stage import (
    B_FIRST,
    BASIC,
    EVADE,
    HIGHEST,
    SPIRIT,
    Duel,
    defend,
    fighter,
    move,
    super_move,
    use,
)

KIT = fighter(
    move(),
    move("Throw", name="Slam"),
    move("Ranged", name="Shot"),
    move("Knocks Down", "Bounce", name="Spike"),
    move("6x Increased Damage", name="Heavy"),
    move("Bomb", "Self-Invulnerability", name="Mine"),
    super_move(),
)


def staged(settings, at=1, a=KIT):
    return Duel(a, KIT, at=at, **settings)


def allowed(play):
    try:
        play()
    except ValueError:
        return False
    return True


def control_left(settings):
    duel = staged(settings)
    duel.turn(use(), control=(6, 6))
    return duel.b.control


def energy_after(settings, name, energy=0):
    duel = staged(settings)
    duel.a.energy = energy
    duel.turn(use(name))
    return duel.a.energy


def spirit_in_round_two(settings):
    return staged({**settings, "rounds_to_win": 2}).match([(1, 0, 9)] * 2)[1][4]


def initiative_after_a_late_fall(settings):
    duel = staged(settings, at=0)
    duel.turn(use("Slam"), first=B_FIRST)
    return duel.turn().b_dice[0]


def acts_when_woken(settings):
    duel = staged(settings)
    duel.b.stun_actions = 1
    return len(duel.turn(use(), control=(6, 6)).all(Event.ACTION)) == 1


def blast_evaded(settings):
    duel = staged(settings, at=2)
    duel.turn(use("Mine"), checks=[1])
    return allowed(lambda: duel.turn(b=EVADE))


def stuns_by(settings, *faces):
    duel = staged(settings, at=0)
    for face in faces:
        duel.turn(use("Heavy"), damage=[face])
        duel.turn()
    return duel.b.times_stunned


def super_die(settings):
    duel = staged(settings)
    duel.a.energy = 10
    return duel.turn(use("Super")).damage_die


def bounced(settings):
    duel = staged(settings)
    duel.turn(use("Spike"), checks=[3])
    return duel.b.lost


def cross_up(settings):
    duel = staged(settings, at=2, a=fighter(power_level=1))
    return allowed(lambda: duel.turn(use(steps=2, cross_up=True)))


def met(settings, defence, name=BASIC):
    return staged(settings).turn(use(name), defence, hit=[1])


# What is seen by default, another value, and what is seen then.
CASES = {
    "rulings.hit_stun_lower_result": (control_left, 2, False, 3),
    "rulings.basics_give_energy": (lambda s: energy_after(s, BASIC), 2, False, 1),
    "rulings.spirit_refills": (spirit_in_round_two, SPIRIT, False, 1),
    "rulings.cross_up_shares_cap": (cross_up, False, False, True),
    "rulings.block_fee_shares_cap": (
        lambda s: allowed(lambda: met(s, defend(Guard.BLOCK_AND_EVADE, spirit=3))),
        True,
        True,
        False,
    ),
    "rulings.any_later_special": (
        lambda s: staged(s).turn(use(BASIC, "X", BASIC)).accuracy,
        -1,
        False,
        0,
    ),
    "rulings.late_knock_down_slows": (initiative_after_a_late_fall, "d6", True, "d4"),
    "rulings.waking_costs_action": (acts_when_woken, False, False, True),
    "rulings.ranged_response_hits": (
        lambda s: met(s, defend(Guard.RANGED, "Shot"), "Shot").damage_dice,
        [],
        True,
        ["d6"],
    ),
    "rulings.tactics_needs_response": (
        lambda s: allowed(lambda: met(s, defend(Guard.TACTICS))),
        False,
        False,
        True,
    ),
    "rulings.bombs_evadable": (blast_evaded, False, True, True),
    "rules.clock": (lambda s: staged(s).clock, 99, 60, 60),
    "rules.opening_range": (lambda s: staged(s, at=None).range, 3, 1, 1),
    "rules.basic_die": (lambda s: staged(s).turn(use()).damage_die, "d4", 3, "d6"),
    "rules.special_die": (lambda s: staged(s).turn(use("X")).damage_die, "d6", 4, "d8"),
    "rules.super_die": (super_die, "d8", 7, "d12+2"),
    "rules.full_offense_die": (
        lambda s: staged(s).turn(use(full_offense=True), hit=[HIGHEST]).all(Event.TO_HIT)[0].amount,
        10,
        8,
        8,
    ),
    "rules.point_blank": (lambda s: staged(s, at=0).turn(use()).accuracy, 2, 0, 1),
    "rules.throw_accuracy": (lambda s: staged(s, at=0).turn(use("Slam")).accuracy, 3, 0, 2),
    "rules.evade_bonus": (lambda s: met(s, [EVADE, use()]).accuracies[1], 3, 4, 5),
    "rules.combo_penalty_every": (lambda s: staged(s).turn(use(*[BASIC] * 4)).accuracy, 0, 2, -1),
    "rules.hit_stun": (control_left, 2, 5, 1),
    "rules.stun_threshold": (lambda s: stuns_by(s, 8), 1, 5, 0),
    "rules.stun_step": (lambda s: stuns_by(s, 8, 8), 1, 0, 2),
    "rules.check_level": (bounced, 4, 9, 3),
    "rules.super_cost": (lambda s: energy_after(s, "Super", 10), 0, 6, 4),
    "rules.most_super_energy": (lambda s: energy_after(s, "X", 10), 10, 11, 11),
}


@pytest.mark.parametrize("name", CASES)
def test_a_setting_changes_its_rule(name):
    observe, usual, value, changed = CASES[name]
    assert (observe({}), observe({name: value})) == (usual, changed)


def test_every_ruling_and_number_has_a_case():
    fields = {f"rulings.{name}" for name in get_type_hints(Rulings)}
    fields |= {f"rules.{name}" for name in get_type_hints(Rules)}
    assert set(CASES) == fields & known_settings().keys()
