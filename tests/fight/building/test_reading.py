import tomllib

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from sim.errors import InputError
from sim.games.fight import book
from sim.games.fight.building import (
    edit_line,
    edits,
    faults_of,
    fighter_from,
    line_of,
    played_names,
    read_line,
    without,
)
from sim.games.fight.building.move_reading import _MoveEntry
from sim.games.fight.building.parts import Part
from sim.games.fight.building.reading import _FighterEntry
from sim.games.protocol import Gang
from tests.fight.building.workbench import Packed, checked, move, novice, refusal


def spelled(*texts, **keys):
    return [str(part) for part in fighter_from(novice(move(*texts, **keys))).moves[0].parts]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("increased_damage", "Increased Damage"),
        ("Increased Damage (4)", "4x Increased Damage"),
        ("Increased Damage 4", "4x Increased Damage"),
        ("increased damage x4", "4x Increased Damage"),
        ("Increased Accuracy (3)", "Increased Accuracy"),
        ("Increased Accuracy (6)", "2x Increased Accuracy"),
        ("Increased Knock Back", "Increased Knockback"),
        ("Fast Recovery (+Control) (2)", "Fast Recovery (Control, Always)"),
        ("Slow Recovery (\u22122)", "Slow Recovery (Initiative, Always)"),
        ("Mobile (adds After Mobile)", "Mobile (After Mobile)"),
        ("Limited Movement: Closer (-½)", "Limited Movement (Closer)"),
        ("Very Fast (1 1/2)", "Very Fast"),
        ("Very Fast (1.5)", "Very Fast"),
        ("Increased Damage (4) (Perfect Hit -2)", "4x Increased Damage (Perfect Hit)"),
        (
            "Position Shift (Moves the opponent) (1) (Perfect Hit -½)",
            "Position Shift (Perfect Hit)",
        ),
        ("Sidestep Counter (0)", "Sidestep Counter (Only)"),
        ("Specific Range (3)", "Specific Range (Range 3)"),
        ("Specific Range 0", "Specific Range (Range 0)"),
        ("Specific Range (-1½)", "Specific Range (Range 4)"),
        ("Suppression (3)", "Suppression (Super Moves)"),
    ],
)
def test_an_element_is_read_as_the_book_or_a_user_writes_it(text, meant):
    assert spelled(text) == [meant]


def test_a_printed_name_is_told_by_the_element_that_it_modifies():
    assert spelled("Gradual Effect", "Delayed Onset")[1] == "Gradual Delayed Onset"
    assert spelled("Vulnerability", "Increased Duration")[1] == "Vulnerability Increased Duration"


def test_repeats_add_up_and_order_does_not_matter():
    twice = ["Multi Hit", "Harry", "Multi Hit"]
    assert spelled(*twice) == spelled("Harry", liabilities=["2x Multi Hit"])


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        (novice(move("Nocks Down")), "move 1 (X): unknown Element 'Nocks Down'. Did you mean 'Kn"),
        (novice(move("Increased Accuracy (2)")), "costs 3 or 6 or 9, not 2"),
        (novice(move("Super Energy (-2)")), "Did you mean 'Costs Super Energy'?"),
        (novice(move("Area Effect (2)", "Ranged")), "Area Effect costs 5 on this move, not 2"),
        (novice(move("Harry (Perfect Hit -1)")), "is worth -½, not -1"),
        (novice(move("Ranged (Very Fast)")), "list Very Fast by itself"),
        (novice(move("Fast Recovery (Initative)")), "Did you mean 'Initiative'?"),
        (novice(move("Fast Recovery (Initiative, Control)")), "cannot be both"),
        (novice(move("Specific Range")), "needs a choice in brackets"),
        (novice(move("Delayed Onset")), "could be Gradual Delayed Onset or Enhancer"),
        (novice(move("Perfect Hit")), "write it with its Element"),
        (novice(move("Limited Move: not on Tuesdays")), "'not on Tuesdays' is refused"),
        (novice(move("Move Sub-Set")), "needs the key `follows`"),
        (novice(move("Move Sub-Set", follows="Y")), "follows: unknown move 'Y'"),
        (novice(move("Harry", uses=2)), "`uses` is for a move with Power Enhancer"),
        (novice(move("Buff", "Lowered Basic Quality")), "its `buff` lowers 0"),
        (novice(move("Buff", buff={"speed": 1})), "buff: unknown key 'speed'"),
        (novice(move("Random Effect", random=[["Limited Use"]])), "package 1: Limited Use can"),
        (novice(move("Harry", styles=["Crane"])), "he has no style 'Crane'"),
        (novice({"name": "X"}), "give either a `generic` move, or a `level`"),
        (novice({"generic": "Fireball", "level": 4}), "cannot be given its own level"),
        (novice("Firebal"), "Did you mean 'Fireball'?"),
        (novice("Fireball", "Fireball"), "another move is called 'Fireball'"),
        (novice(moves={"level": 3}), "write [[models.moves]]"),
        (novice(qualities=["Honorable"]), "Honorable belongs in `weaknesses`"),
        (novice(qualities=["Technique: Air Dash"]), "Technique 'Air Dash' is refused"),
        (novice(weaknesses=["Deficiency"]), "say which Deficiency"),
        (novice(speed=1), "give Speed as `initiative` and `control`"),
        (novice(defense=3), "Defense belongs in `skills`"),
        (novice(skills={"defnse": 3}), "Did you mean 'Defense'?"),
        (novice(skills={"ki": "1"}), "ki = '1': it should be a whole number"),
        (novice(skills={"qualities": []}), "Write it above the heading"),
        (novice(response_bonuses={"counter": 1}), "response_bonuses: unknown name 'counter'"),
        (novice(power_level=11), "power_level = 11"),
        (novice(styles=["Only"]), "needs at least two"),
        (novice(identities=[novice(identities=["Dio"])]), "identity 1: a borrowed identity"),
        ({"profile": "Hidekki"}, "Did you mean 'Hideki'?"),
    ],
)
def test_what_cannot_be_read_is_explained(entry, told):
    with pytest.raises(InputError) as caught:
        read_line(entry)
    assert told in str(caught.value)


