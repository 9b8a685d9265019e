"""Pricing a squad, and what of it the settings refuse or leave idle. The book sets no limits."""

import dataclasses
from collections.abc import Iterator

from sim.errors import InputError
from sim.games.factions.armory import weapon_setting
from sim.games.factions.characters import Profile
from sim.games.factions.costs import cost_of
from sim.games.factions.terms import MAX_CHARACTERS, Kind
from sim.games.protocol import Gang
from sim.settings import Settings


def check(gang: Gang, settings: Settings) -> Gang:
    if gang.size > MAX_CHARACTERS:
        raise InputError(
            f"it has {gang.size} characters, and the simulator holds {MAX_CHARACTERS} on a side"
        )
    if gang.allies:
        return Gang.alliance([check(ally, settings) for ally in gang.allies])
    lines = [dataclasses.replace(x, points=cost_of(x.profile, settings)) for x in gang.lines]
    problems, warnings = list[str](), list[str]()
    for number, line in enumerate(lines, 1):
        place, stated = f"model {number} ({line.name})", line.profile.stated
        problems += [f"{place}: {told}" for told in faults(line.profile, settings)]
        warnings += [f"{place}: {told}" for told in oddities(line.profile, settings)]
        if stated not in (None, line.points):
            warnings.append(f"{place}: the file says {stated} points, but he costs {line.points}")
    if problems:
        raise InputError(*problems)
    return dataclasses.replace(gang, lines=tuple(lines), warnings=tuple(warnings))


def faults(profile: Profile, settings: Settings) -> Iterator[str]:
    for bow in (carried for carried in profile.weapons if carried.row.kind == Kind.BOW):
        needed = settings[weapon_setting(bow.weapon, "least_psf")] + bow.strength
        if profile.psf < needed:
            yield (
                f"his {bow.row.name} needs a PSF of {needed}, and his is {profile.psf}. "
                "PSF is Body, Power and Strength Feats together."
            )


def oddities(profile: Profile, settings: Settings) -> Iterator[str]:
    for edit in profile.idle_edits:
        yield f"the edit {edit} changes nothing that he has"
    for carried in profile.weapons:
        if "least_range" in carried.row.printed:
            least = settings[weapon_setting(carried.weapon, "least_range")]
            if least > settings["range"]:
                yield (
                    f"his {carried.row.name} cannot be fired within {least:g} metres, "
                    f"and the setting range is {settings['range']:g}"
                )
