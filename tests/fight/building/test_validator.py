import pytest

from sim.errors import InputError
from sim.games.fight.building import budget, check, fighter_from, read_line
from sim.games.fight.settings import known_settings
from sim.games.protocol import Gang, Line
from sim.settings import resolve
from tests.fight.building.workbench import (
    SUPER,
    Packed,
    checked,
    move,
    novice,
    refusal,
    settings,
    veteran,
)

OPENER = move("Opening Move", name="Opener")
GUN = move("Limited Use", name="Gun", pool="Ammo")


def big(*elements, **keys):
    return move(*elements, level=9, **keys)


def tiger(*options):
    return {"styles": ["Crane", {"name": "Tiger", "options": list(options)}]}


@pytest.mark.parametrize(
    ("elements", "told"),
    [
        (["Juggle", "Anti-Air"], "Juggle requires Knocks Down"),
        (["Hurl"], "Hurl modifies Throw, which is missing"),
        (["Crouching", "Aerial"], "Crouching cannot go with Aerial"),
        (["Throw", "Increased Stun"], "requires the Keyword Stun, which Throw takes away"),
        (["Throw", "Mobile"], "Mobile requires the Keyword Normal Move, which Throw takes away"),
        (["Ranged", "Reach"], "Reach requires the Keyword Standard Range, which Ranged takes"),
        (["Limited Mobile"], "requires the Keyword Mobile or After Mobile, which the move lacks"),
        (["Healing", "Utility"], "Utility requires the Keyword Offensive, which Healing takes"),
        (["Utility", "Harry"], "Harry requires the Keyword Offensive"),
        (["Utility", "Slow Recovery"], "Slow Recovery requires the Keyword Offensive"),
        (["Utility", "Interrupt"], "Interrupt requires the Keyword Offensive or Passive"),
        (["Suppression (Movement)", "No Damage"], "No Damage requires the Keyword Normal"),
        (["Vulnerability", "Priority"], "Defensive Response, which the move has from Priority"),
        (["Set Up", "Slow Startup"], "cannot go with the Keyword Extended Execution"),
        (["Pursuit", "Knocks Down"], "Pursuit cannot go with the Keyword Knocks Down"),
        (["Ranged", "Specific Range (2)"], "cannot go with Ranged, unless it has Indirect"),
        (["Specific Range (3)"], "requires the Keyword Reach Range or Long Range"),
        (["Bomb", "Hits Low"], "Hits Low is only for an Assault Bomb's shot"),
        (["Bomb", "Set Up"], "Set Up requires the Keyword Offensive, which Bomb takes away"),
        (["Breakthrough"], "only for Super Moves"),
        (["7x Increased Damage"], "6 times at most, not 7"),
        (["Critical Hit (Initiative)", "Critical Hit (Control)"], "only once, not 2 times"),
        (["Reach (Perfect Hit)"], "Reach cannot be a Perfect Hit"),
        (["Super Energy (Perfect Hit)"], "it costs only ½"),
        (["Sidestep Counter"], "requires the Quality Sidestep"),
        (["Prop Recovery"], "requires another move with Prop"),
    ],
)
def test_an_element_that_lacks_a_requirement(elements, told):
    assert told in refusal(veteran(big(*elements)))


