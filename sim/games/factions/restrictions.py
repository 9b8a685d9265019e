"""Restricted play: the choices that a side is forbidden."""

from collections.abc import Collection

from sim import names
from sim.engine.bitsets import bits
from sim.games.factions import terms
from sim.games.factions.terms import Extra, Fire, Haste, Special, Stance, Tactic
from sim.games.phrases import hyphened
from sim.games.restrictions import Forbidden
from sim.games.restrictions import forbidden_to as forbidden_to
from sim.settings import read_names

_SERIES = (
    *((terms.STANCE, Stance), (terms.HASTE, Haste), (terms.SPECIAL, Special)),
    *((terms.EXTRA, Extra), (terms.FIRE, Fire), (terms.TACTIC, Tactic)),
)
# All that a player may choose, but for the plain choice of each kind, by its place in the series.
CHOICES = {
    first + code: code for first, codes in _SERIES for code in codes if code or codes is Tactic
}
_GROUPS = {
    "special-declarations": range(terms.STANCE + 1, terms.STANCE + Stance.IGNORING_COMBAT),
    "haste": range(terms.HASTE + 1, terms.SPECIAL),
    "special-attacks": range(terms.SPECIAL + 1, terms.SPECIAL + Special.BREAK_GRAPPLE),
    "grappling": range(terms.SPECIAL + Special.BREAK_GRAPPLE, terms.EXTRA),
    "extra-damage": range(terms.EXTRA + 1, terms.FIRE),
    "automatic-fire": range(terms.FIRE + 1, terms.TACTIC),
}
MECHANICS = {name: bits(*options) for name, options in _GROUPS.items()} | {
    hyphened(code): 1 << option for option, code in CHOICES.items()
}


def read_forbidden(given: object) -> Forbidden:
    return Forbidden(dict.fromkeys(names.find(x, MECHANICS, "mechanic") for x in read_names(given)))


def options_in(forbidden: Collection[str]) -> int:
    options = 0
    for name in forbidden:
        options |= MECHANICS[name]
    return options


def restrictable() -> list[tuple[str, str]]:
    return [(name, "mechanic") for name in MECHANICS]