def test_all_that_cannot_be_read_is_told_at_once():
    entry = novice(move("Hary", "Reech"), "Firebal", strength="1", qualities=["Tal"])
    assert len(refusal(entry).splitlines()) == 5


def test_a_line_is_worth_ten_points_a_power_level():
    line = read_line({"profile": "the-wren", "name": "Jenny", "Power Level": 2, "count": 2})
    assert (line.name, line.count, line.points, line.type) == ("Jenny", 2, 20, "Fighter")
    assert line.description.startswith("Power Level 2; Strength -1, Initiative 2; Tactics 4, Ki 1;")


def test_stated_trades_give_their_fighting_spirit():
    trades = {"slots_for_fighting_spirit": 3}
    assert checked(novice(trades=trades)).lines[0].profile.fighting_spirit == 10 + 6


def edited(name, **changes):
    parsed = {part: edits()[part].parse(value) for part, value in changes.items()}
    return edit_line(read_line({"profile": name}), parsed)


def test_numbers_are_edited():
    fighter = edited(
        "Hideki", combo=0, evasion=2, power_level=2, damage_bonus=1, strength=0
    ).profile
    assert [fighter.skill(name) for name in ("Defense", "Evasion", "Combo")] == [3, 2, 0]
    assert (fighter.power_level, fighter.bonuses.damage, fighter.strength) == (2, 1, 0)


def test_qualities_moves_and_elements_are_added_and_dropped():
    fighter = edited(
        "Hideki",
        add="Tall, Slide Kick, final blade: Fast Recovery (Control, Always) + "
        "Final Blade: 2x Increased Damage",
        drop="honorable, Cloudseeker Strike, Final Blade: Reach",
    ).profile
    assert (fighter.has("Tall"), fighter.has("Honorable")) == (1, 0)
    assert [each.name for each in fighter.moves] == [
        "Burning Sky Wind",
        "Final Blade",
        "Slide Kick",
    ]
    assert fighter.move("Final Blade").parts == (
        Part("Fast Recovery", 1, ("Control", "Always")),
        Part("Increased Damage", 2),
    )


def test_a_dropped_element_takes_its_keys_with_it():
    assert edited("Kai", drop="Kuma Suplex: Move Sub-Set").profile.move("Kuma Suplex").follows == ""


def test_an_edit_may_name_another_profile_or_change_nothing():
    assert edited("Hideki", profile="dio") == read_line({"profile": "Dio"})
    assert edited("Hideki", combo=4) == read_line({"profile": "Hideki"})


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"add": "Reach"}, "Say which move has it"),
        ({"add": "Finl Blade: Harry"}, "Did you mean 'Final Blade'?"),
        ({"drop": "Tall"}, "there is no 'Tall' to drop"),
        ({"drop": "Final Blad"}, "Did you mean 'Final Blade'?"),
    ],
)
def test_a_bad_edit_is_explained(changes, told):
    with pytest.raises(InputError) as caught:
        edited("Hideki", **changes)
    assert told in str(caught.value)


def _ways(entry):
    options = st.tuples(*(st.sampled_from(list(choice)) for choice in entry.choices))
    perfect = st.booleans() if entry.outcome else st.just(False)
    return st.builds(Part, st.just(entry.name), st.integers(1, entry.most), options, perfect).map(
        str
    )


def _texts(kinds, most=3):
    plain = [e for e in book.entries().values() if not (e.keys or e.stands_for or e.varies)]
    suitable = [e for e in plain if e.kind in kinds and e.name != "Lowered Basic Quality"]
    whole = [e.name for e in suitable if set(e.lineage) <= set(plain) and not e.refused]
    chosen = st.lists(st.sampled_from(whole), max_size=most, unique=True)
    return chosen.flatmap(_with_their_bases).map(list)


