"""The rows of a Fighter's sheet: his moves, every version of them, and his Command Moves.

Versions nest in one order: Extra Elements; one loan, from a Buff, a Power Enhancer or a Taunt;
Random Effect; Perfect Hit. A row links to its versions of each later kind.
"""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sim.errors import InputError
from sim.games.fight.building.fighters import BASIC_MOVE, Fighter, SpecialMove
from sim.games.fight.building.keywords import Form, forms_of, keywords_of, ranges_of
from sim.games.fight.building.move_costs import cost_of, extra_controls
from sim.games.fight.building.parts import Parts, gathered, times_of
from sim.games.fight.building.requirements import unmet
from sim.games.fight.elements import Kind
from sim.games.fight.sheets import MAX_PERFECT_HITS, MAX_POOLS, MAX_ROWS, MAX_STYLES

_LOANS, _PACKAGES, _IMPERFECT = range(3)
_COMMANDS = {  # the name, the level and the Keywords
    Kind.DETONATE: ("Detonate", 2, {"Normal Move", "Ender", "Basic"}),
    Kind.RELOAD: ("Reload", 1, {"Normal Move", "No Combo"}),
    Kind.RECOVER_PROP: ("Recover Prop", 1, {"Normal Move", "No Combo"}),
    Kind.TRIGGER_GRADUAL_EFFECT: ("Trigger Gradual Effect", 2, {"Normal Move"}),
    Kind.STYLE_CHANGE: ("Style Change", 2, {"Normal Move", "Basic"}),
    Kind.IDENTITY_CHANGE: ("Identity Change", 3, {"Normal Move", "Basic"}),
    Kind.COMBO_SWITCH: ("Combo Switch", 2, {"No Movement", "Ender"}),
}
_CALLED_FOR = {
    "Controlled Detonation": Kind.DETONATE,
    "Prop": Kind.RECOVER_PROP,
    "Gradual Delayed Onset": Kind.TRIGGER_GRADUAL_EFFECT,
}


@dataclass
class Row:
    name: str
    fields: dict[str, int]  # of `Move`, where they are plain numbers
    keywords: frozenset[str]
    form: Form | None = None  # None for a Command Move
    move: SpecialMove | None = None
    whole: Parts | None = None  # all its Elements, if they are a combination that was designed
    version: str = ""


class ChargePool(NamedTuple):
    name: str
    charges: int
    reload: int
    by_command: bool
    styles: int


@dataclass
class Layout:
    rows: list[Row] = field(default_factory=list)
    pools: list[ChargePool] = field(default_factory=list)

    def add(self, row: Row) -> int:
        if len(self.rows) == MAX_ROWS:
            raise InputError(
                f"his moves, their versions and his Command Moves are over the {MAX_ROWS} that the "
                "simulator holds. Each package, Perfect Hit and added Element makes more versions."
            )
        row.fields.setdefault("original", len(self.rows))
        self.rows.append(row)
        return len(self.rows) - 1


@functools.lru_cache(maxsize=1024)
def layout_of(fighter: Fighter, tag: bool = False) -> Layout:
    """Raises InputError if a sheet cannot hold him. The result is shared, and not to be changed."""
    own = max(len(fighter.styles), 1)
    count = own + len(fighter.identities)
    if count > MAX_STYLES:
        raise InputError(f"he has {count} styles and identities, and may have {MAX_STYLES} at most")
    everywhere = (1 << count) - 1
    layout = Layout()
    basic = {"kind": Kind.BASIC, "level": 1, "control": 1, "listed": True, "styles": everywhere}
    layout.add(_row(BASIC_MOVE, basic, Form((), Kind.BASIC)))
    lists = [_MoveList(layout, fighter, {m.name: fighter.styles_of(m) for m in fighter.moves})]
    for style, identity in enumerate(fighter.identities, own):
        usable = {m.name: _borrowable(m, identity, fighter) << style for m in identity.moves}
        lists.append(_MoveList(layout, identity, usable, f"{identity.name}: "))
    for moves in lists:
        moves.add_versions()
    if len(layout.pools) > MAX_POOLS:
        raise InputError(f"he has {len(layout.pools)} pools, and may have {MAX_POOLS} at most")
    for kind, label, fields in list(_commands(layout, fighter, everywhere, tag)):
        name, level, keywords = _COMMANDS[kind]
        level += fields.pop("harder", 0)
        fields |= {"kind": kind, "level": level, "control": level, "listed": True}
        layout.add(Row(f"{name} ({label})" if label else name, fields, frozenset(keywords)))
    return layout


def _borrowable(move: SpecialMove, identity: Fighter, borrower: Fighter) -> bool:
    """He takes the other's Base Style, and keeps his own skills."""
    needs_ki = "Needs Ki" in keywords_of(Form(move.parts, move.kind))
    return bool(identity.styles_of(move) & 1 and (borrower.skill("Ki") or not needs_ki))


