"""The data and the arithmetic, against the numbers that the book prints."""

import itertools
import tomllib

import pytest

from sim.games.fight import book
from sim.games.fight.building import (
    budget,
    catalogs,
    entry_name,
    errata,
    faults_of,
    fighter_from,
    quality_name,
)
from sim.games.fight.building.move_costs import cost_of
from sim.games.fight.elements import Element, Quality
from tests.conftest import ROOT
from tests.fight.building.workbench import (
    Packed,
    checked,
    keywords,
    move,
    novice,
    ranges,
    refusal,
    settings,
    veteran,
)

# The level of each move, and then its Move Points where the book prints fewer than the usual.
SAMPLES = {
    "Hideki": [3, 3, 4],
    "Shine": [3, 3, 3],
    "Raspberry": [3, 3, 4],
    "The Wren": [2, 2, 4],
    "Vinsfeld": [(2, 2), 3, 4],
    "Lexi": [(3, 1), 3, 3, 3],
    "Shal": [2, 3, 4],
    "Dio": [2, 2, 4],
    "Fenghuang": [2, 3, 4],
    "Kai": [2, (2, 1), 3, 3],
}
GENERIC_LEVELS = [4, 2, 3, 3, 3, 3, 3, 3, 2, 3, 3, 3, 2, 2, 4, 2, 5, 4, 4, 2, 3, 3, 4]
ATTACK = {"OFFENSIVE", "NORMAL", "STUN", "KNOCKBACK"}


@pytest.mark.parametrize("name", SAMPLES)
def test_each_sample_move_costs_what_is_printed(name):
    fighter = fighter_from({"profile": name})
    for each, printed in zip(fighter.moves, SAMPLES[name], strict=True):
        level, points = printed if isinstance(printed, tuple) else (printed, max(printed, 3))
        cost = cost_of(each, fighter)
        assert (each.level, cost.move_points) == (level, points)
        assert cost.elements == level + 1 - (max(level, 3) - points)


@pytest.mark.parametrize("name", SAMPLES)
def test_each_sample_spends_all_that_it_has(name):
    accounts = budget(fighter_from({"profile": name}), settings())
    left = {currency: account.left for currency, account in accounts.items() if account.left}
    assert left == ({"Move Points": 1} if name == "Shine" else {})


@pytest.mark.parametrize("path", sorted((book.DATA / "gangs").glob("*.toml")), ids=lambda p: p.stem)
def test_a_stock_fighter_plays_without_a_warning(path):
    gang = tomllib.loads(path.read_text(encoding="utf-8"))
    assert checked(*(entry for entry in gang["models"] if "power_level" in entry)).warnings == ()


def test_our_own_fighters_are_labelled_and_leave_nothing_unspent():
    ours = [row for row in catalogs()["profiles"]() if row["name"] not in SAMPLES]
    assert [row["power_level"] for row in ours] == [3, 3, 3, 5, 5, 5]
    assert {row["source"] for row in ours} == {"ours"}
    assert {row["name"] for row in errata()}.isdisjoint(row["name"] for row in ours)


def test_shines_spare_point_is_an_erratum():
    assert {
        "name": "Shine",
        "problem": "leaves 1 of 10 Move Points unspent",
        "note": "",
    } in errata()


def test_each_generic_move_fills_its_level_exactly():
    for name, level in zip(book.table("moves"), GENERIC_LEVELS, strict=True):
        fighter = checked(novice(name)).lines[0].profile
        (only,) = fighter.moves
        assert (only.level, cost_of(only, fighter).elements) == (level, level + 1), name


