"""Magical Energies, Smelly Stuff and a Spooky Atmosphere."""

import pytest

from sim.games.kungfu.scenario_terms import Feature
from sim.games.kungfu.terms import Effect, Trait
from tests.kungfu.scenarios.scenes import Scene, thing
from tests.kungfu.stage import (
    BASE,
    SHORT,
    TOUCH,
    Is,
    by,
    extra,
    hero,
    leap,
    onlooker,
    refused,
    shoot,
    strike,
    use,
)

WARD, WALL = use(Trait.SPIRIT_WARD), use(Trait.WATER_WALL, 10)


def energised(ours, theirs, chi=(0, 0)):
    return Scene([ours], [theirs], traits=[Feature.MAGICAL_ENERGIES], chi=chi).begin()


@pytest.mark.parametrize("side", [0, 1])
def test_magical_energies_give_each_player_one_spell(side):
    casters = hero("Teleportation"), hero("Teleportation", x=20)
    energised(*casters)
    casters[side].act(use(Trait.TELEPORTATION, 0, 20), then_decline=True)
    with refused():
        casters[side].perform(use(Trait.TELEPORTATION, 0, -20))


def test_magical_energies_are_spent_before_other_chi():
    caster = hero("Spirit Ward", "Water Wall")
    energised(caster, onlooker(), chi=(1, 0))
    caster.act(WARD, then_decline=True)
    assert caster.chi == 1
    caster.act(WALL, then_decline=True)
    assert caster.chi == 0


@pytest.mark.parametrize("order", [leap(10), use(Trait.AURA_OF_THE_TIGER)])
def test_magical_energies_pay_for_nothing_but_spells(order):
    caster = hero("Spirit Ward", "Aura of the Tiger")
    energised(caster, onlooker())
    with refused():
        caster.act(order)


def test_magical_energies_pay_half_of_a_stunned_casters_spell():
    poor, rich = (hero("Spirit Ward", state=Is.STUNNED, x=x) for x in (0, 20))
    energised(poor, rich, chi=(0, 1))
    with refused():
        poor.act(WARD)
    rich.act(WARD, then_decline=True)
    assert rich.chi == 0


def test_without_magical_energies_there_is_no_free_spell():
    caster = hero("Spirit Ward")
    Scene([caster], [onlooker()], traits=[Feature.INCENSE]).begin()
    with refused():
        caster.act(WARD)


def by_the_fish(gap, apart=TOUCH):
    winner, loser = hero("Pistol"), hero(x=apart)
    Scene([winner], [loser], [thing(Feature.SMELLY_STUFF, apart + BASE / 2 + gap)])
    return winner, loser


@pytest.mark.parametrize(
    ("gap", "margin", "offered"),
    [(SHORT - 0.1, 1, True), (SHORT + 0.1, 1, False), (SHORT + 0.1, 2, True)],
)
def test_smelly_stuff_makes_humbling_cost_one(gap, margin, offered):
    winner, loser = by_the_fish(gap)
    assert (Effect.HUMBLE in winner.effects_offered(strike(loser), by(margin))) == offered


def test_smelly_stuff_leaves_the_other_point_to_spend():
    winner, loser = by_the_fish(5)
    winner.act(strike(loser), dice=by(2), picks=[Effect.HUMBLE, Effect.DISTRACT])
    assert loser.state == Is.HUMBLED | Is.DISTRACTED


def test_smelly_stuff_does_not_let_a_bullet_humble():
    winner, loser = by_the_fish(5, apart=20)
    offered = winner.effects_offered(shoot(loser), by(2))
    assert offered & {Effect.HUMBLE, Effect.KNOCK_DOWN} == {Effect.KNOCK_DOWN}


@pytest.mark.parametrize(
    ("traits", "trait", "needed"),
    [
        ([], "", 4),
        ([Feature.SPOOKY_ATMOSPHERE], "", 5),
        ([Feature.SPOOKY_ATMOSPHERE], "Steadfast", 4),
    ],
)
@pytest.mark.parametrize(("short_by", "state"), [(0, Is.FINE), (1, Is.FLED)])
def test_a_spooky_atmosphere_takes_one_from_morale(traits, trait, needed, short_by, state):
    model = extra(trait)
    Scene([model], [onlooker()], traits=traits)
    model.check_morale(dice=[needed - short_by] * 3)
    assert model.state == state
