"""Fight! 2nd Edition behind the Game protocol."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from sim.documents import read_toml
from sim.errors import InputError
from sim.games.data_files import files_in
from sim.games.fight import building
from sim.games.fight.book import DATA
from sim.games.fight.restrictions import MECHANICS, restrictable
from sim.games.fight.settings import policy_book
from sim.games.fight.thugs import building as thugs
from sim.games.fight.thugs.building.scribe import scribe
from sim.games.fight.thugs.building.traits import played
from sim.games.fight.thugs.settings import settings_with_thugs
from sim.games.market import Market
from sim.games.policies import PolicyBook
from sim.games.protocol import Carried, Gang, Line, Matchup, Playable, Row
from sim.games.scribe import Scribe
from sim.games.workshop import Workshop
from sim.settings import Setting, Settings


class Fight:
    name = "fight"
    title = "Fight! 2nd Edition"
    credit = "Fight! The Fighting Game RPG, 2nd Edition is by Christopher Peter."
    caveats: tuple[str, ...] = (
        "Duels follow the Main Combat System, with no map, hazards, Glory or Story Points, and "
        "nobody may leave for Range 5.",
        "The book has no fight between Thugs. Two gangs of them each meet the same Fighter, and "
        "the one that does better wins. A team of Fighters meets Thugs one Fighter at a time.",
    )
    mechanics = tuple(MECHANICS)
    benchmark = ("hideki", "shine")
    parts: Mapping[str, str] = {}
    everything_random: Mapping[str, object] = {}
    endings: Mapping[str, str] = {
        "knock out": "a Life Bar was emptied, or the last Thug fell",
        "double knock out": "both Life Bars were emptied at once",
        "time": "the clock ran out",
        "yardstick": "both gangs of Thugs met the same Fighter, and were compared",
    }
    shortfalls: Mapping[str, str] = {}
    perils: Mapping[str, str] = {}
    timeout_rule = "At a time-out the greater share of Life Bar wins, as the book says."
    damage_note = (
        "Damage is Life Bar taken, or Thugs felled. A Fighter counts as 10 points for each Power "
        "Level, so damage per point is no fair price."
    )
    length = "turns"
    carried: Carried | None = None

    def settings(self) -> Mapping[str, Setting]:
        return settings_with_thugs()

    def stock_gangs(self) -> Mapping[str, Path]:
        return _stock_fighters() | thugs.stock_gangs()

    def field(self, settings: Settings) -> Sequence[str]:
        if settings["build"] == "thugs":
            return list(thugs.stock_gangs())
        return [name for name, level in _levels().items() if level == settings["power_level"]]

    def market(self, settings: Settings, trait_files: Sequence[Path] = ()) -> Market:
        from sim.games.fight.market import FightMarket
        from sim.games.fight.thugs.market import ThugMarket

        _refuse_own_traits(trait_files)
        return (ThugMarket if settings["build"] == "thugs" else FightMarket)(self.name, settings)

    def workshop(self) -> Workshop:
        from sim.games.fight.thugs.workshop import WorkshopWithThugs

        return WorkshopWithThugs(self.name)

    def policies(self) -> PolicyBook:
        return policy_book()

    def catalogs(self) -> Mapping[str, Callable[[], list[Row]]]:
        return building.catalogs() | thugs.catalogs()

    def scribe(self) -> Scribe:
        return scribe()

    def line_reader(self, trait_files: Sequence[Path]) -> Callable[[object], Line]:
        _refuse_own_traits(trait_files)
        return _read_line

    def edits(self) -> Mapping[str, Setting]:
        known = building.edits() | thugs.edits()
        profiles = (*known["profile"].choices, *thugs.samples())
        about = "A stock Fighter or Thug in his place."
        return known | {"profile": replace(known["profile"], about=about, choices=profiles)}

    def edit(self, line: Line, changes: Mapping[str, Any]) -> Line:
        if line.type == thugs.THUG:
            return thugs.edit_line(line, changes)
        if others := [key for key in changes if key in thugs.edits()]:
            raise InputError(f"{others[0]} is a Thug's, and he is a Fighter")
        if changes.get("profile") in thugs.samples():
            raise InputError(f"{changes['profile']} is a Thug, and cannot take a Fighter's place")
        return building.edit_line(line, changes)

    def restrictable(self, gang: Gang) -> list[tuple[str, str]]:
        if not thugs.are_thugs(gang):
            return restrictable(gang)
        held = dict.fromkeys(name for line in gang.lines for name in line.profile.traits)
        return [(name, "trait") for name in held if name in played()]

    def errata(self) -> list[Row]:
        return [*building.errata(), *thugs.errata()]

    def check(self, gang: Gang, settings: Settings) -> Gang:
        return (thugs.check if thugs.are_thugs(gang) else building.check)(gang, settings)

    def check_settings(self, settings: Settings, gangs: int) -> list[str]:
        if settings["rules.super_cost"] > settings["rules.most_super_energy"]:
            return ["A Super Move costs more Super Energy than a Fighter can hold."]
        return []

    def matchup(self, a: Gang, b: Gang, settings: Settings, campaign: int = 0) -> Matchup:
        from sim.games.fight.matchup.two_gangs import FightMatchup  # the rules are slow to load

        if not thugs.are_thugs(a) and not thugs.are_thugs(b):
            return FightMatchup(a, b, settings)
        from sim.games.fight.thugs.matchup.two_gangs import FightersAndThugs, ThugsAndThugs

        both = thugs.are_thugs(a) and thugs.are_thugs(b)
        return (ThugsAndThugs if both else FightersAndThugs)(a, b, settings)

    def tournament(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> Playable:
        from sim.games.fight.matchup.tournament import Tournament

        if not any(map(thugs.are_thugs, gangs)):
            return Tournament(gangs, draw, settings)
        from sim.games.fight.thugs.matchup.tournament import ThugTournament

        return ThugTournament(gangs, draw, settings)


def _read_line(entry: Any) -> Line:
    return thugs.read_line(entry) if thugs.is_thug(entry) else building.read_line(entry)


def _stock_fighters() -> dict[str, Path]:
    return files_in(DATA / "gangs")


def _levels() -> dict[str, int]:
    """The Power Level of each stock gang of Fighters."""
    stock = _stock_fighters().items()
    return {
        name: building.read_line(read_toml(path)["models"][0]).profile.power_level
        for name, path in stock
    }


def _refuse_own_traits(trait_files: Sequence[Path]) -> None:
    if trait_files:
        raise InputError("Fight! has no trait files. Build moves of your own from its Elements.")


GAME = Fight()
