"""The changes that the search makes to a gang. Each gives a copy, which may be illegal."""

from collections import Counter
from random import Random

from sim.games.kungfu.book import BRUISER, EXTRA, PROTAGONIST, Profile
from sim.games.kungfu.building.stockroom import Stockroom, traits_of

Cast = Counter[Profile]  # how many there are of each model


def varied(cast: Cast, stock: Stockroom, rng: Random) -> Cast:
    if not cast:
        return cast
    weights = (12 * stock.built, 2, 2, 2)
    (move,) = rng.choices((_retrained, _replaced, _converted, resized), weights)
    return move(cast, stock, rng)


def crossed(one: Cast, other: Cast, stock: Stockroom, rng: Random) -> Cast:
    """Blended leaders, with the followers of either gang or some of each."""
    cast, share = Cast(), rng.choice((0.0, 0.5, 1.0))
    for model, count in one.items():
        mates = [mate for mate in other if mate.type == model.type] or [model]
        if model.type == PROTAGONIST:
            cast[stock.blended(model, rng.choice(mates), rng)] += count
        elif rng.random() < share:
            blend = share < 1 and rng.random() < 0.5
            cast[stock.blended(model, rng.choice(mates), rng) if blend else model] += count
    followers = {m: n for m, n in other.items() if m.type != PROTAGONIST and rng.random() >= share}
    return cast + Cast(followers)


def resized(cast: Cast, stock: Stockroom, rng: Random) -> Cast:
    if rng.random() < 0.5:
        return _one_more(cast, stock, rng)
    return cast - Cast([_follower(cast, rng)])


def cheaper(cast: Cast, stock: Stockroom, rng: Random) -> Cast:
    model = rng.choice(list(cast))
    if rng.random() < 0.6:
        new = (
            stock.retrained(model, rng, 0, 1, tries=3)
            if stock.built
            else stock.new(rng, model.type)
        )
        if new and stock.cost(new) < stock.cost(model):
            return _swapped(cast, model, new, _some(cast[model], rng))
    return cast - Cast([_follower(cast, rng)])


def dearer(cast: Cast, stock: Stockroom, rng: Random) -> Cast:
    if rng.random() < 0.4:
        return _one_more(cast, stock, rng)
    if rng.random() < 0.5:
        return _converted(cast, stock, rng)
    model = rng.choice(list(cast))
    new = stock.retrained(model, rng, 1, 0, tries=3) if stock.built else stock.new(rng, model.type)
    return _swapped(cast, model, new, cast[model] if stock.built else 1)


def with_trait(cast: Cast, stock: Stockroom, rng: Random, trait: str) -> Cast:
    model = rng.choice(list(cast))
    if trait in traits_of(taught := stock.taught(model, rng, trait)):
        return _swapped(cast, model, taught, 1)
    kind = rng.choice((PROTAGONIST, BRUISER, EXTRA))
    alike = [each for each in cast if each.type == kind]
    old = rng.choice(alike) if alike else _follower(cast, rng)
    return _swapped(cast, old, stock.new(rng, kind, trait), 1)


def _retrained(cast: Cast, stock: Stockroom, rng: Random) -> Cast:
    leaders = [model for model in cast if model.type == PROTAGONIST]
    model = rng.choice(leaders) if leaders and rng.random() < 0.5 else _follower(cast, rng)
    luck = rng.random()
    if luck < 0.55:
        new = stock.taught(model, rng)
    elif luck < 0.97:
        new = stock.retrained(model, rng, gain=luck < 0.8, lose=1)
    else:
        new = stock.with_other_c(model, rng)
    return _swapped(cast, model, new, _some(cast[model], rng))


def _replaced(cast: Cast, stock: Stockroom, rng: Random) -> Cast:
    model = rng.choice(list(cast))
    return _swapped(cast, model, stock.new(rng, model.type), _some(cast[model], rng))


def _converted(cast: Cast, stock: Stockroom, rng: Random) -> Cast:
    """Some followers become like others, which spreads a good model and keeps the gang simple."""
    old, new = rng.choice([m for m in cast if m.type == EXTRA] or [*cast]), _follower(cast, rng)
    return _swapped(cast, old, new, _some(cast[old], rng)) if new.type == old.type else cast


def _one_more(cast: Cast, stock: Stockroom, rng: Random) -> Cast:
    model: Profile | None = _follower(cast, rng)
    if rng.random() < (0.25 if stock.built else 0.6):
        (kind,) = rng.choices((EXTRA, BRUISER, PROTAGONIST), (4, 2, 1))
        model = stock.new(rng, kind)
    return cast + Cast([model] if model else [])


def _follower(cast: Cast, rng: Random) -> Profile:
    """A leader only if there is nobody else, or he is one of several."""
    leaders = sum(count for model, count in cast.items() if model.type == PROTAGONIST)
    models = [model for model in cast.elements() if model.type != PROTAGONIST or leaders > 1]
    return rng.choice(models or list(cast))


def _some(count: int, rng: Random) -> int:
    """Mostly all, since a change to one Extra is too small to measure."""
    return count if rng.random() < 0.7 else rng.randint(1, count)


def _swapped(cast: Cast, old: Profile, new: Profile | None, count: int) -> Cast:
    return cast - Cast({old: count}) + Cast({new: count}) if new else cast
