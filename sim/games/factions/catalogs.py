"""The game's own lists, and where the book disagrees with itself."""

from collections.abc import Callable

from sim.games.factions import wares
from sim.games.factions.armory import BANDS, Part, WeaponRow, armor_rows, damage_chart, weapon_rows
from sim.games.factions.book import table, title
from sim.games.factions.costs import all_wares, cost_of, cost_setting
from sim.games.factions.restrictions import MECHANICS
from sim.games.factions.roster import sample_profile
from sim.games.factions.settings import defaults
from sim.games.factions.terms import (
    ATTRIBUTE_OF,
    MOST_DOTS,
    TALENT_OF,
    Ammunition,
    Attribute,
    Skill,
    Talent,
)
from sim.games.phrases import words
from sim.games.protocol import Row

_NOTES = {
    "daze": "{daze} of {harm}",
    "thrown_to_hit": "thrown at {thrown_to_hit:+}",
    "least_range": "not within {least_range} m",
    "area": "Area {area} m",
    "spread": "Spread",
    "ap": "AP {ap}",
    "least_psf": "needs PSF {least_psf}",
    "slow_reload": "Reload {slow_reload} at that, and {reload} at {easy_psf}",
    "per": "loaded singly",
    "one_shot": "Recoil N",
    "laser_sight": "Laser Sight",
    "seconds": "{cloud} for {seconds} s",
    "doubled_indoors": "doubled indoors",
    "edged": "edged",
}


def catalogs() -> dict[str, Callable[[], list[Row]]]:
    return {
        "traits": _skills,
        "skills": _skills,
        "weapons": _weapons,
        "armor": _armor,
        "ammunition": _ammunition,
        "profiles": _profiles,
        "costs": _costs,
        "mechanics": _mechanics,
    }


def errata() -> list[Row]:
    return list(table("errata")["errata"])


def _cost(ware: int) -> float:
    return float(defaults()[cost_setting(ware)])


def _skills() -> list[Row]:
    return [
        {
            "name": title(skill),
            "attribute": title(Attribute(ATTRIBUTE_OF[TALENT_OF[skill]])),
            "talent": title(Talent(TALENT_OF[skill])),
        }
        | {f"dot_{dot + 1}": _cost(wares.DOT + skill * MOST_DOTS + dot) for dot in range(MOST_DOTS)}
        for skill in Skill
    ]


def _weapons() -> list[Row]:
    return [_weapon(row, _cost(wares.WEAPON + number)) for number, row in enumerate(weapon_rows())]


def _weapon(row: WeaponRow, cost: float) -> Row:
    printed = row.printed
    notes = [told.format(**printed) for key, told in _NOTES.items() if printed.get(key)]
    return {
        "name": row.name,
        "cost": cost,
        "skill": title(row.skill),
        "to_hit": printed["to_hit"],
        "damage": printed.get("damage", damage_chart(row.kind)[printed.get("level", 0)]),
        **{key: printed.get(key) for key in ("level", "reach", "lag")},
        "ranges": "/".join(str(printed[band]) for band in BANDS if band in printed),
        "fire": printed.get("fire", ""),
        **{key: printed.get(key) for key in ("ready", "clip", "reload", "recoil")},
        "about": ", ".join(notes).replace("_", " "),
    }


def _armor() -> list[Row]:
    return [
        {"name": row.name, "cost": _cost(wares.ARMOR + number)}
        | {key: row.printed.get(key, 0) for key in ("qe", "re", "notice")}
        | {"about": "; ".join(map(_part, row.parts))}
        for number, row in enumerate(armor_rows())
    ]


def _part(part: Part) -> str:
    roll = f" on {part.least}-{part.most}" * ((part.least, part.most) != (1, 10))
    places = ", ".join(map(words, part.locations))
    return f"{title(part.material)} {part.protection}: {places}{roll}"


def _ammunition() -> list[Row]:
    loads = {kind: table("levels")["ammunition"][kind.name.lower()] for kind in Ammunition}
    return [
        {
            "name": title(kind),
            "cost": _cost(wares.AMMUNITION + kind) if kind else 0.0,
            "for": "bows" if kind == Ammunition.BROADHEAD else "guns" if kind else "both",
            "percent_added": load["percent"],
            "ap_all": load.get("pierces_all", False),
            "protection_times": round(load["sixths"] / 6, 2),
        }
        for kind, load in loads.items()
    ]


def _profiles() -> list[Row]:
    profiles = {name: sample_profile(name) for name in table("profiles")}
    return [
        {"name": name, "points": cost_of(profile, defaults()), "about": str(profile)}
        for name, profile in profiles.items()
    ]


def _costs() -> list[Row]:
    return [
        {"name": ware.name, "cost": _cost(number), "setting": ware.setting, "about": ware.about}
        for number, ware in all_wares().items()
    ]


def _mechanics() -> list[Row]:
    """What `forbid` takes. A group lists the single ones in it."""
    return [
        {
            "name": name,
            "includes": ", ".join(
                other for other, own in MECHANICS.items() if own != options and own & options == own
            ),
        }
        for name, options in MECHANICS.items()
    ]
