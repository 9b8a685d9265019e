"""A sweep from Python: does a gang do better among buildings, and if cover counts for more?

Run it with `python scenarios/sweep.py`. It writes a table and a chart in `out/sweep/`.
"""

from pathlib import Path

import sim

OUT = Path("out/sweep")

gang = sim.load_gang(Path(__file__).parent / "gangs" / "harbour-rats.toml")
print(gang, end="\n\n")

# Every combination is played, and all on the same dice.
over = {"terrain": ["sparse", "normal", "dense"], "rules.cover": range(-4, 1)}
result = sim.sweep(gang, "police", over=over, n=2_000, seed=1)
print(result)

OUT.mkdir(parents=True, exist_ok=True)
result.summary.to_csv(OUT / "scores.csv", index=False)
result.plot().savefig(OUT / "scores.png")
print(f"\nThe table and the chart are in {OUT}.")
