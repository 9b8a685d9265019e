"""One entry of a gang file: a stock Fighter by name, or a Fighter built from his parts."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pydantic import Field

from sim import names
from sim.documents import Schema
from sim.errors import InputError
from sim.games.fight.book import profiles, table
from sim.games.fight.building import spelling
from sim.games.fight.building.fighters import (
    BASIC_MOVE,
    COMBAT_SKILLS,
    FIGHTER,
    RESPONSES,
    Bonuses,
    Fighter,
    FightingStyle,
    Ratings,
    SpecialMove,
    Trades,
)
from sim.games.fight.building.move_reading import Name, read_move, written_name
from sim.games.fight.building.parts import Part, Parts, gathered, times_of
from sim.games.fight.building.prices import MAX_POWER_LEVEL
from sim.games.fight.sheets import MAX_ROWS, MAX_STYLES, MAX_TEAM
from sim.games.protocol import Line
from sim.problems import Problems

POINTS_FOR_A_POWER_LEVEL = 10
BASIC_LIMITS = (-3, 5)
MOST_IN_A_SKILL = 40
MOST_IN_A_BONUS = 20
MOST_TRADED = 500
# What a character sheet has, and a file has in another form.
_MISPLACED = {
    "speed": "give Speed as `initiative` and `control`, which say where its points go",
    "life_bar": "the Life Bar comes with the `power_level`. Leave it out.",
    "fighting_spirit": "give what he has beyond the chart's, as `extra_fighting_spirit`",
    **{name: f"{name} belongs in `skills`" for name in COMBAT_SKILLS},
}


class _FighterEntry(Schema):
    profile: str | None = None
    name: Name = FIGHTER
    count: int = Field(1, ge=1, le=MAX_TEAM)
    type: str = FIGHTER
    power_level: int = Field(1, ge=1, le=MAX_POWER_LEVEL)
    strength: int = Field(0, ge=BASIC_LIMITS[0], le=BASIC_LIMITS[1])
    initiative: int = Field(0, ge=BASIC_LIMITS[0], le=BASIC_LIMITS[1])
    control: int = Field(0, ge=BASIC_LIMITS[0], le=BASIC_LIMITS[1])
    stamina: int = Field(0, ge=BASIC_LIMITS[0], le=BASIC_LIMITS[1])
    skills: dict[str, Any] = Field(default_factory=dict)
    bonuses: dict[str, Any] = Field(default_factory=dict)
    response_bonuses: dict[str, Any] = Field(default_factory=dict)
    qualities: list[str] = Field(default_factory=list)
    weaknesses: list[str] = Field(default_factory=list)
    quirks: list[str] = Field(default_factory=list)
    extra_fighting_spirit: int | None = Field(None, ge=0, le=3 * MOST_TRADED)
    trades: dict[str, Any] | None = None
    moves: list[Any] = Field(default_factory=list, max_length=MAX_ROWS)
    styles: list[Any] = Field(default_factory=list, max_length=MAX_STYLES)
    identities: list[Any] = Field(default_factory=list, max_length=MAX_STYLES - 1)


class _StyleEntry(Schema):
    name: Name | None = None
    options: list[str] = Field(default_factory=list)


def read_line(entry: object) -> Line:
    fighter, count = _read(entry)
    return line_of(fighter, count)


def fighter_from(entry: Mapping[str, Any]) -> Fighter:
    """Whether or not he may play."""
    return _read(entry)[0]


def line_of(fighter: Fighter, count: int = 1) -> Line:
    points = POINTS_FOR_A_POWER_LEVEL * fighter.power_level
    return Line(fighter.name, count, points, FIGHTER, str(fighter), fighter)


def _read(written: object, borrowed: bool = False) -> tuple[Fighter, int]:
    problems = Problems()
    entry = _entry(written, problems)
    trades = None
    if entry.trades is not None:
        trades = Trades(**_numbers(entry.trades, "trades", Trades._fields, MOST_TRADED, problems))
    bonuses = _numbers(entry.bonuses, "bonuses", Bonuses._fields, MOST_IN_A_BONUS, problems)
    responses = _numbers(
        entry.response_bonuses, "response_bonuses", RESPONSES, MOST_IN_A_BONUS, problems
    )
    styles = _styles(entry.styles, problems)
    identities = _identities(entry.identities, borrowed, problems)
    spirit = entry.extra_fighting_spirit
    fighter = Fighter(
        name=entry.name,
        power_level=entry.power_level,
        strength=entry.strength,
        initiative=entry.initiative,
        control=entry.control,
        stamina=entry.stamina,
        skills=_skills(entry.skills, problems),
        bonuses=Bonuses(**bonuses),
        response_bonuses=tuple(sorted(responses.items())),
        qualities=_implied(
            _parts(entry.qualities, spelling.QUALITIES, problems), styles, identities
        ),
        weaknesses=_parts(entry.weaknesses, spelling.WEAKNESSES, problems),
        quirks=_parts(entry.quirks, spelling.QUIRKS, problems),
        extra_fighting_spirit=(trades or Trades()).fighting_spirit if spirit is None else spirit,
        trades=trades,
        moves=_moves(entry.moves, styles, problems),
        styles=styles,
        identities=identities,
    )
    problems.refuse()
    return fighter, entry.count


def _entry(written: object, problems: Problems) -> _FighterEntry:
    """The keys beside a `profile` replace that Fighter's, and a table only what it names."""
    if isinstance(written, Mapping):
        slips = {key: slip for key in written if (slip := names.lookup(str(key), _MISPLACED))}
        problems.extend(_MISPLACED[slip] for slip in slips.values())
        written = {key: value for key, value in written.items() if key not in slips}
    entry = problems.salvage(_FighterEntry, written)
    # The advice on a missing pair of brackets does not know that these tables are nested.
    problems[:] = [problem.replace("write [[", "write [[models.") for problem in problems]
    with problems.at():
        names.find(entry.type, [FIGHTER], "type")
    if entry.profile is not None:
        with problems.at():
            stock = profiles()[names.find(entry.profile, profiles(), "profile")]
            given = {key: getattr(entry, key) for key in entry.model_fields_set}
            for key in given.keys() & stock.keys() & {"skills", "bonuses", "response_bonuses"}:
                kept = {k: n for k, n in stock[key].items() if not names.lookup(k, given[key])}
                given[key] = kept | given[key]
            return _FighterEntry(**{**stock, **given})
    return entry


