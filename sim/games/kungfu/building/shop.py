"""The price list as items, and packed for drawing gangs from."""

import functools
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from sim.engine.records import array_of, new
from sim.errors import InputError
from sim.games.kungfu import limits
from sim.games.kungfu.book import (
    BRUISER,
    EXTRA,
    PROTAGONIST,
    RARE,
    OwnTrait,
    Profile,
    code_of,
    table,
    traits_open_to,
)
from sim.games.kungfu.building.drafts import TYPES, WORD, Shop, Start
from sim.games.kungfu.costs import cost_band, trait_cost
from sim.games.kungfu.hooks.powers import POWERS
from sim.games.kungfu.numbers import Policy
from sim.games.kungfu.packing import pack_gang
from sim.games.kungfu.settings import LOWER_C, cost_setting
from sim.games.kungfu.terms import FIRST_OWN_TRAIT, MAX_MODELS, OWN_TRAITS, Bonus
from sim.games.kungfu.traits.shape_shift import TRAITS_PER_WORD
from sim.games.market import PLACEBO, Item
from sim.games.protocol import Gang, Line
from sim.settings import Settings

BASE, OTHER_FORM = "Base", "A trait of the other form"
_SLACK = 0.025  # of the points may go unspent, which at 400 is as much as the book's leeway
_TRIES = 1_000_000  # at one gang, which is never reached once a shop has been tried out
_SPREAD = 0.15  # of the points, either way, in the budgets of trials
# A change in Q and in C. A higher Q is worse, and no Q is better than a Protagonist's.
_STATS = {"Higher C": (0, 1), LOWER_C: (0, -1), "Better Q": (-1, 0), "Worse Q": (1, 0)}
_PLACEBO = OwnTrait(PLACEBO, 3, 8, (), 0, 0, 0, (0,) * len(Bonus))  # at the commonest costs
_CHOSEN = {power.trait for power in POWERS}
_SHAPE_SHIFT, _SWORD = "Shape-shift", "Flying Sword"


