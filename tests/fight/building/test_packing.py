import pytest

from sim.games.fight.building import fighter_from, played_names, without
from sim.games.fight.elements import Guard, Kind, Quality
from tests.fight.building.workbench import (
    Packed,
    amounts,
    keywords,
    move,
    novice,
    ranges,
    veteran,
)

ATTACK = {"OFFENSIVE", "NORMAL", "STUN", "KNOCKBACK", "NORMAL_MOVE"}


def only(*elements, **keys):
    return Packed(novice(move(*elements, **keys)))["X"]


def qualities(style):
    return {quality for quality in Quality if style.qualities >> quality & 1}


def test_a_sample_fighters_numbers():
    sheet = Packed({"profile": "Shal"}).sheet
    assert (sheet.power_level, sheet.life_bar, sheet.fighting_spirit) == (1, 30, 10)
    assert (sheet.full_defense, sheet.defense, sheet.evasion, sheet.ki) == (1, 0, 4, 1)
    assert (sheet.agility, sheet.thug_thrashing, sheet.stance_evaluation) == (3, 2, 0)
    assert tuple(sheet.styles[0].basics) == (0, 0, 1, 1, 0, 0, 0)
    assert qualities(sheet.styles[0]) == {Quality.MOBILITY, Quality.RUNNER, Quality.SIDESTEP}


def test_bonuses_and_extra_fighting_spirit():
    sheet = Packed(
        veteran(
            bonuses={"control": 1, "defense": 3},
            response_bonuses={"Mid-Air Teleport": 2},
            extra_fighting_spirit=7,
            weaknesses=["Deficiency: Power Up"],
        )
    ).sheet
    style = sheet.styles[0]
    assert (style.accuracy_bonus, style.control_bonus, style.defense_bonus) == (0, 1, 3)
    assert sheet.response_bonus[Guard.MID_AIR_TELEPORT] == sheet.response_bonus.sum() == 2
    assert sheet.fighting_spirit == 107
    assert Quality.NO_POWER_UP in qualities(style)


def test_row_zero_is_the_basic_move():
    basic = Packed(novice())[0]
    assert (basic.kind, basic.level, basic.control, basic.listed) == (Kind.BASIC, 1, 1, True)
    assert keywords(basic) == ATTACK - {"NORMAL_MOVE"} | {"MOBILE", "BASIC"}
    assert (ranges(basic), amounts(basic)) == ((0, 2), {})


@pytest.mark.parametrize(
    ("elements", "gained", "lost", "reach"),
    [
        (["Throw"], "KNOCKS_DOWN THROW_MOVEMENT", "STUN NORMAL_MOVE", (0, 0)),
        (["No Movement", "Does Stun", "Throw"], "KNOCKS_DOWN NO_MOVEMENT", "NORMAL_MOVE", (0, 0)),
        (["Reach", "Specific Range (3)"], "REACH_RANGE", "", (3, 3)),
        (["Ranged", "Short Range"], "REACH_RANGE KI_DAMAGE NEEDS_KI", "", (0, 3)),
        (["Reach", "Limited Move (Not at Range 3)"], "REACH_RANGE", "", (0, 2)),
        (["Mobile", "Full Screen"], "LONG_MOBILE CLOSER", "NORMAL_MOVE", (0, 2)),
        (["Mobile (Passing)"], "PASSING", "NORMAL_MOVE", (0, 2)),
        (["Teleportation", "Limited Mobile"], "MOBILE DASH", "NORMAL_MOVE", (0, 2)),
        (["Area Effect (Ki)"], "ENDER KI_DAMAGE NEEDS_KI", "", (0, 1)),
        (["Counter"], "STARTER PASSIVE", "", (0, 2)),
        (["Counter", "No Combo"], "NO_COMBO PASSIVE", "", (0, 2)),
        (["Self-Prone", "Slow Startup", "Pursuit"], "", "", (0, 2)),
        (["Limited Damage", "Does No Knockback"], "", "NORMAL KNOCKBACK", (0, 2)),
        (["Skips Knock Down"], "", "NORMAL STUN", (0, 2)),
        (["Healing"], "", "OFFENSIVE NORMAL STUN KNOCKBACK", (0, 0)),
    ],
)
def test_keywords_and_ranges(elements, gained, lost, reach):
    row = only(*elements)
    assert (keywords(row), ranges(row)) == (ATTACK - {*lost.split()} | {*gained.split()}, reach)


