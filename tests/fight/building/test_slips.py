"""What a user is told of the slips that are easily typed, and that nothing is dropped unsaid."""

import pytest

from sim.games.fight.building import edit_line, fighter_from, read_line
from tests.fight.building.workbench import checked, move, novice, refusal


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        (novice(move(stamina=1)), "move 1 (X): `stamina` is a key of the Fighter"),
        (novice(qualities=["Mobility, Theme Music"]), "Give each its own quotes"),
        (novice(move("Mobile, 2x Increased Damage")), "Give each its own quotes"),
        (novice(move("Increased Damage (x2)")), "as in '2x Increased Damage'"),
        (novice(move(name="basic move")), "every Fighter has the Basic Move"),
    ],
)
def test_a_slip_is_named(entry, told):
    assert told in refusal(entry)


def test_a_buff_that_changes_nothing_is_a_warning():
    assert "the Buff of X changes nothing" in checked(novice(move("Buff"))).warnings[-1]


def test_skills_beside_a_profile_replace_only_those_that_they_name():
    fighter = fighter_from({"profile": "Hideki", "skills": {"evasion": 1, "Combo": 0}})
    assert [fighter.skill(name) for name in ("Defense", "Evasion", "Combo")] == [3, 1, 0]


def test_a_narrative_skill_that_the_rules_read_can_be_edited():
    line = read_line(novice(skills={"Thug Thrashing": 1}))
    edited = edit_line(line, {"thug_thrashing": 4, "agility": 2}).profile
    assert (edited.skill("Thug Thrashing"), edited.skill("Agility")) == (4, 2)