def _numbers(
    written: Mapping[str, Any],
    key: str,
    known: Iterable[str] | Callable[[str], str],
    most: int,
    problems: Problems,
) -> dict[str, int]:
    """Those that are not 0."""
    found: dict[str, int] = {}
    for spelled, number in written.items():
        with problems.at(key):
            name = known(spelled) if callable(known) else names.find(spelled, known, "name")
            if type(number) is not int or not 0 <= number <= most:
                wanted = f"a whole number from 0 to {most}, with no quotes or decimal point"
                raise InputError(f"{spelled} = {number!r}: it should be {wanted}")
            if name in found:
                raise InputError(f"{name} is given twice")
            found[name] = number
    return {name: number for name, number in found.items() if number}


def _skills(written: Mapping[str, Any], problems: Problems) -> Ratings:
    levels = _numbers(written, "skills", _skill_name, MOST_IN_A_SKILL, problems)
    combat = [(name, levels.pop(name)) for name in COMBAT_SKILLS if name in levels]
    return (*combat, *sorted(levels.items()))


def _skill_name(spelled: str) -> str:
    head, _, subject = spelled.partition(":")
    if special := names.lookup(head, ("Fame", "Wealth")):
        raise InputError(f"{special} comes with its Quality, and is not bought. Leave it out.")
    if key := names.lookup(spelled, _FighterEntry.model_fields):
        raise InputError(f"`{key}` is no skill. Write it above the heading [models.skills].")
    name = names.find(head, [*COMBAT_SKILLS, *table("skills")["narrative"]], "skill")
    if subject.strip() and name not in table("skills")["with_subjects"]:
        raise InputError(f"{name} has no subjects. Leave out {subject.strip()!r}.")
    return f"{name}: {subject.strip()}" if subject.strip() else name


def _parts(texts: list[str], kinds: spelling.Kinds, problems: Problems) -> Parts:
    with problems.at():
        return gathered(part for part, _ in spelling.read_entries(texts, kinds))
    return ()


def _implied(
    qualities: Parts, styles: tuple[FightingStyle, ...], identities: tuple[Fighter, ...]
) -> Parts:
    """Styles and identities bring their Qualities with them."""
    implied = {"Multiple Styles": max(len(styles) - 1, 0), "Borrow Identity": int(bool(identities))}
    unlisted = (Part(name, n) for name, n in implied.items() if not times_of(qualities, name))
    return gathered([*qualities, *unlisted])


