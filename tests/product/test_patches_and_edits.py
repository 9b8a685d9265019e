"""Patch files, and the settings that edit a gang."""

import shutil
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sim
from sim.settings import flatten
from tests.product.files import HERO, ROOT, extras, refusal

LAX = {"allow_illegal": True}
QUIET = {"n": 10, "progress": False}


def line(name, settings, gang="police"):
    return next(x for x in sim.load_gang(gang, settings=settings).lines if x.name == name)


def test_a_patch_is_written_as_nested_tables(tmp_path):
    patch = sim.Patch("kungfu", {"costs.extra.pistol": 4, "points": 450}, "Dearer")
    assert patch.as_toml() == (
        'game = "kungfu"\nabout = "Dearer"\npoints = 450\n\n[costs.extra]\npistol = 4\n'
    )
    patch.save(tmp_path / "p.toml")
    assert sim.load_patch(tmp_path / "p.toml") == patch
    assert "exists already" in refusal(patch.save, tmp_path / "p.toml")


_NAMES = st.lists(st.sampled_from(["a", "b c", "é", '"']), min_size=1, max_size=3).map(".".join)
_VALUES = st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()


@given(st.dictionaries(_NAMES, _VALUES | st.lists(st.text(), max_size=2), max_size=5), st.text())
def test_any_patch_is_valid_toml(settings, about):
    read = tomllib.loads(sim.Patch("kungfu", settings, about).as_toml())
    assert (read.pop("game"), read.pop("about", "")) == ("kungfu", about)
    assert dict(flatten(read)) == settings


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[costs.extra]\npistl = 3", "'costs.extra.pistl'. Did you mean 'costs.extra.pistol'?"),
        ("[rules]\ncover = 99", "setting 'rules.cover': 99 is outside"),
        ("", "it is empty"),
        ("about = 3", "about = 3: it should be text"),
        ('[rules]\ncover = 1\nabout = "x"', "belongs at the top"),
        ('patch = "other.toml"', "cannot name another patch"),
        ('game = "chess"', "unknown game"),
        ('"rules.cover" = 1\n[rules]\ncover = 2', "given twice"),
    ],
)
def test_a_bad_patch_is_refused(tmp_path, text, told):
    (path := tmp_path / "bad.toml").write_text(text)
    message = refusal(sim.load_gang, "police", settings={"patch": path})
    assert message.startswith(str(path))
    assert told in message


def test_given_settings_win_over_a_patch():
    patch = sim.Patch("kungfu", {"costs.extra.pistol": 1, "a.models.BeatCop.count": 1})
    assert (line("Beat Cop", {"patch": patch}).points, line("Beat Cop", {}).points) == (22, 24)
    own = line("Beat Cop", {"patch": patch, "costs.extra.pistol": 2, "a.models.beat cop.count": 2})
    assert (own.points, own.count) == (23, 2)


def test_files_are_found_from_the_file_that_names_them(tmp_path):
    (tmp_path / "patches").mkdir()
    shutil.copy(ROOT / "scenarios/locations/docks.toml", tmp_path / "patches")
    (tmp_path / "patches/p.toml").write_text('location = "docks.toml"')
    (tmp_path / "s.toml").write_text(
        'n = 2\n[[studies]]\nkind = "sweep"\na = "police"\nb = "ninja"\n'
        'over = { patch = ["none", "patches/p.toml"] }\n'
    )
    (result,) = sim.run(tmp_path / "s.toml", progress=False)
    assert list(result.summary["patch"]) == ["none", "p"]
    assert list(result.matches["location"]) == ["none", "none", "The Docks", "The Docks"]


@pytest.mark.parametrize(
    ("edit", "points", "description"),
    [
        ({"drop": "handcuffs+Protected"}, 18, "Extra Q4 C2 Pistol"),
        ({"traits": "none"}, 15, "Extra Q4 C2"),
        ({"traits": ["pistol"], "add": "Shotgun"}, 23, "Extra Q4 C2 Pistol, Shotgun"),
        ({"traits": [], "type": "bruiser"}, 35, "Bruiser Q4 C3"),
        ({"traits": [], "Q": "3", "c": 4}, 15, "Extra Q3 C4"),
    ],
)
def test_an_edited_line_is_priced_again(edit, points, description):
    edited = line("Beat Cop", {"a": {"models": {"beat-cop": edit}}} | LAX)
    assert (edited.points, edited.description, edited.count) == (points, description, 4)


def test_lines_are_removed_replaced_and_kept():
    settings = {"a.models.police dog.count": 0, "a.models.rookie cop.profile": "triad member"}
    names = [each.name for each in sim.load_gang("police", settings=settings).lines]
    assert names[-2:] == ["Beat Cop", "Triad Member"]
    kept = sim.load_gang("police+ninja", settings={"a.only": "detective, beat cop"} | LAX)
    assert (kept.name, kept.size, kept.allies) == ("Police", 5, ())


def test_only_the_edited_gang_need_be_legal(gang_file):
    path = gang_file(HERO, extras(20), extras(2, "Pistol"))
    assert sim.load_gang(path, settings={"a.models.2.count": 5}).size == 8
    assert "2 or 3" in refusal(sim.load_gang, path, settings={"a.models.extra.count": 5})


def test_an_edit_plays_as_the_same_gang_from_a_file(gang_file):
    plain, armed = gang_file(HERO, extras(6)), gang_file(HERO, extras(8, "Pistol"))
    edits = {"b.models.extra.count": 8, "b.models.extra.add": "pistol"}
    edited = sim.match("ninja", plain, settings=edits, **QUIET).matches
    assert edited.equals(sim.match("ninja", armed, **QUIET).matches)


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({"a.models.beet cop.count": 1}, "Did you mean 'Beat Cop'?"),
        ({"a.models.beat cop.cuont": 1}, "Did you mean 'count'?"),
        ({"a.models.beat cop.count": -1}, "outside the range"),
        ({"a.models.beat cop.count": 9}, "Police, as edited: the gang costs 520 points"),
        ({"a.models.beat cop.q": 3}, "no price for Q3"),
        ({"a.models.beat cop.add": "pistle"}, "Did you mean 'Pistol'?"),
        ({"a.models.beat cop.drop": "Flying"}, "no 'Flying' to drop"),
        ({"a.models.beat cop.count": 1, "a.models.5.count": 2}, "edited twice"),
        ({"a.only": "detective", "a.models.beat cop.count": 2}, "not among"),
        ({"models.beat cop.count": 1}, "a.models.<line>.count"),
        ({"b.models.beat cop.count": 1}, "edits gang b"),
    ],
)
def test_a_bad_edit_is_refused(settings, told):
    assert told in refusal(sim.load_gang, "police", settings=settings)


def test_a_field_takes_no_edits():
    edit, two = {"a.models.beat cop.count": 3}, ["police", "ninja"]
    told = "setting 'a.models.beat_cop.count' edits gang a"
    assert told in refusal(sim.round_robin, settings=edit)
    assert told in refusal(sim.sensitivity, two, settings=edit)
    assert told in refusal(sim.compare, edit, two)
