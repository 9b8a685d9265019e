# ruff: noqa: RUF001
import csv
import datetime
import io
import json

import openpyxl
import pandas as pd
import pytest

import sim
from tests.product.files import refusal
from tests.rosters.shift import MODELS, ROWS, assert_is_the_shift, loose, models, remarks

SHORT = [
    ["Shift", "", "", ""],
    ["", "", "", ""],
    ["Qty", "Model", "Rank", "Special rules"],
    [1, "detective", "", ""],
    [1, " Veteran\u00a0Cop ", "", "-"],
    [6, "BEAT COPS", "", ""],
    ["x2", "Police Dog", "Extra", ""],
    ["", "", "", ""],
    [3, "Grenadier", "extra", "pistol, grenade, stealth"],
]
SUMMED = [[*row, row[1] * row[6]] for row in ROWS[1:]]
LAYOUTS = {
    "plain": ROWS,
    "short": SHORT,
    "backwards": [row[::-1] for row in ROWS],
    "indented": [[], [], *(["", *row] for row in ROWS)],
    "other headings": [
        ["UNIT", "No.", "Class", "Quality", "Combat (C)", "Abilities", "Pts"],
        *ROWS[1:],
    ],
    "with units": [
        ROWS[0],
        *([*r[:3], f"Q{r[3]}+", f"C{r[4]}", r[5], f"{r[6]} pts"] for r in ROWS[1:]),
    ],
    "no types": [[*row[:2], *row[3:]] for row in ROWS],
    "totals": [[*ROWS[0], "Total"], *SUMMED, ["TOTAL:", 13, "", "", "", "", "", 390]],
    "bare totals": [*ROWS, ["", 13, "", "", "", "", 82 + 46 + 24 + 20 + 26]],
    "total beside its word": [*ROWS, [], ["Total points", 390]],
    "line totals as points": [ROWS[0], *([*row[:6], row[7]] for row in SUMMED)],
    "titles": [["Gang:", "Shift"], ["Game", "Kung Fu"], ["Points", 390], *ROWS],
    "row numbers": [["#", *ROWS[0]], *([n, *row] for n, row in enumerate(ROWS[1:], 1))],
    "headings again": [*ROWS[:3], ["Extras"], ROWS[0], *ROWS[3:]],
    "a column a trait": [
        ["Model", "Type", "Trait 1", "Trait 2", "Trait 3"],
        *(["Detective"], ["Veteran Cop"], ["6x Beat Cop"], ["Police Dog x2"]),
        ["3 Grenadier", "Extra", "Pistol", "Grenade", "Stealth"],
    ],
    "no headings": [
        *([1, "Detective"], [1, "Veteran Cop"], [6, "Beat Cop"], [2, "Police Dog"]),
        [3, "Grenadier", "Extra", "Pistol, Grenade, Stealth"],
    ],
}


