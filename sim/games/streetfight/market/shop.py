"""What is on sale under the settings, and gangs that are drawn from it."""

from typing import Any

import numpy as np

from sim.engine.bitsets import bits, holds
from sim.engine.records import array_of
from sim.games.casts.drawing import Recruiter
from sim.games.protocol import Gang, Line
from sim.games.streetfight import sheets
from sim.games.streetfight.book import about, table, title
from sim.games.streetfight.characters import Firearm, Profile
from sim.games.streetfight.costs import pack_prices, pack_sheet
from sim.games.streetfight.market.recruiter import RECRUITER, Office, Shop
from sim.games.streetfight.roster import line_of, switched_off
from sim.games.streetfight.terms import AUTOMATICS, RANKS, Gun, Rank, Skill, Special, Weapon
from sim.settings import Settings

_BUDGETS = (0.7, 1.3)  # of the points, in trials. With one budget, no scale could be found.
_TRIED_OUT = 20


draw = Recruiter(RECRUITER, Office, sheets.Gang, RANKS * sheets.WARES, "gang")


def stock(settings: Settings, for_trials: bool = False, hosted: Line | None = None) -> Any:
    """A Shop, as an array of one."""
    shops, data = array_of(Shop, 1), table("market")
    shop, budgets = shops[0], _BUDGETS if for_trials else (1, 1)
    shop.prices = pack_prices(settings)
    shop.least_budget, shop.most_budget = (round(x * settings["points"]) for x in budgets)
    shop.classes = np.cumsum(list(data["classes"].values()))
    shop.fewest_skills, shop.most_skills = zip(*data["skills"].values(), strict=True)
    automatics, fights = settings["automatic_weapons"], settings["hand_to_hand"]
    guns = [data["guns"][x.name.lower()] * (automatics or not holds(AUTOMATICS, x)) for x in Gun]
    shop.guns = np.cumsum([*guns, data["guns"]["none"] * fights])
    barred = {"hand_weapon": not fights, "shield": not fights, "placebo": not for_trials}
    for name, chance in data["chances"].items():
        shop.chances[name] = 0 if barred.get(name) else chance
    shop.skills = bits(*(skill for skill in Skill if not switched_off(skill, settings)))
    if settings["rules.most_doubling"] > 1:
        shop.doubles = bits(*(skill for skill in Skill if not about(skill).get("single")))
    shop.skill_limit = settings["rules.most_skills"]
    if hosted:
        shop.hosted.length = hosted.count
        for row in range(hosted.count):
            pack_sheet(shop.hosted.sheets[row], hosted.profile, 0)
    draw(shops, 0, 0, _TRIED_OUT)  # to fail now, and not in mid-study
    return shops


def lines_of(packed: Any, settings: Settings, skip: int = 0) -> tuple[Line, ...]:
    """A line for each character, but for the first `skip`."""
    profiles = [_profile_of(sheet) for sheet in packed.sheets[skip : packed.length]]
    return tuple(
        line_of(f"{title(each.rank)} {number}", 1, each, settings)
        for number, each in enumerate(profiles, 1)
    )


def gang_of(game: str, name: str, packed: Any, settings: Settings) -> Gang:
    return Gang(game, name, lines_of(packed, settings))


def _profile_of(sheet: Any) -> Profile:
    guns = (Firearm(Gun(x.gun), Special(x.special)) for x in sheet.guns[: sheet.gun_count])
    ratings = ((skill, int(sheets.rating_in(sheet.skills, skill))) for skill in Skill)
    skills = tuple(each for each in ratings if each[1])
    return Profile(Rank(sheet.rank), tuple(guns), Weapon(sheet.weapon), bool(sheet.shield), skills)