@pytest.mark.parametrize(
    "elements",
    [
        ["Throw", "No Movement", "Does Stun", "Increased Stun"],
        ["Throw", "Pursuit", "Knock Down Pursuit"],
        ["Ranged", "Short Range", "Very Fast"],
        ["Ranged", "Specific Range (0)"],
        ["Mobile", "Full Screen", "Fast Full Screen"],
        ["Healing", "Decreased Damage", "Slow Recovery (Always)"],
        ["Set Up", "Utility Combo Opener"],
        ["Bomb", "Knocks Down", "Increased Accuracy", "Fast Recovery (Always)", "Mobile"],
        ["Bomb", "Assault Bomb", "Very Fast", "Hits Low"],
        ["Buff", "Free Movement", "Technique Buff (Free Movement)"],
        ["Does No Knockback", "Limited Damage", "Increased Stun"],
    ],
)
def test_elements_that_the_book_lets_go_together(elements):
    assert len(checked(veteran(big(*elements))).lines[0].profile.move("X").parts) == len(elements)


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        (
            novice(move("Ranged", "Knocks Down", "Very Fast", "No Combo")),
            "model 1 (Ann): move 1 (X): it uses 5 Elements (Knocks Down 2, Ranged 2, Very Fast 1½, "
            "No Combo -1), and an L3 Special Move holds 4",
        ),
        (
            novice(move("5x Increased Damage", "Self-Damage", level=2)),
            "no one Element of an L2 move may cost more than 4",
        ),
        (novice(move(level=1)), "must be at least L2"),
        (
            novice("Shockwave", "Tumble Attack", "Fireball"),
            "Move Points: he spends 11 (Shockwave 4, Tumble Attack 4, Fireball 3) and has 10",
        ),
        (
            novice(skills={"defense": 3, "ki": 1, "combo": 5}),
            "Combat Skill points: he spends 9 (Defense 3, Ki 1, Combo 5) and has 8 "
            "(Power Level 1 gives 5, from Quality slots 3)",
        ),
        (novice(qualities=["5x Fame"]), "Quality slots: he spends 5 (Fame 5) and has 4"),
        (novice(qualities=[]), "he has no Quality"),
        (novice(extra_fighting_spirit=7), "extra Fighting Spirit: he spends 7"),
        (novice(skills={}), "Ranged requires the Ki Skill"),
        (novice(skills={"ki": 4}), "Ki is 4, and Power Level 1 allows 3"),
        (novice(skills={"ki": 1, "magic": 1}), "the skill Magic requires the Quality Magic"),
        (novice(skills={"ki": 1, "defense": 4, "evasion": 1}), "Defense is 4, and Power Level 1"),
        (veteran(power_level=4, skills={"ki": 1, "defense": 4, "evasion": 4}), "Evasion is 4"),
        (novice(initiative=1), "are 1, 1 and 1, and must be"),
        (novice(qualities=["Big"]), "Big requires Tall"),
        (novice(qualities=["Tall", "Big"], weaknesses=["Light"]), "Big cannot go with Light"),
        (
            veteran(qualities=["Tall", "Big", "Mobility", "Runner", "Borrow Identity"]),
            "can only be taken at Power Level 1",
        ),
        (novice(bonuses={"accuracy": 1}), "Combat Bonuses: he spends 1 (accuracy 1) and has 0"),
        (veteran(bonuses={"accuracy": 4}), "the accuracy bonus is 4, and Power Level 8 allows 3"),
        (veteran(response_bonuses={"throw": 3}), "may have +2 at most"),
        (veteran(power_level=4, response_bonuses={"throw": 1}), "from Power Level 5 on"),
        (novice(power_level=2), "he has 1 moves, and by Power Level 2 must have at least 2"),
        (novice("Fireball", "Takedown", "Slide Kick", power_level=3), "he has no Super Move"),
        (novice(SUPER), "Super Moves: he spends 1 (Finish 1) and has 0"),
        (novice(move("Costs Super Energy")), "requires Power Level 3"),
        (novice("Fireball", move("Ranged", "2x Increased Damage")), "are exactly alike"),
        (novice(trades={"move_points_for_fighting_spirit": 1}), "gained after Power Level 1"),
        (veteran(trades={"move_points_for_combo": 3}), "and Combo is 0"),
        (novice(skills={"ki": 1, "combo": 5}, trades={}), "Combat Skill points: he spends 6"),
        (veteran(move("4x Increased Damage", level=4, super=True)), "must be at least L5"),
        (
            veteran(move("5x Increased Damage", "Self-Damage", level=5, super=True)),
            "must spend 6 of its 12 Elements",
        ),
        (veteran(SUPER | move("Limited Choice", "Utility", level=5)), "so all of them must"),
        (veteran(big("Multi-Part Move", follows="Fireball")), "which lacks Opening Move"),
        (
            veteran(
                OPENER,
                move("Multi-Part Move", follows="Opener"),
                big("Move Sub-Set", name="Y", follows="Opener"),
            ),
            "A sequence has one next move",
        ),
        (
            veteran(
                move("Opening Move", "Move Sub-Set", follows="Y"),
                big("Opening Move", "Move Sub-Set", name="Y", follows="X"),
            ),
            "go round in a circle",
        ),
        (veteran(big("Power Enhancer", enhances=["X"])), "it names itself"),
        (veteran(big("End Buff", ends="Fireball")), "must have Buff and Early Ending"),
        (veteran(big("Super Move Enhancer", enhances_super="Fireball")), "is no Super Move"),
        (veteran(big("Buff", buff={"strength": 3})), "takes strength to 4"),
        (veteran(big("Buff", buff={"to_evasion": 4})), "and he has Defense 3"),
        (veteran(big("Buff", "Repeatable", buff={"to_evasion": 1})), "Repeatable is only for"),
        (
            veteran(big("Buff", changes=[{"move": "Takedown", "add": ["Reach"]}])),
            "move 2 (Takedown): with X: Reach requires the Keyword Standard Range",
        ),
        (veteran(big("Buff", changes=[{"move": "Takedown", "drop": ["Hurl"]}])), "no Hurl to drop"),
        (
            veteran(move("Power Up", "Extra Elements", extra_elements=[["Entangle"]] * 2)),
            "take 4 more Control, and it may take 3",
        ),
        (veteran(big("Summon", ally=["Mobile"])), "an Ally cannot have Mobile"),
        (veteran(big("Random Effect", random=[[], ["Juggle"]])), "package 2: Juggle requires"),
        (veteran(GUN, big("Limited Use", "More Charges", pool="ammo")), "both or neither"),
        (veteran(GUN, big("Limited Use", "No Reload", pool="ammo")), "cannot be shared"),
        (veteran(GUN, big("Reload")), "must then have Special Move Reload"),
        (veteran(qualities=["Multiple Styles"]), "`styles` lists 0 beside the Base Style"),
        (veteran(big("End Style"), **tiger()), "not for a move of the Base Style"),
        (veteran(**tiger("Modified Defense (Evasion)")), "each Modified Defense requires one of"),
        (veteran(**tiger("No Movement", "Limited Movement")), "style Tiger: Style No Movement can"),
        (
            veteran(styles=[{"name": "Crane", "options": ["No Defense"]}, "Tiger"]),
            "the Base Style cannot have Style No Defense",
        ),
        (veteran(identities=[novice(name="Bo", initiative=1)]), "identity 1 (Bo): Strength, Speed"),
    ],
)
def test_a_fighter_who_breaks_a_rule(entry, told):
    assert told in refusal(entry)


