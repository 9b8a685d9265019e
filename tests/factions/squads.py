"""Characters and squads for tests that play no fight."""

from pathlib import Path
from types import SimpleNamespace

from hypothesis import strategies as st

from sim.documents import read_toml
from sim.edits import edited, edits_in, resolve_with_edits
from sim.engine.records import new
from sim.games.factions import roster
from sim.games.factions.armory import armor_names, weapon_names
from sim.games.factions.book import stock_gangs
from sim.games.factions.figures import Figures, derive
from sim.games.factions.packing import pack_rulebook, pack_sheet
from sim.games.factions.settings import known_settings
from sim.games.factions.sheets import Sheet
from sim.games.factions.terms import Attribute, Skill, Talent
from sim.games.protocol import Gang

_GAME = SimpleNamespace(settings=known_settings, edits=roster.edits, edit=roster.edit_line)


def settings_of(given=None):
    return resolve_with_edits(_GAME, given or {}, Path())


def rulebook(given=None):
    return pack_rulebook(settings_of(given))[0]


def profile_of(**entry):
    return roster.read_line(entry).profile


def sheet_of(profile):
    sheet = new(Sheet)
    pack_sheet(sheet, profile, 0)
    return sheet


def figures_of(**entry):
    figures = new(Figures)
    derive(rulebook(), sheet_of(profile_of(**entry)), figures)
    return figures


def squad(source, given=None):
    """From a stock name, a path or a list of entries, with the edits of gang a."""
    if not isinstance(source, list):
        source = read_toml(stock_gangs().get(source, source))["models"]
    settings = settings_of(given)
    gang = Gang("factions", "Squad", tuple(map(roster.read_line, source)))
    return roster.check(edited(gang, edits_in(settings, "a"), _GAME), settings)


def _scores(codes, least, most):
    return st.dictionaries(st.sampled_from([x.name for x in codes]), st.integers(least, most))


# Entries that are legal, but perhaps for the strength that a bow needs.
entries = st.fixed_dictionaries(
    {
        "attributes": _scores(Attribute, 1, 10),
        "talents": _scores(Talent, 0, 10),
        "skills": _scores(Skill, 0, 4),
        "advantages": _scores(Skill, 0, 20),
        "weapons": st.lists(
            st.sampled_from([x for x in weapon_names() if "Shield" not in x and "e Gren" not in x]),
            max_size=4,
            unique=True,
        ),
        "armor": st.lists(
            st.sampled_from(
                [x for x in armor_names() if not {"Helmet", "Mask", "Dress"} & set(x.split())]
            ),
            unique=True,
        ),
    }
)