def _commands(
    layout: Layout, fighter: Fighter, everywhere: int, tag: bool
) -> Iterator[tuple[Kind, str, dict[str, int]]]:
    for element, kind in _CALLED_FOR.items():
        if any(row.form and times_of(row.form.parts, element) for row in layout.rows):
            yield kind, "", {"styles": everywhere}
    for number, pool in enumerate(layout.pools):
        if pool.by_command:
            yield Kind.RELOAD, pool.name, {"styles": pool.styles, "pool": number}
    own = (1 << max(len(fighter.styles), 1)) - 1
    for number, (name, options) in enumerate(fighter.styles):
        harder = times_of(options, "Harder Command Move")
        others = own ^ 1 << number
        yield Kind.STYLE_CHANGE, name, {"styles": others, "target": number, "harder": harder}
    for number, identity in enumerate(fighter.identities, own.bit_length()):
        others = everywhere ^ 1 << number
        yield Kind.IDENTITY_CHANGE, identity.name, {"styles": others, "target": number}
    if fighter.identities:
        yield Kind.IDENTITY_CHANGE, fighter.name, {"styles": everywhere ^ own}
    if tag:
        yield Kind.COMBO_SWITCH, "", {"styles": everywhere}


def _row(name: str, fields: Mapping[str, int], form: Form, move: SpecialMove | None = None) -> Row:
    nearest, farthest = ranges_of(form)
    reach = {"nearest": nearest, "farthest": farthest}
    return Row(name, {**fields, **reach}, keywords_of(form), form, move)


def perfect_hits(parts: Parts) -> Parts:
    """Those worth a roll."""
    return tuple(part for part in parts if part.perfect_hit and not part.entry.no_effect)


