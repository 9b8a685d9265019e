"""One gang of 13 models and 390 points, and ways to compare another with it."""

import sim

# Name, count, the cost of each by the book, and whether it is one of the book's profiles.
SHIFT = [
    ("Detective", 1, 82, True),
    ("Veteran Cop", 1, 46, True),
    ("Beat Cop", 6, 24, True),
    ("Police Dog", 2, 20, True),
    ("Grenadier", 3, 15 + 3 + 5 + 3, False),
]
MODELS = [
    {"profile": "Detective"},
    {"profile": "Veteran Cop"},
    {"profile": "Beat Cop", "count": 6},
    {"profile": "Police Dog", "count": 2},
    {"name": "Grenadier", "type": "Extra", "traits": ["Pistol", "Grenade", "Stealth"], "count": 3},
]
ROWS = [
    ["Name", "Count", "Type", "Q", "C", "Traits", "Points"],
    ["Detective", 1, "Protagonist", 2, 4, "Pistol, Handcuffs, Good Shot, Protected", 82],
    ["Veteran Cop", 1, "Bruiser", 4, 3, "Handcuffs, Shotgun, Protected", 46],
    ["Beat Cop", 6, "Extra", 4, 2, "Pistol, Handcuffs, Protected", 24],
    ["Police Dog", 2, "Extra", 4, 2, "Animal, Long Move", 20],
    ["Grenadier", 3, "Extra", 4, 2, "Pistol, Grenade, Stealth", 26],
]
ANY = {"allow_illegal": True}


def assert_is_the_shift(gang, warnings=()):
    found = [(x.name, x.count, x.points, x.profile.printed is not None) for x in gang.lines]
    assert found == SHIFT
    assert (gang.size, gang.points, gang.warnings) == (13, 390, tuple(warnings))
    assert gang.lines == sim.load_gang(MODELS).lines


def loose(source, game="kungfu"):
    """Whether or not it is a legal gang."""
    return sim.load_gang(source, game=game, settings=ANY if game in ("kungfu", "fight") else {})


def models(source, game="kungfu"):
    return [(line.count, line.name, line.description) for line in loose(source, game).lines]


def remarks(source, game="kungfu"):
    return [told for told in loose(source, game).warnings if not told.startswith("illegal")]
