"""Codes and numbers as words."""

import functools

from sim.engine.codes import Codes
from sim.games.kungfu.book import code_of, table
from sim.games.kungfu.scenario_terms import (
    COMPLICATION,
    DEED,
    FEATURE,
    VIP,
    Complication,
    Deed,
    Feature,
    Vip,
)
from sim.games.kungfu.terms import MAX_TRAITS, Rule, Trait

_SMALL_WORDS = {"a", "an", "of", "on", "or", "the", "to", "with"}
_FAMILIES: tuple[tuple[int, type[Codes]], ...] = (
    (DEED, Deed),
    (VIP, Vip),
    (COMPLICATION, Complication),
    (FEATURE, Feature),
    (MAX_TRAITS, Rule),
    (0, Trait),
)


@functools.cache
def usage_name(trait_or_rule: int) -> str:
    if trait_or_rule < Trait.SORCERER:
        return next(name for name in table("traits") if code_of(name) == trait_or_rule)
    first, codes = next(family for family in _FAMILIES if trait_or_rule >= family[0])
    parts = codes(trait_or_rule - (first if first > MAX_TRAITS else 0)).name.lower().split("_")
    return " ".join(word if word in _SMALL_WORDS else word.title() for word in parts)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"
