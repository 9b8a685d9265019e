"""What a model costs ("Appendix 2: Building a Gang")."""

from sim.games.kungfu.book import EXTRA, PROTAGONIST, RARE, OwnTrait, Profile, table
from sim.games.kungfu.settings import cost_setting, known_settings
from sim.settings import Settings


def book_prices() -> Settings:
    return Settings({}, known_settings())


def trait_cost(model_type: str, trait: str, prices: Settings) -> int:
    """A trait that the type may not have is charged from the other column."""
    columns = (PROTAGONIST, EXTRA) if model_type == PROTAGONIST else (EXTRA, PROTAGONIST)
    column = next(kind for kind in columns if kind.lower() in table("traits")[trait])
    return int(prices[cost_setting(column, trait)])


def computed_cost(profile: Profile, prices: Settings) -> int:
    usual = table("types")[profile.type]
    cost: int = prices[cost_setting(profile.type, "base")]
    if profile.c == usual["c"] - 1:
        cost -= usual.get("lower_c_refund", 0)
    for trait, rating in (*profile.traits, *profile.other_form):
        cost += trait_cost(profile.type, trait, prices) * (1 if trait == RARE else rating)
    return cost + sum(_own_cost(profile.type, own) for own in profile.own)


def _own_cost(model_type: str, own: OwnTrait) -> int:
    columns = (
        (own.protagonist, own.extra) if model_type == PROTAGONIST else (own.extra, own.protagonist)
    )
    return next(cost for cost in columns if cost is not None)


def cost_of(profile: Profile, prices: Settings) -> int:
    """A sample profile costs what the book prints, moved by any change to the price list."""
    if profile.printed is None:
        return computed_cost(profile, prices)
    return profile.printed + computed_cost(profile, prices) - computed_cost(profile, book_prices())
