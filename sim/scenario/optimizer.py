"""The keys of optimize in a scenario file."""

from collections.abc import Mapping

from sim.scenario.keys import Kind

KINDS: Mapping[str, type[Kind]] = {}
