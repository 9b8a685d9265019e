"""Pricing a squad, and what of it the settings refuse or leave idle. The book sets no limits."""

from collections.abc import Iterator

from sim.games.casts.checking import check_cast
from sim.games.factions.armory.settings import weapon_setting
from sim.games.factions.characters import Profile
from sim.games.factions.costs import cost_of
from sim.games.factions.terms import MAX_CHARACTERS, Kind
from sim.games.protocol import Gang
from sim.settings import Settings


def check(gang: Gang, settings: Settings) -> Gang:
    return check_cast(gang, settings, MAX_CHARACTERS, cost_of, faults, oddities)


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
