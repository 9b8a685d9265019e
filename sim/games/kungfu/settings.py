"""Every setting of the game, gathered from the files in `data/`."""

import functools
from collections.abc import Iterable

from sim import names
from sim.engine.codes import Codes
from sim.games.kungfu.book import EXTRA, PROTAGONIST, table
from sim.games.kungfu.places import book_places, read_place
from sim.games.kungfu.policies import policy_book
from sim.games.kungfu.restrictions import Forbidden, read_forbidden
from sim.games.kungfu.scenario_terms import RANDOM, Complication, Plot, Variant, Vip
from sim.settings import Setting

_COST_LIMITS = (-200, 200)
_BANS = "none, or mechanics and traits with commas between"


def cost_setting(model_type: str, item: str) -> str:
    return f"costs.{model_type.lower()}.{names.slug(item)}"


@functools.cache
def known_settings() -> dict[str, Setting]:
    known = _scenario()
    known["terrain"] = Setting("normal", "How much terrain.", choices=tuple(table("terrain")))
    known |= policy_book().settings()
    known["forbid"] = Setting(
        Forbidden(), "What neither side may use.", read=read_forbidden, form=_BANS
    )
    for side in "ab":
        about = f"What gang {side} may not use, as well as `forbid`."
        known[f"{side}.forbid"] = Setting(Forbidden(), about, read=read_forbidden, form=_BANS)
    for name, entry in table("settings").items():
        limits = tuple(entry["range"]) if "range" in entry else None
        readings = tuple(entry.get("readings", ()))
        known[name] = Setting(entry["default"], entry["about"], limits, readings=readings)
    for name, cost in table("effects").items():
        known[f"effects.{name}"] = Setting(cost, "The margin that this effect costs.", (1, 99))
    return known | _trait_numbers() | _costs()


def words_for(codes: Iterable[Codes]) -> tuple[str, ...]:
    return tuple(code.name.lower().replace("_", "-") for code in codes)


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
    for kind in (EXTRA, PROTAGONIST):
        for name, entry in table("traits").items():
            if kind.lower() in entry:
                about = f"The cost of {name}."
                costs[cost_setting(kind, name)] = Setting(entry[kind.lower()], about, _COST_LIMITS)
    return costs
