"""Each modifier of a designer's own trait, from the file to the table."""

import itertools
import json

import pytest

from sim.games import get_game
from sim.games.kungfu.terms import Weapon
from tests.kungfu.stage import (
    BASE,
    LONG,
    MEDIUM,
    SHORT,
    Is,
    alone,
    at,
    extra,
    face_off,
    hero,
    move,
    shoot,
    strike,
)


@pytest.fixture
def custom(tmp_path):
    """An Extra with one trait for each dictionary, and the book's traits for each string."""
    numbers = itertools.count(1)

    def make(*traits):
        own = {f"Own {next(numbers)}": keys for keys in traits if isinstance(keys, dict)}
        lines = []
        for name, keys in own.items():
            lines += [f'["{name}"]', "extra = 1"]
            lines += [f"{key} = {json.dumps(value)}" for key, value in keys.items()]
        path = tmp_path / "traits.toml"
        path.write_text("\n".join(lines), encoding="utf-8")
        written = [*(trait for trait in traits if isinstance(trait, str)), *own]
        figure = extra()
        figure.line = get_game("kungfu").line_reader([path])({"type": "Extra", "traits": written})
        return figure

    return make


ROLLS = ["attack", "defence", "shooting", "targeted", "morale", "c"]


@pytest.mark.parametrize("key", ROLLS)
@pytest.mark.parametrize("amount", [2, -1])
def test_each_modifier_changes_its_own_rolls_and_no_other(custom, key, amount):
    def leads(keys):
        model, foe = face_off(custom(keys), hero(c=2))
        striking = model.lead(strike(foe))
        foe, model = face_off(hero(c=2), custom(keys))
        struck = foe.lead(strike(model))
        model, foe = face_off(custom(keys, "Pistol"), hero(c=2), gap=12)
        shooting = model.lead(shoot(foe))
        foe, model = face_off(hero("Pistol", c=2), custom(keys), gap=12)
        return striking, struck, shooting, foe.lead(shoot(model))

    signs = {
        "attack": (1, 0, 0, 0),
        "defence": (0, -1, 0, 0),
        "shooting": (0, 0, 1, 0),
        "targeted": (0, 0, 0, 1),
        "morale": (0, 0, 0, 0),
        "c": (1, -1, 1, -1),
    }
    assert leads({key: amount}) == tuple(sign * amount for sign in signs[key])


def test_modifiers_of_two_traits_add_up(custom):
    model, foe = face_off(custom({"attack": 1}, {"attack": 2}), extra())
    assert model.lead(strike(foe)) == 3


def test_each_gang_has_its_own_traits(custom):
    model, foe = face_off(custom({"attack": 3}), custom({"defence": 1}))
    assert model.lead(strike(foe)) == 2


def test_a_trait_helps_only_the_model_that_has_it(custom):
    friend = custom({"attack": 3})
    friend.start = (-20, 0)
    model, foe = face_off(custom({"attack": 1}), extra(), friends=[friend])
    assert model.lead(strike(foe)) == 1


@pytest.mark.parametrize(("q", "actions"), [(1, 1), (0, 2), (-1, 3)])
def test_q_is_added_to_the_number_to_roll(custom, q, actions):
    assert alone(custom({"q": q})).actions_from(3, 4, 5) == actions


def test_q_stays_within_2_to_6_and_c_above_0(custom):
    assert alone(custom({"q": -4})).actions_from(1, 2) == 1
    assert alone(custom({"q": 4})).actions_from(5, 6) == 1
    assert alone(custom({"c": -5})).c == 1


@pytest.mark.parametrize(
    ("traits", "stick"),
    [
        ([{"move": 1}], LONG),
        ([{"move": 2}], LONG),
        ([{"move": -1}], SHORT),
        ([{"move": -2}], SHORT),
        ([{"move": 1}, "Short Move"], MEDIUM),
        ([{"includes": ["Long Move"]}], LONG),
    ],
)
def test_move_steps_between_the_three_sticks(custom, traits, stick):
    model = alone(custom(*traits))
    model.act(move(30))
    assert model.place == at(stick + BASE)


@pytest.mark.parametrize(
    ("traits", "face", "state"),
    [
        ([{"morale": 1}], 3, Is.FINE),
        ([{"morale": 1}], 2, Is.FLED),
        ([{"morale": -1}], 4, Is.FLED),
        ([{"morale": 1}, "Steadfast"], 2, Is.FINE),
        ([{"attack": 1}], 3, Is.FLED),
    ],
)
def test_morale_is_added_to_each_die(custom, traits, face, state):
    model = alone(custom(*traits))
    model.check_morale(dice=[face] * 3)
    assert model.state == state


def test_included_traits_bring_their_weapons_and_rules(custom):
    model, foe = face_off(custom({"includes": ["pistol", "Good Shot"]}), extra(), gap=12)
    assert model.weapons == {Weapon.PISTOL}
    assert model.lead(shoot(foe)) == 1


def test_a_trait_both_included_and_bought_counts_once(custom):
    model, foe = face_off(custom({"includes": ["Big"]}, "Big"), extra())
    assert model.lead(strike(foe)) == 1


def test_grenades_included_and_bought_add_up(custom):
    assert custom({"includes": ["2x Grenade"]}, "Grenade").line.profile.rating("Grenade") == 3
