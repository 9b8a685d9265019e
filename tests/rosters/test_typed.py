# ruff: noqa: RUF001
import pytest

import sim
from tests.product.files import refusal
from tests.rosters.shift import ROWS, assert_is_the_shift, loose, models, remarks

GRENADIERS = "3x Grenadier (Extra): Pistol, Grenade, Stealth"
AS_IN_THE_BOOK = "\n\n".join(
    f"{f'{n}x ' * (n > 1)}{name}\t\t{points} points\t{kind}\nQ{q}\tC{c}\t{traits}"
    for name, n, kind, q, c, traits, points in ROWS[1:]
)
AS_ON_A_BLOG = "".join(
    f"{name}{'s' * (n > 1)} x {n}\nPoints: {points}{' each' * (n > 1)}\nQuality {q}+\n"
    f"Combat: {c}\nTraits: {traits}\n\n"
    for name, n, _, q, c, traits, points in ROWS[1:]
)
KINDS = {
    "book": AS_IN_THE_BOOK,
    "book, from a PDF": AS_IN_THE_BOOK.replace("\t", " ").replace("\n\n", "\n"),
    "book, wrapped": AS_IN_THE_BOOK.replace("Good Shot", "Good\nShot").replace("n, ", "n,\n"),
    "blog": AS_ON_A_BLOG + "Total: 390 points",
    "blog, double spaced": AS_ON_A_BLOG.replace("\n", "\n\n"),
    "blog, no colons": AS_ON_A_BLOG.replace("Traits:", "Special Rules").replace(":", ""),
    "blog, in capitals": AS_ON_A_BLOG.upper().replace("GRENADIERS", "Grenadiers"),
    "blog, no-break spaces": AS_ON_A_BLOG.replace(" ", "\u00a0"),
    "blog, stray spaces": AS_ON_A_BLOG.replace(" ", "  ").replace("\n", " \n\u200b "),
    "list": "Shift (390 pts)\n\nDetective\nVeteran Cop - 46 pts\n6x Beat Cop\nPolice Dog x 2\n"
    "3 Grenadier (Extra): Pistol, Grenade, Stealth",
    "bullets": "• Detective\n◦ Veteran Cop\n- 6× Beat Cops\n* Police Dogs ×2\n– " + GRENADIERS,
    "tight bullets": "-Detective\n-Veteran Cop\n-6 Beat Cops\n-2 Police Dogs\n-" + GRENADIERS,
    "numbered": "1. Detective\n2. Veteran Cop\n3) Beat Cop (x6)\n4. x2 Police Dog\n5. "
    + GRENADIERS,
    "words": "A Detective, one Veteran Cop, six Beat Cops and 2 Police Dogs\n"
    "3 Grenadiers with pistols, grenades and stealth, Extra",
    "markdown": "# Shift\n## Protagonist\n**Detective** (82 pts)\n## Bruiser\nVeteran Cop\n"
    "## Extras (262 pts)\n- 6x Beat Cop\n- 2x Police Dog\n"
    "- 3x Grenadier: Pistol, Grenade, Stealth\n"
    "---\n**Total: 390/400**",
    "by type": "Protagonist: Detective\nBruiser: Veteran Cop\nExtras: 6x Beat Cop, 2x Police Dog\n"
    "Grenadier x3 Q4+/C2 Pistol, 1x Grenades, Stealth.\nTotal 13 models, 390 points",
    "line totals": "Detective - 82\nVeteran Cop (46)\n6 x Beat Cop @ 24 = 144 pts\n"
    "Police Dogs (2) 40 pts\n// my own\n" + GRENADIERS + " [78 pts]\n\n390 points",
    "labels": "Gang: Shift\nGame: A Fistful of Kung Fu\n\nModel: Detective\nModel: Veteran Cop\n"
    "Name: Beat Cop\nQty: 6\n\nPolice Dog\nCount = 2\n\nName: Grenadier\nType: Extra\nNumber: 3\n"
    "Traits:\n - Pistol\n - Grenade\n - Stealth",
    "curly quotes": "Detective\nVeteran Cop\n6 Beat Cop\n2 Police Dog\n"
    "3x “Grenadier” (Extra) Pistol; Grenade; Stealth",
    "full width": "Detective\nVeteran Cop\n６ｘ Beat Cop\n２×Police Dog\n"
    "３ｘ　Grenadier（Extra）：Pistol、Grenade，Stealth",
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_list_is_the_same_gang(saved, kind):
    assert_is_the_shift(sim.load_gang(saved(KINDS[kind])))
    assert_is_the_shift(sim.load_gang(KINDS[kind]))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_as_editors_save_it(saved, encoding, newline):
    text = f"Zoë’s Café – 390 pts\n\n{KINDS['bullets'].replace('◦', '•')}".replace("\n", newline)
    gang = sim.load_gang(saved(text.encode(encoding)))
    assert_is_the_shift(gang)
    assert gang.name == "Zoë’s Café"


def test_every_profile_as_the_book_lays_it_out_is_that_profile():
    for row in sim.catalog("profiles").itertuples():
        traits = row.traits.replace(
            ", other form: Pistol + Good Shot", " (Q2 C4, Pistol, Good Shot)"
        )
        text = f"{row.name}\t\t{row.printed} points\t{row.type}\nQ{row.q}\tC{row.c}\t{traits}\n"
        assert loose(text).lines == loose([{"profile": row.name}]).lines
        assert remarks(text) == []


@pytest.mark.parametrize(
    ("spelled", "trait"),
    [
        ("Waterwall", "Water-wall"),
        ("Water-Walk", "Waterwalk"),
        ("Exorcize", "Exorcise"),
        ("armor", "Armour"),
        ("Shapeshift", "Shape-shift"),
        ("Automatic Weapons", "Automatic Weapon"),
        ("throwing star", "Throwing Stars"),
        ("Move & Fire", "Move and Fire"),
        ("Grenades x2", "2x Grenade"),
        ("2 grenades", "2x Grenade"),
        ("3×Grenade", "3x Grenade"),
    ],
)
def test_spellings_of_a_trait_in_any_format(spelled, trait):
    expected = [(1, "Li", f"Protagonist Q2 C4 {trait}")]
    assert models(f"Li (Protagonist): {spelled}") == expected
    assert models([{"name": "Li", "type": "Protagonist", "traits": [spelled]}]) == expected
    assert models([["Name", "Rank", "Traits"], ["Li", "protagonist", spelled]]) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 Armored Ninjas", (3, "Armoured Ninja")),
        ("2 Red Pole Gunmen", (2, "Red Pole Gunman")),
        ("2 ‘49’ Footsoldiers", (2, "'49' Footsoldier")),
        ("49 Footsoldier", (1, "'49' Footsoldier")),
        ("2x Soldiers with Multi-scanner Implant", (2, "Soldier with Multi-scanner Implant")),
        ("Dragon Head, Triad Leader", (1, "Dragon Head")),
        ("1x Détective", (1, "Detective")),
        ("李小龙 (Detective)", (1, "李小龙")),
        ("3×小弟 (Extra)", (3, "小弟")),
        ("3 Xenos (Extra)", (3, "Xenos")),
        ("Phoenix 3 (Extra)", (1, "Phoenix 3")),
        ("2x Acrobat (Extra)", (2, "Acrobat")),
        ('2x "C4 Experts (Ltd)" (Extra)', (2, "C4 Experts (Ltd)")),
        ("2x Sons of Guns (Extra)", (2, "Sons of Guns")),
    ],
)
def test_names_and_counts(text, expected):
    assert [model[:2] for model in models(text + "\n")] == [expected]


