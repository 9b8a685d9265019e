"""A Fistful of Kung Fu behind the Game protocol."""

import functools
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sim.games.data_files import files_in
from sim.games.kungfu import limits, roster
from sim.games.kungfu.book import DATA, sample_profile, table
from sim.games.kungfu.costs import book_prices, computed_cost
from sim.games.kungfu.own_traits import read_trait_files
from sim.games.kungfu.places import Place, book_places
from sim.games.kungfu.policies import policy_book
from sim.games.kungfu.restrictions import restrictable
from sim.games.kungfu.scenario_terms import Complication, Plot, Vip
from sim.games.kungfu.settings import known_settings, words_for
from sim.games.market import Market
from sim.games.policies import PolicyBook
from sim.games.protocol import Carried, Gang, Line, Matchup, Playable, Row
from sim.games.scribe import Scribe
from sim.games.workshop import Workshop
from sim.settings import Setting, Settings

# What the attacker must do, by Plot.
_AIMS = (
    "Wipe the enemy out.",
    "Carry an object off the table.",
    "Knock a person out, and carry him off the table alive.",
    "Humble the enemy's Protagonist, and then fell him.",
    "Grapple and question enough of the enemy.",
    "Win a duel of the Protagonists, before a witness.",
    "Break two scenic items, before witnesses.",
)
# What changes, by Complication.
_TWISTS = (
    "Nothing.",
    "A trapped treasure lies in the scenery, and earns its last holder a Chi Level.",
    "Darkness hampers shooting, but for demons and vampires.",
    "One Extra changes sides before the first turn.",
    "Rain hampers shooting, and Animals may bolt.",
    "A Crowd fills the table.",
    "Scenery may catch fire as each turn ends.",
)


class KungFu:
    name = "kungfu"
    title = "A Fistful of Kung Fu"
    credit = "A Fistful of Kung Fu is by Andrea Sfiligoi (Osprey Publishing, 2014)."
    caveats: tuple[str, ...] = (
        "Time-outs, the details of Armour and Handcuffs, the layout of each location and much of "
        "how a plot is played follow house rules: the book has none.",
    )
    benchmark = ("police", "triads")
    parts: Mapping[str, str] = {
        "plot": "fight",
        "location": "none",
        "complication": "none",
        "vip": "none",
    }
    everything_random: Mapping[str, object] = dict.fromkeys(parts, "random")
    endings: Mapping[str, str] = {
        "wipe out": "a side had nobody left in the fight",
        "objective": "the plot was carried out",
        "foiled": "the plot could no longer be carried out",
        "captive killed": "the person to be captured was killed",
        "round limit": "it timed out at the round limit",
        "stalemate": "it timed out in a stalemate",
    }
    perils: Mapping[str, str] = {}
    shortfalls: Mapping[str, str] = {
        "table_full": "some Zombies or Reinforcements did not come, since a match holds 63 models"
    }
    timeout_rule = "A time-out goes to the defender in a plot, and is a draw in a plain fight."
    damage_note = (
        "Damage is the points of enemy models put out of the fight. It flatters gunmen and slights "
        "the models that screen them, so it is a lead to follow and not a fair price."
    )
    length = "rounds"
    carried: Carried | None = Carried("Chi Level", ("chi_level_of_a", "chi_level_of_b"))

    def settings(self) -> Mapping[str, Setting]:
        return known_settings()

    def stock_gangs(self) -> Mapping[str, Path]:
        return files_in(DATA / "gangs")

    def field(self, settings: Settings) -> Sequence[str]:
        return list(self.stock_gangs())

    def market(self, settings: Settings, trait_files: Sequence[Path] = ()) -> Market:
        from sim.games.kungfu.building.market import KungFuMarket

        return KungFuMarket(self.name, settings, read_trait_files(trait_files).values())

    def workshop(self) -> Workshop:
        from sim.games.kungfu.building.workshop import KungFuWorkshop

        return KungFuWorkshop(self.name)

    def policies(self) -> PolicyBook:
        return policy_book()

    def catalogs(self) -> Mapping[str, Callable[[], list[Row]]]:
        return {
            "traits": _traits,
            "profiles": _profiles,
            "plots": _plots,
            "locations": _locations,
            "location traits": _location_traits,
            "complications": _complications,
            "vips": _vips,
        }

    def scribe(self) -> Scribe:
        return roster.scribe()

    def line_reader(self, trait_files: Sequence[Path]) -> Callable[[object], Line]:
        return functools.partial(roster.read_line, own=read_trait_files(trait_files))

    def edits(self) -> Mapping[str, Setting]:
        return roster.edits()

    def edit(self, line: Line, changes: Mapping[str, Any]) -> Line:
        return roster.edit_line(line, changes)

    def restrictable(self, gang: Gang) -> list[tuple[str, str]]:
        return restrictable(gang)

    def errata(self) -> list[Row]:
        return list(limits.errata())

    def check(self, gang: Gang, settings: Settings) -> Gang:
        return limits.check(gang, settings)

    def check_settings(self, settings: Settings, gangs: int) -> list[str]:
        from sim.games.kungfu import staging

        return staging.check(settings, gangs)

    def matchup(self, a: Gang, b: Gang, settings: Settings, campaign: int = 0) -> Matchup:
        from sim.games.kungfu.matchup.two_gangs import KungFuMatchup  # the rules are slow to load

        return KungFuMatchup(a, b, settings, campaign)

    def tournament(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> Playable:
        from sim.games.kungfu.matchup.tournament import Tournament

        return Tournament(gangs, draw, settings)


def _traits() -> list[Row]:
    return [
        {
            "name": name,
            "extra": entry.get("extra"),
            "bruiser": entry["protagonist"] if "bruiser_option" in entry else entry.get("extra"),
            "protagonist": entry.get("protagonist"),
        }
        for name, entry in table("traits").items()
    ]


def _profiles() -> list[Row]:
    rows = []
    for name, entry in table("profiles").items():
        profile = sample_profile(name)
        rows.append(
            {
                "name": name,
                "list": entry["list"],
                "type": profile.type,
                "q": profile.q,
                "c": profile.c,
                "printed": profile.printed,
                "computed": computed_cost(profile, book_prices()),
                "traits": profile.trait_list,
                "note": entry.get("note", ""),
            }
        )
    return rows


def _plots() -> list[Row]:
    return [{"name": name, "to_win": aim} for name, aim in zip(words_for(Plot), _AIMS, strict=True)]


def _locations() -> list[Row]:
    return [
        {"name": name, "indoors": place.indoors, "traits": ", ".join(place.traits)}
        for name, place in {"none": Place("none", "none"), **book_places()}.items()
    ]


def _location_traits() -> list[Row]:
    return [
        {
            "name": name,
            "kind": entry.get("kind", "the whole location"),
            "pieces": " to ".join(map(str, dict.fromkeys(entry.get("pieces", ())))),
            "note": f"No effect: {entry['inert']}." if "inert" in entry else "",
        }
        for name, entry in table("features").items()
    ]


def _complications() -> list[Row]:
    twists = zip(words_for(Complication), _TWISTS, strict=True)
    return [{"name": name, "about": about} for name, about in twists]


def _vips() -> list[Row]:
    cast = table("cast")
    return [{"name": "none", "q": None, "c": None, "traits": ""}] + [
        {
            "name": name,
            "q": cast[name]["q"],
            "c": cast[name]["c"],
            "traits": ", ".join(cast[name]["traits"]),
        }
        for name in words_for(Vip)[1:]
    ]


GAME = KungFu()
