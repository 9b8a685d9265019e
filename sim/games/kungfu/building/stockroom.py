"""The models that a search may use, and small changes to one of them.

It proposes freely and asks `limits`, so it follows any change to the prices or the limits.
"""

import dataclasses
import functools
from collections.abc import Iterable
from random import Random

from sim import names
from sim.errors import InputError
from sim.games.kungfu import limits, roster
from sim.games.kungfu.book import RARE, Profile, Traits, sample_profile, table
from sim.games.kungfu.costs import cost_of
from sim.games.kungfu.terms import MAX_MODELS
from sim.games.protocol import Line
from sim.games.workshop import Limits
from sim.settings import Settings

_TRIES = 60
_FROM_THE_BOOK = 0.2  # of new models, since some profiles are printed below the cost of their parts
_SHIFTER = "Shape-shift"


def plain(profile: Profile) -> Profile:
    """Equal for models that play and cost the same."""
    if profile.printed is not None:
        return profile
    traits, other = tuple(sorted(profile.traits)), tuple(sorted(profile.other_form))
    other = other if _SHIFTER in dict(traits) else ()
    if (traits, other) == (profile.traits, profile.other_form):
        return profile
    return dataclasses.replace(profile, traits=traits, other_form=other)


def traits_of(profile: Profile) -> list[str]:
    return [trait for trait, _ in (*profile.traits, *profile.other_form)]


def refuse_own_traits(lines: Iterable[Line]) -> None:
    for line in lines:
        for own in line.profile.own:
            raise InputError(f"{line.name} has {own.name!r}, and the search uses book traits only")


