"""A designer's own locations, and fixed tables."""

import re
from collections import Counter

import pytest

import sim
from tests.product.files import refusal, toml

FOUR = ["Incense", "Crowd", "Idol", "Hard Missiles"]
PIECE = re.compile(r"^  (.+), (\d+) x (\d+)(?:, (\w+) in height)?, at \((.+), (.+)\)$", re.M)


def piece(kind="prop", x=45, y=45, width=8, depth=8, **more):
    return {"kind": kind, "x": x, "y": y, "width": width, "depth": depth, **more}


def grid(number, kind="prop", **more):
    return [piece(kind, 12 + 13 * (i % 6), 12 + 13 * (i // 6), **more) for i in range(number)]


@pytest.fixture
def location(tmp_path):
    def write(*pieces, **top):
        path = tmp_path / "yard.toml"
        path.write_text(toml(top, "pieces", pieces), encoding="utf-8")
        return path

    return write


def play(path, a="police", **settings):
    return sim.match(a, "triads", n=2, settings={"location": path, **settings}, progress=False)


def scenery(path, index=0, **settings):
    """As a replay tells it: kind, x, y, width, depth and height."""
    story = sim.replay("police", "triads", index=index, settings={"location": path, **settings})
    return sorted(
        (kind.lower(), float(x), float(y), int(width), int(depth), height.lower())
        for kind, width, depth, height, x, y in PIECE.findall(story.text)
    )


def as_written(pieces):
    def row(kind, height="short", **place):
        return (kind.lower(), *place.values(), height if kind == "building" else "")

    return sorted(row(**entry) for entry in pieces)


def test_a_location_is_named_in_the_matches(location):
    assert set(play(location(traits=FOUR)).matches["location"]) == {"yard"}
    assert set(play(str(location(name="后院"))).matches["location"]) == {"后院"}
    assert set(play(location(name="temple")).matches["location"]) == {"temple (own)"}


def test_pieces_are_scattered_in_the_numbers_given(location):
    numbers = {"counts.idol": 3, "counts.lampposts": [1, 2], "terrain.hill": 2}
    path = location(traits=["crowd", "Weapons-Rack"], **numbers)
    tables = [scenery(path, index) for index in range(8)]
    counts = [Counter(kind for kind, *_ in table) for table in tables]
    assert {count.pop("lamppost") for count in counts} == {1, 2}
    assert all(count == {"idol": 3, "hill": 2, "weapons rack": 1} for count in counts)
    assert tables[0] != tables[1]


@pytest.mark.parametrize(
    "pieces",
    [
        [
            piece("building", 20, 70, 18, 12, height="long"),
            piece("building", 70, 20, 10, 14, height="long"),
            piece("Idol", 45, 45, 3, 3),
            piece("building", 70, 70, 12, 12, height="medium"),
            piece("building", 20, 20, 12, 8),
            piece("obstacle", 45, 30.5, 1, 14),
            piece("woods", 10, 45, 20, 10),
            piece("Buildings", 70, 45, 12, 10),
        ],
        grid(10, "building", height="long"),
        grid(10, "building", height="medium") + grid(30, width=3, depth=3)[10:],
    ],
    ids=["mixed", "all long", "full"],
)
def test_a_fixed_table_is_laid_out_as_written(location, pieces):
    path = location(*pieces)
    assert scenery(path) == scenery(path, 1, terrain="dense") == as_written(pieces)


def test_a_plot_adds_only_props_to_a_fixed_table(location):
    pieces = [piece("building", 20, 20)]
    table = scenery(location(*pieces), plot="destroy-property")
    assert [row for row in table if row[0] != "prop"] == as_written(pieces)
    assert len(table) > 1


def test_a_table_with_no_room_for_the_plot_is_refused(location):
    path = location(piece("building", width=80, depth=80))
    assert "no room on the table" in refusal(play, path, plot="destroy-property")


def test_pieces_must_fit_the_table_that_the_gangs_will_use(location):
    path = location(piece(x=105))
    assert "piece 1 is not all on the 90 cm table" in refusal(play, path)
    play(path, "police+ninja")
    field = ["police+ninja", "triads", "yakuza"]
    assert "90 cm table" in refusal(sim.round_robin, field, settings={"location": path})
    play(location(piece(x=105), table_cm=120))


def test_oddities_are_warned_of(location):
    assert not [told for told in play(location(traits=FOUR)).warnings if "yard" in told]
    first, second, *_ = play(location(traits=["Drunk Drivers"])).warnings
    assert "Drunk Drivers, in yard, has no effect" in first
    assert "fewer location traits" in second


def test_a_scenarios_location_is_found_beside_it(location, tmp_path):
    study = {"kind": "match", "a": "police", "b": "triads", "n": 1}
    top = {"settings.location": location(name="<i>Yard").name, "settings.plot": "revenge"}
    scenario = tmp_path / "scenario.toml"
    scenario.write_text(toml(top, "studies", [study]))
    assert sim.run(scenario)[0].matches.loc[0, "location"] == "<i>Yard"
    location(piece(x=200))
    told = refusal(sim.run, scenario)
    assert told.startswith(f"{scenario}: study 1: {tmp_path / 'yard.toml'}: piece 1 is not all")


@pytest.mark.parametrize(
    ("top", "cause"),
    [
        ({"trait": FOUR}, "unknown key 'trait'. Did you mean 'traits'?"),
        ({"name": ""}, "name = '': it should not be empty"),
        ({"indoors": "yes"}, "indoors = 'yes': it should be true or false"),
        ({"table_cm": 200}, "table_cm = 200: it should be less than or equal to 120"),
        ({"traits": "Crowd"}, "traits = 'Crowd': it should be a list"),
        ({"traits": ["Crwod"]}, "traits: unknown location trait 'Crwod'. Did you mean 'Crowd'?"),
        ({"counts.Idle": 1}, "counts: unknown location trait 'Idle'"),
        ({"counts.Crowd": 1}, "counts: Crowd covers the whole location"),
        ({"counts.Idol": 21}, "counts: Idol = 21: it should be a whole number from 0 to 20"),
        ({"counts.Idol": [3, 2]}, "counts: Idol = [3, 2]: it should be"),
        ({"counts.Idol": [1, 2, 3]}, "counts: Idol = [1, 2, 3]: it should be"),
        ({"counts.Idol": True}, "counts: Idol = True: it should be"),
        ({"counts.Idol": 1, "counts.idols": 2}, "counts: Idol is given twice"),
        ({"terrain.wods": 1}, "terrain: unknown kind of terrain 'wods'. Did you mean 'woods'?"),
        ({"terrain.hill": 1.5}, "terrain: hill = 1.5: it should be a whole number"),
        ({"terrain.hill": 1, "terrain.Hill": 2}, "terrain: hill is given twice"),
        ({"terrain": "dense"}, "terrain = 'dense': it should be a table"),
    ],
)
def test_a_bad_location_is_refused_with_its_place_and_cause(location, top, cause):
    path = location(**top)
    assert f"{path}: {cause}" in refusal(play, path)


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [
        ([piece(), {"kind": "prop"}], "piece 2: the key 'x' is missing"),
        ([piece(hight="long")], "piece 1: unknown key 'hight'. Did you mean 'height'?"),
        ([piece(x="45cm")], "piece 1: x = '45cm': it should be a number"),
        ([piece(width=0)], "piece 1: width = 0: it should be greater"),
        ([piece("bilding")], "piece 1: unknown kind 'bilding'. Did you mean 'building'?"),
        ([piece("Crowd")], "piece 1: Crowd covers the whole location"),
        ([piece(height="long")], "piece 1: only a plain building has a height"),
        ([piece("building", height="tall")], "piece 1: unknown height 'tall'"),
        ([piece("obstacle")], "piece 1: an obstacle must be 3 cm thick at most"),
        ([piece("building", width=5)], "piece 1: a building must be at least 6 cm each way"),
        ([piece("woods", x=-3)], "piece 1 is not all on the 90 cm table"),
        ([piece(x=5)], "piece 1 is 1 cm from the edge"),
        ([piece(), piece(x=50)], "pieces 1 and 2 overlap"),
        ([piece(), piece(x=55)], "pieces 1 and 2 are 2 cm apart"),
        (grid(11, "building"), "a table may have 10 buildings at most"),
        (grid(31), "it has 31 pieces, and may have 30 at most"),
    ],
)
def test_a_bad_piece_is_refused_with_its_place_and_cause(location, pieces, cause):
    path = location(*pieces)
    assert f"{path}: {cause}" in refusal(play, path)


def test_a_fixed_table_must_place_the_traits_that_it_lists(location):
    assert "traits: Idol has no piece" in refusal(play, location(piece(), traits=["Idol"]))


def test_every_problem_is_listed_at_once(location):
    told = refusal(play, location(piece("shed"), piece("obstacle"), traits=["Bees"]))
    assert len(told.splitlines()) == 3


def test_a_file_that_cannot_be_read(location):
    path = location()
    assert f"Did you mean '{path}'?" in refusal(play, path.with_name("yards.toml"))
    assert f"{path}: it is empty" in refusal(play, path)
    path.write_text("traits = [Crowd]")
    assert f"{path}: is not valid TOML" in refusal(play, path)
