"""What a model costs ("Appendix 2: Building a Gang")."""

from sim.games.kungfu.book import PROTAGONIST, RARE, OwnTrait, Profile, column_of, table
from sim.games.kungfu.settings import LOWER_C, cost_setting, known_settings, limit_setting
from sim.settings import Settings


def book_prices() -> Settings:
    return Settings({}, known_settings())


def trait_cost(model_type: str, trait: str, prices: Settings) -> int:
    own = cost_setting(model_type, trait)
    return int(
        prices[own if own in prices.given else cost_setting(column_of(model_type, trait), trait)]
    )


def cost_band(model_type: str, prices: Settings) -> tuple[int, int]:
    """The least and the most that one model may cost."""
    return prices[limit_setting(model_type, "least")], prices[limit_setting(model_type, "most")]


def computed_cost(profile: Profile, prices: Settings) -> int:
    usual = table("types")[profile.type]
    cost: int = prices[cost_setting(profile.type, "base")]
    if profile.c == usual["c"] - 1 and "lower_c_refund" in usual:
        cost += prices[cost_setting(profile.type, LOWER_C)]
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
