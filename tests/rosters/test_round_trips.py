"""Any gang, written in any format, reads back as itself."""

import csv
import dataclasses
import functools
import io
import json
import shutil
import tomllib

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sim
from sim.games import GAMES, get_game
from sim.patches import settings_for
from tests.product.files import ROOT, refusal
from tests.rosters.shift import loose

AWKWARD = [
    *("=1+1", "'=A1", "-", "@x", "none", "Total", "Name", "Extras", "3x Pistol", "49", "a, b; c"),
    *(
        'say "hi"',
        "<b>$x$</b>",
        "../up",
        "Zoë 十四K",
        "Detective",
        "Killer",
        "Officer",
        "Dio",
        "[x]",
    ),
]
LETTERS = st.characters(categories=["L", "N", "P", "S"])
NAMES = st.sampled_from(AWKWARD) | st.text(LETTERS, min_size=1, max_size=12)


@functools.cache
def stock_of(game):
    """Its stock gangs, and random ones, which have nearly every part that there is."""
    chosen = get_game(game)
    kinds = [{}, {"power_level": 5}, {"build": "thugs"}] if game == "fight" else [{}]
    drawn = [x for each in kinds for x in chosen.market(settings_for(chosen, each)).gangs(1, 1, 25)]
    return [loose(source, game) for source in (*chosen.stock_gangs(), *drawn)]


@st.composite
def gangs(draw, game, names=NAMES):
    gang = draw(st.sampled_from(stock_of(game)))
    lines = [dataclasses.replace(x, name=draw(st.just(x.name) | names)) for x in gang.lines]
    return dataclasses.replace(gang, name=draw(names), lines=tuple(lines))


def assert_same(read, gang):
    def essence(line):
        profile = line.profile
        named = hasattr(profile, "name")  # a Fighter carries his own
        return (
            line.name,
            line.count,
            line.points,
            dataclasses.replace(profile, name="") if named else profile,
        )

    assert read.name == gang.name
    assert list(map(essence, read.lines)) == list(map(essence, gang.lines))
    assert not [told for told in read.warnings if "the file says" in told or "not read" in told]


def _rows(gang):
    return list(csv.reader(io.StringIO(gang.as_csv())))


def _own(suffix):
    def write(gang, folder):
        gang.save(folder / f"gang{suffix}", overwrite=True)
        return folder / f"gang{suffix}"

    return write


def _json(gang, folder):
    (folder / "gang.json").write_text(json.dumps(tomllib.loads(gang.as_toml())))
    return folder / "gang.json"


def _tsv(gang, folder):
    with (folder / "gang.tsv").open("w", encoding="utf-16", newline="") as file:
        csv.writer(file, delimiter="\t").writerows(_rows(gang))
    return folder / "gang.tsv"


def _xlsx(gang, folder):
    book = openpyxl.Workbook()
    for row in _rows(gang):
        book.active.append(row)
    book.save(folder / "gang.xlsx")
    return folder / "gang.xlsx"


FORMATS = {
    "toml": _own(".toml"),
    "csv": _own(".csv"),
    "json": _json,
    "tsv": _tsv,
    "xlsx": _xlsx,
    "dataframe": lambda gang, _: pd.DataFrame(_rows(gang)[1:], columns=_rows(gang)[0]),
    "dictionary": lambda gang, _: tomllib.loads(gang.as_toml()),
}


@pytest.mark.parametrize("game", list(GAMES))
@pytest.mark.parametrize("kind", FORMATS)
@settings(max_examples=25)
@given(data=st.data())
def test_a_gang_reads_back_as_itself(tmp_path_factory, game, kind, data):
    gang = data.draw(gangs(game))
    assert_same(loose(FORMATS[kind](gang, tmp_path_factory.getbasetemp()), game), gang)


@pytest.mark.parametrize("game", ["kungfu", "streetfight"])
@settings(max_examples=80)
@given(data=st.data())
def test_a_typed_gang_reads_back_as_itself(game, data):
    names = st.from_regex(r"[A-Z][aeiouéü]n(?:-[A-Z]u)?(?: 十四)?", fullmatch=True)
    gang = data.draw(gangs(game, names))
    gang = dataclasses.replace(
        gang, lines=tuple(dataclasses.replace(x, name=data.draw(names)) for x in gang.lines)
    )
    counted = st.sampled_from(["{n}x {0}", "{n} {0}", "{0} x{n}", "{n} \u00d7 {0}", "{0} (x{n})"])
    laid_out = st.sampled_from(
        [
            "{0} ({kind}): {items}",
            "\u2022 {0} \u2013 {points} pts \u2013 {kind} \u2013 {items}",
            "{0}\t\t{points} points\t{kind}\n{items}\n",
            "{0}\nType: {kind}\nPoints: {points} each\n{items}\n",
        ]
    )
    text = f"# {gang.name} ({gang.points} pts)\n"
    for line, entry in zip(gang.lines, tomllib.loads(gang.as_toml())["models"], strict=True):
        items = [*entry.get("traits", ()), *entry.get("skills", ())]
        items += entry.get("weapons", ()) or ["unarmed"] * ("weapons" in entry)
        items += [f"C{entry['c']}"] if "c" in entry else []
        items += ["woman"] * entry.get("woman", False)
        if other := entry.get("other_form"):
            items[items.index("Shape-shift")] += f" ({', '.join(other)})"
        called = data.draw(counted).format(line.name, n=line.count)
        called += f" ({entry['profile']})" if "profile" in entry else ""
        parts = {"kind": line.type, "points": line.points, "items": ", ".join(items)}
        text += data.draw(laid_out).format(called, **parts) + "\n"
    assert_same(loose(text, game), gang)


@given(gang=gangs("kungfu"))
@settings(max_examples=50)
def test_no_cell_of_an_exported_sheet_is_a_formula(gang):
    assert not [cell for row in _rows(gang) for cell in row if cell.lstrip()[:1] in tuple("=+-@")]


@pytest.mark.parametrize("suffix", [".toml", ".csv"])
def test_traits_of_ones_own_are_found_from_the_new_file(tmp_path, suffix):
    shutil.copytree(ROOT / "scenarios" / "gangs", tmp_path / "old")
    gang = sim.load_gang(tmp_path / "old" / "night-market.toml")
    gang.save(tmp_path / "new" / f"copy{suffix}")
    assert "../old/traits/" in (tmp_path / "new" / f"copy{suffix}").read_text(encoding="utf-8")
    assert sim.load_gang(tmp_path / "new" / f"copy{suffix}") == gang


def test_what_cannot_be_saved(tmp_path):
    (path := tmp_path / "mine.toml").write_text("mine")
    assert "exists already" in refusal(sim.load_gang("police").save, path)
    assert "as .toml or .csv" in refusal(sim.load_gang("police").save, tmp_path / "a.xlsx")
    assert "Save its `allies`" in refusal(sim.load_gang("police+ninja").save, path, overwrite=True)
    assert path.read_text() == "mine"
