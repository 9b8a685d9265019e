"""What holds for all the skills."""

import re
from pathlib import Path

import pytest

from sim.errors import InputError
from sim.games.streetfight.book import title
from sim.games.streetfight.roster.spelling import read_skills
from sim.games.streetfight.terms import Skill
from tests.streetfight.options.aids import CHEST, ONE_HIT, duel, harm, shoot, skilled

UNSTARRED = {"Ambidextrous", "Deadeye", "Drunk", "Dumbass", "Vengeful"}


def test_each_of_the_31_has_a_staged_test():
    text = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
    untested = [x.name for x in Skill if not re.search(rf"^def test_{x.name.lower()}_", text, re.M)]
    assert (len(Skill), untested) == (31, [])


@pytest.mark.parametrize("name", [title(skill) for skill in Skill])
def test_only_a_starred_skill_doubles(name):
    if name in UNSTARRED:
        with pytest.raises(InputError, match="cannot be doubled"):
            read_skills([name, name])
    else:
        assert [rating for _, rating in read_skills([name, name])[0]] == [2]


def test_the_setting_skills():
    everything = skilled(*map(title, Skill))
    scene = duel(everything, everything, {"skills": False})
    assert shoot(scene, [*ONE_HIT, CHEST, 4]) == [3]
    assert harm(scene) == "flesh chest, down"
