"""Fight!'s price list at one Power Level, behind the Market protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from sim.errors import InputError
from sim.games.fight.book import table
from sim.games.fight.building import FIGHTER, Fighter, SpecialMove, faults_of, line_of
from sim.games.fight.building.checking import priced, stock_fighters
from sim.games.fight.building.move_costs import move_cost
from sim.games.fight.building.move_reading import read_move
from sim.games.fight.building.parts import listed
from sim.games.fight.building.prices import ALLOW_ILLEGAL
from sim.games.fight.market.price_list import PriceList
from sim.games.fight.market.recruiter import Recruiter
from sim.games.market import Hosting, Item, Trials
from sim.games.protocol import Gang, Line
from sim.settings import Settings

GENERIC_MOVE = "Generic move"


class FightMarket:
    conditions: Mapping[str, Sequence[object]] = {"policy": ("aggressive", "cautious")}

    def __init__(self, game: str, settings: Settings) -> None:
        self._game, self._settings, self._recruiter = game, settings, Recruiter(settings)
        self._novice = self._recruiter.novice
        self._recruiters = {self._novice.power_level: self._recruiter}
        self._list = PriceList(self._novice)
        self.items, self.tariff = self._list.items, self._list.tariff

    def gangs(self, seed: int, start: int, stop: int) -> list[Gang]:
        fighters = (self._recruiter.draw(Random(f"{seed} {at}")) for at in range(start, stop))
        return [
            Gang(self._game, f"Random Fighter {index}", (described(fighter),))
            for index, fighter in enumerate(fighters, start)
        ]

    def trials(self) -> Trials:
        from sim.games.fight.market.trials import FightTrials  # the rules are slow to load

        return FightTrials(self._game, self._settings, self._list)

    def profiles(self) -> list[Line]:
        fighters = (line_of(priced(x, self._novice.prices)) for x in stock_fighters())
        return [*fighters, *(self._line_of(read_move(name)) for name in table("moves"))]

    def _line_of(self, move: SpecialMove) -> Line:
        """At the lowest level that holds it at these costs. Its points are Move Points."""
        while (cost := move_cost(move, self._novice.prices)).elements > cost.room:
            move = replace(move, level=move.level + 1)
        told = f"L{move.level}: {listed(move.parts)}"
        return Line(move.name, 1, cost.move_points, GENERIC_MOVE, told, move)

    def hosting(self, line: Line) -> Hosting:
        from sim.games.fight.market.hosting import FightHosting

        level = self._novice.power_level
        if line.type == FIGHTER:
            faults = faults_of(line.profile)
            if barring := [x for x in faults if x.unplayable or not self._settings[ALLOW_ILLEGAL]]:
                raise InputError(barring[0].why)
            level = line.profile.power_level
        elif line.type == GENERIC_MOVE:
            self._recruiter.draw(Random(0), (line.points, True))  # to hear now if none can be
        else:
            raise InputError(f"it is of the type {line.type}, and this list is of Fighters")
        if level not in self._recruiters:
            self._recruiters[level] = Recruiter(self._settings, power_level=level)
        alone = replace(line, count=1)
        return FightHosting(self._game, self._settings, self._recruiters[level], alone)

    def price_list(self, costs: Mapping[Item, float]) -> dict[str, float]:
        return self._list.settings_for(costs)


def described(fighter: Fighter) -> Line:
    """With each move's Elements, since its name says nothing."""
    moves = [
        f"{x.name} (L{x.level}{' Super' * x.is_super}: {listed(x.parts)})" for x in fighter.moves
    ]
    told = "; ".join([str(replace(fighter, moves=())), *moves])
    return replace(line_of(fighter), description=told)
