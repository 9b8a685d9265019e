"""The game's own lists, and where the book disagrees with itself."""

from collections.abc import Callable

from sim.engine.bitsets import holds
from sim.games.phrases import words
from sim.games.protocol import Row
from sim.games.streetfight import sheets
from sim.games.streetfight.book import about, table, title
from sim.games.streetfight.costs import cost_of, cost_setting, ware_names
from sim.games.streetfight.decks import stock_decks
from sim.games.streetfight.roster import sample_profile
from sim.games.streetfight.settings import defaults
from sim.games.streetfight.terms import AUTOMATICS, LONG_GUNS, Gun, Rank, Rapid, Skill


def catalogs() -> dict[str, Callable[[], list[Row]]]:
    return {
        "traits": _skills,
        "skills": _skills,
        "classes": _classes,
        "weapons": _weapons,
        "profiles": _profiles,
        "hit chart": _hit_chart,
        "fighting chart": _fighting_chart,
        "decks": _decks,
    }


def errata() -> list[Row]:
    return list(table("errata")["errata"])


def _costs(ware: int) -> Row:
    return {rank.name.lower(): defaults()[cost_setting(rank, ware)] for rank in Rank}


def _skills() -> list[Row]:
    rows = []
    for skill in Skill:
        rows.append(
            {"name": title(skill), **_costs(sheets.SKILL + skill), "about": about(skill)["about"]}
        )
        if name := ware_names().get(sheets.DOUBLED + skill):
            told = "Doubled. The cost is on top of the first."
            rows.append({"name": name, **_costs(sheets.DOUBLED + skill), "about": told})
    return rows


def _classes() -> list[Row]:
    return [
        {"name": title(rank), "with_a_pistol": _costs(sheets.BASE)[name], **numbers}
        for rank, (name, numbers) in zip(Rank, table("charts")["classes"].items(), strict=True)
    ]


def _weapons() -> list[Row]:
    pistol = {"name": title(Gun.PISTOL), **dict.fromkeys(_costs(sheets.BASE), 0)}
    return [pistol | {"about": "It comes with his class."}] + [
        {"name": name, **_costs(ware), "about": _about_a_weapon(ware)}
        for ware, name in ware_names().items()
        if sheets.BASE < ware < sheets.SKILL
    ]


def _about_a_weapon(ware: int) -> str:
    """Some rows are prices, and not names that a gang file can give."""
    if ware >= sheets.HAND_WEAPON:
        return "For fighting. He may have one."
    if ware >= sheets.SPECIAL_GUN:
        return f"An automatic's special effect, as in 'Machine Gun ({ware_names()[ware]})'."
    if ware >= sheets.SECOND_GUN:
        return "The price of the lighter of two one-handed guns."
    if ware >= sheets.FIRST_GUN:
        grip = "two" if holds(LONG_GUNS, ware - sheets.FIRST_GUN) else "one"
        return f"A {grip}-handed gun, in place of his pistol."
    return {
        sheets.NO_GUN: "The price of listing no gun.",
        sheets.SIDEARM: "The price of any one-handed gun beside a two-handed one.",
        sheets.SHIELD: "For fighting. It takes one hand.",
    }[ware]


def _profiles() -> list[Row]:
    profiles = {name: sample_profile(name) for name in table("profiles")}
    return [
        {"name": name, "points": cost_of(profile, defaults()), "about": str(profile)}
        for name, profile in profiles.items()
    ]


def _hit_chart() -> list[Row]:
    charts, rows = table("charts"), []
    for name, cells in charts["hit_chart"].items():
        chits = charts["chits"].get(name, {})
        differences = "; ".join(f"{face}: {cell}" for face, cell in chits.items())
        rows.append({"name": name, **dict(zip("123456", cells, strict=True)), "chits": differences})
    return rows


def _fighting_chart() -> list[Row]:
    return [
        {"name": name, "attack": row["attack"], "defend": row["defend"]}
        | dict(zip("123456", row["blows"], strict=True))
        for name, row in table("charts")["fighting"].items()
    ]


def _decks() -> list[Row]:
    return [
        {"name": name, "weapon": title(gun)}
        | dict(zip(map(words, Rapid), deck.cards[gun], strict=True))
        for name, deck in stock_decks().items()
        for gun in Gun
        if holds(AUTOMATICS, gun)
    ]
