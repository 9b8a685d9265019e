import pytest

import sim
from tests.product.files import HERO, extras, refusal, toml

TEXT = toml({"name": "Zoë 十四K"}, "models", [HERO, extras(5)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_editors_save_them(tmp_path, encoding, newline):
    path = tmp_path / "Gang.TOML"
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    gang = sim.load_gang(path)
    assert (gang.name, gang.size, gang.points) == ("Zoë 十四K", 6, 82 + 5 * 15)


def test_names_match_whatever_their_case_spaces_hyphens_or_width(gang_file):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in "Pistol")
    models = {"profile": "dragon-HEAD"}, {"type": "extra", "traits": ["lowkick", wide], "count": 5}
    gang = sim.load_gang(gang_file(*models, game="Kung Fu"))
    assert gang.lines[0].name == "Dragon Head"
    assert gang.lines[1].description == "Extra Q4 C2 Low Kick, Pistol"
    assert sim.load_gang("Martial_Artists") == sim.load_gang("martial-artists")


def test_a_gang_with_no_name_takes_its_files(gang_file):
    path = gang_file(HERO, extras(5))
    assert sim.load_gang(path).name == path.stem


def test_a_path_may_start_at_home(gang_file, monkeypatch):
    path = gang_file(HERO, extras(5))
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(path.parent))
    assert sim.load_gang(f"~/{path.name}").size == 6


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        ({"profile": "Beet Cop"}, "unknown profile 'Beet Cop'. Did you mean 'Beat Cop'?"),
        ({"type": "Xtra"}, "Did you mean 'Extra'?"),
        (extras(1, "Pistl"), "Did you mean 'Pistol'?"),
        ({"type": "Extra", "cuont": 2}, "unknown key 'cuont'. Did you mean 'count'?"),
        (extras("some"), "count = 'some': it should be a whole number"),
        (extras(0), "count = 0: it should be greater"),
        (extras(1, 3), "3 in traits: it should be text"),
        ({"type": "Extra", "traits": 3}, "a list in square brackets"),
        ({"type": "Extra", "name": ""}, "should not be empty"),
        (extras(1, "Pistol", "Pistol"), "only once"),
        (extras(1, "4x Grenade"), "1 to 3 times"),
        (extras(1, "Big", "Huge"), "both Big and Huge"),
        ({"profile": "Student", "traits": ["Pistol"]}, "cannot be given its own traits"),
        ({"profile": "Giant Demon", "other_form": ["Big"]}, "cannot be given its own other_form"),
        (extras(1) | {"other_form": ["Big"]}, "only a model with Shape-shift"),
        (extras(1, "Shape-shift") | {"other_form": ["Flyng"]}, "Did you mean 'Flying'?"),
        (extras(1, "Shape-shift") | {"other_form": ["Flying Sword"]}, "the other form"),
        (extras(1, "Rare (0)"), "not 0 times"),
        ({"count": 2}, "either a `profile`"),
    ],
)
def test_a_bad_model_is_refused_with_its_place_and_cause(gang_file, model, cause):
    path = gang_file(HERO, model, extras(5))
    told = refusal(sim.load_gang, path)
    assert told.startswith(f"{path}: model 2")
    assert cause in told


def test_every_bad_model_is_reported_at_once(gang_file):
    told = refusal(sim.load_gang, gang_file({"profile": "x"}, HERO, extras(1, "y", "z")))
    assert [line.split(": ")[1] for line in told.splitlines()] == ["model 1", "model 3", "model 3"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the key 'models' is missing"),
        ("models = []", "should not be empty"),
        ("models = [1]", "model 1: must be a table"),
        ('[models]\ntype = "Extra"', "write [[models]]"),
        ('game = "chess"\nmodels = [1]', "unknown game 'chess'"),
        ("\nname = Rats", "line 2, column 8): `name = Rats`. Put text in quotes"),
        ("name = \u201cRats", "straight quotes"),
        ('name = "Rats', "not valid TOML"),
        ('\nname = "十四行诗"'.encode("gbk"), "line 2 is not UTF-8"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "gang.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    told = refusal(sim.load_gang, path)
    assert told.startswith(f"{path}: ")
    assert cause in told


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("polise", "Did you mean 'police'?"),
        ("", "no stock gang and no file"),
        ("rats", "Did you mean 'rats.toml'?"),
        ("rat.toml", "no such file. Did you mean 'rats.toml'?"),
        ("elsewhere/police", "no such file"),
        ("rats.xls", "Save it as .xlsx or .csv"),
        (None, "a stock name, a path, a table, a list of models or a loaded gang"),
    ],
)
def test_a_gang_that_cannot_be_found(tmp_path, monkeypatch, source, cause):
    monkeypatch.chdir(tmp_path)
    for name in ("rats.toml", "rats.xls"):
        (tmp_path / name).touch()
    assert cause in refusal(sim.load_gang, source)
