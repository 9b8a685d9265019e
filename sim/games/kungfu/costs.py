"""What a model costs ("Appendix 2: Building a Gang")."""

from collections.abc import Iterator

from sim.games.kungfu.book import PROTAGONIST, RARE, OwnTrait, Profile, column_of, table, written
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


def parts_and_costs(profile: Profile, prices: Settings) -> Iterator[tuple[str, int]]:
    usual = table("types")[profile.type]
    yield profile.type, prices[cost_setting(profile.type, "base")]
    if profile.c == usual["c"] - 1 and "lower_c_refund" in usual:
        yield f"C{profile.c}", prices[cost_setting(profile.type, LOWER_C)]
    for trait, rating in (*profile.traits, *profile.other_form):
        cost = trait_cost(profile.type, trait, prices)
        yield written(trait, rating), cost * (1 if trait == RARE else rating)
    for own in profile.own:
        yield own.name, _own_cost(profile.type, own)


def computed_cost(profile: Profile, prices: Settings) -> int:
    return sum(cost for _, cost in parts_and_costs(profile, prices))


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