def _styles(written: list[Any], problems: Problems) -> tuple[FightingStyle, ...]:
    styles: list[FightingStyle] = []
    for number, each in enumerate(written, 1):
        own = Problems()
        with own.at():
            entry = own.salvage(_StyleEntry, {"name": each} if isinstance(each, str) else each)
            name = entry.name or f"Style {number}"
            if names.lookup(name, (style.name for style in styles)):
                own.append(f"another style is called {name!r}")
            styles.append(FightingStyle(name, _parts(entry.options, spelling.STYLE_OPTIONS, own)))
        problems.extend(f"style {number}: {problem}" for problem in own)
    if len(written) == 1:
        problems.append(
            "`styles` lists the Base Style and then the others, so it needs at least two"
        )
    return tuple(styles)


def _identities(written: list[Any], borrowed: bool, problems: Problems) -> tuple[Fighter, ...]:
    if borrowed and written:
        problems.append("a borrowed identity cannot have `identities` of its own")
        return ()
    identities = []
    for number, each in enumerate(written, 1):
        with problems.at(f"identity {number}"):
            identities.append(_read({"profile": each} if isinstance(each, str) else each, True)[0])
    return tuple(identities)


def _moves(
    written: list[Any], styles: tuple[FightingStyle, ...], problems: Problems
) -> tuple[SpecialMove, ...]:
    read: dict[str, SpecialMove] = {}
    known: list[str] = []  # with those that cannot be read, since others may name them
    for number, each in enumerate(written, 1):
        name = written_name(each)
        place = f"move {number} ({name})" if name else f"move {number}"
        with problems.at(place):
            read[place] = read_move(_without_strays(each, place, problems), f"Move {number}")
            name = read[place].name
            if names.lookup(name, [BASIC_MOVE]):
                raise InputError("every Fighter has the Basic Move. Give this one another `name`.")
            if names.lookup(name, known):
                raise InputError(f"another move is called {name!r}. Give each its own `name`.")
        known.append(name)
    pools: dict[str, str] = {}
    for move in read.values():
        if move.own_pool:
            pools.setdefault(names.key(move.own_pool), move.own_pool)
    moves = []
    for place, move in read.items():
        with problems.at(place):
            moves.append(_linked(move, known, list(pools.values()), [name for name, _ in styles]))
    return tuple(moves)


def _without_strays(written: Any, place: str, problems: Problems) -> Any:
    """In TOML, a Fighter's key that is typed below his moves lands in the last of them."""
    if not isinstance(written, Mapping):
        return written
    his = _FighterEntry.model_fields.keys() - {"name", "styles"}
    strays = [key for key in written if names.lookup(str(key), his)]
    problems.extend(
        f"{place}: `{key}` is a key of the Fighter. Write it above his first [[models.moves]]."
        for key in strays
    )
    return {key: value for key, value in written.items() if key not in strays}


def _linked(
    move: SpecialMove, moves: list[str], pools: list[str], styles: list[str]
) -> SpecialMove:
    """With each name spelled as its owner spells it."""
    problems = Problems()

    def found(spelled: str, known: list[str], what: str, key: str) -> str:
        with problems.at(key):
            if not known:
                raise InputError(f"he has no {what} {spelled!r}, nor any other")
            return names.find(spelled, known, what)
        return ""

    def other(key: str) -> str:
        return found(getattr(move, key), moves, "move", key) if getattr(move, key) else ""

    its_styles = {found(name, styles, "style", "styles") for name in move.styles}
    pool = move.pool or move.own_pool
    if not pool and (move.has("Reload") or move.has("Super Reload")):
        if len(pools) > 1:
            problems.append(f"say which `pool` it reloads. Choose from: {', '.join(pools)}.")
        pool = pools[0] if pools else ""
    linked = dataclasses.replace(
        move,
        styles=() if its_styles == {*styles} else tuple(s for s in styles if s in its_styles),
        follows=other("follows"),
        ends=other("ends"),
        enhances_super=other("enhances_super"),
        enhances=tuple(dict.fromkeys(found(m, moves, "move", "enhances") for m in move.enhances)),
        changes=tuple(
            c._replace(move=found(c.move, moves, "move", "changes")) for c in move.changes
        ),
        pool=found(pool, pools, "pool", "pool") if pool else "",
    )
    problems.refuse()
    return linked
