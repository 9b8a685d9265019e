"""A Fistful of Kung Fu behind the Game protocol."""

import functools
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sim.games.data_files import files_in
from sim.games.kungfu import catalogs, limits, roster
from sim.games.kungfu.book import DATA
from sim.games.kungfu.own_traits import read_trait_files
from sim.games.kungfu.policies import policy_book
from sim.games.kungfu.restrictions import MECHANICS, restrictable
from sim.games.kungfu.settings import known_settings
from sim.games.market import Market
from sim.games.policies import PolicyBook
from sim.games.protocol import Carried, Gang, Line, Matchup, Playable, Row
from sim.games.scribe import Scribe
from sim.games.workshop import Workshop
from sim.settings import Setting, Settings


class KungFu:
    name = "kungfu"
    title = "A Fistful of Kung Fu"
    credit = "A Fistful of Kung Fu is by Andrea Sfiligoi (Osprey Publishing, 2014)."
    caveats: tuple[str, ...] = (
        "Time-outs, the details of Armour and Handcuffs, the layout of each location and much of "
        "how a plot is played follow house rules: the book has none.",
    )
    mechanics = tuple(MECHANICS)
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
        return catalogs.catalogs()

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


GAME = KungFu()