def test_a_name_above_its_type_and_numbers_is_no_title():
    gang = loose("Chan\nProtagonist\nQ2+ C3\nAcrobat")
    assert (gang.name, gang.lines[0].name, gang.points) == ("Gang", "Chan", 50 - 10 + 13)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Detectve\nTiger", "line 1: unknown profile 'Detectve'. Did you mean 'Detective'?"),
        ("Tiger\nI like him.", "line 2: unknown profile 'I like him.'"),
        ("Extras:\nZombie\nthe rest are painted", "line 3: unknown profile"),
        ("Tiger\nBeat Cops", "line 2: 'Beat Cops' is plural, but has no count"),
        ("Tiger\nBeat Cop (24)", "line 2: 24 could be its count or its points"),
        ("Tiger\nBeat Cop, 6, 24", "it is not clear what the numbers 6 and 24 are"),
        ("1. Tiger\n6. Beat Cop", "If it is a count, write 6x"),
        ("Tiger\nDetective + Acrobat", "and not only what it adds"),
        ("Tiger\nDetective (Extra)", "the profile Detective is Protagonist Q2 C4"),
        ("Bruiser\n6x Beat Cop", "For one plain Bruiser, write '1x Bruiser'"),
        ("Tiger\nGoon: Pistol", "line 2: give either a `profile` from the book, or a `type`"),
        ("Goon Q4: Pistol\n", "The types are Extra, Bruiser and Protagonist"),
        ("2x Beat Cop\nCount: 3", "its `count` is given twice, as 2 and as 3"),
        ("Tiger\n\nLi\nQ4 C2\nTraits: Pistl", "line 3-5: unknown trait 'Pistl'"),
        ("Tiger\n0x Beat Cop", "count = 0"),
        ("Tiger\n-3 Beat Cop", "line 2"),
        ("Tiger\n2.5 Beat Cop", "line 2"),
        ("Q4 C2 Pistol\nTiger", "has no model's name"),
        ("Tiger\nTotal: 52 or so", "write a total as in"),
        ("Gang: One\nTiger\nGang: Two\nTiger", "A file holds one gang"),
        ("Game: Street Fight\nKiller", "it is a gang for 'Street Fight'"),
        ("Gang: Nobody\n\n// soon", "it has no models, only the title 'Nobody'"),
        ("Li (Protagonist): Shape-shift (Q3 C4, Big)\nQ2 C4", "its own Q or C is not modelled"),
        ("Li\x1b[2J (Extra)\n", "line 1"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_refused_with_its_cause(text, cause):
    assert cause in refusal(loose, text)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Tiger - 50 pts\n", "line 1 (Tiger): the file says 50 points, but it costs 52"),
        ("2 Zombies, 30 pts each\n", "the file says 30 points, but it costs 15"),
        ("2 Zombies, 15 pts total\n", "the file says 15 points for all 2, but they come to 30"),
        ("Cats (60 pts)\nTiger", "line 1: the file says 60 points in all, but they come to 52"),
        ("Tiger\nTotal: 60", "line 2: the file says 60 points in all, but they come to 52"),
        ("Tiger\nTotal: 2 models", "line 2: the file says 2 models, but has 1"),
        ("Tiger\nSubtotal: 50\nZombie\nTotal: 67", "says 50 points in all, but they come to 52"),
        ("Extras (16 pts)\nZombie", "line 1: the file says 16 points in all, but they come to 15"),
        ("Cats\nTiger", "line 1: 'Cats' is taken as the gang's name, and not as a model"),
        ("Tiger\n## Later\nZombie", "line 2: 'Later' is taken as a heading, and not as a model"),
        ("Tiger\nNotes: has a gun", "line 2: this note is not read"),
        ("Beet Cop (Extra)\n", "Did you mean 'Beat Cop'?"),
        ("Extras:\n6x Copper", "it is no profile, so it is read as a plain Extra"),
        ("Beat Cop (Extra): Shotgun\n", "built as it is written, though the profile Beat Cop is"),
    ],
)
def test_what_is_passed_over_or_differs_is_a_warning(text, told):
    (warning,) = remarks(text)
    assert told in warning


