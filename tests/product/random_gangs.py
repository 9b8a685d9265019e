"""Random legal Kung Fu gangs, drawn from every trait."""

import sim
from sim.games import get_game
from sim.games.protocol import Gang

read_line = get_game("kungfu").line_reader([])
TRAITS = sim.catalog("traits").set_index("name")
_LIMITS = {"Extra": (15, 50), "Bruiser": (35, 55), "Protagonist": (60, 150)}


def gang_of(models):
    return Gang("kungfu", "Drawn", tuple(map(read_line, models)))


def open_to(kind):
    return list(TRAITS[kind.lower()].dropna().index.drop("Rare"))


def _model(rng, kind, most_traits):
    least, most = _LIMITS[kind]
    while True:
        traits = rng.sample(open_to(kind), rng.randint(0, most_traits))
        model = {"type": kind, "traits": traits}
        if "Shape-shift" in traits:
            model["other_form"] = rng.sample(open_to("Extra"), rng.randint(0, 2))
        if least <= read_line(model).points <= most:
            return model


def random_gang(rng):
    """Draws until the gang is legal, filling it with Extras up to 400 points."""
    while True:
        models = [_model(rng, "Protagonist", 8), _model(rng, "Bruiser", 3)][: rng.randint(1, 2)]
        for _ in range(12):
            more = [*models, _model(rng, "Extra", 4) | {"count": rng.randint(1, 3)}]
            if gang_of(more).points <= 400 and gang_of(more).size <= 15:
                models = more
        try:
            return sim.load_gang(gang_of(models))
        except sim.InputError:
            continue
