"""The sections "Taoist Magic", "Sorcery" and "Mystical Challenges"."""

import pytest

from sim.games.kungfu.terms import Effect, Terrain, Trait
from tests.kungfu.magic.casting import (
    LOSES,
    SORCERER,
    TIES,
    WINS,
    cast,
    give_chi,
    lead,
    offered,
    q_of,
    raise_ward,
    shift_scenery,
    spend,
)
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    NO,
    REFUSED,
    SHORT,
    TOUCH,
    YES,
    Is,
    Table,
    alone,
    at,
    by,
    extra,
    face_off,
    hero,
    move,
    outcome_of,
    piece,
    prop,
    refused,
    shoot,
    strike,
    use,
)

SPELLS = [
    "Arrow Sanctuary",
    "Aura of Death",
    "Call the Monsoon",
    "Entangle",
    "Exorcise",
    "Fireball",
    "Healing",
    "Levitation",
    "Magic Gong",
    "Shape-shift",
    "Spirit Ward",
    "Teleportation",
    "Transfix",
    "Waterwalk",
    "Water-wall",
]

# Dazzling.


def dazzling(*traits, target=None, gap=20, **table):
    caster, target = face_off(hero(*traits), target or hero(), gap=gap, chi=(1, 0), **table)
    return caster, target, cast(Trait.DAZZLE, target)


@pytest.mark.parametrize("trait", SPELLS)
def test_each_spell_makes_a_sorcerer_who_dazzles_for_one_chi_and_one_action(trait):
    caster, _, dazzle = dazzling(trait)
    assert (lead(caster, dazzle), caster.chi) == (0, 0)


@pytest.mark.parametrize("trait", ["Flying Sword", "Possession", "Undead", "Sacrifice"])
def test_other_magic_makes_no_sorcerer(trait):
    caster, _, dazzle = dazzling(trait)
    with refused():
        lead(caster, dazzle)


@pytest.mark.parametrize(
    ("trait", "gap", "aim", "margin"), [("Good Shot", 20, 0, 1), ("", SHORT, 0, 1), ("", 20, 2, 2)]
)
def test_dazzling_has_the_bonuses_of_a_shot(trait, gap, aim, margin):
    caster, target, _ = dazzling(SORCERER, trait, gap=gap)
    assert lead(caster, cast(Trait.DAZZLE, target, aim), actions=1 + aim) == margin


def test_dazzling_needs_sight():
    caster, _, dazzle = dazzling(SORCERER, terrain=[piece(Terrain.BUILDING, (5, 10))])
    with refused():
        lead(caster, dazzle)


@pytest.mark.parametrize("kind", [hero, extra])
def test_dazzling_has_its_own_list_of_effects(kind):
    caster, _, dazzle = dazzling(SORCERER, target=kind("Pistol"))
    assert offered(caster, dazzle, by(5)) == {
        Effect.KNOCK_DOWN,
        Effect.RECOIL_SHORT,
        Effect.RECOIL_MEDIUM,
        Effect.DISTRACT,
        Effect.BLIND,
    }


def test_dazzling_blinds():
    caster, target, dazzle = dazzling(SORCERER)
    spend(caster, dazzle, dice=by(2), picks=[Effect.BLIND])
    assert target.state == Is.BLINDED


def test_dazzling_into_hand_to_hand_attacks_both_fighters():
    friend = hero(x=22.5, y=TOUCH)
    caster, target, dazzle = dazzling(SORCERER, friends=[friend])
    spend(caster, dazzle, dice=by(-1) + by(2), picks=[Effect.KNOCK_DOWN])
    assert (target.state, friend.state) == (Is.FINE, Is.KNOCKED_DOWN)


# Animating scenery.


@pytest.mark.parametrize(
    ("beyond", "lead_of_the_dice", "outcome"),
    [(-0.1, 4, (4, Is.KNOCKED_DOWN)), (-0.1, 3, (4, Is.FINE)), (0.1, 4, REFUSED)],
)
def test_a_prop_within_three_long_sticks_attacks_at_c1_for_a_knock_down(
    beyond, lead_of_the_dice, outcome
):
    x = -30 + BASE / 2 + 3 * LONG + beyond
    caster, target = hero(SORCERER, x=-30), hero(x=x + 6)
    Table([caster], [target], terrain=[prop(x)], chi=(1, 0))

    def animate():
        spend(caster, cast(Trait.ANIMATE_SCENERY, target), dice=by(lead_of_the_dice))
        assert caster.chi == 0
        return target.c, target.state

    assert outcome_of(animate) == outcome


