"""The limits on a gang ("Casting", "Appendix 2: Building a Gang", "Larger Gangs")."""

import dataclasses
from collections import Counter
from collections.abc import Iterator

from sim.errors import InputError
from sim.games.kungfu.book import BRUISER, PROTAGONIST, RARE, Profile, is_implemented, table
from sim.games.kungfu.costs import cost_of
from sim.games.kungfu.terms import MAX_MODELS
from sim.games.protocol import Gang, Line
from sim.settings import Settings

STANDARD_POINTS = 400
LEEWAY = 10
FEWEST_MODELS, MOST_MODELS = 6, 15


def check(gang: Gang, settings: Settings) -> Gang:
    lines = tuple(
        dataclasses.replace(line, points=cost_of(line.profile, settings)) for line in gang.lines
    )
    gang = dataclasses.replace(gang, lines=lines)
    unplayable, illegal = list(_unplayable(gang)), list(_illegal(gang, settings))
    if illegal and not settings["allow_illegal"]:
        hint = "To play it anyway, set allow_illegal=true. For another game size, set points."
        raise InputError(*unplayable, *illegal, hint)
    if unplayable:
        raise InputError(*unplayable)
    warnings = [f"illegal, but allowed: {problem}" for problem in illegal]
    return dataclasses.replace(gang, warnings=(*warnings, *_oddities(gang, settings)))


def _places(gang: Gang) -> Iterator[tuple[str, Line]]:
    return ((f"model {number} ({line.name})", line) for number, line in enumerate(gang.lines, 1))


def _unplayable(gang: Gang) -> Iterator[str]:
    """What no setting can allow."""
    if gang.size > MAX_MODELS:
        yield f"the gang has {gang.size} models, and the simulator holds {MAX_MODELS} at most"
    for place, line in _places(gang):
        for trait in line.profile.trait_names:
            if not is_implemented(trait):
                yield f"{place}: the trait {trait!r} is not implemented"
            for other in table("traits")[trait].get("excludes", ()):
                if other in line.profile.trait_names:
                    yield f"{place}: no model can have both {trait} and {other}"
        if line.points < 1:
            yield f"{place}: it costs {line.points} points, and a model must cost at least 1"


def _illegal(gang: Gang, settings: Settings) -> Iterator[str]:
    yield from _illegal_gang(gang, settings["points"])
    for place, line in _places(gang):
        if line.profile.printed is None:  # the book's own profiles are legal as printed
            yield from (f"{place}: {problem}" for problem in _illegal_model(line))
        rare = line.profile.rating(RARE)
        alike = sum(other.count for other in gang.lines if _same_model(other.profile, line.profile))
        if rare and alike > rare:
            yield f"{place}: it is Rare ({rare}), and the gang has {alike}"


def _same_model(one: Profile, other: Profile) -> bool:
    return (one.type, one.q, one.c, set(one.traits)) == (
        other.type,
        other.q,
        other.c,
        set(other.traits),
    )


def _illegal_gang(gang: Gang, points: int) -> Iterator[str]:
    if gang.points > points + LEEWAY:
        yield f"the gang costs {gang.points} points, over the limit of {points} (+{LEEWAY} leeway)"
    fewest = FEWEST_MODELS * min(points, STANDARD_POINTS) // STANDARD_POINTS
    most = MOST_MODELS * points // STANDARD_POINTS
    if not fewest <= gang.size <= most:
        yield f"the gang has {gang.size} models, and must have {fewest} to {most}"
    types = Counter(line.type for line in gang.lines for _ in range(line.count))
    if types[PROTAGONIST] == 0:
        yield "the gang has no Protagonist, and must have one"
    leaders = max(1, points // STANDARD_POINTS)
    for kind in (PROTAGONIST, BRUISER):
        if types[kind] > leaders:
            yield f"the gang has {types[kind]} {kind}s, and may have {leaders} at most"
    animals = sum(line.count for line in gang.lines if line.profile.rating("Animal"))
    if 2 * animals > gang.size:
        yield f"{animals} of the gang's {gang.size} models are Animals, and half at most may be"


def _illegal_model(line: Line) -> Iterator[str]:
    profile: Profile = line.profile
    usual = table("types")[line.type]
    lowest_c = usual["c"] - (1 if "lower_c_refund" in usual else 0)
    if profile.q != usual["q"] or not lowest_c <= profile.c <= usual["c"]:
        yield (
            f"{line.type}s are Q{usual['q']} C{usual['c']}, "
            f"and the book has no price for Q{profile.q} C{profile.c}"
        )
    if not usual["least"] <= line.points <= usual["most"]:
        yield f"it costs {line.points}, outside the {usual['least']} to {usual['most']} of its type"
    column = "protagonist" if line.type == PROTAGONIST else "extra"
    barred = [trait for trait in profile.trait_names if column not in table("traits")[trait]]
    options = [t for t in barred if line.type == BRUISER and "bruiser_option" in table("traits")[t]]
    yield from (f"{line.type}s may not have {trait}" for trait in barred if trait not in options)
    if len(options) > 1:
        yield f"a Bruiser may have only one of {' and '.join(options)}"


def _oddities(gang: Gang, settings: Settings) -> Iterator[str]:
    if settings["points"] < gang.points <= settings["points"] + LEEWAY:
        yield f"the gang costs {gang.points} points, using the leeway over {settings['points']}"
    for place, line in _places(gang):
        if line.profile.stated not in (None, line.points):
            yield f"{place}: the file says {line.profile.stated} points, but it costs {line.points}"
