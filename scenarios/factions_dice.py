"""How far do A Time to Kill's rankings move under the other readings of its inferred dice?

Run it with `python scenarios/factions_dice.py`.
"""

import dataclasses
from pathlib import Path

import sim

READINGS = {
    "Pools are summed": {"pools_are_summed": True},
    "A 10 adds nothing": {"explosions": 0},
    "A 10 adds again and again": {"explosions": 5},
    "A d6 explodes": {"d6_explode": True},
    "Joined pools give their best": {"terms_are_added": False},
    "No die without dots": {"untrained_die": 0},
    "A d10 without dots": {"untrained_die": 10},
    "Halves round down": {"halves_round_up": False},
    "Botches": {"botches": True},
}
WEAPONS = (
    *("Katana", "Composite Bow", "Crossbow", "Glock M17", "Desert Eagle .50", "SOCOM MK23"),
    *(
        "Remington 870",
        "USAS-12 (Slug)",
        "Ingram MAC 10",
        "Uzi",
        ".22 Rifle",
        "AK-47",
        "M-24",
        "M-79",
    ),
)


def armed_with(weapon: str) -> object:
    edits = {"a.models.all.weapons": weapon, "a.models.all.weapon_skill": 2}
    path = Path(__file__).parent / "gangs" / "fireteam.toml"
    return dataclasses.replace(sim.load_gang(path, game="factions", settings=edits), name=weapon)


for title, gangs, n in (
    ("Stock squads", None, 4000),
    ("Weapons", [*map(armed_with, WEAPONS)], 600),
):
    study = {"game": "factions", "n": n, "seed": 1, "progress": False}
    usual = sim.round_robin(gangs, **study)
    before = usual.summary.set_index("gang")["score"]
    print(f"{title}: " + ", ".join(f"{gang} {score:.1%}" for gang, score in before.items()))
    for name, rulings in READINGS.items():
        other = sim.round_robin(gangs, settings={"rulings": rulings}, **study)
        after = other.summary.set_index("gang")["score"]
        change, places = after - before, (after.rank() - before.rank()).abs().max()
        moved, (value, low, high) = change.abs().idxmax(), usual.agreement(other)
        print(
            f"  {name}: Spearman {value:.2f} ({low:.2f} to {high:.2f}), "
            f"at most {places:.0f} places; {moved} {change[moved]:+.1%}; {after.idxmax()} first"
        )