def test_a_skill_of_four_from_the_first_level_may_be_joined_by_others_later():
    skills = {"ki": 1, "defense": 4, "evasion": 3}
    assert checked(novice("Fireball", "Takedown", power_level=2, skills=skills)).points == 20


def test_every_fault_of_every_fighter_is_told_at_once():
    told = refusal(novice(move("Juggle"), initiative=1), novice(name="Bo", qualities=[]))
    assert [line.partition(":")[0] for line in told.splitlines()] == [
        *["model 1 (Ann)"] * 3,
        "model 2 (Bo)",
        "To play it anyway, set allow_illegal=true.",
    ]


def test_allow_illegal_plays_a_fighter_who_is_over_budget():
    (warning, *_) = checked(novice(move("6x Increased Damage")), allow_illegal=True).warnings
    assert warning.startswith("illegal, but allowed: model 1 (Ann): move 1 (X): it uses 6")


@pytest.mark.parametrize(
    "name",
    [
        *("Create Environmental Hazard", "Pit", "Requires Environmental Hazard (-1)"),
        *("Temporary Technique (Sweep)", "Only in Beast Form", "Wall Spring", "Power Dash"),
    ],
)
def test_allow_illegal_never_plays_what_is_refused(name):
    told = refusal(novice(move(name)), allow_illegal=True)
    assert f"{name.partition(' (')[0]} is refused: " in told


def test_what_a_sheet_cannot_hold_is_refused():
    hits = [f"{name} (Perfect Hit)" for name in ("Harry", "Entangle", "Multi Hit", "Knocks Down")]
    assert "4 Perfect Hits, and may have 3" in refusal(veteran(big(*hits)), allow_illegal=True)
    lottery = big("Random Effect", random=[hits[:3]] * 8)
    assert "over the 60 that the simulator holds" in refusal(veteran(lottery), allow_illegal=True)


