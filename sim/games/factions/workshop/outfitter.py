"""Characters built from parts, within the bans and with nothing that the settings leave idle."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from sim.games.factions import roster
from sim.games.factions.armory import armor_names, weapon_rows
from sim.games.factions.book import table
from sim.games.factions.characters import Carried, Profile
from sim.games.factions.market import stock
from sim.games.factions.roster.outfit import armor_clashes, as_a_kit, clashes
from sim.games.factions.terms import Kind
from sim.games.factions.workshop import training
from sim.games.factions.workshop.parts import UPGRADES, parts_of_weapon, upgrades_of
from sim.settings import Settings

_PLAIN = Carried(0)
_SAME_CLASS, _NO_WEAPON, _DROPS = 0.5, 0.03, 0.5  # chances, within one kind of change


class Outfitter:
    """Its changes propose freely, and `fitted` takes off what he may not have."""

    def __init__(self, settings: Settings, ban: Collection[str]) -> None:
        def allowed(rows: Iterable[int]) -> list[int]:
            return [row for row in rows if parts_of_weapon(row).isdisjoint(ban)]

        racks = stock.racks(settings)
        self._settings, self._ban, self._first = settings, ban, allowed(racks.first)
        self._further = allowed(
            [*racks.grenade, *racks.attachment, *racks.shield, stock.yardstick_pistol()]
        )
        self._weapons = {*self._first, *self._further}
        self._armors = [row for row, name in enumerate(armor_names()) if name not in ban]

    def new(self, rng: Random) -> Profile:
        profile = self._rearmed(Profile(), rng)
        profile = training.with_score(profile, "dots", profile.weapon_skill, rng.randint(0, 3))
        profile = self.fitted(profile)
        for _ in range(rng.randint(0, 8)):
            profile = self.changed(profile, rng)
        return profile

    def changed(self, profile: Profile, rng: Random) -> Profile:
        """In one small way, or as he was if the way drawn is closed to him."""
        changes = (training.trained, self._rearmed, self._upgraded, self._laden, self._dressed)
        (change,) = rng.choices(changes, (10, 4, 2, 1, 3))
        return training.tidied(self.fitted(change(profile, rng)))

    def given(self, profile: Profile, part: str, rng: Random) -> Profile:
        """With that part and what it needs, if he may have them."""
        if part in armor_names():
            profile = self._wearing(profile, armor_names().index(part), rng)
        elif part in UPGRADES:
            field, value = UPGRADES[part]
            rows = [row for row in self._first if value in stock.upgrades(row)[field]]
            if rows and not (profile.weapons and profile.weapons[0].weapon in rows):
                profile = _holding(profile, rng.choice(rows))
            profile = _with_upgrade(profile, field, value) if rows else profile
        elif rows := [row for row in sorted(self._weapons) if part in parts_of_weapon(row)]:
            row = rng.choice(rows)
            profile = (
                _holding(profile, row) if row in self._first else self._with(profile, row, rng)
            )
        return training.tidied(self.fitted(profile))

    def blended(self, one: Profile, other: Profile, rng: Random) -> Profile:
        """He has the weapons of one, the armor of one, and about half the scores of each."""

        def mixed(field: str) -> tuple[int, ...]:
            return tuple(
                map(rng.choice, zip(getattr(one, field), getattr(other, field), strict=True))
            )

        armed, clad = rng.choice((one, other)), rng.choice((one, other))
        profile = replace(
            armed,
            armor=clad.armor,
            attributes=mixed("attributes"),
            talents=mixed("talents"),
            dots=mixed("dots"),
        )
        skill = armed.weapon_skill
        profile = training.with_score(profile, "dots", skill, armed.dots[skill])
        return training.tidied(self.fitted(profile))

    def fitted(self, profile: Profile) -> Profile:
        """As near to him as may be built. Of two things that clash, he keeps the earlier."""
        weapons, armor = list[Carried](), list[int]()
        # An attachment is tried after its rifle, and a mask after its helmet.
        for carried in sorted(profile.weapons, key=lambda x: "attachment" in x.row.printed):
            carried = self._stripped(carried)
            too_strong = any(roster.faults(replace(profile, weapons=(carried,)), self._settings))
            fits = carried.weapon in self._weapons and not any(clashes([*weapons, carried]))
            weapons += [carried] * (fits and not too_strong)
        for row in sorted(profile.armor, key=lambda row: row in stock.hangers().masks):
            armor += [row] * (row in self._armors and not any(armor_clashes([*armor, row])))
        order = [carried.weapon for carried in profile.weapons]
        kit = as_a_kit(sorted(weapons, key=lambda carried: order.index(carried.weapon)))
        return replace(profile, weapons=kit, armor=tuple(sorted(armor)), idle_edits=())

    def _stripped(self, carried: Carried) -> Carried:
        banned = [UPGRADES[name][0] for name in upgrades_of(carried) if name in self._ban]
        return carried._replace(**{field: getattr(_PLAIN, field) for field in banned})

    def _rearmed(self, profile: Profile, rng: Random) -> Profile:
        if not self._first or rng.random() < _NO_WEAPON:
            return replace(profile, weapons=())
        alike = [row for row in self._first if weapon_rows()[row].skill == profile.weapon_skill]
        keeps = profile.weapons and alike and rng.random() < _SAME_CLASS
        return _holding(profile, rng.choice(alike if keeps else self._first))

    def _upgraded(self, profile: Profile, rng: Random) -> Profile:
        if not profile.weapons:
            return profile
        first = profile.weapons[0]
        choices = {field: x for field, x in stock.upgrades(first.weapon).items() if x}
        for field, weights in (("balance", "balance"), ("strength", "bow_strength")):
            if field in choices:
                choices[field] = _counts(weights)
        if "thrown_level" in first.row.printed:
            choices["number"] = tuple(1 + spares for spares in _counts("spares"))
        if not choices:
            return profile
        field = rng.choice(list(choices))
        plain = getattr(_PLAIN, field)
        drops = getattr(first, field) != plain and rng.random() < _DROPS
        return _with_upgrade(profile, field, plain if drops else rng.choice(choices[field]))

    def _laden(self, profile: Profile, rng: Random) -> Profile:
        """With one further weapon more, or one fewer."""
        if len(profile.weapons) > 1 and rng.random() < _DROPS:
            gone = rng.choice(profile.weapons[1:])
            return replace(profile, weapons=tuple(x for x in profile.weapons if x != gone))
        return self._with(profile, rng.choice(self._further), rng) if self._further else profile

    def _with(self, profile: Profile, row: int, rng: Random) -> Profile:
        """His first weapon gives way if the two cannot go together."""
        hosts = [first for first in self._first if stock.go_together(first, row)]
        if hosts and not (profile.weapons and profile.weapons[0].weapon in [row, *hosts]):
            profile = _holding(profile, rng.choice(hosts))
        number = rng.choice(_counts("grenades")) if weapon_rows()[row].kind == Kind.GRENADE else 1
        first, rest = profile.weapons[:1], profile.weapons[1:]
        return replace(profile, weapons=(*first, Carried(row, number), *rest))

    def _dressed(self, profile: Profile, rng: Random) -> Profile:
        if profile.armor and rng.random() < _DROPS:
            gone = rng.choice(profile.armor)
            return replace(profile, armor=tuple(row for row in profile.armor if row != gone))
        return self._wearing(profile, rng.choice(self._armors), rng) if self._armors else profile

    def _wearing(self, profile: Profile, row: int, rng: Random) -> Profile:
        """In place of any other suit, since prices are fitted to characters who have only one."""
        hangers = stock.hangers()
        worn = [row, *(x for x in profile.armor if not {x, row} <= set(hangers.suits))]
        helmets = [x for x in hangers.helmets if x in self._armors]
        if row in hangers.masks and helmets and set(worn).isdisjoint(hangers.headgear):
            worn.append(rng.choice(helmets))
        return replace(profile, armor=tuple(worn))


def _counts(weights: str) -> tuple[int, ...]:
    """From 1 to the most that a random character has."""
    return tuple(range(1, len(table("market")["weights"][weights])))


def _holding(profile: Profile, row: int) -> Profile:
    """In place of his first weapon, with such of its upgrades as the new one can take."""
    old: Sequence[Carried] = profile.weapons[:1]
    kept = {
        field: getattr(carried, field)
        for carried in old
        for field, values in stock.upgrades(row).items()
        if getattr(carried, field) in values
    }
    weapons = (Carried(row, **kept), *profile.weapons[1:])
    return training.retaught(replace(profile, weapons=weapons), profile.weapon_skill)


def _with_upgrade(profile: Profile, field: str, value: Any) -> Profile:
    first, *rest = profile.weapons
    return replace(profile, weapons=(first._replace(**{field: value}), *rest))