def test_a_super_knocks_down_and_does_not_stun():
    row = only("Ranged", "Ki Access", level=5, super=True)
    assert row.kind == Kind.SUPER
    assert keywords(row) == ATTACK - {"STUN"} | {"KNOCKS_DOWN", "LONG_RANGE", "KI_DAMAGE"}


@pytest.mark.parametrize(
    ("elements", "expected"),
    [
        (["6x Increased Damage", "Increased Glory"], {"INCREASED_DAMAGE": 6}),
        (["Fast Recovery (Control, Always)"], {"FAST_RECOVERY": 4}),
        (["Slow Recovery (Always)"], {"SLOW_RECOVERY": 3}),
        (["Fake (4)"], {"FAKE": 3}),
        (["Offensive Illusion (5)"], {"OFFENSIVE_ILLUSION": 4}),
        (["Suppression (Defenses and Movement)"], {"SUPPRESSION": 6 + 8}),
        (["Suppression (Movement)"], {"SUPPRESSION": 8}),
        (["Pursuit (Only)"], {"PURSUIT": 2}),
        (["Technique Buff (Flight)", "Technique Buff (Summon)"], {"TECHNIQUE_BUFF": 5}),
        (["Increased Super Energy Cost (-3)"], {"INCREASED_SUPER_ENERGY_COST": 3}),
        (["Opening Move"], {"OPENING_MOVE": 1}),
        (["Opening Move", "Utility"], {"OPENING_MOVE": 1, "UTILITY": 1, "UTILITY_COMBO_OPENER": 1}),
        (["Healing (All)", "Heal Others"], {"HEALING": 2}),
        (["Healing (All)", "Heal Others", "Only Heal Others"], {}),
    ],
)
def test_amounts(elements, expected):
    assert amounts(only(*elements)) == expected


def test_each_set_of_perfect_hits_that_fails_has_its_row():
    packed = Packed({"profile": "Shal"})
    assault = packed["Four Seasons Assault"]
    third = packed[assault.first_package + 2]
    assert (assault.packages, assault.perfect_hits, third.perfect_hits) == (3, 0, 2)
    versions = [third, *(packed[third.first_imperfect + lost - 1] for lost in (1, 2, 3))]
    assert [
        (amounts(row).get("INCREASED_DAMAGE", 0), amounts(row).get("MULTI_HIT", 0))
        for row in versions
    ] == [(6, 2), (0, 2), (6, 0), (0, 0)]
    assert {(row.original, row.listed, row.level) for row in versions} == {(3, False, 4)}
    assert all("CLOSER" in keywords(row) for row in versions)
    assert packed["Fool's Strike"].perfect_hits == 1  # its Position Shift is not worth a roll


def test_a_random_effect_is_in_range_if_any_package_is():
    assert ranges(only("Random Effect", random=[["Throw"], ["Ranged"]])) == (0, 4)


def test_a_bomb_is_placed_by_one_row_and_attacks_by_others():
    elements = ["Bomb", "Assault Bomb", "No Range", "Entangle (Perfect Hit)", "Very Fast", "Mobile"]
    packed = Packed(novice(move(*elements)))
    bomb = packed["X"]
    blast, shot = (packed[bomb.first_payload + n] for n in range(bomb.payloads))
    assert (keywords(bomb), bomb.perfect_hits) == ({"MOBILE", "NEEDS_KI"}, 0)
    assert set(amounts(bomb)) == {"BOMB", "ASSAULT_BOMB", "NO_RANGE", "MOBILE"}
    assert (keywords(blast), ranges(blast), ranges(shot)) == (
        ATTACK | {"KI_DAMAGE"},
        (0, 0),
        (0, 4),
    )
    assert set(amounts(shot)) - set(amounts(blast)) == {"RANGED", "VERY_FAST", "HARD_TO_EVADE"}
    assert "ENTANGLE" in set(amounts(blast)) - set(amounts(packed[blast.first_imperfect]))


