"""Street Fight behind the Game protocol."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sim.errors import InputError
from sim.games.market import Market
from sim.games.policies import PolicyBook
from sim.games.protocol import Carried, Gang, Line, Matchup, Playable, Row
from sim.games.scribe import Scribe
from sim.games.streetfight import catalogs, roster
from sim.games.streetfight.book import stock_gangs, table
from sim.games.streetfight.packing.charts import firing_row
from sim.games.streetfight.restrictions import MECHANICS, restrictable
from sim.games.streetfight.settings import known_settings, policy_book
from sim.games.workshop import Workshop
from sim.settings import Setting, Settings


class StreetFight:
    name = "streetfight"
    title = "Street Fight"
    credit = "Street Fight is the work of its own author, whom its rulebook does not name."
    caveats: tuple[str, ...] = (
        "Street Fight has no points. Its usual costs, which a price study calls printed, are "
        "ours: they were derived by simulation, with a Ganger and his pistol at 10.",
        "These are assumed, since the book lacks them: the rapid fire deck, the penalty for two "
        "pistols, the widths of the fighting chart's merged cells, and the layout of the streets.",
    )
    mechanics = tuple(MECHANICS)
    benchmark = ("starter", "punks")
    parts: Mapping[str, str] = {}
    everything_random: Mapping[str, object] = {}
    endings: Mapping[str, str] = {
        "half down": "half of a gang was down at once",
        "nobody willing": "a gang had nobody left who would fight",
        "forfeit": "a gang had nobody fit to come",
        "stalemate": "it timed out in a stalemate",
        "round limit": "it timed out at the round limit",
    }
    shortfalls: Mapping[str, str] = {}
    perils: Mapping[str, str] = {}
    timeout_rule = "A time-out is a draw."
    damage_note = (
        "Damage is 1 for a flesh wound, 2 for a serious one, and 4 for putting out of action or "
        "killing. It is blind to knock-downs and to pinning, so it is no fair price."
    )
    length = "rounds"
    carried: Carried | None = Carried("Gang value", ("points_of_a", "points_of_b"))

    def settings(self) -> Mapping[str, Setting]:
        return known_settings()

    def stock_gangs(self) -> Mapping[str, Path]:
        return stock_gangs()

    def field(self, settings: Settings) -> Sequence[str]:
        return list(self.stock_gangs())

    def market(self, settings: Settings, trait_files: Sequence[Path] = ()) -> Market:
        from sim.games.streetfight.market import StreetFightMarket

        _refuse_own_traits(trait_files)
        return StreetFightMarket(self.name, settings)

    def workshop(self) -> Workshop:
        from sim.games.streetfight.workshop import StreetFightWorkshop

        return StreetFightWorkshop(self.name)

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
        return restrictable(gang)

    def errata(self) -> list[Row]:
        return catalogs.errata()

    def check(self, gang: Gang, settings: Settings) -> Gang:
        return roster.check(gang, settings)

    def check_settings(self, settings: Settings, gangs: int) -> list[str]:
        for grip in table("charts")["firing"]:
            firing_row(grip, settings)
        if settings["rules.breaks_on"] >= settings["rules.clears_on"]:
            raise InputError("setting 'rules.breaks_on' must be less than 'rules.clears_on'")
        if settings["rules.apart_inches"] > settings["rules.table_inches"] - 4:
            raise InputError("setting 'rules.apart_inches' leaves the gangs no room on the table")
        emotional = [x for x in ("a.feels", "b.feels") if settings[x] != "nothing"]
        emotional += ["high_emotions"] * settings["high_emotions"]
        idle = [] if settings["hatred_and_fear"] else emotional
        return [f"{name} does nothing without the setting hatred_and_fear." for name in idle]

    def matchup(self, a: Gang, b: Gang, settings: Settings, campaign: int = 0) -> Matchup:
        from sim.games.streetfight.matchup.two_gangs import StreetFightMatchup  # slow to load

        return StreetFightMatchup(a, b, settings, campaign)

    def tournament(self, gangs: Sequence[Gang], draw: np.ndarray, settings: Settings) -> Playable:
        from sim.games.streetfight.matchup.tournament import Tournament

        return Tournament(gangs, draw, settings)


def _refuse_own_traits(trait_files: Sequence[Path]) -> None:
    if trait_files:
        raise InputError("Street Fight has no trait files. Change a skill's numbers by `traits.*`.")


GAME = StreetFight()
