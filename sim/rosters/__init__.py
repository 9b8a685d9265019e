"""Turning what a user calls a gang into one that is priced and checked."""

import dataclasses
from collections.abc import Mapping
from typing import NamedTuple

from sim.edits import edited, edits_in, refuse_edits
from sim.errors import InputError
from sim.games import DEFAULT_GAME, get_game
from sim.games.protocol import Game, Gang
from sim.patches import settings_for
from sim.problems import Problems
from sim.rosters import claims
from sim.rosters.assembly import assemble, check_game
from sim.rosters.sources import GangSource as GangSource
from sim.rosters.sources import OneGang as OneGang
from sim.rosters.sources import draft_of, locate, place_of
from sim.rosters.sources import is_no_list as is_no_list
from sim.rosters.sources import is_one_gang as is_one_gang
from sim.rosters.sources import is_stock as is_stock
from sim.rosters.sources import is_typed as is_typed
from sim.rosters.sources import members as members
from sim.settings import Settings


class Reading(NamedTuple):
    """As much of a gang as was understood, and what stops it from playing."""

    gang: Gang | None
    problems: Problems

    def sound(self) -> Gang:
        self.problems.refuse()
        assert self.gang is not None
        return self.gang


def load_gang(
    source: GangSource, *, game: str = DEFAULT_GAME, settings: Mapping[str, object] | None = None
) -> Gang:
    """A gang, priced and checked under `settings`.

    It is a stock name; a TOML, JSON, CSV, TSV, xlsx or text file; such text itself; a DataFrame;
    or a list of models. A list of gangs, or "police+ninja", gives them as one side, with the gangs
    as its `allies`. It takes the edits of gang a, such as `a.models.beat_cop.count`.
    Raises InputError, listing every problem found, if it cannot be read or may not play.
    """
    chosen = get_game(game)
    return ready_side(source, chosen, settings_of_one(chosen, settings), "a")


def settings_of_one(game: Game, given: Mapping[str, object] | None) -> Settings:
    settings = settings_for(game, given)
    refuse_edits(settings, "b", "and a gang by itself is gang a")
    return settings


def ready_side(source: GangSource, game: Game, settings: Settings, side: str) -> Gang:
    return read_side(source, game, settings, edits_in(settings, side)).sound()


def ready_gang(source: GangSource, game: Game, settings: Settings) -> Gang:
    return read_side(source, game, settings, {}).sound()


def as_written(source: OneGang, game: Game) -> Gang:
    """At the book's prices, and whether or not it may play."""
    return _read(source, game).sound()


def read_side(
    source: GangSource, game: Game, settings: Settings, edits: Mapping[str, object]
) -> Reading:
    """With edits, only the gang that they leave need be legal."""
    sources = members(source, game)
    readings = [_read(each, game) for each in sources]
    if not edits:
        places = (place_of(each, game) for each in sources)
        readings = [_checked(*each, game, settings) for each in zip(readings, places, strict=True)]
    gangs = [reading.gang for reading in readings if reading.gang]
    problems = Problems(problem for reading in readings for problem in reading.problems)
    gang = Gang.alliance(gangs) if len(gangs) > 1 else next(iter(gangs), None)
    if problems or gang is None or (len(gangs) == 1 and not edits):
        return Reading(gang, problems)
    if edits:
        gang = edited(gang, edits, game)
    place = f"{gang.name}, as edited" if edits else gang.name
    return _checked(Reading(gang, problems), place, game, settings)


def _read(source: OneGang, game: Game) -> Reading:
    gang, problems = None, Problems()
    with problems.at():
        path = locate(source, game)
        with problems.at(place := place_of(source, game)):
            if isinstance(source, Gang):
                check_game(source.game, game)
                return Reading(source, problems)
            draft, unnamed = draft_of(source, path, game)
            gang, found = assemble(draft, game, unnamed)
            problems.extend(f"{place}: {problem}" for problem in found)
    return Reading(gang if gang and gang.lines else None, problems)


def _checked(reading: Reading, place: str, game: Game, settings: Settings) -> Reading:
    gang, problems = reading
    if gang is None:
        return reading
    try:
        gang = game.check(gang, settings)
    except InputError as error:
        # Where some lines could not be read, nothing can be said of the gang as a whole.
        models = tuple(f"{each}: " for each, _ in gang.places())
        found = [x for x in error.problems if not problems or x.startswith(models)]
        problems.extend(f"{place}: {problem}" for problem in found)
        return reading
    told = [
        f"{ally.name}: " * bool(gang.allies) + remark
        for ally in gang.gangs
        for remark in (*ally.remarks, *claims.broken(ally))
    ]
    return Reading(dataclasses.replace(gang, warnings=(*gang.warnings, *told)), problems)
