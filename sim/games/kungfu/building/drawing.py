"""Drawing a random legal gang that spends its budget, in compiled code.

Each model gets a random number of traits, each equally likely, and is drawn again if it costs
more or less than its type may. The leaders come first, and lines of Extras spend the rest.
"""

from sim.engine.dice import Dice, below, start_match
from sim.engine.jit import rule
from sim.engine.records import Array
from sim.games.kungfu.building.drafts import (
    EXTRAS,
    MAX_PICKS,
    PROTAGONISTS,
    WORD,
    Draft,
    DraftLine,
    Shop,
    Start,
)
from sim.games.kungfu.terms import MAX_MODELS

_MOST_ALIKE, _MOST_IN_OTHER_FORM = 3, 2
_FILL_TRIES, _MODEL_TRIES, _PICK_TRIES = 30, 200, 50
_HOPELESS = 0.2  # of the budget, if a full gang leaves it unspent
_MISSES = 4  # lines of Extras that do not fit, after which the gang is full
_APART = 0x5BD1E995  # keeps the gangs' dice apart from those of the matches


@rule
def _from_to(dice: Dice, least: int, most: int) -> int:
    return least + below(dice, 0, most - least + 1)


@rule
def _among(offers: Array[int], number: int) -> bool:
    return offers[number // WORD] >> number % WORD & 1 == 1


@rule
def _may_add(shop: Shop, line: DraftLine, number: int, since: int) -> bool:
    """`since` is the first pick of the form that it is for."""
    offer = shop.offers[number]
    for at in range(line.length):
        held = line.picks[at]
        if at >= since and (held == number or _among(offer.clashes, held)):
            return False
        if offer.bruiser_option and shop.offers[held].bruiser_option:
            return False
    return since == 0 or offer.second_form


@rule
def _add_traits(dice: Dice, shop: Shop, line: DraftLine, wanted: int) -> None:
    shelf, since = shop.shelves[line.shelf], line.length
    for _ in range(_PICK_TRIES):
        if wanted == 0:
            return
        number = shelf.first + _from_to(dice, 1, shelf.choices)
        offer = shop.offers[number]
        if offer.most and _may_add(shop, line, number, since):
            wanted -= 1
            for _ in range(min(_from_to(dice, 1, offer.most), MAX_PICKS - line.length)):
                line.picks[line.length] = number
                line.length += 1
                line.points += offer.cost


@rule
def _can_use_all(shop: Shop, line: DraftLine) -> bool:
    for at in range(line.length):
        offer = shop.offers[line.picks[at]]
        met = not offer.has_needs
        for other in range(line.length if offer.has_needs else 0):
            met = met or _among(offer.needs, line.picks[other])
        if not met:
            return False
    return True


@rule
def _draw_model(dice: Dice, shop: Shop, line: DraftLine, kind: int) -> bool:
    shelf = shop.shelves[kind]
    for _ in range(_MODEL_TRIES):
        line.shelf, line.length, line.points = kind, 0, shop.offers[shelf.first].cost
        _add_traits(dice, shop, line, _from_to(dice, shelf.fewest_traits, shelf.most_traits))
        line.first_form = line.length
        if not _can_use_all(shop, line):
            continue
        for at in range(line.first_form):
            if shop.offers[line.picks[at]].shifts and line.length == line.first_form:
                _add_traits(dice, shop, line, _from_to(dice, 0, _MOST_IN_OTHER_FORM))
        if shelf.least <= line.points <= shelf.most:
            return True
    return False


@rule
def _add_line(dice: Dice, shop: Shop, draft: Draft, kind: int, budget: int) -> bool:
    if draft.models >= shop.most_models:
        return False
    line = draft.lines[draft.length]
    if not _draw_model(dice, shop, line, kind):
        return False
    wanted = _from_to(dice, 1, _MOST_ALIKE) if kind == EXTRAS else 1
    line.count = min(
        wanted, (budget - draft.points) // line.points, shop.most_models - draft.models
    )
    if line.count <= 0:
        return False
    animal = sword = False
    for at in range(line.first_form):
        offer = shop.offers[line.picks[at]]
        animal, sword = animal or offer.animal, sword or offer.sword
    draft.length += 1
    draft.points += line.count * line.points
    draft.models += line.count
    draft.animals += line.count if animal else 0
    draft.swords += line.count if sword else 0
    return True


@rule
def _add_leaders(dice: Dice, shop: Shop, start: Start, draft: Draft, budget: int) -> bool:
    draft.length, draft.points, draft.models = 0, start.gang.points, start.gang.length
    draft.swords, draft.animals = start.gang.swords, start.animals
    for kind in range(EXTRAS):
        wanted = _from_to(dice, 1 if kind == PROTAGONISTS else 0, shop.shelves[kind].most_models)
        for _ in range(wanted - start.of_type[kind]):
            if not _add_line(dice, shop, draft, kind, budget):
                return False
    return True


@rule
def _add_extras(dice: Dice, shop: Shop, draft: Draft, budget: int) -> bool:
    """The leaders are kept for many tries, so that cheap and dear ones stay equally likely."""
    led = draft.length, draft.points, draft.models, draft.swords, draft.animals
    for _ in range(_FILL_TRIES):
        draft.length, draft.points, draft.models, draft.swords, draft.animals = led
        misses = 0
        while misses < _MISSES:
            misses += 0 if _add_line(dice, shop, draft, EXTRAS, budget) else 1
        if (
            budget - shop.slack <= draft.points <= budget
            and shop.fewest_models <= draft.models <= MAX_MODELS - draft.swords
            and 2 * draft.animals <= draft.models
        ):
            return True
        if budget - draft.points > _HOPELESS * budget:
            return False
    return False


@rule
def draw_gang(dice: Dice, seed: int, index: int, shop: Shop, start: Start, draft: Draft) -> None:
    start_match(dice, seed ^ _APART, index)
    for _ in range(shop.tries):
        budget = _from_to(dice, shop.least_budget, shop.most_budget)
        if _add_leaders(dice, shop, start, draft, budget) and _add_extras(
            dice, shop, draft, budget
        ):
            return
    raise ValueError("no gang can be drawn")
