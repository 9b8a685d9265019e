"""Sacred Scrolls: finding a spell, the terms of reading it, and each of the fifteen."""

import pytest

from sim.games.kungfu.hooks.scrolls import SPELLS
from sim.games.kungfu.scenario_terms import Deed, Feature, Happening
from sim.games.kungfu.terms import Effect, Trait
from tests.kungfu.magic.casting import with_other_form
from tests.kungfu.scenarios.scenes import Scene, deed, thing
from tests.kungfu.stage import (
    BASE,
    MEDIUM,
    REFUSED,
    SHORT,
    TOUCH,
    YES,
    Is,
    at,
    by,
    extra,
    hero,
    move,
    onlooker,
    outcome_of,
    refused,
    shoot,
    use,
)

STUDY = deed(Deed.STUDY_THE_SCROLLS)


def read(target=-1, x=0, y=0):
    return deed(Deed.READ_A_SCROLL, target, x, y)


def library(reader, *foes, friends=(), things=(), x=-4.3, chi=(1, 0), **scene):
    shelves = thing(Feature.SACRED_SCROLLS, x)
    return Scene([reader, *friends], [*foes, onlooker()], [shelves, *things], chi=chi, **scene)


def with_scroll(spell, reader, *foes, **scene):
    staged = library(reader, *foes, **scene)
    reader.free(STUDY, dice=[6, 6, 6], picks=[list(SPELLS).index(spell)])
    return staged


@pytest.mark.parametrize(("faces", "picks", "finds"), [([4, 4, 4], [0], 1), ([6, 6, 3], [], 0)])
def test_it_takes_a_whole_turn_and_three_successes(faces, picks, finds):
    reader = extra()
    scene = library(reader)
    reader.free(STUDY, dice=faces, picks=picks)
    assert scene.happened(Happening.FINDS_A_SPELL) == finds
    with refused():
        reader.activate([6])


def test_a_failed_search_may_be_repeated_but_there_is_one_spell():
    reader, second = extra(), extra(x=-5.6)
    scene = library(reader, friends=[second])
    reader.free(STUDY, dice=[1, 1, 1])
    scene.next_turn(2)
    reader.free(STUDY, dice=[4, 4, 4], picks=[0])
    with refused():
        second.free(STUDY)


@pytest.mark.parametrize(("trait", "x"), [("", -5), ("Animal", -4.3)])
def test_who_cannot_search(trait, x):
    reader = extra(trait)
    library(reader, x=x)
    with refused():
        reader.free(STUDY)


def test_last_turns_waterwalk_does_not_stop_a_search():
    reader = hero("Waterwalk")
    scene = library(reader)
    reader.act(use(Trait.WATERWALK), then_decline=True)
    scene.next_turn(2)
    reader.free(STUDY, dice=[4, 4, 4], picks=[0])
    assert scene.happened(Happening.FINDS_A_SPELL) == 1


def test_a_scroll_costs_an_action_and_one_chi_and_works_once():
    reader = extra()
    with_scroll(Trait.TELEPORTATION, reader, chi=(2, 0))
    reader.act(read(x=30, y=30))
    assert (reader.place, reader.chi) == (at(30, 30), 1)
    with refused():
        reader.act(read(x=10))


def test_a_scroll_needs_chi():
    reader = extra()
    with_scroll(Trait.TELEPORTATION, reader, chi=(0, 0))
    with refused():
        reader.act(read(x=30))


def test_magical_energies_pay_for_a_scroll():
    reader = extra()
    with_scroll(Trait.TELEPORTATION, reader, chi=(0, 0), traits=[Feature.MAGICAL_ENERGIES]).begin()
    reader.act(read(x=30))
    assert reader.place == at(30)


@pytest.mark.parametrize("state", [Is.FINE, Is.KNOCKED_DOWN])
def test_no_reading_with_any_enemy_in_contact(state):
    reader, foe = extra(), extra(x=10, state=state)
    with_scroll(Trait.TELEPORTATION, reader, foe)
    reader.act(move(10))
    with refused():
        reader.act(read(y=30))


def test_healing():
    reader, patient = extra(), hero(x=TOUCH, wounds=2)
    with_scroll(Trait.HEALING, reader, friends=[patient])
    with refused():
        reader.act(read(reader))
    reader.act(read(patient))
    assert patient.c == 3


def test_magic_gong():
    reader, foe = extra(), extra(x=15)
    with_scroll(Trait.MAGIC_GONG, reader, foe)
    reader.act(read(), dice=[4, 3])
    assert (reader.state, foe.state) == (Is.FINE, Is.KNOCKED_DOWN)


def test_waterwalk():
    reader = extra()
    with_scroll(Trait.WATERWALK, reader, things=[thing(Feature.DEEP_WATER, 2, size=(10, 10))])
    reader.act(read(), move(30), actions=2)
    assert reader.place == at(MEDIUM + BASE)


def test_water_wall():
    reader, gunman = extra(), extra("Pistol", x=20)
    with_scroll(Trait.WATER_WALL, reader, gunman)
    reader.act(read(x=20))
    assert gunman.lead(shoot(reader)) == -2


