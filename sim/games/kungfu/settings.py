"""Every setting of the game, gathered from the files in `data/`."""

import functools

from sim import names
from sim.games.kungfu.book import DATA, EXTRA, PROTAGONIST, table
from sim.settings import Setting

_COST_LIMITS = (-200, 200)


def policies() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (DATA / "policies").glob("*.toml")))


def cost_setting(model_type: str, item: str) -> str:
    return f"costs.{model_type.lower()}.{names.slug(item)}"


@functools.cache
def known_settings() -> dict[str, Setting]:
    known = {
        part: Setting(plain, f"The scenario's {part}.", choices=(plain,), refused=(*rest, "random"))
        for part, (plain, *rest) in table("scenarios").items()
    }
    known["terrain"] = Setting("normal", "How much terrain.", choices=tuple(table("terrain")))
    known["policy"] = Setting("balanced", "The AI of both sides.", choices=policies())
    for side in "ab":
        about = f"The AI of gang {side}, in place of `policy`."
        known[f"{side}.policy"] = Setting("balanced", about, choices=policies())
    for name, entry in table("settings").items():
        limits = tuple(entry["range"]) if "range" in entry else None
        known[name] = Setting(entry["default"], entry["about"], limits)
    for name, cost in table("effects").items():
        known[f"effects.{name}"] = Setting(cost, "The margin that this effect costs.", (1, 99))
    return known | _trait_numbers() | _costs()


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