class _MoveList:
    """The moves of one Fighter or identity, which name only each other."""

    def __init__(
        self, layout: Layout, owner: Fighter, styles: Mapping[str, int], prefix: str = ""
    ) -> None:
        self.layout, self.owner, self.styles, self.prefix = layout, owner, styles, prefix
        self.row_of = {move.name: row for row, move in enumerate(owner.moves, len(layout.rows))}
        self.pool_of: dict[str, int] = {}
        for name in dict.fromkeys(move.own_pool for move in owner.moves if move.own_pool):
            self.pool_of[name] = len(layout.pools)
            layout.pools.append(self._pool(name))
        self.common = {move.name: self._common(move) for move in owner.moves}
        for move in owner.moves:
            self._add(move, move.parts, "", {"listed": bool(styles[move.name])})

    def _pool(self, name: str) -> ChargePool:
        users = [move for move in self.owner.moves if move.own_pool == name]
        has = users[0].has
        by_super = any(move.has("Super Reload") and move.pool == name for move in self.owner.moves)
        return ChargePool(
            name,
            charges=8 if has("More Charges") else 6,
            reload=0 if has("No Reload") else 6 if has("Extended Reload") else 3,
            by_command=not (has("No Reload") or has("Special Move Reload") or by_super),
            styles=functools.reduce(int.__or__, (self.styles[move.name] for move in users)),
        )

    def _common(self, move: SpecialMove) -> dict[str, int]:
        """What all its versions share."""
        enhancers = (other for other in self.owner.moves if move.name in other.enhances)
        return {
            "kind": move.kind,
            "level": move.level,
            "control": move.level,
            "move_points": cost_of(move, self.owner).move_points,
            "original": self.row_of[move.name],
            "styles": self.styles[move.name],
            "follows": self.row_of.get(move.follows, 0),
            "target": self.row_of.get(move.ends or move.enhances_super, 0),
            "pool": self.pool_of.get(move.own_pool or move.pool, 0),
            "enhanced_by": next((self.row_of[other.name] for other in enhancers), 0),
        }

    def _add(self, move: SpecialMove, parts: Parts, version: str, own: Mapping[str, int]) -> int:
        name = self.prefix + move.name + (f" ({version})" if version else "")
        row = _row(name, {**self.common[move.name], **own}, forms_of(parts, move.kind)[0], move)
        row.whole, row.version = parts, version
        return self.layout.add(row)

    def add_versions(self) -> None:
        for move in self.owner.moves:
            self._branch(self.row_of[move.name], move, move.parts, _LOANS)
            parts, control = move.parts, move.level
            extras = extra_controls(move, self.owner.prices)
            for step, extra in zip(move.extra_elements, extras, strict=True):
                parts, control = gathered((*parts, *step)), control + extra
                own = {"control": control, "listed": bool(self.styles[move.name])}
                row = self._add(move, parts, f"Control {control}", own)
                self._branch(row, move, parts, _LOANS)

    def _branch(self, number: int, move: SpecialMove, parts: Parts, stage: int) -> None:
        """Give the row its versions of each kind from `stage` on."""
        row = self.layout.rows[number]
        for link, giver, changed in self._loans(move, parts) if stage == _LOANS else ():
            row.fields[link] = self._versions(row, move, {f"with {giver}": changed}, _LOANS)
            if link == "buffed":
                row.fields["buffed_by"] = self.row_of[giver]
        if move.random and stage <= _PACKAGES:
            self._packages(row, move, parts)
            return
        if stage <= _IMPERFECT:
            self._imperfect(row, move, parts)
        self._payloads(row, move, parts)

    def _versions(
        self, of: Row, move: SpecialMove, versions: Mapping[str, Parts], kind: int
    ) -> int:
        """The first of consecutive rows."""
        own = {"control": of.fields["control"]}
        before = f"{of.version}, " if of.version else ""
        rows = [self._add(move, parts, before + label, own) for label, parts in versions.items()]
        for number, parts in zip(rows, versions.values(), strict=True):
            self._branch(number, move, parts, kind + 1)
            if kind == _IMPERFECT:
                self.layout.rows[number].whole = None
        return rows[0]

    def _loans(self, move: SpecialMove, parts: Parts) -> Iterator[tuple[str, str, Parts]]:
        """What each other move makes of this one."""
        for other in self.owner.moves:
            for change in other.changes:
                if change.move == move.name:
                    yield "buffed", other.name, gathered((*parts, *change.add), change.drop)
            if not other.adds or other is move:
                continue
            lent = gathered((*parts, *other.adds))
            if other.has("Enhancer Element Addition") and move.name in other.enhances:
                yield "enhanced", other.name, lent
            shared = self.styles[other.name] & self.styles[move.name]
            if other.has("Taunt Element Addition") and shared and _suits(other.adds, parts, move):
                yield "taunted", other.name, lent

    def _packages(self, row: Row, move: SpecialMove, parts: Parts) -> None:
        packages = {
            f"package {number}": gathered((*parts, *package))
            for number, package in enumerate(move.random, 1)
        }
        first = self._versions(row, move, packages, _PACKAGES)
        row.fields |= {"first_package": first, "packages": len(packages)}
        row.whole = None  # it is never played without a package
        # It is declared before the package is known, so it is in range if any of them is.
        attacks = [
            r for r in self.layout.rows[first:][: len(packages)] if "Offensive" in r.keywords
        ]
        if attacks:
            row.fields["nearest"] = min(attack.fields["nearest"] for attack in attacks)
            row.fields["farthest"] = max(attack.fields["farthest"] for attack in attacks)

    def _imperfect(self, row: Row, move: SpecialMove, parts: Parts) -> None:
        hits = perfect_hits(forms_of(parts, move.kind)[0].parts)
        losses = _losses(hits, move)
        if losses:
            versions = {label: gathered(parts, lost) for label, lost in losses.items()}
            first = self._versions(row, move, versions, _IMPERFECT)
            row.fields |= {"first_imperfect": first, "perfect_hits": len(hits)}

    def _payloads(self, row: Row, move: SpecialMove, parts: Parts) -> None:
        own = self.common[move.name] | {"control": row.fields["control"]}
        forms = dict(zip(("blast", "shot"), forms_of(parts, move.kind)[1:], strict=False))
        if not forms and times_of(parts, "Summon"):
            own |= {"kind": Kind.BASIC, "level": 1, "control": 1}
            forms = {"Ally": Form((), Kind.BASIC)}
            forms |= {f"Ally with {part}": Form((part,), Kind.BASIC) for part in move.ally}
        own |= {"follows": 0, "target": 0, "pool": 0}
        rows = [_row(f"{row.name}, {label}", own, form, move) for label, form in forms.items()]
        if rows:
            row.fields |= {"first_payload": len(self.layout.rows), "payloads": len(rows)}
        for payload in rows:
            self.layout.add(payload)
        for payload, form in zip(rows, forms.values(), strict=True):
            hits = perfect_hits(form.parts)
            for label, lost in _losses(hits, move).items():
                lesser = form._replace(parts=gathered(form.parts, lost))
                number = self.layout.add(_row(f"{payload.name} ({label})", own, lesser, move))
                payload.fields = {
                    "first_imperfect": number,
                    "perfect_hits": len(hits),
                } | payload.fields


def _losses(hits: Parts, move: SpecialMove) -> dict[str, Parts]:
    """Each set of Perfect Hits that may fail, in the order of their bits."""
    if len(hits) > MAX_PERFECT_HITS:
        raise InputError(
            f"{move.name} has {len(hits)} Perfect Hits, and may have {MAX_PERFECT_HITS} at most"
        )
    sets = [
        tuple(hit for bit, hit in enumerate(hits) if lost >> bit & 1)
        for lost in range(1, 1 << len(hits))
    ]
    plainly = [" and ".join(str(hit._replace(perfect_hit=False)) for hit in lost) for lost in sets]
    return {f"without {label}": lost for label, lost in zip(plainly, sets, strict=True)}


def _suits(adds: Parts, parts: Parts, move: SpecialMove) -> bool:
    """A Taunt's Element waits for a move that could have been built with it, and has not been."""
    attacks = any("Offensive" in keywords_of(form) for form in forms_of(parts, move.kind))
    for_attacks = any(part.entry.outcome or part.entry.aspect for part in adds)
    owned = {part.name for part in parts} | ({"Knocks Down"} if move.is_super else set())
    if (for_attacks and not attacks) or any(part.name in owned for part in adds):
        return False
    return set(unmet(gathered((*parts, *adds)), move.kind)) <= set(unmet(parts, move.kind))
