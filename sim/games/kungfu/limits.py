"""The limits on a gang ("Casting", "Appendix 2: Building a Gang", "Larger Gangs")."""

import dataclasses
from collections import Counter
from collections.abc import Iterator

from sim.errors import InputError
from sim.games.kungfu.book import BRUISER, PROTAGONIST, RARE, Profile, sample_profile, table
from sim.games.kungfu.costs import book_prices, computed_cost, cost_band, cost_of
from sim.games.kungfu.terms import MAX_GANGS, MAX_MODELS, OWN_TRAITS
from sim.games.protocol import Gang, Line, Row
from sim.settings import Settings

STANDARD_POINTS = 400
LEEWAY = 10
FEWEST_MODELS, MOST_MODELS = 6, 15


def check(gang: Gang, settings: Settings) -> Gang:
    if gang.allies:
        return _check_alliance(gang, settings)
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


def _check_alliance(side: Gang, settings: Settings) -> Gang:
    gangs, problems = [], list[str]()
    for ally in side.allies:
        try:
            gangs.append(check(ally, settings))
        except InputError as error:
            problems += error.at(ally.name).problems
    if len(side.allies) > MAX_GANGS:
        problems.append(f"a side has {len(side.allies)} gangs, and may have {MAX_GANGS} at most")
    if problems or (problems := list(_unplayable(side, "side"))):
        raise InputError(*problems)
    return Gang.alliance(gangs)


def model_faults(line: Line, settings: Settings) -> Iterator[str]:
    """What `check` has against one model of a priced line, whatever its gang."""
    yield from _unplayable_model(line)
    yield from _illegal_model(line, settings)


def gang_faults(gang: Gang, settings: Settings) -> Iterator[str]:
    """All else that it has against a priced gang."""
    yield from _too_large(gang, "gang")
    yield from _illegal_gang(gang, settings["points"], settings["protagonists"])
    for place, line in gang.places():
        yield from (f"{place}: {problem}" for problem in _too_common(line, gang))


def _unplayable(gang: Gang, noun: str = "gang") -> Iterator[str]:
    """What no setting can allow."""
    yield from _too_large(gang, noun)
    for place, line in gang.places():
        yield from (f"{place}: {problem}" for problem in _unplayable_model(line))


def _too_large(gang: Gang, noun: str) -> Iterator[str]:
    size = gang.size + sum(line.count for line in gang.lines if line.profile.rating("Flying Sword"))
    if size > MAX_MODELS:
        counted = "models" if size == gang.size else "models and Flying Swords"
        yield f"the {noun} has {size} {counted}, and the simulator holds {MAX_MODELS} at most"
    own = {trait for line in gang.lines for trait in line.profile.own}
    if len(own) > OWN_TRAITS:
        yield f"the {noun} uses {len(own)} traits of your own, and may use {OWN_TRAITS} at most"


def _unplayable_model(line: Line) -> Iterator[str]:
    yield from (f"no model can have both {pair}" for pair in _clashes(line.profile, "excludes"))
    if "Flying Sword" in dict(line.profile.other_form):
        yield "a Flying Sword cannot belong to the other form"
    if line.points < 1:
        yield f"it costs {line.points} points, and a model must cost at least 1"


def _clashes(profile: Profile, kind: str) -> Iterator[str]:
    for form in (profile.all_traits, dict(profile.other_form)):
        for trait in form:
            others = table("traits")[trait].get(kind, ())
            yield from (f"{trait} and {other}" for other in others if other in form)


def _illegal(gang: Gang, settings: Settings) -> Iterator[str]:
    yield from _illegal_gang(gang, settings["points"], settings["protagonists"])
    for place, line in gang.places():
        problems = (*_illegal_model(line, settings), *_too_common(line, gang))
        yield from (f"{place}: {problem}" for problem in problems)


def _too_common(line: Line, gang: Gang) -> Iterator[str]:
    if rare := line.profile.rating(RARE):
        alike = sum(other.count for other in gang.lines if _same_model(other.profile, line.profile))
        if alike > rare:
            yield f"it is Rare ({rare}), and the gang has {alike}"


