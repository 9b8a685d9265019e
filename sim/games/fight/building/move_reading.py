"""One entry of a Fighter's `moves`: a generic move by name, or a move built from Elements."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from sim import names
from sim.documents import Schema
from sim.errors import InputError
from sim.games.fight.book import entries, table
from sim.games.fight.building.fighters import Boost, Hindrance, MoveChange, SpecialMove
from sim.games.fight.building.move_costs import part_cost
from sim.games.fight.building.parts import Part, Parts, gathered, in_halves, times_of
from sim.games.fight.building.prices import BOOK
from sim.games.fight.building.spelling import ELEMENTS, read_entries
from sim.problems import Problems

MAX_PACKAGES = 10
LOWERED = "Lowered Basic Quality"
Name = Annotated[str, Field(min_length=1, max_length=100)]
# Without these keys their Elements would mean nothing.
_REQUIRED = {
    "follows": "the move that it follows",
    "ends": "the Buff that it ends",
    "enhances": "a list of the moves that it enhances",
    "enhances_super": "the Super Move that it pays for",
    "adds": "a list of the Elements that it lends",
    "random": "a list of packages, each a list of Elements",
    "extra_elements": "a list of steps, each a list of Elements",
}
_FOR_PACKAGES = {"buff", "changes", "hinders", "ally"}  # whose Elements a package may have


class _MoveEntry(Schema):
    generic: str | None = None
    name: Name | None = None
    level: int | None = Field(None, ge=1, le=20)
    super: bool = False
    elements: list[str] = Field(default_factory=list)
    liabilities: list[str] = Field(default_factory=list)
    styles: list[str] = Field(default_factory=list)
    follows: str = ""
    ends: str = ""
    pool: str = Field("", max_length=100)
    enhances: list[str] = Field(default_factory=list)
    enhances_super: str = ""
    uses: int = Field(1, ge=1, le=20)
    adds: list[str] = Field(default_factory=list)
    adds_on_use: int = Field(1, ge=1, le=20)
    buff: dict[str, Any] = Field(default_factory=dict)
    changes: list[Any] = Field(default_factory=list)
    hinders: dict[str, Any] = Field(default_factory=dict)
    random: list[list[str]] = Field(default_factory=list, max_length=MAX_PACKAGES)
    extra_elements: list[list[str]] = Field(default_factory=list, max_length=20)
    ally: list[str] = Field(default_factory=list)


class _BuffEntry(Schema):
    strength: int = Field(0, ge=-4, le=4)
    initiative: int = Field(0, ge=-4, le=4)
    control: int = Field(0, ge=-4, le=4)
    stamina: int = Field(0, ge=-4, le=4)
    ki_damage: int = Field(0, ge=0, le=3)
    to_evasion: int = Field(0, ge=0, le=10)
    to_tactics: int = Field(0, ge=0, le=10)


class _HindersEntry(Schema):
    initiative: int = Field(0, ge=0, le=6)
    control: int = Field(0, ge=0, le=6)


class _ChangeEntry(Schema):
    move: str = ""
    add: list[str] = Field(default_factory=list)
    drop: list[str] = Field(default_factory=list)


def written_name(written: object) -> str:
    """What a move is called, as far as can be told before it is read."""
    if isinstance(written, Mapping):
        keyed = {names.key(str(key)): value for key, value in written.items()}
        written = keyed.get("name") or keyed.get("generic")
    return written[:100] if isinstance(written, str) else ""


def read_move(written: object, unnamed: str = "Move") -> SpecialMove:
    """The names of other moves, of styles and of pools are still as the user spelled them."""
    return _Reader({"generic": written} if isinstance(written, str) else written).move(unnamed)


class _Reader:
    def __init__(self, written: object) -> None:
        self.problems = Problems()
        self.claims: list[tuple[Part, Parts, float]] = []
        self.entry = self.problems.salvage(_MoveEntry, written)
        if self.entry.generic is not None:
            self._fill_in(self.entry.generic)
        elif self.entry.level is None and not self.problems:
            self.problems.append("give either a `generic` move, or a `level` and its `elements`")

    def _fill_in(self, spelled: str) -> None:
        if own := sorted(
            {"level", "super", "elements", "liabilities"} & self.entry.model_fields_set
        ):
            self.problems.append(
                f"a generic move cannot be given its own {' or '.join(own)}. "
                "Leave out `generic`, and give its `level` and every Element instead."
            )
        with self.problems.at():
            name = names.find(spelled, table("moves"), "generic move")
            filled = {"name": self.entry.name or name, **table("moves")[name]}
            self.entry = self.entry.model_copy(update=filled)

    def move(self, unnamed: str) -> SpecialMove:
        entry = self.entry
        parts, buff = self._parts([*entry.elements, *entry.liabilities]), self._buff()
        if buff.lowered and times_of(parts, "Buff") and not times_of(parts, LOWERED):
            parts = gathered([*parts, Part(LOWERED, buff.lowered)])
        packages = tuple(
            self._lent(texts, f"package {number}", _FOR_PACKAGES)
            for number, texts in enumerate(entry.random, 1)
        )
        invisible = any(times_of(some, "Invisibility") for some in (parts, *packages))
        move = SpecialMove(
            name=entry.name or unnamed,
            level=entry.level or 0,
            parts=parts,
            is_super=entry.super,
            styles=tuple(entry.styles),
            follows=entry.follows,
            ends=entry.ends,
            pool=entry.pool,
            enhances=tuple(entry.enhances),
            enhances_super=entry.enhances_super,
            uses=entry.uses,
            adds=self._lent(entry.adds, "adds"),
            adds_on_use=entry.adds_on_use,
            buff=buff,
            changes=tuple(self._changes()),
            hinders=self._hinders() if invisible else Hindrance(),
            random=packages,
            extra_elements=tuple(
                self._lent(step, "extra_elements") for step in entry.extra_elements
            ),
            ally=self._lent(entry.ally, "ally"),
        )
        self.problems.refuse()
        self._match_keys(move)
        self._bear_out_costs(move)
        self.problems.refuse()
        return move

    def _parts(self, texts: list[str], place: str = "") -> Parts:
        with self.problems.at(place):
            spelled = read_entries(texts, ELEMENTS, self.entry.elements)
            parts = gathered(part for part, _ in spelled)
            self.claims += [(part, parts, cost) for part, cost in spelled if cost is not None]
            return parts
        return ()

    def _lent(self, texts: list[str], place: str, keys: set[str] | None = None) -> Parts:
        """Elements that a move has only at times, which its keys therefore cannot describe."""
        parts = self._parts(texts, place)
        self.problems.extend(
            f"{place}: {part.name} can only be one of a move's own `elements`"
            for part in parts
            if set(part.entry.keys) - (keys or set())
        )
        return parts

    def _buff(self) -> Boost:
        problems = Problems()
        written = problems.salvage(_BuffEntry, self.entry.buff)
        self.problems.extend(f"buff: {problem}" for problem in problems)
        return Boost(**dict(written))

    def _hinders(self) -> Hindrance:
        problems = Problems()
        hindrance = Hindrance(**dict(problems.salvage(_HindersEntry, self.entry.hinders)))
        if self.entry.hinders and not any(hindrance) and not problems:
            problems.append("it must take at least one die size")
        self.problems.extend(f"hinders: {problem}" for problem in problems)
        return hindrance if any(hindrance) else Hindrance(initiative=1)

    def _changes(self) -> list[MoveChange]:
        changes = []
        for written in self.entry.changes:
            with self.problems.at("changes"):
                problems = Problems()
                change = problems.salvage(_ChangeEntry, written)
                problems.refuse()
                if not change.move or not (change.add or change.drop):
                    raise InputError("give a `move`, and the Elements to `add` or to `drop`")
                add, drop = self._lent(change.add, "changes"), self._lent(change.drop, "changes")
                changes.append(MoveChange(change.move, add, drop))
        return changes

    def _match_keys(self, move: SpecialMove) -> None:
        owners = {key: part.name for part in move.parts for key in part.entry.keys}
        in_packages = {key for parts in move.random for part in parts for key in part.entry.keys}
        allowed = {*owners, *(in_packages - {"changes"})}
        for key in sorted(self.entry.model_fields_set - allowed):
            if those := [name for name, entry in entries().items() if key in entry.keys]:
                self.problems.append(f"`{key}` is for a move with {' or '.join(those)}")
        for key, name in owners.items():
            if key in _REQUIRED and not getattr(move, key):
                self.problems.append(f"{name} needs the key `{key}`: {_REQUIRED[key]}")
        if not all(move.extra_elements):
            self.problems.append("extra_elements: a step should not be empty")
        if move.adds_on_use > move.uses:
            self.problems.append(f"adds_on_use = {move.adds_on_use}, but uses = {move.uses}")
        bought = max(times_of((*move.parts, *some), LOWERED) for some in move.random or [()])
        if bought != move.buff.lowered:
            self.problems.append(
                f"it has {LOWERED} {bought} times, and its `buff` lowers {move.buff.lowered}. "
                "Write what is lowered as in buff = { stamina = -1 }."
            )

    def _bear_out_costs(self, move: SpecialMove) -> None:
        for part, beside, claimed in self.claims:
            cost = part_cost(part, gathered({*move.parts, *beside}), move, BOOK)
            # The cost of End Style depends on the Fighter, and a Super's Knocks Down is a gift.
            unknown = part.entry.refused or part.name == "End Style"
            if claimed != cost and not unknown and (part.name, claimed) != ("Knocks Down", 2):
                self.problems.append(
                    f"{part.name} costs {in_halves(cost)} on this move, not {in_halves(claimed)}"
                )
