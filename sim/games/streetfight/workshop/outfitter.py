"""Characters built from parts, within the bans and with nothing that the settings leave idle."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from sim.engine.bitsets import holds
from sim.engine.codes import Codes
from sim.errors import InputError
from sim.games.streetfight import roster
from sim.games.streetfight.book import about, title
from sim.games.streetfight.characters import Firearm, Profile
from sim.games.streetfight.roster.spelling import SHIELD, WEAPONS
from sim.games.streetfight.terms import (
    AUTOMATICS,
    BLADES,
    LONG_GUNS,
    Gun,
    Rank,
    Skill,
    Special,
    Weapon,
)
from sim.games.streetfight.workshop.parts import PARTS
from sim.settings import Settings

C = TypeVar("C", bound=Codes)

_PISTOL = Firearm(Gun.PISTOL)
_NO_GUN, _SECOND_GUN, _SPECIAL = 0.12, 0.25, 0.5  # chances, when he is armed anew


class Outfitter:
    """Its changes propose freely, and `fitted` takes off what he may not have."""

    def __init__(self, settings: Settings, ban: Collection[str]) -> None:
        def allowed(codes: Iterable[C]) -> list[C]:
            return [code for code in codes if title(code) not in ban]

        self._settings = settings
        self._ranks = allowed(Rank)
        if not self._ranks:
            raise InputError("ban: it leaves no class")
        blazing = settings["automatic_weapons"]
        self._guns = allowed(gun for gun in Gun if blazing or not holds(AUTOMATICS, gun))
        self._pistols = [gun for gun in self._guns if not holds(LONG_GUNS, gun)]
        self._specials = allowed(Special)
        self._weapons = allowed(sorted(set(WEAPONS.values())))
        self._shields = settings["hand_to_hand"] and SHIELD not in ban
        self._most_ratings = {
            skill: 1 if about(skill).get("single") else settings["rules.most_doubling"]
            for skill in allowed(Skill)
            if not roster.switched_off(skill, settings) and title(skill) not in settings["forbid"]
        }
        self._skills = list(self._most_ratings)

    def new(self, rng: Random) -> Profile:
        """Half are plain, since most parts are not worth their cost."""
        profile = self.fitted(Profile(rng.choice(self._ranks)))
        for _ in range(rng.choice((0, rng.randint(1, 8)))):
            profile = self.changed(profile, rng)
        return profile

    def changed(self, profile: Profile, rng: Random) -> Profile:
        """In one small way, or as he was if the way drawn is closed to him."""
        luck = rng.random()
        if luck < 0.35 and profile.skills:
            profile = _rated(profile, rng.choice(profile.skills)[0], -1)
        if 0.2 <= luck < 0.6 and self._skills:  # so that some changes swap a skill for another
            return self._taught(profile, rng.choice(self._skills), rng)
        if 0.6 <= luck < 0.72:
            profile = replace(profile, rank=rng.choice(self._ranks))
        elif 0.72 <= luck < 0.9:
            first = None if rng.random() < _NO_GUN else _one_of(self._guns, rng)
            profile = self._armed(profile, first, rng)
        elif 0.9 <= luck < 0.97:
            bare = profile.weapon != Weapon.FIST and rng.random() < 0.6
            weapon = Weapon.FIST if bare else rng.choice(self._weapons or [Weapon.FIST])
            profile = replace(profile, weapon=weapon)
        elif luck >= 0.97:
            profile = replace(profile, shield=not profile.shield)
        return self.fitted(profile)

    def given(self, profile: Profile, part: str, rng: Random) -> Profile:
        """With that part and what it needs, if he may have them."""
        code = PARTS.get(part)
        if isinstance(code, Skill):
            return self._taught(profile, code, rng)
        if isinstance(code, Rank):
            profile = replace(profile, rank=code)
        elif isinstance(code, Gun):
            profile = self._armed(profile, code, rng)
        elif isinstance(code, Special):
            gun = _one_of([gun for gun in self._guns if holds(AUTOMATICS, gun)], rng)
            profile = replace(profile, guns=() if gun is None else (Firearm(gun, code),))
        elif isinstance(code, Weapon):
            profile = replace(profile, weapon=code)
            if not self._settings["hand_to_hand"]:  # a knife can still be thrown
                return self._taught(profile, Skill.KNIFEMAN, rng)
        else:
            profile = replace(profile, shield=True, guns=_one_handed(profile.guns))
        return self.fitted(profile)

    def blended(self, one: Profile, other: Profile, rng: Random) -> Profile:
        """He has what both have, and about half of the rest."""
        pair, ratings = (one, other), (dict(one.skills), dict(other.skills))
        picks = {skill: rng.choice(ratings).get(skill) for skill in ratings[0] | ratings[1]}
        skills = tuple(sorted((skill, rating) for skill, rating in picks.items() if rating))
        rank, guns = rng.choice(pair).rank, rng.choice(pair).guns
        return self.fitted(replace(rng.choice(pair), rank=rank, guns=guns, skills=skills))

    def fitted(self, profile: Profile) -> Profile:
        """As near to him as may be built."""
        guns = self._fitted_guns(profile.guns)
        ratings, room = [], self._settings["rules.most_skills"]
        for skill, rating in profile.skills:
            if rating := min(rating, self._most_ratings.get(skill, 0), room):
                ratings.append((skill, rating))
                room -= rating
        profile = Profile(
            min(self._ranks, key=lambda rank: abs(rank - profile.rank)),
            guns,
            profile.weapon if profile.weapon in self._weapons else Weapon.FIST,
            profile.shield and self._shields and guns == _one_handed(guns),
            tuple(ratings),
            profile.woman,
        )
        if roster.has_idle_weapon(profile, self._settings):
            profile = replace(profile, weapon=Weapon.FIST)
        if idle := roster.idle_skills(profile, self._settings):
            profile = replace(profile, skills=tuple(x for x in ratings if x[0] not in idle))
        return profile

    def _fitted_guns(self, carried: Sequence[Firearm]) -> tuple[Firearm, ...]:
        guns = [
            firearm if firearm.special in self._specials else Firearm(firearm.gun)
            for firearm in carried
            if firearm.gun in self._guns
        ]
        guns.sort(reverse=True)
        if guns and holds(LONG_GUNS, guns[0].gun):
            # Every sidearm has one price, so a better one would be free.
            guns[1:] = [_PISTOL] * (len(guns) - 1) * (Gun.PISTOL in self._guns)
        return tuple(guns)

    def _armed(self, profile: Profile, first: Gun | None, rng: Random) -> Profile:
        guns = [] if first is None else [first]
        if guns and self._pistols and rng.random() < _SECOND_GUN:
            guns.append(rng.choice(self._pistols))
        return replace(profile, guns=tuple(self._firearm(gun, rng) for gun in guns))

    def _firearm(self, gun: Gun, rng: Random) -> Firearm:
        special = holds(AUTOMATICS, gun) and rng.random() < _SPECIAL
        return Firearm(gun, rng.choice(self._specials)) if special else Firearm(gun)

    def _taught(self, profile: Profile, skill: Skill, rng: Random) -> Profile:
        """He gives up another skill if he is full, and takes up the weapon that this one needs."""
        others = [each for each, _ in profile.skills if each != skill]
        if others and profile.skill_count >= self._settings["rules.most_skills"]:
            profile = _rated(profile, rng.choice(others), -1)
        profile = _rated(profile, skill, 1)
        if skill in roster.idle_skills(profile, self._settings):
            if skill == Skill.KNIFEMAN:
                blades = [weapon for weapon in self._weapons if holds(BLADES, weapon)]
                profile = replace(profile, weapon=rng.choice(blades or [profile.weapon]))
            elif skill == Skill.AMBIDEXTROUS and self._pistols:
                firearm = self._firearm(rng.choice(self._pistols), rng)
                profile = replace(profile, guns=(firearm, firearm), shield=False)
            elif not profile.guns:
                profile = self._armed(profile, _one_of(self._guns, rng), rng)
        return self.fitted(profile)


def _one_of(guns: Sequence[Gun], rng: Random) -> Gun | None:
    return rng.choice(guns) if guns else None


def _one_handed(guns: Sequence[Firearm]) -> tuple[Firearm, ...]:
    return tuple(firearm for firearm in guns if not holds(LONG_GUNS, firearm.gun))


def _rated(profile: Profile, skill: Skill, by: int) -> Profile:
    ratings = dict(profile.skills)
    ratings[skill] = ratings.get(skill, 0) + by
    return replace(profile, skills=tuple(sorted(each for each in ratings.items() if each[1])))