def _same_model(one: Profile, other: Profile) -> bool:
    alike = (one.type, one.q, one.c) == (other.type, other.q, other.c)
    alike = alike and set(one.other_form) == set(other.other_form)
    return alike and set(one.traits) == set(other.traits) and set(one.own) == set(other.own)


def size_band(points: int) -> tuple[int, int]:
    fewest = FEWEST_MODELS * min(points, STANDARD_POINTS) // STANDARD_POINTS
    return fewest, MOST_MODELS * points // STANDARD_POINTS


def most_leaders(points: int, heroes: int) -> dict[str, int]:
    leaders = max(1, points // STANDARD_POINTS)
    return {PROTAGONIST: max(leaders, heroes), BRUISER: leaders}


def _illegal_gang(gang: Gang, points: int, heroes: int) -> Iterator[str]:
    if gang.points > points + LEEWAY:
        yield f"the gang costs {gang.points} points, over the limit of {points} (+{LEEWAY} leeway)"
    fewest, most = size_band(points)
    if not fewest <= gang.size <= most:
        models = f"{gang.size} model{'s' * (gang.size > 1)}"
        yield f"the gang has {models}, and must have {fewest} to {most}"
    types = Counter(line.type for line in gang.lines for _ in range(line.count))
    if types[PROTAGONIST] == 0:
        yield "the gang has no Protagonist, and must have one"
    for kind, allowed in most_leaders(points, heroes).items():
        if types[kind] > allowed:
            yield f"the gang has {types[kind]} {kind}s, and may have {allowed} at most"
    animals = sum(line.count for line in gang.lines if line.profile.rating("Animal"))
    if 2 * animals > gang.size:
        yield f"{animals} of the gang's {gang.size} models are Animals, and half at most may be"


def _illegal_model(line: Line, settings: Settings) -> Iterator[str]:
    profile: Profile = line.profile
    if profile.printed is not None:  # the book's own profiles are legal as printed
        return
    usual = table("types")[line.type]
    lowest_c = usual["c"] - (1 if "lower_c_refund" in usual else 0)
    if profile.q != usual["q"] or not lowest_c <= profile.c <= usual["c"]:
        yield (
            f"{line.type}s are Q{usual['q']} C{usual['c']}, "
            f"and the book has no price for Q{profile.q} C{profile.c}"
        )
    least, most = cost_band(line.type, settings)
    if not least <= line.points <= most:
        yield f"it costs {line.points}, outside the {least} to {most} of its type"
    yield from _barred_traits(profile)


def _barred_traits(profile: Profile) -> Iterator[str]:
    column = "protagonist" if profile.type == PROTAGONIST else "extra"
    bought = dict.fromkeys(trait for trait, _ in (*profile.traits, *profile.other_form))
    barred = [trait for trait in bought if column not in table("traits")[trait]]
    options = [
        t for t in barred if profile.type == BRUISER and "bruiser_option" in table("traits")[t]
    ]
    barred += [own.name for own in profile.own if getattr(own, column) is None]
    yield from (f"{profile.type}s may not have {trait}" for trait in barred if trait not in options)
    if len(options) > 1:
        yield f"a Bruiser may have only one of {' and '.join(options)}"
    yield from (f"the book bars having both {pair}" for pair in _clashes(profile, "bans"))


def errata() -> Iterator[Row]:
    """Where the book's sample profiles break its own rules."""
    for name, entry in table("profiles").items():
        profile = sample_profile(name)
        computed = computed_cost(profile, book_prices())
        problems = list(_barred_traits(profile))
        if computed != profile.printed:
            problems.insert(
                0, f"printed at {profile.printed} points, but its parts cost {computed}"
            )
        for problem in problems:
            yield {"name": name, "problem": problem, "note": entry.get("note", "")}


def _oddities(gang: Gang, settings: Settings) -> Iterator[str]:
    if settings["points"] < gang.points <= settings["points"] + LEEWAY:
        yield f"the gang costs {gang.points} points, using the leeway over {settings['points']}"
