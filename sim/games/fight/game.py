"""Fight! 2nd Edition behind the Game protocol."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sim.documents import read_toml
from sim.errors import InputError
from sim.games.fight import building
from sim.games.fight.book import DATA
from sim.games.fight.restrictions import restrictable
from sim.games.fight.settings import known_settings, policy_book
from sim.games.market import Market
from sim.games.policies import PolicyBook
from sim.games.protocol import Carried, Gang, Line, Matchup, Playable, Row
from sim.games.workshop import Workshop
from sim.settings import Setting, Settings


class Fight:
    name = "fight"
    title = "Fight! 2nd Edition"
    credit = "Fight! The Fighting Game RPG, 2nd Edition is by Christopher Peter."
    caveats: tuple[str, ...] = (
        "Duels follow the Main Combat System, with no map, hazards, Glory or Story Points, and "
        "nobody may leave for Range 5.",
    )
    benchmark = ("hideki", "shine")
    parts: Mapping[str, str] = {}
    everything_random: Mapping[str, object] = {}
    endings: Mapping[str, str] = {
        "knock out": "a Life Bar was emptied",
        "double knock out": "both Life Bars were emptied at once",
        "time": "the clock ran out",
    }
    shortfalls: Mapping[str, str] = {}
    timeout_rule = "At a time-out the greater share of Life Bar wins, as the book says."
    length = "turns"
    carried: Carried | None = None

    def settings(self) -> Mapping[str, Setting]:
        return known_settings()

    def stock_gangs(self) -> Mapping[str, Path]:
        return {path.stem: path for path in sorted((DATA / "gangs").glob("*.toml"))}

    def field(self, settings: Settings) -> Sequence[str]:
        return [name for name, level in _levels().items() if level == settings["power_level"]]

    def market(self, settings: Settings, trait_files: Sequence[Path] = ()) -> Market:
        from sim.games.fight.market import FightMarket

        _refuse_own_traits(trait_files)
        return FightMarket(self.name, settings)

    def workshop(self) -> Workshop:
        from sim.games.fight.workshop import FightWorkshop

        return FightWorkshop(self.name)

    def policies(self) -> PolicyBook:
        return policy_book()

    def catalogs(self) -> Mapping[str, Callable[[], list[Row]]]:
        return building.catalogs()

    def line_reader(self, trait_files: Sequence[Path]) -> Callable[[object], Line]:
        _refuse_own_traits(trait_files)
        return building.read_line

    def edits(self) -> Mapping[str, Setting]:
        return building.edits()

    def edit(self, line: Line, changes: Mapping[str, Any]) -> Line:
        return building.edit_line(line, changes)

    def restrictable(self, gang: Gang) -> list[tuple[str, str]]:
        return restrictable(gang)

    def errata(self) -> list[Row]:
        return list(building.errata())

    def check(self, gang: Gang, settings: Settings) -> Gang:
        return building.check(gang, settings)

    def check_settings(self, settings: Settings, gangs: int) -> list[str]:
        if settings["rules.super_cost"] > settings["rules.most_super_energy"]:
            return ["A Super Move costs more Super Energy than a Fighter can hold."]
        return []

    def matchup(self, a: Gang, b: Gang, settings: Settings, campaign: int = 0) -> Matchup:
        from sim.games.fight.matchup.two_gangs import FightMatchup  # the rules are slow to load

        return FightMatchup(a, b, settings)

    def tournament(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> Playable:
        from sim.games.fight.matchup.tournament import Tournament

        return Tournament(gangs, draw, settings)


def _levels() -> dict[str, int]:
    """The Power Level of each stock gang."""
    stock = GAME.stock_gangs().items()
    return {
        name: building.read_line(read_toml(path)["models"][0]).profile.power_level
        for name, path in stock
    }


def _refuse_own_traits(trait_files: Sequence[Path]) -> None:
    if trait_files:
        raise InputError("Fight! has no trait files. Build moves of your own from its Elements.")


GAME = Fight()
