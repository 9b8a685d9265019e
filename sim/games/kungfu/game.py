"""A Fistful of Kung Fu behind the Game protocol."""

import functools
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from sim.games.kungfu import limits, roster
from sim.games.kungfu.book import DATA, sample_profile, table
from sim.games.kungfu.costs import book_prices, computed_cost
from sim.games.kungfu.own_traits import read_trait_files
from sim.games.kungfu.settings import known_settings, policies
from sim.games.protocol import Gang, Line, Matchup, Row
from sim.settings import Setting, Settings


class KungFu:
    name = "kungfu"
    title = "A Fistful of Kung Fu"
    credit = "A Fistful of Kung Fu is by Andrea Sfiligoi (Osprey Publishing, 2014)."
    caveats: tuple[str, ...] = (
        "Every match is a plain fight to the last model, with no plot, location or complication.",
        "Time-outs and the details of Armour and Handcuffs follow house rules: the book has none.",
    )
    benchmark = ("police", "triads")

    def settings(self) -> Mapping[str, Setting]:
        return known_settings()

    def stock_gangs(self) -> Mapping[str, Path]:
        return {path.stem: path for path in sorted((DATA / "gangs").glob("*.toml"))}

    def catalogs(self) -> Mapping[str, Callable[[], list[Row]]]:
        return {
            "traits": _traits,
            "profiles": _profiles,
            "policies": _policies,
            "plots": lambda: _scenario_part("plot"),
            "locations": lambda: _scenario_part("location"),
        }

    def line_reader(self, trait_files: Sequence[Path]) -> Callable[[object], Line]:
        return functools.partial(roster.read_line, own=read_trait_files(trait_files))

    def errata(self) -> list[Row]:
        return list(limits.errata())

    def check(self, gang: Gang, settings: Settings) -> Gang:
        return limits.check(gang, settings)

    def matchup(self, a: Gang, b: Gang, settings: Settings) -> Matchup:
        from sim.games.kungfu.matchup import KungFuMatchup  # the rules load only when they play

        return KungFuMatchup(a, b, settings)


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


def _policies() -> list[Row]:
    return [{"name": name, "about": table(f"policies/{name}")["about"]} for name in policies()]


def _scenario_part(part: str) -> list[Row]:
    known = table("scenarios")[part]
    return [{"name": name, "implemented": name == known[0]} for name in known]


GAME = KungFu()
