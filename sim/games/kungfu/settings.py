"""Every setting of the game, gathered from the files in `data/`."""

import functools
import operator
from collections.abc import Iterable

from sim import names
from sim.engine.codes import Codes
from sim.games.kungfu.book import column_of, table, traits_open_to
from sim.games.kungfu.places import book_places, read_place
from sim.games.kungfu.policies import policy_book
from sim.games.kungfu.restrictions import read_forbidden
from sim.games.kungfu.scenario_terms import RANDOM, Complication, Plot, Variant, Vip
from sim.games.listings import listed_settings
from sim.games.phrases import hyphened
from sim.games.restrictions import forbid_settings
from sim.settings import Setting

COST_LIMITS = (-500, 500)
LOWER_C = "Lower C"


@functools.cache
def cost_setting(model_type: str, item: str) -> str:
    return f"costs.{model_type.lower()}.{names.slug(item)}"


def limit_setting(model_type: str, end: str) -> str:
    return f"limits.{model_type.lower()}.{end}"


@functools.cache
def known_settings() -> dict[str, Setting]:
    known = _scenario()
    known["terrain"] = Setting("normal", "How much terrain.", choices=tuple(table("terrain")))
    known |= policy_book().settings()
    known |= forbid_settings(read_forbidden, "mechanics and traits")
    known |= listed_settings(table("settings"))
    for name, cost in table("effects").items():
        known[f"effects.{name}"] = Setting(cost, "The margin that this effect costs.", (1, 99))
    return known | _trait_numbers() | _costs()


def words_for(codes: Iterable[Codes]) -> tuple[str, ...]:
    return tuple(map(hyphened, codes))


def code_for(codes: type[Codes], word: str) -> int:
    return RANDOM if word == "random" else codes[names.slug(word).upper()]


def _scenario() -> dict[str, Setting]:
    things = words_for([Variant.HIDDEN, Variant.HEAVY, Variant.DANGEROUS])
    captives = words_for([Variant.EXTRA, Variant.CIVILIAN])
    locations = ("none", *book_places(), "random")
    return {
        "plot": Setting(
            "fight",
            "What the gangs must do.",
            choices=(*words_for(Plot), "random"),
            nothing="fight",
        ),
        "object": Setting("random", "The object of Take Something.", choices=(*things, "random")),
        "captive": Setting(
            "random", "Whom Capture Someone is after.", choices=(*captives, "random")
        ),
        "location": Setting("none", "Where they fight.", choices=locations, read_file=read_place),
        "complication": Setting(
            "none", "The twist of events.", choices=(*words_for(Complication), "random")
        ),
        "vip": Setting("none", "Who else turns up.", choices=(*words_for(Vip), "random")),
        "attacker": Setting("roll", "Which gang attacks.", choices=("roll", "a", "b")),
    }


def _trait_numbers() -> dict[str, Setting]:
    return {
        f"traits.{names.slug(name)}": Setting(
            entry["amount"], f"{name}: {entry['about']}.", (-9, 9)
        )
        for name, entry in table("traits").items()
        if "amount" in entry
    }


def _costs() -> dict[str, Setting]:
    costs = {
        cost_setting(kind, "base"): Setting(entry["base"], f"A bare {kind}'s cost.", (1, 500))
        for kind, entry in table("types").items()
    }
    for kind, usual in table("types").items():
        for name in traits_open_to(kind):
            column = column_of(kind, name)
            about = f"The cost of {name}."
            about += "" if column == kind else f" Unless it is given, it is the {column}'s."
            cost = table("traits")[name][column.lower()]
            inherit = operator.itemgetter(cost_setting(column, name))
            costs[cost_setting(kind, name)] = Setting(cost, about, COST_LIMITS, inherit=inherit)
        if "lower_c_refund" in usual:
            about = f"The cost of lowering a {kind}'s C by 1."
            costs[cost_setting(kind, LOWER_C)] = Setting(
                -usual["lower_c_refund"], about, COST_LIMITS
            )
        for end in ("least", "most"):
            about = f"The {end} that one {kind} may cost."
            costs[limit_setting(kind, end)] = Setting(usual[end], about, (1, 1000))
    return costs