def delimited(rows, mark=",", newline="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=mark, lineterminator=newline).writerows(rows)
    return text.getvalue()


@pytest.fixture
def workbook(tmp_path):
    def write(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "gang.xlsx")
        return tmp_path / "gang.xlsx"

    return write


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_in_each_kind_of_table(saved, workbook, layout):
    rows = LAYOUTS[layout]
    for mark, name in ((",", "a.csv"), (";", "b.CSV"), ("\t", "c.tsv")):
        assert_is_the_shift(sim.load_gang(saved(delimited(rows, mark), name)))
    assert_is_the_shift(sim.load_gang(workbook(Gang=rows, Empty=[])))
    assert_is_the_shift(sim.load_gang(rows))
    padded = [[*row, *[None] * (8 - len(row))] for row in rows]
    assert_is_the_shift(sim.load_gang(pd.DataFrame(padded)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
def test_as_spreadsheets_save_it(saved, encoding, newline):
    text = "sep=;" + newline + delimited([["Señor’s"], *SHORT[1:]], ";", newline)
    gang = sim.load_gang(saved(text.encode(encoding), "gang.csv"))
    assert_is_the_shift(gang)
    assert gang.name == "Señor’s"


def test_a_table_that_is_pasted():
    markdown = ["| " + " | ".join(map(str, row)) + " |" for row in ROWS]
    markdown.insert(1, "|" + ":--|" * 7)
    curled = delimited(ROWS).replace(',"', ",“").replace('",', "”,")
    for text in ("\n".join(markdown), delimited(ROWS, "\t"), curled):
        assert_is_the_shift(sim.load_gang(text))


def test_dataframes_as_pandas_makes_them(saved):
    frame = pd.DataFrame(ROWS[1:], columns=ROWS[0])
    for each in (
        frame,
        frame.set_index("Name"),
        frame.convert_dtypes(),
        frame.astype(str),
        frame.astype({"Count": float, "Type": "category"}),
        pd.DataFrame(MODELS),  # with missing values, and lists in its cells
        pd.read_csv(io.StringIO(frame.to_csv())),
        pd.read_csv(saved(delimited(SHORT))),
        frame.to_dict("list"),
        frame.to_dict("records"),
        saved(frame.to_json(orient="records"), "gang.json"),
    ):
        assert_is_the_shift(sim.load_gang(each))


def test_json_toml_and_lists(saved):
    mixed = ["Detective", ("Veteran Cop", 1), "6x Beat Cop", {"Model": "Police Dog", "Qty": "2"}]
    document = {"Name": "Shift", "total": "390 pts", "Models": MODELS}
    text = json.dumps(document, indent=1)
    pasted = sim.load_gang(MODELS).as_toml().replace(" ", "\u00a0").replace('"', "”")
    for each in (
        [*mixed, MODELS[4]],
        document,
        text,
        saved(text.encode("utf-16"), "a.json"),
        saved(text.replace('"', "”"), "b.json"),
        saved(f"```toml\n{pasted}```\n".encode("cp1252"), "c.toml"),
    ):
        assert_is_the_shift(sim.load_gang(each))
    assert sim.load_gang({"Detective": 1, "Beat Cops": 6}).points == 82 + 6 * 24


def test_a_list_of_gangs_is_still_one_side():
    side = sim.load_gang(
        ["police", MODELS, pd.DataFrame(MODELS)[:1]], settings={"allow_illegal": 1}
    )
    assert [gang.points for gang in side.allies][1:] == [390, 82]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "Name,Type,Traits\nLi,Extra,Pistol, Big",
            "row 2: 'Big' is in column 4, which has no head",
        ),
        ("Name,Qty,Trats\nTiger,1,Big", "row 1: unknown column 'Trats'. Did you mean 'traits'?"),
        ("Name,Qty\nTiger,a few", "row 2: count = 'a few': it should be a whole number"),
        ("Name,Qty\nTiger,1.5", "row 2: count = '1.5'"),
        ("Name,Qty\nTiger,-1", "row 2: count = -1"),
        ("Name,Qty,Count\nTiger,1,2", "its `count` is given twice"),
        ("Name,Pts\nTiger,-52", "points = '-52'"),
        ("Name,Qty\nZombies,", "'Zombies' is plural, but has no count"),
        ('Name,Traits,Type\nLi,"Big, Slow,Extra\nWu,Big,Extra', "row 2: a quote is opened here"),
        ("Gang,Name\nOne,Tiger\nTwo,Tiger", "A file holds one gang"),
        ("Name,Qty\n", "it has no models"),
        ("Tiger,1,Bruiser,4,3", "put a row of headings above the table"),
    ],
)
def test_a_bad_table_is_refused_with_its_place_and_cause(saved, text, cause):
    assert cause in refusal(loose, saved(text, "gang.csv"))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Name,Qty,Painted\nTiger,1,yes", "row 1: column 'Painted' is not read"),
        ("Name,Qty\nTiger,1\nZombie,0", "row 3: its count is 0, so it is left out"),
        ("#,Name\n1,Tiger\n2,Zombie\n3,Dragon", "column '#' is taken for row numbers"),
        ("Cats\nby Li\nName,Qty\nTiger,1", "row 2: it is above the headings, and is not read"),
        (
            "Name,Pts\nTiger,52\nTotal,60",
            "row 3: the file says 60 points in all, but they come to 52",
        ),
        ("Name,Qty\nTiger,2\nTotal,3", "row 3: the file says 3 models, but has 2"),
        ("Name,Qty,Cost each\nZombie,2,30", "the file says 30 points, but it costs 15"),
    ],
)
def test_what_is_passed_over_or_differs_is_a_warning(saved, text, told):
    (warning,) = remarks(saved(text, "gang.csv"))
    assert told in warning


def test_a_workbook_of_several_sheets(workbook):
    path = workbook(Shift=ROWS, Cats=[["Name", "Qty"], ["Tiger", 1]])
    assert "Name one, as in 'gang.xlsx#Shift'" in refusal(sim.load_gang, path)
    assert_is_the_shift(sim.load_gang(f"{path}#shift"))
    assert "Did you mean 'Cats'?" in refusal(sim.load_gang, f"{path}#Cast")
    path = workbook(Notes=[["to do"]], Shift=ROWS)
    assert_is_the_shift(sim.load_gang(path), ["sheet 'Notes' is not read"])


