"""Building gangs by machine: at random for pricing, and step by step for the optimizer."""

from pathlib import Path

from sim.sources import Sources

SOURCES = Sources(Path(__file__).parent.parent)  # of the recruiter, which is quick to compile