def test_scenery_cannot_attack_an_enemy_in_the_open():
    caster, target = face_off(hero(SORCERER), hero(), gap=30, terrain=[prop(5)], chi=(1, 0))
    with refused():
        spend(caster, cast(Trait.ANIMATE_SCENERY, target))


def test_furniture_moves_a_short_stick():
    caster = alone(hero(SORCERER), terrain=[prop(5)], chi=(1, 0))
    spend(caster, shift_scenery(5, 40), move(40), actions=2)
    assert caster.place == at(5 + SHORT - BASE / 2)


@pytest.mark.parametrize(("face", "stop"), [(3, 5 - BASE / 2), (4, MEDIUM + BASE)])
def test_scenery_breaks_on_a_break_roll(face, stop):
    caster = alone(hero(SORCERER), terrain=[prop(5)], chi=(1, 0))
    spend(caster, use(Trait.ANIMATE_SCENERY, 5), move(40), actions=2, dice=[face])
    assert caster.place == at(stop)


# The state of the caster. Each spell has its trait, whether it is aimed at the enemy, and its dice.

CASTINGS = {
    Trait.ANIMATE_SCENERY: (SORCERER, True, [1, 1]),
    Trait.AURA_OF_DEATH: ("Aura of Death", False, []),
    Trait.CALL_THE_MONSOON: ("Call the Monsoon", False, []),
    Trait.DAZZLE: (SORCERER, True, [1, 1]),
    Trait.FIREBALL: ("Fireball", False, []),
    Trait.SPIRIT_WARD: ("Spirit Ward", False, []),
    Trait.TELEPORTATION: ("Teleportation", False, []),
    Trait.TRANSFIX: ("Transfix", True, TIES),
    Trait.WATERWALK: ("Waterwalk", False, []),
    Trait.WATER_WALL: ("Water-wall", False, []),
}
each_spell = pytest.mark.parametrize("spell", CASTINGS, ids=lambda spell: spell.name)


def chi_spent_on(spell, chi=3, foes=(), turns=0, **condition):
    trait, aimed, dice = CASTINGS[spell]
    caster, foe = face_off(
        hero(trait, **condition), hero(), gap=10, foes=foes, terrain=[prop(16)], chi=(chi, 0)
    )
    caster.table.next_turn(turns)
    given = cast(spell, foe) if aimed else use(spell, -30)
    caster.act(given, dice=dice, then_decline=True)
    return chi - caster.chi


@each_spell
def test_a_spell_needs_one_chi(spell):
    assert chi_spent_on(spell) == 1
    with refused():
        chi_spent_on(spell, chi=0)


@each_spell
def test_a_stunned_sorcerer_pays_two(spell):
    assert chi_spent_on(spell, state=Is.STUNNED) == 2
    with refused():
        chi_spent_on(spell, chi=1, state=Is.STUNNED)


@each_spell
def test_a_distracted_sorcerer_cannot_cast_until_his_next_turn(spell):
    with refused():
        chi_spent_on(spell, state=Is.DISTRACTED, turns=1)
    assert chi_spent_on(spell, state=Is.DISTRACTED, turns=2) == 1


@each_spell
def test_a_handcuffed_sorcerer_cannot_cast(spell):
    with refused():
        chi_spent_on(spell, state=Is.HANDCUFFED)


@each_spell
def test_a_limping_and_wounded_sorcerer_casts_as_usual(spell):
    assert chi_spent_on(spell, state=Is.LIMPING, wounds=1) == 1


@pytest.mark.parametrize("spell", [spell for spell in CASTINGS if spell != Trait.TELEPORTATION])
def test_a_sorcerer_casts_from_the_ground_but_not_from_hand_to_hand(spell):
    assert chi_spent_on(spell, state=Is.KNOCKED_DOWN) == 1
    with refused():
        chi_spent_on(spell, foes=[hero(x=-TOUCH)])


