"""A Time to Kill behind the Game protocol."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sim.errors import InputError
from sim.games.factions import catalogs, roster
from sim.games.factions.armory.settings import check_armory
from sim.games.factions.book import stock_gangs
from sim.games.factions.packing.charts import check_charts
from sim.games.factions.restrictions import MECHANICS, restrictable
from sim.games.factions.settings import known_settings, policy_book
from sim.games.market import Market
from sim.games.policies import PolicyBook
from sim.games.protocol import Carried, Gang, Line, Matchup, Playable, Row
from sim.games.scribe import Scribe
from sim.games.workshop import Workshop
from sim.settings import Setting, Settings


class Factions:
    name = "factions"
    title = "A Time to Kill"
    credit = (
        "A Time to Kill (2009), a Factions supplement, is by Adam Riemenschneider and Jason Goray."
    )
    caveats: tuple[str, ...] = (
        "The dice are inferred: the book never states its core roll. A pool such as 3d10 is read "
        "as its highest die, with one more added to a 10. The `rulings` settings hold the other "
        "readings.",
        "A Time to Kill has no points and no maps. Its usual costs, which a price study calls "
        "printed, are ours: they were derived by simulation, with an average person and his 9 mm "
        "pistol at 10. The map is ours too.",
        "Deaths are counted when the aftermath of bleeding and first aid ends, ten minutes after "
        "the fight by default. Nobody is finished off, and slower deaths are left out.",
    )
    mechanics = tuple(MECHANICS)
    benchmark = ("police", "gangsters")
    parts: Mapping[str, str] = {}
    everything_random: Mapping[str, object] = {}
    endings: Mapping[str, str] = {
        "all down": "a squad had nobody left fighting",
        "stalemate": "it timed out in a stalemate",
        "round limit": "it timed out at the round limit",
    }
    shortfalls: Mapping[str, str] = {}
    perils: Mapping[str, str] = {
        "any_die": "somebody in {} dies",
        "all_die": "everybody in {} dies",
    }
    timeout_rule = "A time-out is a draw."
    damage_note = (
        "Damage is Total Health lost to hits. It is blind to Stun, to Knock Outs and to non-lethal "
        "Wounds, so it is no fair price."
    )
    length = "rounds"
    carried: Carried | None = None

    def settings(self) -> Mapping[str, Setting]:
        return known_settings()

    def stock_gangs(self) -> Mapping[str, Path]:
        return stock_gangs()

    def field(self, settings: Settings) -> Sequence[str]:
        return list(self.stock_gangs())

    def market(self, settings: Settings, trait_files: Sequence[Path] = ()) -> Market:
        from sim.games.factions.market import FactionsMarket

        _refuse_own_traits(trait_files)
        return FactionsMarket(self.name, settings)

    def workshop(self) -> Workshop:
        from sim.games.factions.workshop import FactionsWorkshop

        return FactionsWorkshop(self.name)

    def policies(self) -> PolicyBook:
        return policy_book()

    def catalogs(self) -> Mapping[str, Callable[[], list[Row]]]:
        return catalogs.catalogs()

    def scribe(self) -> Scribe:
        return roster.scribe()

    def line_reader(self, trait_files: Sequence[Path]) -> Callable[[object], Line]:
        _refuse_own_traits(trait_files)
        return roster.read_line

    def edits(self) -> Mapping[str, Setting]:
        return roster.edits()

    def edit(self, line: Line, changes: Mapping[str, Any]) -> Line:
        return roster.edit_line(line, changes)

    def restrictable(self, gang: Gang) -> list[tuple[str, str]]:
        return restrictable()

    def errata(self) -> list[Row]:
        return catalogs.errata()

    def check(self, gang: Gang, settings: Settings) -> Gang:
        return roster.check(gang, settings)

    def check_settings(self, settings: Settings, gangs: int) -> list[str]:
        check_charts(settings)
        check_armory(settings)
        return []

    def matchup(self, a: Gang, b: Gang, settings: Settings, campaign: int = 0) -> Matchup:
        from sim.games.factions.matchup.two_gangs import FactionsMatchup  # slow to load

        return FactionsMatchup(a, b, settings)

    def tournament(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> Playable:
        from sim.games.factions.matchup.tournament import Tournament

        return Tournament(gangs, draw, settings)


def _refuse_own_traits(trait_files: Sequence[Path]) -> None:
    if trait_files:
        raise InputError(
            "A Time to Kill has no trait files. Give an Advantage as a number in the gang file, "
            "or change a weapon by `weapons.*`."
        )


GAME = Factions()