def test_cells_of_a_workbook_that_hold_no_plain_value(workbook):
    assert "lacks its value" in refusal(loose, workbook(A=[["Name", "Qty"], ["Zombie", "=1+1"]]))
    date = datetime.datetime(2020, 1, 2)
    assert "row 2: count" in refusal(loose, workbook(A=[["Name", "Qty"], ["Zombie", date]]))
    (told,) = remarks(workbook(A=[["Name", "Pts"], ["Zombie", 15], ["Total", "=SUM(B2)"]]))
    assert told.startswith("row 3: ")
    assert "not checked" in told


def test_a_model_and_a_type_column_may_hold_each_other():
    rows = [
        ["Name", "Model", "Type"],
        ["Li", "Detective", ""],
        ["Wu", "", "Tiger"],
        ["", "Extra", ""],
    ]
    assert [(line.name, line.points) for line in loose(rows).lines] == [
        ("Li", 82),
        ("Wu", 52),
        ("Extra", 15),
    ]


def test_street_fight():
    text = "Name;Qty;Class;Gear\nJoe;1;Killer;\n;3;Ganger;Rifle, Tough\nAl;1;Plug;none\nBlade;2;;"
    assert models(text, "streetfight") == [
        (1, "Joe", "Killer: Pistol"),
        (3, "Ganger", "Ganger: Rifle, Tough"),
        (1, "Al", "Plug: unarmed"),
        (2, "Blade", "Ganger: Knife, Agile, Knifeman"),
    ]


def test_a_time_to_kill():
    rows = [
        ["Name", "Count", "Weapons", "Armour", "Body", "Rifle", "Skills", "Weak heart"],
        [
            "Joe",
            1,
            "M-24 [Scope, AP, Specialization +2], Smoke x2",
            "Helmet",
            4,
            3,
            "Dodge: 2",
            "y",
        ],
        ["Officer", 2, "Uzi"],
    ]
    joe = {
        "name": "Joe",
        "weapons": [
            {"name": "M-24", "accessories": ["Scope"], "ammunition": "AP", "specialization": 2},
            {"name": "Smoke", "count": 2},
        ],
        "armor": ["Helmet"],
        "attributes": {"body": 4},
        "skills": {"rifle": 3, "dodge": 2},
        "weak_heart": True,
    }
    officers = {"profile": "Officer", "count": 2, "weapons": ["Uzi"]}
    assert loose(rows, "factions").lines == loose([joe, officers], "factions").lines
    assert "it starts from the profile Officer" in remarks(rows, "factions")[0]
    assert "unknown profile 'Oficer'" in refusal(
        loose, [["Name", "Qty"], ["Oficer", 2]], "factions"
    )


def test_fight():
    moves = "Spindrift (Fireball); Undertow (L2): Hits Low, Slow Recovery (Control)"
    rows = [
        ["Name", "PL", "Initiative", "Defence", "Ki", "Accuracy", "Qualities", "Moves"],
        ["Ondine", 3, 1, 3, 4, 1, "Mobility, Theme Music", moves],
        ["Dio"],
    ]
    ondine = {
        "name": "Ondine",
        "power_level": 3,
        "initiative": 1,
        "skills": {"defense": 3, "ki": 4},
        "bonuses": {"accuracy": 1},
        "qualities": ["Mobility", "Theme Music"],
        "moves": [
            {"generic": "Fireball", "name": "Spindrift"},
            {"name": "Undertow", "level": 2, "elements": ["Hits Low", "Slow Recovery (Control)"]},
        ],
    }
    assert loose(rows, "fight").lines == loose([ondine, {"profile": "Dio"}], "fight").lines
    thugs = "Name,Type,Count,Initiative,Damage,Defense,Life Save\nGoons,Thug,4,d6,d8,2,3"
    told = "Initiative d6, Accuracy +0, Damage d8, Defense 2, Life Save 3, Threat Level 0"
    assert models(thugs, "fight") == [(4, "Goons", told)]


def test_a_sheet_that_is_formatted_far_below_its_table(workbook):
    book = openpyxl.load_workbook(path := workbook(Shift=ROWS))
    book.active["A50000"].number_format = "0.00"
    book.save(path)
    assert_is_the_shift(sim.load_gang(path))