def test_fireball():
    reader, foe = extra(), extra(x=20)
    with_scroll(Trait.FIREBALL, reader, foe)
    reader.act(read(x=20), dice=[3, 3], picks=[Effect.KILL])
    assert (foe.state, reader.table.margins) == (Is.KILLED, [2])


@pytest.mark.parametrize("reads_first", [True, False])
def test_a_fireball_is_an_extras_one_attack(reads_first):
    reader, foe = extra("Pistol"), extra(x=20)
    with_scroll(Trait.FIREBALL, reader, foe)
    orders = [read(x=20), shoot(foe)][:: 1 if reads_first else -1]
    with refused():
        reader.act(*orders, actions=2, dice=by(-2), then_decline=True)


def test_a_fireball_read_in_a_reaction_takes_an_action_more():
    reader, thug = hero(), extra(x=20)
    scene = with_scroll(Trait.FIREBALL, reader, thug)
    scene.next_turn()
    with refused():
        thug.activate([1], read(x=20), dice=[6], picks=[YES])


@pytest.mark.parametrize(("q", "state"), [(3, Is.TRANSFIXED), (4, Is.FINE)])
def test_transfix_uses_the_readers_q(q, state):
    reader, foe = extra(q=q), extra(x=10)
    with_scroll(Trait.TRANSFIX, reader, foe)
    reader.act(read(foe), dice=[3, 3, 3, 4, 1, 1])
    assert foe.state == state


def test_exorcise_works_on_a_spirit_that_is_down():
    reader, ghost = extra(), hero("Undead", c=2, x=10, state=Is.KNOCKED_DOWN)
    with_scroll(Trait.EXORCISE, reader, ghost)
    reader.act(move(10), read(ghost), actions=2, dice=by(0))
    assert ghost.state == Is.KNOCKED_DOWN | Is.TRANSFIXED


def test_exorcise_is_not_read_at_a_spirit_that_stands():
    reader, ghost = extra(), hero("Undead", x=10)
    with_scroll(Trait.EXORCISE, reader, ghost)
    reader.act(move(10))
    with refused():
        reader.act(read(ghost))


def test_spirit_ward():
    reader, ghost = extra(), extra("Undead", x=20)
    with_scroll(Trait.SPIRIT_WARD, reader, ghost)
    reader.act(read())
    ghost.act(move(0))
    assert ghost.place == at(MEDIUM + BASE)


def test_call_the_monsoon():
    reader, gunman = extra(), extra("Pistol", x=20)
    with_scroll(Trait.CALL_THE_MONSOON, reader, gunman, chi=(2, 0))
    reader.act(read())
    assert (reader.chi, gunman.lead(shoot(reader))) == (1, -1)


def test_aura_of_death():
    reader, close, far = extra(), extra(x=BASE + MEDIUM - 0.1), extra(y=BASE + MEDIUM + 0.1)
    with_scroll(Trait.AURA_OF_DEATH, reader, close, far)
    reader.act(read(), dice=[3])
    assert (reader.state, close.state, far.state) == (Is.FINE, Is.KILLED, Is.FINE)


@pytest.mark.parametrize(
    ("gap", "outcome"), [(SHORT - 0.1, Is.KNOCKED_DOWN), (SHORT + 0.1, REFUSED)]
)
def test_entangle(gap, outcome):
    def lash():
        reader, foe = extra(), extra(x=BASE + gap)
        with_scroll(Trait.ENTANGLE, reader, foe)
        reader.act(read(foe), dice=by(1), picks=[Effect.KNOCK_DOWN])
        return foe.state

    assert outcome_of(lash) == outcome


def test_arrow_sanctuary_stops_shots():
    reader, gunman = extra(), extra("Pistol", x=20)
    with_scroll(Trait.ARROW_SANCTUARY, reader, gunman)
    reader.act(read())
    with refused():
        gunman.act(shoot(reader))
    reader.act(move(1))
    assert gunman.lead(shoot(reader)) == 0


def test_arrow_sanctuary_stops_a_blast():
    reader, thrower = extra(), extra("Grenade", x=16)
    scene = with_scroll(Trait.ARROW_SANCTUARY, reader, thrower)
    reader.act(read())
    thrower.act(use(Trait.GRENADE, 0), dice=[6])
    assert (len(scene.blasts), scene.attacks) == (1, [])


def test_levitation_is_a_medium_move_over_any_ground():
    reader = extra()
    pieces = [thing(Feature.DEEP_WATER, 2, size=(6, 10)), thing(Feature.SLIPPERY_GROUND, 9)]
    with_scroll(Trait.LEVITATION, reader, things=pieces)
    reader.act(read(x=30))
    assert (reader.place, reader.state) == (at(MEDIUM + BASE), Is.FINE)


def test_shape_shift():
    reader = with_other_form(hero("Shape-shift"), "Armour")
    scene = with_scroll(Trait.SHAPE_SHIFT, reader)
    reader.act(read())
    assert scene.has(reader, Trait.ARMOUR)


def test_shape_shift_needs_another_form():
    with refused():
        with_scroll(Trait.SHAPE_SHIFT, hero())