def _with_their_bases(chosen):
    entries = dict.fromkeys(entry for name in chosen for entry in book.entries()[name].lineage)
    return st.tuples(*map(_ways, entries))


ELEMENTS = _texts({"Element", "Liability"})
SOME = ELEMENTS.filter(bool)
FIRST = st.just("Fireball")
KEYED = {
    "Buff": {
        "buff": st.fixed_dictionaries({"strength": st.integers(-1, 1)}),
        "changes": st.lists(st.fixed_dictionaries({"move": FIRST, "add": SOME}), max_size=1),
    },
    "Invisibility": {"hinders": st.just({"control": 2})},
    "Random Effect": {"random": st.lists(ELEMENTS, min_size=1, max_size=2)},
    "Extra Elements": {"extra_elements": st.lists(SOME, min_size=1, max_size=2)},
    "Power Enhancer": {"enhances": st.just(["fireball"]), "uses": st.integers(1, 3)},
    "Taunt Element Addition": {"adds": SOME},
    "Summon": {"ally": ELEMENTS},
    "Limited Use": {"pool": st.sampled_from(["", "Ammo", "ammo", "Fireball"])},
    "Move Sub-Set": {"follows": FIRST},
    "End Buff": {"ends": FIRST},
}


@st.composite
def fighters(draw):
    styles = draw(st.sampled_from([[], ["Crane", "Tiger"]]))
    moves = ["Fireball"]
    for number in range(draw(st.integers(0, 3))):
        keyed = draw(st.lists(st.sampled_from(list(KEYED)), max_size=2, unique=True))
        keys = {key: draw(value) for name in keyed for key, value in KEYED[name].items()}
        keys |= {"super": draw(st.booleans()), "styles": styles[draw(st.integers(0, 2)) :]}
        name = f"{number} {draw(st.text(max_size=5))}".replace(" ", "x", 1)
        keyed += filter(None, [book.entries()[each].of for each in keyed])
        moves.append(move(*keyed, *draw(ELEMENTS), name=name, level=number + 2, **keys))
    entry = novice(
        *moves,
        name=draw(st.text(min_size=1, max_size=8)),
        power_level=draw(st.integers(1, 10)),
        skills={"Knowledge: A. B": draw(st.integers(0, 3)), "thug thrashing": 2},
        bonuses={"damage": draw(st.integers(0, 4))},
        response_bonuses={"anti-air": draw(st.integers(0, 2))},
        qualities=draw(_texts({"Quality", "Technique"})),
        weaknesses=draw(_texts({"Weakness"})),
        extra_fighting_spirit=draw(st.integers(0, 9)),
        trades=draw(st.sampled_from([None, {}, {"slots_for_fighting_spirit": 1}])),
        styles=[{"name": name, "options": draw(_texts({"Style option"}))} for name in styles],
        identities=draw(st.lists(st.sampled_from(["Shal", "Kai"]), max_size=1)),
    )
    return fighter_from(entry)


@settings(max_examples=60)
@given(fighters())
def test_a_written_fighter_reads_back_the_same(fighter):
    (entry,) = tomllib.loads(Gang("fight", "Team", (line_of(fighter),)).as_toml())["models"]
    del entry["points"]
    again = fighter_from(entry)
    assert (again, hash(again)) == (fighter, hash(fighter))


@settings(max_examples=60, suppress_health_check=[HealthCheck.filter_too_much])
@given(fighters(), st.data())
def test_whoever_may_play_can_be_packed_and_restricted(fighter, data):
    assume(not any(fault.unplayable for fault in faults_of(fighter)))
    packed = Packed(fighter)
    assert packed.sheet.rows == len(packed.names)
    barred = data.draw(st.sampled_from(played_names(fighter)))
    less = without(fighter, [barred])
    assert barred not in played_names(less)
    assert not any(fault.unplayable for fault in faults_of(less))


WORDS = st.sampled_from([*book.entries(), "Fireball", "X", "Dio", "", "0x Harry", "Harry (99)"])
KEYS = st.sampled_from([*_FighterEntry.model_fields, *_MoveEntry.model_fields, "move", "add"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.text(max_size=12) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | WORDS, inner, max_size=3),
    max_leaves=6,
)
SPELLINGS = st.tuples(WORDS, st.text("(),:-+½x 0123./", max_size=8)).map("".join)


@settings(max_examples=400)
@given(
    st.one_of(
        JUNK,
        st.dictionaries(KEYS, JUNK, max_size=2).map(lambda keys: novice() | keys),
        st.dictionaries(KEYS, JUNK, max_size=2).map(lambda keys: novice(move("Buff") | keys)),
        st.lists(SPELLINGS, max_size=3).map(lambda texts: novice(move(*texts))),
        st.lists(SPELLINGS, max_size=2).map(lambda texts: novice(qualities=texts)),
    )
)
def test_junk_is_refused_or_played_and_never_crashes(entry):
    try:
        gang = checked(entry, allow_illegal=True)
    except InputError as error:
        assert all(error.problems)
    else:
        assert Packed(gang.lines[0].profile).names[0] == "Basic Move"