class Shelves:
    """`items` go type by type, as the Shop's offers do. It pickles, having no settings."""

    def __init__(self, game: str, settings: Settings, own: Iterable[OwnTrait]) -> None:
        self._game = game
        self.own = {trait.name: trait for trait in (*own, _PLACEBO)}
        if len(self.own) > OWN_TRAITS:
            raise InputError(f"{OWN_TRAITS - 1} traits of your own can be priced at once, at most")
        self.items = [item for kind in TYPES for item in self._items_of(kind, settings)]

    def _items_of(self, kind: str, settings: Settings) -> Iterator[Item]:
        yield Item(BASE, kind, "base", settings[cost_setting(kind, BASE)], cost_setting(kind, BASE))
        for name, (q, _) in _STATS.items():
            if (setting := cost_setting(kind, name)) in settings.known:
                yield Item(name, kind, "stat", settings[setting], setting)
            elif table("types")[kind]["q"] + q >= 2:
                yield Item(name, kind, "stat", None, None)
        for name in traits_open_to(kind):
            if name != RARE:
                cost, chosen = trait_cost(kind, name, settings), code_of(name) in _CHOSEN
                yield Item(name, kind, "trait", cost, cost_setting(kind, name), chosen)
        for name, own in self.own.items():
            if (stated := own.protagonist if kind == PROTAGONIST else own.extra) is not None:
                yield Item(name, kind, "placebo" if own is _PLACEBO else "trait", stated, None)
        yield Item(OTHER_FORM, kind, "stat", None, None)

    def profile(self, kind: str, first: Iterable[Item], other: Iterable[Item] = ()) -> Profile:
        usual, picks = table("types")[kind], [item.name for item in first]
        q, c = np.sum([(usual["q"], usual["c"]), *(_STATS.get(x, (0, 0)) for x in picks)], axis=0)
        return Profile(
            kind,
            int(q),
            int(c),
            tuple(Counter(name for name in picks if name in table("traits")).items()),
            other_form=tuple(Counter(item.name for item in other).items()),
            own=tuple(self.own[name] for name in picks if name in self.own),
        )

    def gang_of(self, draft: Any, name: str) -> Gang:
        lines = []
        for line in draft.lines[: draft.length]:
            kind, picks = TYPES[line.shelf], [self.items[at] for at in line.picks[: line.length]]
            profile = self.profile(kind, picks[: line.first_form], picks[line.first_form :])
            lines.append(Line(kind, int(line.count), int(line.points), kind, str(profile), profile))
        return Gang(self._game, name, tuple(lines))

    def shop(self, settings: Settings, for_trials: bool) -> Any:
        """As an array of one. Trials have the probes on offer, and budgets that vary."""
        shops, points = array_of(Shop, 1), settings["points"]
        shop, spread = shops[0], round(points * _SPREAD) if for_trials else 0
        shop.least_budget, shop.most_budget = points - spread, points + spread
        shop.slack, shop.tries = int(points * _SLACK), _TRIES
        shop.fewest_models, most = limits.size_band(points)
        shop.most_models = min(most, MAX_MODELS)
        shop.shifter[:] = _words(_packed(Profile(EXTRA, 4, 2, ((_SHAPE_SHIFT, 1),))))
        shop.sword = _packed(Profile(PROTAGONIST, 2, 4, ((_SWORD, 1),)))
        for kind in TYPES:
            self._stock(shop, kind, settings, for_trials)
        return shops

    def _stock(self, shop: Any, kind: str, settings: Settings, with_probes: bool) -> None:
        shelf = shop.shelves[TYPES.index(kind)]
        base, *choices, _ = (at for at, item in enumerate(self.items) if item.type == kind)
        shelf.first, shelf.choices = base, len(choices)
        shelf.least, shelf.most = cost_band(kind, settings)
        shelf.fewest_traits, shelf.most_traits = table("types")[kind]["traits"]
        leaders = limits.most_leaders(settings["points"], settings["protagonists"])
        shelf.most_models = leaders.get(kind, shop.most_models)
        shelf.model = _packed(self.profile(kind, [])).models[0]
        shop.offers[base].cost = self.items[base].cost
        profiles = {at: self.profile(kind, [self.items[at]]) for at in choices}
        for at, profile in profiles.items():
            item, offer = self.items[at], shop.offers[at]
            self._describe(offer, item, profile)
            offer.most *= bool(item.setting) or with_probes
            for other, beside in profiles.items():
                if _clash(profile, beside):
                    offer.clashes[other // WORD] |= 1 << other % WORD
                if _needs(profile) & {*beside.all_traits}:
                    offer.needs[other // WORD] |= 1 << other % WORD

    def _describe(self, offer: Any, item: Item, profile: Profile) -> None:
        entry, usual = table("traits").get(item.name, {}), table("types")[item.type]
        offer.cost, offer.most = item.cost or 0, entry.get("most", 1)
        offer.has_needs = bool(_needs(profile))
        offer.bruiser_option = item.type == BRUISER and "bruiser_option" in entry
        offer.animal, offer.sword = profile.rating("Animal"), profile.rating(_SWORD)
        offer.shifts = profile.rating(_SHAPE_SHIFT)
        offer.second_form = bool(entry) and not (offer.sword or offer.shifts or offer.has_needs)
        offer.q, offer.c = profile.q - usual["q"], profile.c - usual["c"]
        for own in profile.own:
            offer.own = FIRST_OWN_TRAIT + list(self.own).index(own.name)
            offer.q, offer.c, offer.move = own.q, own.c, own.move
        packed = _packed(
            Profile(item.type, usual["q"], usual["c"], tuple(profile.all_traits.items()))
        )
        offer.codes[:], offer.powers = _words(packed), packed.models[0].powers
        for name in ("stick", "stature", "weapons", "grenades"):
            offer.form[name] = packed.models[0][name]

    def starts(self, line: Line | None = None) -> Any:
        """For sides a and b. Side a's holds `line`, or else both know the designer's traits."""
        starts = array_of(Start, 2)
        starts["gang"]["gangs"] = 1
        if line is None:
            bonuses = [bonus for own in self.own.values() for bonus in own.bonuses]
            starts["gang"]["own_traits"][:, : len(bonuses)] = bonuses
        else:
            starts[0].gang = pack_gang(Gang("", "", (line,)), new(Policy))
            starts[0].of_type[TYPES.index(line.type)] = line.count
            starts[0].animals = line.count * line.profile.rating("Animal")
        return starts


@functools.cache
def _packed(profile: Profile) -> Any:
    return pack_gang(Gang("", "", (Line("", 1, 1, profile.type, "", profile),)), new(Policy))


def _words(packed: Any) -> list[int]:
    """The trait numbers of its first model, as in `Form.differs`."""
    codes = sum(1 << int(code) for code in np.flatnonzero(packed.holders & 1))
    return list(divmod(codes, 1 << TRAITS_PER_WORD))[::-1]


@functools.cache
def _needs(profile: Profile) -> frozenset[str]:
    return frozenset(
        x for name, _ in profile.traits for x in table("traits")[name].get("needs", ())
    )


@functools.cache
def _barred_beside(profile: Profile) -> frozenset[str]:
    entries = {name: table("traits")[name] for name in profile.all_traits}
    return frozenset(
        other
        for name, x in entries.items()
        for other in (name, *x.get("bans", ()), *x.get("excludes", ()))
    )


def _clash(one: Profile, other: Profile) -> bool:
    """Two changes of stat clash too, since they might cancel out."""
    if not (one.traits or one.own or other.traits or other.own):
        return True
    return bool(
        _barred_beside(one) & {*other.all_traits} or _barred_beside(other) & {*one.all_traits}
    )