def test_stated_points_are_checked_at_the_prices_in_force_until_the_line_is_edited():
    text = KINDS["list"].replace("6x Beat Cop", "6x Beat Cop, 24 pts")
    dearer = sim.load_gang(text, settings={"costs.extra.armor": 9, "costs.extra.handcuffs": 4})
    assert [told.partition(": ")[2] for told in dearer.warnings] == [
        "the file says 46 points, but it costs 47",
        "the file says 24 points, but it costs 25 each, and 150 together",
        "the file says 390 points in all, but they come to 397",
    ]
    assert sim.load_gang(text, settings={"a.models.beat cops.drop": "Pistols"}).warnings == ()


def test_street_fight():
    text = """The Dockers

    Killer
    3 Gangers
    2x Plugs with knives
    Vinnie (Killer): Machine Pistol (Shrapnel), Knife, Tough x2 and Slow
    Sniper
    Big Sal, Legend, 2 pistols, Ambidextrous, a woman

    Gangers:
    - Joe: Rifle + Pistol
    - Bob (unarmed)

    Al
    Class: Plug
    Skills: Swift
    """
    assert models(text, "streetfight") == [
        (1, "Killer", "Killer: Pistol"),
        (3, "Ganger", "Ganger: Pistol"),
        (2, "Plug", "Plug: Knife"),
        (1, "Vinnie", "Killer: Machine Pistol (Shrapnel) + Knife, Slow, Very Tough"),
        (1, "Sniper", "Killer: Rifle + Pistol, Crack Shot, Stealthy"),
        (1, "Big Sal", "Street Legend (a woman): Pistol + Pistol, Ambidextrous"),
        (1, "Joe", "Ganger: Rifle + Pistol"),
        (1, "Bob", "Ganger: unarmed"),
        (1, "Al", "Plug: Pistol, Swift"),
    ]


def test_the_other_two_games():
    squad = "3 Officers\nJoe: 2x Smoke, Light Vest\nSkills: Rifle 2\nBody: 4"
    assert models(squad, "factions")[1] == (1, "Joe", "2x Smoke; Light Vest; Body 4; Rifle 2")
    assert [model[:2] for model in models("Dio\nKai", "fight")] == [(1, "Dio"), (1, "Kai")]
    assert "'Big' is not understood" in refusal(loose, "Kai\nDio: Big", "fight")