def test_an_ally_has_a_basic_move_for_each_element():
    packed = Packed(novice(move("Summon", ally=["Knocks Down", "Harry"])))
    rows = [packed[packed["X"].first_payload + n] for n in range(packed["X"].payloads)]
    assert [amounts(row) for row in rows] == [{}, {"HARRY": 1}, {"KNOCKS_DOWN": 1}]
    assert {(row.kind, row.listed) for row in rows} == {(Kind.BASIC, False)}


def test_extra_elements_are_declared_at_a_higher_control():
    steps = [["Knocks Down"], ["Increased Stun", "No Combo"]]
    packed = Packed(novice(move("Power Up", "Extra Elements", extra_elements=steps)))
    rows = [packed[n] for n in (1, 2, 3)]
    assert [(row.control, row.level, row.listed) for row in rows] == [
        (n, 3, True) for n in (3, 5, 6)
    ]
    assert keywords(rows[2]) == ATTACK | {"KNOCKS_DOWN", "NO_COMBO"}


def test_a_buff_an_enhancer_and_a_taunt_each_make_a_version():
    change = {"move": "Fireball", "add": ["Harry"], "drop": ["Increased Damage"]}
    enhancing = {"enhances": ["Fireball"], "uses": 3, "adds_on_use": 2, "adds": ["Subtle"]}
    packed = Packed(
        veteran(
            move("Buff", name="Rage", changes=[change], buff={"strength": 1, "control": -1}),
            move("Power Enhancer", "Element Addition", name="Focus", **enhancing),
            move("Taunt", "Element Addition", name="Jeer", adds=["Increased Stun"]),
            move("End Buff", name="Calm", ends="Rage"),
        )
    )
    fireball = packed["Fireball"]
    buffed, enhanced = packed[fireball.buffed], packed[fireball.enhanced]
    assert amounts(buffed) == {"RANGED": 1, "INCREASED_DAMAGE": 1, "HARRY": 1}
    assert amounts(enhanced) == amounts(fireball) | {"SUBTLE": 1}
    assert amounts(packed[fireball.taunted]) == amounts(fireball) | {"INCREASED_STUN": 1}
    assert fireball.buffed_by == packed["Calm"].target == packed.row("Rage")
    assert fireball.enhanced_by == buffed.enhanced_by == packed.row("Focus")
    assert amounts(packed["Focus"]) == {"POWER_ENHANCER": 3, "ENHANCER_ELEMENT_ADDITION": 2}
    assert tuple(packed["Rage"].change)[:4] == (1, 0, -1, 0)
    # Increased Stun needs a move that Stuns.
    assert [packed[name].taunted for name in ("Takedown", "Finish", "Rage")] == [0, 0, 0]


def test_invisibility_and_follow_ups():
    assert tuple(only("Invisibility", hinders={"control": 2}).hindrance)[:3] == (0, 0, 2)
    kai = Packed({"profile": "Kai"})
    assert kai["Kuma Suplex"].follows == kai.row("Rushing Tackle")
    assert kai["Rushing Tackle"].move_points == 1


def test_pools_and_the_command_moves_that_are_needed():
    packed = Packed(
        novice(
            move("Limited Use", "No Reload", "Prop", name="Knife"),
            move("Limited Use", "More Charges", "Extended Reload", name="Gun", pool="Ammo"),
            move("Limited Use", "More Charges", "Extended Reload", name="Burst", pool="ammo"),
            move("Limited Use", "Special Move Reload", name="Bow"),
            move("Reload", name="Quiver", pool="bow"),
            move("Gradual Effect", "Delayed Onset", name="Touch"),
        ),
        tag=True,
    )
    assert [tuple(pool) for pool in packed.sheet.pools[:4]] == [(6, 0), (8, 6), (6, 3), (0, 0)]
    assert [packed[row].pool for row in range(1, 6)] == [0, 1, 1, 2, 2]
    commands = [packed[row] for row in range(7, packed.sheet.rows)]
    assert [(row.kind, row.level, row.pool) for row in commands] == [
        (Kind.RECOVER_PROP, 1, 0),
        (Kind.TRIGGER_GRADUAL_EFFECT, 2, 0),
        (Kind.RELOAD, 1, 1),
        (Kind.COMBO_SWITCH, 2, 0),
    ]
    assert keywords(Packed({"profile": "Raspberry"})["Detonate"]) == {
        "NORMAL_MOVE",
        "ENDER",
        "BASIC",
    }