@pytest.mark.parametrize(
    ("level", "elements", "printed", "reach"),
    [
        (  # Blooming Dance
            3,
            ["Ranged (2)", "Increased Damage (2)"],
            {"LONG_RANGE", "NORMAL_MOVE", "KI_DAMAGE", "NEEDS_KI"},
            4,
        ),
        (  # Lightning Crash
            4,
            ["Anti-Air", "Juggle", "Knocks Down (2)", "Power Up (Control)"],
            {"KNOCKS_DOWN", "NORMAL_MOVE"},
            2,
        ),
        (  # Abyssal Reckoning
            4,
            [
                *("Decreased Accuracy (-2)", "No Movement (-1)", "Unblockable", "Increased Stun"),
                *("Knocks Down", "Increased Damage (4)"),
            ],
            {"KNOCKS_DOWN", "NO_MOVEMENT"},
            2,
        ),
    ],
)
def test_the_teaching_builds(level, elements, printed, reach):
    fighter = checked(novice(move(*elements, level=level))).lines[0].profile
    assert cost_of(fighter.moves[0], fighter).elements == level + 1
    row = Packed(fighter)["X"]
    assert (keywords(row), ranges(row)) == (ATTACK | printed, (0, reach))


def test_the_trunk_of_violent_solutions():
    packages = [
        ["Bomb (1)", "Increased Damage (4)", "Multi-Hit (1)"],
        ["Ranged (2)", "No Ranged Response (1)", "Multi-Hit (2)", "Increased Damage (1)"],
        ["Increased Stun (1)", "Increased Knockback (1)", "Increased Damage (4)"],
        [
            *("Ranged (2)", "Very Slow (-½)", "Always Does Damage (½)", "Hits Low (1)"),
            *("Subtle (1)", "Harry (1)", "Entangle (2)", "Slow Recovery (-1)"),
        ],
    ]
    trunk = move("No Combo (-1)", "No Movement (-1)", "Random (6)", random=packages)
    fighter = checked(novice(trunk)).lines[0].profile
    assert cost_of(fighter.moves[0], fighter).elements == 4
    packed = Packed(fighter)
    first = packed["X"].first_package
    assert [packed[first + n].payloads for n in range(packed["X"].packages)] == [1, 0, 0, 0]


def test_nine_arrays_become_seventeen_with_speed_assigned():
    legal = []
    for array in itertools.product(range(-2, 4), repeat=4):
        keys = dict(zip(("strength", "initiative", "control", "stamina"), array, strict=True))
        if not any("Speed" in fault.why for fault in faults_of(fighter_from(novice(**keys)))):
            legal.append(array)
    assert len(legal) == 17
    assert len({(strength, a + b, stamina) for strength, a, b, stamina in legal}) == 9


LINKED = {"enhances": ["Fireball"]}


@pytest.mark.parametrize(
    ("elements", "keys", "cost"),
    [
        (["Power Enhancer"], {**LINKED, "uses": 3}, 3),
        (["Power Enhancer", "Element Addition"], {**LINKED, "adds": ["Knocks Down"]}, 4),
        (["Power Enhancer", "Element Addition"], {**LINKED, "adds": ["Knocks Down"], "uses": 3}, 6),
        (["Taunt", "Element Addition"], {"adds": ["Knocks Down"]}, 3),
        (["Invisibility"], {"hinders": {"initiative": 1, "control": 2}}, 5),
        (["Buff"], {"buff": {"strength": 1, "control": -1}}, 1 + 2),
        (["Buff"], {"changes": [{"move": "Fireball", "add": ["Knocks Down", "Harry"]}]}, 1 + 2),
        (["Buff"], {"changes": [{"move": "Fireball", "add": ["Entangle"], "drop": ["Ranged"]}]}, 1),
        (["Buff"], {"buff": {"to_evasion": 1, "to_tactics": 1}}, 1 + 2),
        (["Area Effect", "Ranged"], {}, 5 + 2),
        (["Explosive", "No Damage"], {}, 3 - 2),
        (["Charge Back", "Counter"], {}, 1 + 1),
        (["Summon"], {"ally": ["Knocks Down", "Harry"]}, 2 + 3),
        (["Suppression (Qualities)"], {}, 4),
        (["Super Move Enhancer (No Stun)"], {"enhances_super": "Finish"}, 4),
        (["Specific Range (Range 4)", "Ranged", "No Ranged Response", "Indirect"], {}, 3),
        (["Always Does Damage"], {}, 1),
        (["Non-Finisher"], {}, 0),
    ],
)
def test_the_worked_costs_of_elements(elements, keys, cost):
    fighter = checked(veteran(move(*elements, level=6, **keys))).lines[0].profile
    assert cost_of(fighter.move("X"), fighter).elements == cost