@pytest.mark.parametrize(
    ("state", "picks", "rolls", "left"), [(Is.STUNNED, [YES], 0, 0), (Is.DISTRACTED, [0], 1, 2)]
)
def test_a_sanctuary_is_a_spell_too(state, picks, rolls, left):
    gunman, monk = face_off(
        hero("Pistol"), hero("Arrow Sanctuary", state=state), gap=20, chi=(0, 2)
    )
    spend(gunman, shoot(monk), dice=[3, 3] * rolls, picks=picks)
    assert (len(monk.table.attacks), monk.chi) == (rolls, left)


# Mystical Challenges.

FIREBALL, TRANSFIX = 0, 3  # their places in the list from which a winner picks


def challenge(challenger, rival, dice=(), picks=(YES,)):
    spend(challenger, cast(Trait.MYSTICAL_CHALLENGE, rival), actions=0, dice=dice, picks=picks)


def can_cast(figure, given, dice=()):
    give_chi(figure, 1)
    return outcome_of(lambda: spend(figure, given, dice=dice)) != REFUSED


def test_a_challenge_needs_neither_an_action_nor_chi():
    sorcerer, rival = face_off(hero(SORCERER), hero("Undead"), gap=30)
    sorcerer.act(cast(Trait.MYSTICAL_CHALLENGE, rival), actions=0, picks=[NO], then_decline=True)
    assert rival.state == Is.HUMBLED


@pytest.mark.parametrize(
    ("challenger", "rival"), [(SORCERER, ""), (SORCERER, "Artificial"), ("Undead", SORCERER)]
)
def test_only_a_sorcerer_challenges_and_only_his_like_or_a_creature(challenger, rival):
    with refused():
        challenge(*face_off(hero(challenger), hero(rival), gap=30))


def test_a_sorcerer_challenges_once_a_match():
    other = hero("Undead", y=30)
    sorcerer, rival = face_off(hero(SORCERER), hero("Undead"), gap=30, foes=[other])
    challenge(sorcerer, rival, picks=[NO])
    sorcerer.table.next_turn(2)
    with refused():
        challenge(sorcerer, other, picks=[NO])


@pytest.mark.parametrize(
    ("effect", "state"),
    [(Effect.KNOCK_DOWN, Is.HUMBLED), (Effect.KNOCK_OUT, Is.FINE), (Effect.KILL, Is.FINE)],
)
def test_one_who_refuses_is_humbled_until_he_fells_the_challenger(effect, state):
    sorcerer, rival = face_off(extra(SORCERER), hero("Undead"))
    challenge(sorcerer, rival, picks=[NO])
    spend(rival, strike(sorcerer), dice=[3, 3], picks=[effect])
    assert rival.state == state


@pytest.mark.parametrize("lost", [FIREBALL, TRANSFIX])
@pytest.mark.parametrize(
    "contest", [WINS, LOSES, TIES + WINS], ids=["won", "lost", "tied, then won"]
)
def test_the_losing_sorcerer_gives_up_the_spell_that_the_winner_picks(lost, contest):
    one, other = face_off(hero("Fireball", "Transfix"), hero("Fireball", "Transfix"), gap=10)
    challenge(one, other, contest, [YES, lost])
    winner, loser = (other, one) if contest == LOSES else (one, other)
    assert can_cast(winner, use(Trait.FIREBALL, -30))
    assert can_cast(loser, use(Trait.FIREBALL, -30)) == (lost != FIREBALL)
    assert can_cast(loser, cast(Trait.TRANSFIX, winner), TIES * (lost != TRANSFIX)) == (
        lost != TRANSFIX
    )


@pytest.mark.parametrize(("gives_up_c", "scores"), [(YES, (2, 3)), (NO, (3, 4))])
def test_the_losing_creature_gives_up_a_point_of_q_or_c(gives_up_c, scores):
    sorcerer, vampire = face_off(hero(SORCERER), hero("Undead"), gap=30)
    challenge(sorcerer, vampire, WINS, [YES, gives_up_c])
    assert (q_of(vampire), vampire.c) == scores


def test_a_ward_goes_with_the_spell():
    priest, vampire = face_off(hero("Spirit Ward"), hero("Undead"), gap=20, chi=(1, 0))
    raise_ward(priest)
    challenge(priest, vampire, LOSES)
    spend(vampire, move(0))
    assert vampire.place == at(8)