def test_a_team_has_three_fighters_at_most_and_other_lines_pass_through():
    assert "has 4 Fighters" in refusal(novice(count=2), novice(count=2), allow_illegal=True)
    thugs = Line("Mob", 9, 17, "Thug", "", object())
    gang = Gang("fight", "Mixed", (thugs, read_line({"profile": "Dio", "count": 3})))
    assert check(gang, settings()) == gang
    with pytest.raises(InputError, match="the side has 6 Fighters"):
        check(Gang.alliance([gang, gang]), settings())


def test_what_is_idle_or_unspent_is_a_warning():
    assert checked(novice("Takedown", qualities=["Lucky"], quirks=["Glutton"])).warnings == (
        "model 1 (Ann): no effect on a duel: Lucky, Position Shift",
        "model 1 (Ann): unspent: 7 of 10 Move Points, 3 of 4 Quality slots, "
        "1 of 5 Combat Skill points",
    )


def _energy_warnings(*moves, most=10):
    gang = Gang("fight", "Test", (read_line(veteran(*moves)),))
    given = {"allow_illegal": True, "rules.most_super_energy": most}
    told = check(gang, resolve(known_settings(), given)).warnings
    return [warning for warning in told if "can never" in warning]


def test_a_super_move_that_costs_more_than_he_can_hold_is_a_warning():
    dear = move("Increased Super Energy Cost", level=5, super=True)
    assert _energy_warnings(dear) == [
        "model 1 (Ann): X can never be used: it costs 20 Super Energy, "
        "and he can hold 10 (rules.most_super_energy)"
    ]
    assert not _energy_warnings(dear, most=20)
    assert not _energy_warnings(dear, move("Super Move Enhancer", name="Y", enhances_super="X"))
    assert not _energy_warnings(dear, move("Infinite Supers", name="Y", level=5, super=True))
    longer = move("Flight", "Extended Duration", level=5, super=True)
    assert "X can never be extended: that takes 20" in _energy_warnings(longer)[0]
    assert not _energy_warnings(longer, most=20)


def _left(entry, currency, **given):
    return budget(fighter_from(entry), settings(**given))[currency].left


def test_move_points_buy_combo_and_fighting_spirit_after_the_first_level():
    # 6 of 20 Move Points are on moves, but 4 of those left over are from Power Level 1.
    def second(**keys):
        return novice("Fireball", "Takedown", power_level=2, qualities=["5x Fame"], **keys)

    skills = {"defense": 3, "ki": 1, "combo": 7}
    assert _left(second(skills=skills, extra_fighting_spirit=1), "extra Fighting Spirit") == 0
    assert "extra Fighting Spirit: he spends 11" in refusal(second(extra_fighting_spirit=11))


def test_two_spare_half_liabilities_earn_fighting_spirit():
    halves = [move("Non-Finisher", name="A"), move("Limited Movement (Away)", name="B")]
    assert _left(novice(*halves), "extra Fighting Spirit") == 1
    halves[0]["elements"].append("Always Does Damage")
    assert _left(novice(*halves), "extra Fighting Spirit") == 0


@pytest.mark.parametrize(
    ("options", "slots", "spirit"),
    [
        ([], 2, 0),
        (["Forced Style Change"], 2, 1),
        (["Forced Style Change", "Harder Command Move"], 3, 0),
        (["No Defense"], 3, 0),
        (["Modified Defense (Tactics)", "Limited Movement"], 1, 0),
    ],
)
def test_style_flaws_are_half_a_weakness(options, slots, spirit):
    entry = novice(**tiger(*options))
    assert (_left(entry, "Quality slots"), _left(entry, "extra Fighting Spirit")) == (slots, spirit)


def test_two_unused_elements_take_a_point_off_a_super():
    outlay = budget(fighter_from(veteran()), settings())["Move Points"].outlay
    assert dict(outlay)["Finish"] == 5 - (10 - 5) // 2


def test_a_patch_reprices_elements_and_qualities():
    assert "Reach 1½), and an L4" in refusal({"profile": "Hideki"}, costs__element__reach=1.5)
    assert _left({"profile": "Hideki"}, "Move Points", costs__element__increased_damage=0.5) == 3
    assert "Combat Skill points: he" in refusal({"profile": "Dio"}, costs__quality__big=2)


def test_a_patch_of_the_chart_reaches_the_sheet():
    gang = checked({"profile": "Dio"}, power_levels__1__life_bar=45)
    assert Packed(gang.lines[0].profile).sheet.life_bar == 45
    assert check(gang, settings()).lines[0].profile.life_bar == 30
