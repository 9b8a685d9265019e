"""Does a gang do better among buildings? Run it with `python scenarios/compare_terrain.py`."""

from pathlib import Path

import sim

gang = sim.load_gang(Path(__file__).parent / "gangs" / "harbour-rats.toml")
print(gang, end="\n\n")

for terrain in ("sparse", "normal", "dense"):
    result = sim.match(gang, "police", n=2_000, seed=1, settings={"terrain": terrain})
    row = result.summary.iloc[0]
    print(f"{terrain:6} {row.score:6.1%}  (95% interval {row.low:.1%} to {row.high:.1%})")
