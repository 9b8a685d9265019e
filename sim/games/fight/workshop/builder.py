"""Fighters of one Power Level who are within the caps and a user's limits."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from sim import names
from sim.errors import InputError
from sim.games.fight.book import entries
from sim.games.fight.building import FIGHTER, Fighter, faults_of, without
from sim.games.fight.building.checking import priced
from sim.games.fight.building.prices import POWER_LEVEL
from sim.games.fight.market import described
from sim.games.fight.market.recruiter import Recruiter
from sim.games.fight.market.shelves import why_undrawn
from sim.games.fight.workshop import changes
from sim.games.fight.workshop.settling import settled, tidied
from sim.games.protocol import Gang
from sim.games.workshop import Limits
from sim.settings import Settings

_DRAWS, _TRIES, _REPAIRS = 3000, 20, 300
_ONE_MORE = 0.3  # the chance of a further change


class _Limited:
    def __init__(self, game: str, settings: Settings, limits: Limits) -> None:
        if limits.theme:
            raise InputError("theme: Fight! has no lists of models. Use require and ban.")
        require, ban = _named("require", limits.require), _named("ban", limits.ban)
        if both := [name for name in require if name in ban]:
            raise InputError(f"{both[0]} is both required and banned")
        self.limits, self._game = replace(limits, require=require, ban=ban), game
        self._recruiter = Recruiter(settings, ban=ban)

    def _gang(self, fighter: Fighter) -> Gang:
        return Gang(self._game, "Searched Fighter", (described(fighter),))

    def _fighter(self, gang: Gang) -> Fighter:
        if gang.size != 1 or gang.lines[0].type != FIGHTER:
            raise InputError("the search builds single Fighters, and this is none")
        fighter, novice = gang.lines[0].profile, self._recruiter.novice
        if fighter.power_level != novice.power_level:
            raise InputError(
                f"{fighter.name} is of Power Level {fighter.power_level}, and the setting "
                f"`{POWER_LEVEL}` is {novice.power_level}"
            )
        return priced(fighter, novice.prices)

    def _is_allowed(self, fighter: Fighter) -> bool:
        moves = (part for move in fighter.moves for part in move.every_part())
        held = {part.name for part in (*moves, *fighter.qualities, *fighter.weaknesses)}
        wanted = held.issuperset(self.limits.require) and held.isdisjoint(self.limits.ban)
        return wanted and not faults_of(fighter)


def _named(place: str, given: Iterable[str]) -> tuple[str, ...]:
    try:
        return tuple(dict.fromkeys(names.find(x, entries(), "Element or Quality") for x in given))
    except InputError as error:
        raise error.at(place) from None


class FighterBuilder(_Limited):
    def __init__(self, game: str, settings: Settings, limits: Limits) -> None:
        super().__init__(game, settings, limits)
        novice = self._recruiter.novice
        for name in self.limits.require:
            if why := why_undrawn(
                entries()[name], novice.power_level, novice.chart.super_moves > 0
            ):
                raise InputError(f"require: the search does not build with {name} ({why})")
        self.draw(Random(0))  # to hear now if none meets the limits

    def _is_allowed(self, fighter: Fighter) -> bool:
        return not self._recruiter.caps.exceeded(fighter) and super()._is_allowed(fighter)

    def _first(self, tries: int, make: Callable[[], Fighter | None]) -> Gang | None:
        made = (tidied(fighter) for _ in range(tries) if (fighter := make()))
        return next((self._gang(fighter) for fighter in made if self._is_allowed(fighter)), None)

    def _settled(self, fighter: Fighter | None, rng: Random) -> Fighter | None:
        return fighter and settled(fighter, self._recruiter, self.limits.require, rng)

    def draw(self, rng: Random) -> Gang:
        if gang := self._first(_DRAWS, lambda: self._recruiter.attempt(rng, self.limits.require)):
            return gang
        raise InputError("no legal Fighter was found within these limits, costs and caps")

    def vary(self, gang: Gang, rng: Random) -> Gang:
        parent = gang.lines[0].profile

        def child() -> Fighter | None:
            fighter = changes.changed(parent, self._recruiter, rng)
            while fighter and rng.random() < _ONE_MORE:
                fighter = changes.changed(fighter, self._recruiter, rng)
            fighter = self._settled(fighter, rng)
            return fighter if fighter and tidied(fighter) != parent else None

        return self._first(_TRIES, child) or gang

    def cross(self, one: Gang, other: Gang, rng: Random) -> Gang:
        parents = one.lines[0].profile, other.lines[0].profile
        child = self._first(_TRIES, lambda: self._settled(changes.crossed(*parents, rng), rng))
        return child or one

    def admits(self, gang: Gang) -> bool:
        return self._is_allowed(self._fighter(gang))

    def repair(self, gang: Gang, rng: Random) -> Gang:
        fighter = self._fighter(gang)
        if self._is_allowed(fighter):
            return self._gang(fighter)
        fighter = without(fighter, self.limits.ban)

        def mended() -> Fighter | None:
            cut = changes.cut_back(fighter, self._recruiter, self.limits.require, rng)
            return self._settled(cut, rng)

        if repaired := self._first(_REPAIRS, mended):
            return repaired
        raise InputError("he could not be brought within the limits and the caps")


class OwnedFighters(_Limited):
    """They are chosen among as they are, so the caps do not bind them."""

    def __init__(self, game: str, settings: Settings, limits: Limits) -> None:
        super().__init__(game, settings, limits)
        try:
            alone = (Gang(game, x.name, (replace(x, count=1),)) for x in limits.owned or ())
            fighters = [self._fighter(gang) for gang in alone]
        except InputError as error:
            raise error.at("owned") from None
        self._gangs = [self._gang(fighter) for fighter in fighters if self._is_allowed(fighter)]
        if not self._gangs:
            raise InputError("owned: none of these Fighters is legal and within the limits")

    def draw(self, rng: Random) -> Gang:
        return rng.choice(self._gangs)

    def vary(self, gang: Gang, rng: Random) -> Gang:
        return self.draw(rng)

    def cross(self, one: Gang, other: Gang, rng: Random) -> Gang:
        return other

    def admits(self, gang: Gang) -> bool:
        return self._gang(self._fighter(gang)) in self._gangs

    def repair(self, gang: Gang, rng: Random) -> Gang:
        if not self.admits(gang):
            raise InputError("he is not one of the owned Fighters that are within the limits")
        return self._gang(self._fighter(gang))
