"""How many die in a Street Fight? Run it with `python scenarios/street_fight_deaths.py`."""

import pandas as pd

import sim

OPTIONS = ("automatic_weapons", "hand_to_hand", "skills", "hatred_and_fear")
RULES = {
    "Basic rules": dict.fromkeys(OPTIONS, False),
    "Defaults": {},
    "Chits": {"chits": True},
    "Nerve": {"nerve": True},
    "Nerve and chits": {"nerve": True, "chits": True},
    "Aggressive": {"policy": "aggressive"},
    "Cautious": {"policy": "cautious"},
}
STUDY = {"game": "streetfight", "seed": 1, "progress": False}


def death_rate(matches: pd.DataFrame) -> str:
    """The dead over the fielded, with a 95% interval in which a fight is the sample."""
    dead, fielded = (matches[f"{x}_of_a"] + matches[f"{x}_of_b"] for x in ("dead", "fielded"))
    rate = dead.sum() / fielded.sum()
    half = 1.96 * (dead - rate * fielded).sem() / fielded.mean()
    return f"{rate:.2%} ({rate - half:.2%} to {rate + half:.2%})"


for name, settings in RULES.items():
    mirror = sim.match("starter", "starter", n=40_000, settings=settings, **STUDY)
    print(f"{name}\n  Starter against itself: {death_rate(mirror.matches)}")
    for row in mirror.models[mirror.models["gang"] == "Starter"].itertuples():
        dead = f"{row.deaths:.1%} ({row.deaths_low:.1%} to {row.deaths_high:.1%})"
        print(f"    {row.name}: {dead}, and with the out of action {1 - row.survival:.1%}")
    field = sim.round_robin(n=2_000, settings=settings, **STUDY)
    print(f"  All the stock gangs: {death_rate(field.matches)}")

print("Four of one class, against Starter")
for rank in ("Street Legend", "Killer", "Ganger", "Plug"):
    alike = {"a.only": rank, f"a.models.{rank}.count": 4}
    row = sim.match("starter", "starter", n=40_000, settings=alike, **STUDY).models.iloc[0]
    print(f"  {rank}: {row.deaths:.2%} ({row.deaths_low:.2%} to {row.deaths_high:.2%})")
