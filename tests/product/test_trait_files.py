"""Reading and pricing a designer's own traits."""

import pytest

import sim
from tests.product.files import HERO, extras, refusal

ANY_GANG = {"allow_illegal": True}
TRAITS = """
["Iron Palm"]
extra = 4
protagonist = 11
attack = 1

[Mob]
extra = -2
includes = ["Pistol", "Long Move"]

[Master]
protagonist = 12
includes = ["Waterwalk"]
"""


@pytest.fixture
def gang_with(gang_file, tmp_path):
    """Write a trait file, and a gang file that names it."""

    def write(*models, traits=TRAITS, encoding="utf-8"):
        (tmp_path / "own.toml").write_bytes(traits.encode(encoding))
        return gang_file(*models, trait_files=["own.toml"])

    return write


def model(kind, *traits):
    return {"type": kind, "traits": list(traits)}


@pytest.mark.parametrize(
    ("written", "points"),
    [
        (model("Extra", "Iron Palm"), 19),
        (model("Bruiser", "Iron Palm"), 39),
        (model("Protagonist", "Iron Palm"), 61),
        (model("Extra", "Mob"), 13),
        (model("Extra", "Mob", "Iron Palm", "Big"), 20),
        (model("Extra", "Master"), 27),
    ],
)
def test_a_trait_costs_what_its_file_says_whatever_it_includes(gang_with, written, points):
    assert sim.load_gang(gang_with(written), settings=ANY_GANG).points == points


@pytest.mark.parametrize(
    ("models", "cause"),
    [
        ([HERO, extras(5, "Master")], "Extras may not have Master"),
        ([HERO, model("Bruiser", "Master"), extras(4)], "Bruisers may not have Master"),
        ([model("Protagonist", "Mob", "Two Guns"), extras(5)], "Protagonists may not have Mob"),
        (
            [model("Protagonist", "Master", "Waterbane", "Big"), extras(5)],
            "Waterbane and Waterwalk",
        ),
    ],
)
def test_a_barred_trait_is_refused_unless_the_designer_opts_in(gang_with, models, cause):
    path = gang_with(*models)
    assert cause in refusal(sim.load_gang, path)
    assert any(cause in warning for warning in sim.load_gang(path, settings=ANY_GANG).warnings)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_name_matches_whatever_its_case_and_is_shown_as_defined(gang_with, encoding):
    traits = '["Zoë\'s Kick"]\r\nextra = 1\r\n'
    path = gang_with(HERO, extras(5, "ZOËS-KICK", "pistol"), traits=traits, encoding=encoding)
    assert sim.load_gang(path).lines[1].description == "Extra Q4 C2 Pistol, Zoë's Kick"


@pytest.mark.parametrize("name", ["Kick (2)", "2x Speed"])
def test_a_name_that_reads_as_a_rating_is_refused_where_it_is_defined(gang_with, name):
    path = gang_with(HERO, extras(5, name), traits=f'["{name}"]\nextra = 1')
    assert f"own.toml: trait {name!r}" in refusal(sim.load_gang, path)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (extras(1, "Iron Plam"), "Did you mean 'Iron Palm'?"),
        (extras(1, "2x Iron Palm"), "only once"),
        (extras(1, "Mob", "Short Move"), "both Long Move and Short Move"),
    ],
)
def test_a_bad_use_of_a_trait(gang_with, written, cause):
    assert cause in refusal(sim.load_gang, gang_with(written), settings=ANY_GANG)


@pytest.mark.parametrize(
    ("traits", "cause"),
    [
        ("[Kick]\nattack = 1", "trait 'Kick': give it a cost"),
        ("[Kick]\nextra = 1\ndefense = 1", "unknown key 'defense'. Did you mean 'defence'?"),
        ('[Kick]\nextra = "1"', "a whole number"),
        ("[Kick]\nextra = 1\nattack = 0.5", "a whole number"),
        ("[Kick]\nextra = 1\nattack = 6", "attack = 6: it should be less"),
        ("[Kick]\nextra = 1\nmove = -3", "move = -3: it should be greater"),
        ('[Kick]\nextra = 1\nincludes = "Big"', "a list in square brackets"),
        ('[Kick]\nextra = 1\nincludes = ["Pistl"]', "Did you mean 'Pistol'?"),
        ('[Kick]\nextra = 1\nincludes = ["Rare (2)"]', "Rare belongs on a model"),
        ("[low-kick]\nextra = 1", "taken by 'Low Kick'"),
        ("[Kick]\nextra = 1\n[KICK]\nextra = 2", "trait 'KICK': the name is taken by 'Kick'"),
        ('["?"]\nextra = 1', "no letters"),
        ("extra = 1", "must be a table"),
        ("[[Kick]]\nextra = 1", "must be a table"),
        ("[Flying Kick]\nextra = 1", "not valid TOML"),
    ],
)
def test_a_bad_trait_file_is_refused_with_its_place_and_cause(gang_with, tmp_path, traits, cause):
    path = gang_with(HERO, extras(5), traits=traits)
    told = refusal(sim.load_gang, path)
    assert told.startswith(f"{path}: {tmp_path / 'own.toml'}: ")
    assert cause in told


def test_every_bad_trait_is_reported_at_once(gang_with):
    told = refusal(sim.load_gang, gang_with(HERO, traits="[A]\n[B]\nextra = 1\n[C]"))
    assert [line.split(": ")[2] for line in told.splitlines()] == ["trait 'A'", "trait 'C'"]


def test_files_are_found_beside_the_gang_and_share_one_set_of_names(gang_file, tmp_path):
    for name, text in {"a": "[A]\nextra = 1", "b": "[B]\nextra = 2", "c": "[a]\nextra = 3"}.items():
        (tmp_path / f"{name}-traits.toml").write_text(text)

    def naming(*names):
        files = [f"{name}-traits.toml" for name in names]
        return gang_file(HERO, extras(5, "A", "B"), trait_files=files)

    assert sim.load_gang(naming("a", "b")).lines[1].points == 18
    assert "taken by 'A'" in refusal(sim.load_gang, naming("a", "b", "c"))
    assert "d-traits.toml: there is no such file" in refusal(sim.load_gang, naming("d"))
    assert "unknown trait 'B'" in refusal(sim.load_gang, naming("a"))


def test_a_gang_may_use_sixteen_of_any_number_defined(gang_with):
    names = [f"T{i}" for i in range(17)]
    traits = "".join(f"[{name}]\nextra = 1\n" for name in names)
    assert sim.load_gang(gang_with(HERO, extras(5, *names[1:]), traits=traits)).points == 237
    too_many = gang_with(HERO, extras(5, *names), traits=traits)
    assert "16 at most" in refusal(sim.load_gang, too_many, settings=ANY_GANG)


def test_a_match_counts_and_tells_a_trait_by_its_name(gang_with):
    path = gang_with(HERO, extras(14, "Iron Palm"))
    result = sim.match(path, "martial-artists", n=10, progress=False)
    assert result.usage.set_index("name").loc["Iron Palm", "count"] > 0
    assert any("Iron Palm" in str(result.replay(row)) for row in range(10))