def _move_points(entry):
    return dict(budget(fighter_from(entry), settings())["Move Points"].outlay)


def test_a_move_for_each_style_costs_one_more_for_each_further_style():
    hiro = novice(
        {"generic": "Fireball", "styles": ["A"]},
        {"generic": "Flying Smash", "styles": ["B"]},
        styles=["A", "B"],
    )
    assert sum(_move_points(hiro).values()) == 4
    ten = ["6x Increased Damage", "4x Breakthrough"]
    supers = [move(*ten, level=5, name=style, super=True, styles=[style]) for style in "ABC"]
    assert sum(_move_points(novice(*supers, styles=list("ABC"))).values()) == 7
    assert _move_points(novice("Fireball", styles=list("ABC"))) == {"Fireball": 5}


def test_borrow_identity_costs_an_element_and_three_points_a_form():
    five = move("4x Increased Damage", "Reach", level=4)
    assert "an L4 Special Move holds 4" in refusal(novice(five, identities=["Dio"]))
    assert _move_points(novice(identities=["Dio"]))["becoming Dio"] == 3


@pytest.mark.parametrize(("level", "damage", "others", "points"), [(6, 3, 3, 3), (7, 5, 3, 6)])
def test_a_full_bonus_is_raised_for_three_skill_points(level, damage, others, points):
    bonuses = {"damage": damage, "accuracy": 2, "defense": others - 2}
    fighter = checked(veteran(power_level=level, bonuses=bonuses)).lines[0].profile
    outlay = dict(budget(fighter, settings())["Combat Skill points"].outlay)
    assert outlay["further Combat Bonuses"] == points


def test_the_power_level_chart():
    chart = catalogs()["power-levels"]()
    assert [row["life_bar"] for row in chart] == list(range(30, 121, 10))
    assert [row["fighting_spirit"] for row in chart] == [10, 20, 30, 40, 55, 70, 85, 100, 110, 120]
    assert [row["move_points"] for row in chart[-3:]] == [80, 80, 80]


def test_every_entry_of_the_index_is_listed_with_its_status():
    rows = catalogs()["traits"]()
    of_moves = [row for row in rows if row["kind"].endswith(("Element", "Liability"))]
    assert len(of_moves) == 158 + 43 + 9
    assert sum(row["kind"] == "Quality" for row in rows) == 38
    assert sum(row["kind"] == "Quirk" for row in rows) == 30
    assert all(row["note"] for row in rows if row["status"] != "played")
    costs = {row["name"]: row["cost"] for row in rows}
    assert [costs[name] for name in ("Very Fast", "Short Range", "Healing")] == [
        "1½",
        "-½",
        "2 to 3",
    ]


def test_all_that_the_rules_know_is_played_and_has_one_name():
    named = [*map(entry_name, Element), *map(quality_name, Quality)]
    assert len(set(named)) == len(Element) + len(Quality)
    played = {name for name, entry in book.entries().items() if entry.status == "played"}
    only_packed = {"Only Heal Others", "Harder Command Move", "Modified Defense"}
    assert played == {*named, *only_packed, "Technique", "Deficiency"}


def test_the_data_names_only_entries_that_exist():
    known = {*book.entries(), "", "Super Move", "Power Up (Control)"}
    for entry in book.entries().values():
        options = [option for choice in entry.choices for option in choice.values()]
        named = [name for terms in (entry, *options) for name in (*terms.needs, *terms.bars)]
        named += [entry.of, entry.quality, entry.elsewhere, entry.cancels, *entry.surcharges]
        named += [*entry.waived_by, *entry.despite, *entry.unbarred_by, *entry.stands_for.values()]
        assert {name for either in named for name in either.split(" or ")} <= known, entry.name


def test_the_manuals_fighter_spends_all_that_she_has():
    page = (ROOT / "docs" / "fight-building.md").read_text(encoding="utf-8")
    example = tomllib.loads(page.split("```toml")[1].split("```")[0])
    assert checked(*example["models"]).warnings == ()
