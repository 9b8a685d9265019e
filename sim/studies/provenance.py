"""The rulings, policies and versions that a study is played with."""

import functools
import importlib.metadata
import platform
from collections.abc import Iterable, Sequence

import sim
from sim.games.protocol import SIDES, Game
from sim.running import fingerprints
from sim.settings import Settings, in_words
from sim.text import listed

_LIBRARIES = ("numba", "numpy", "pandas", "scipy")
_MOST_VARIANTS = 8


def rulings(played: Sequence[Settings]) -> dict[str, str]:
    """`played` has the study's own settings, and then those of any variants."""
    return {
        name: _each(in_words(settings.in_force(name)) for settings in played)
        for name in played[0].known
        if name.startswith("rulings.")
    }


def policies(game: Game, played: Sequence[Settings]) -> dict[str, str]:
    if "policy" not in played[0].known:
        return {}
    book = game.policies()
    return {f"side {side}": _each(str(book.of_side(x, side)) for x in played) for side in SIDES}


def _each(values: Iterable[str]) -> str:
    usual, *others = dict.fromkeys(values)
    return f"{usual}; also played as {listed(others, _MOST_VARIANTS)}" if others else usual


@functools.cache
def versions() -> dict[str, str]:
    """A version number does not change with each edit, so the fingerprints go with it."""
    prints = ", ".join(f"{part} {digest}" for part, digest in fingerprints.LOADED.items())
    own = {"balance-sim": f"{sim.__version__} ({prints})", "Python": platform.python_version()}
    return own | {name: importlib.metadata.version(name) for name in _LIBRARIES}