class Stockroom:
    """With a theme or a collection the models are fixed. Otherwise they are `built` from parts."""

    def __init__(self, settings: Settings, asked: Limits) -> None:
        self._settings, self._ban = settings, asked.ban
        self._costs: dict[Profile, int] = {}
        self._legal: dict[Profile, bool] = {}
        self._traits = [trait for trait in table("traits") if trait not in (*asked.ban, RARE)]
        self.built = not asked.theme and asked.owned is None
        listed = {
            sample_profile(name): name
            for name, entry in table("profiles").items()
            if not asked.theme or entry["list"] in asked.theme
        }
        self._names, self._counts = dict(listed), dict.fromkeys(listed, MAX_MODELS)
        if asked.owned is not None:
            self._counts = {}
            for line in asked.owned:
                if (model := plain(line.profile)) in listed or not asked.theme:
                    self._counts[model] = self._counts.get(model, 0) + line.count
                    self._names[model] = line.name
        self.ready_made = [model for model in self._counts if self.most(model)]

    def name(self, model: Profile) -> str:
        return self._names.get(model, model.type)

    def cost(self, model: Profile) -> int:
        if model not in self._costs:
            self._costs[model] = cost_of(model, self._settings)
        return self._costs[model]

    def most(self, model: Profile) -> int:
        """How many there are to use."""
        if model not in self._legal:
            banned = any(trait in self._ban for trait in traits_of(model))
            self._legal[model] = not banned and not self.faults(model)
        return self._legal[model] * (MAX_MODELS if self.built else self._counts.get(model, 0))

    def faults(self, model: Profile) -> list[str]:
        """What the rules have against the model itself, whatever its gang."""
        line = Line("", 1, self.cost(model), model.type, "", model)
        return list(limits.model_faults(line, self._settings))

    def new(self, rng: Random, kind: str, trait: str | None = None) -> Profile | None:
        """A model of that type, with that trait, if one can be found."""
        fitting = [
            model
            for model in self.ready_made
            if model.type == kind and (trait is None or trait in traits_of(model))
        ]
        if self.built and not (fitting and rng.random() < _FROM_THE_BOOK):
            model = self._from_parts(rng, kind, trait)
            if model is not None:
                return model
        return rng.choice(fitting) if fitting else None

    def _from_parts(self, rng: Random, kind: str, trait: str | None) -> Profile | None:
        bare = _bare(kind)
        for attempt in range(_TRIES):
            drawn = rng.sample(self._traits, min(len(self._traits), rng.randint(0, attempt // 5)))
            traits = dict.fromkeys([*drawn, trait] if trait else drawn, 1)
            if self.most(model := plain(dataclasses.replace(bare, traits=tuple(traits.items())))):
                for _ in range(rng.randint(0, 2 * model.c)):
                    model = self.retrained(model, rng, gain=1, lose=0, tries=3)
                return model
        return None

    def retrained(
        self, model: Profile, rng: Random, gain: int, lose: int, tries: int = _TRIES
    ) -> Profile:
        """With so many traits gained and lost, or as it was if no such model is legal."""
        for _ in range(tries if self.built else 0):
            gained = rng.sample(self._traits, min(gain, len(self._traits)))
            if self.most(changed := _changed(model, rng, gained, lose)):
                return changed
        return model

    def taught(self, model: Profile, rng: Random, trait: str | None = None) -> Profile:
        """With that trait or any, for which it gives up others if it must."""
        for _ in range(_TRIES // 4 if self.built and (trait or self._traits) else 0):
            gained = [trait or rng.choice(self._traits)]
            for lose in (0, 1, 1, 2):
                if self.most(changed := _changed(model, rng, gained, lose)):
                    return changed
        return model

    def with_other_c(self, model: Profile, rng: Random) -> Profile:
        changed = dataclasses.replace(model, c=model.c + rng.choice((-1, 1)), printed=None)
        return plain(changed) if self.built and self.most(plain(changed)) else model

    def blended(self, one: Profile, other: Profile, rng: Random) -> Profile:
        """It has the traits that both have, and about half of the rest."""
        for _ in range(_TRIES // 6 if self.built and one != other else 0):
            pair = dict(one.traits), dict(other.traits)
            picks = {trait: rng.choice(pair).get(trait) for trait in pair[0] | pair[1]}
            traits = tuple((trait, rating) for trait, rating in picks.items() if rating)
            model = plain(dataclasses.replace(one, traits=traits, printed=None, tags=()))
            if self.most(model):
                return model
        return one


@functools.cache
def _bare(kind: str) -> Profile:
    profile: Profile = roster.read_line({"type": kind}, {}).profile
    return profile


def _changed(model: Profile, rng: Random, gained: list[str], lose: int) -> Profile:
    form = "other_form" if _SHIFTER in dict(model.traits) and rng.random() < 0.3 else "traits"
    had: Traits = getattr(model, form)
    ratings = dict(had)
    for trait in rng.sample(list(ratings), min(lose, len(ratings))):
        ratings[trait] -= 1
    for trait in gained:
        ratings[trait] = min(ratings.get(trait, 0) + 1, table("traits")[trait].get("most", 1))
    kept = tuple((trait, rating) for trait, rating in ratings.items() if rating)
    traits, other = (kept, model.other_form) if form == "traits" else (model.traits, kept)
    return plain(Profile(model.type, model.q, model.c, traits, other_form=other))


def understood(asked: Limits) -> Limits:
    """With names as the book spells them. Raises InputError for any that it does not have."""
    lists = dict.fromkeys(entry["list"] for entry in table("profiles").values())
    found, problems = dict[str, tuple[str, ...]](), list[str]()
    for place, valid, what in (
        ("theme", lists, "list of profiles"),
        ("require", table("traits"), "trait"),
        ("ban", table("traits"), "trait"),
    ):
        try:
            spelled = getattr(asked, place)
            found[place] = tuple(sorted({names.find(name, valid, what) for name in spelled}))
        except InputError as error:
            problems += error.at(place).problems
    try:
        refuse_own_traits(asked.owned or ())
    except InputError as error:
        problems += error.at("owned").problems
    both = [trait for trait in found.get("require", ()) if trait in found.get("ban", ())]
    if problems := problems + [f"{trait} is both required and banned" for trait in both]:
        raise InputError(*problems)
    return Limits(found["theme"], found["require"], found["ban"], asked.owned)
