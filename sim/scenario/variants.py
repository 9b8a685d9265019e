"""The keys of sweep, compare and sensitivity in a scenario file."""

from collections.abc import Mapping

from sim.scenario.keys import Kind

KINDS: Mapping[str, type[Kind]] = {}