STYLED = novice(
    "Fireball",
    {"generic": "Takedown", "styles": ["tiger"]},
    styles=[
        "Crane",
        {
            "name": "Tiger",
            "options": ["Harder Command Move", "Limited Movement", "Modified Defense (Tactics)"],
        },
    ],
    identities=["House Counter 5"],
    power_level=3,
)


def test_styles_and_identities():
    packed = Packed(STYLED)
    crane, tiger, borrowed = packed.sheet.styles[:3]
    assert qualities(tiger) - qualities(crane) == {Quality.LIMITED_MOVEMENT}
    assert (tiger.basics.strength, tiger.basics.to_tactics, tiger.is_identity) == (1, 1, False)
    assert (borrowed.is_identity, Quality.SIDESTEP in qualities(borrowed)) == (True, True)
    assert borrowed.accuracy_bonus + borrowed.damage_bonus + borrowed.defense_bonus == 2
    assert [packed[row].styles for row in range(4)] == [0b111, 0b011, 0b010, 0b100]
    changes = [packed[row] for row in range(packed.sheet.rows) if packed[row].kind > Kind.SUPER]
    assert [(row.kind, row.level, row.target, row.styles) for row in changes] == [
        (Kind.STYLE_CHANGE, 2, 0, 0b010),
        (Kind.STYLE_CHANGE, 3, 1, 0b001),
        (Kind.IDENTITY_CHANGE, 3, 2, 0b011),
        (Kind.IDENTITY_CHANGE, 3, 0, 0b100),
    ]


def test_a_borrower_without_ki_cannot_use_the_moves_that_need_it():
    packed = Packed(novice("Takedown", skills={}, identities=["Fenghuang"]))
    assert [packed[row].listed for row in (2, 3, 4)] == [True, False, False]


def test_played_names_leave_out_liabilities_and_what_has_no_effect():
    assert played_names(fighter_from({"profile": "Dio"})) == [
        *("Always Does Damage", "Counter", "Increased Damage", "Increased Knockback"),
        *("Increased Stun", "Multi Hit", "Throw", "Big", "Mobility", "Tall"),
    ]


@pytest.mark.parametrize(
    ("name", "barred", "also"),
    [
        ("Dio", "tall", {"Big"}),
        ("Hideki", "Knocks Down", {"Juggle"}),
        ("The Wren", "Ranged", {"No Ranged Response", "Indirect"}),
        ("Raspberry", "Bomb", {"Controlled Detonation", "Multiple Bombs", "Self-Invulnerability"}),
        ("House Counter 5", "Sidestep", {"Sidestep Counter"}),
    ],
)
def test_without_an_entry_he_loses_what_requires_it(name, barred, also):
    fighter = fighter_from({"profile": name})
    less = without(fighter, [barred])
    assert set(played_names(fighter)) - set(played_names(less)) == {barred.title(), *also}
    assert len(less.moves) == len(fighter.moves)


def test_a_restriction_never_frees_a_move_or_arms_it():
    def moves(entry, name):
        return [each.name for each in without(fighter_from(entry), [name]).moves]

    assert moves({"profile": "Kai"}, "Opening Move") == ["Nuclear Drop Kick", "Rushing Tackle"]
    assert moves({"profile": "Dio"}, "Counter") == ["Pummel", "Straight"]
    assert moves(STYLED, "Multiple Styles") == ["Fireball"]
    defused = Packed(without(fighter_from({"profile": "Raspberry"}), ["Bomb"]))
    assert (keywords(defused[3]), defused.sheet.rows) == ({"NORMAL_MOVE"}, 4)
