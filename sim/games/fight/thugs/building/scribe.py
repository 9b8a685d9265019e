"""How Fighters and Thugs are written, and what they are paid for with."""

import functools

from sim.cells import SEMICOLONS, Form, Key, read_cell
from sim.errors import InputError
from sim.games.fight import book, building
from sim.games.fight.building.fighters import COMBAT_SKILLS
from sim.games.fight.building.shorthand import read_shorthand, shorthand
from sim.games.fight.thugs import building as thugs
from sim.games.fight.thugs.building.prices import bill_of
from sim.games.fight.thugs.building.reading import entry_of
from sim.games.protocol import Line
from sim.games.scribe import Bill, Entry, Scribe
from sim.settings import Settings

_NUMBER = Key(Form.NUMBER)
# A Thug's key, and where a Fighter keeps his own number of that name.
_SHARED = {"accuracy": "bonuses", "damage": "bonuses", "defense": "skills"}


@functools.cache
def scribe() -> Scribe:
    skills = tuple(name for name in COMBAT_SKILLS if name.lower() not in _SHARED)
    return Scribe(
        keys={
            "type": Key(Form.TEXT, ("kind",)),
            "power_level": Key(Form.NUMBER, ("pl", "level"), units=r"^\s*pl"),
            "strength": Key(Form.NUMBER, ("str",)),
            "initiative": Key(Form.TEXT, ("init",)),  # a Thug's is a die
            "control": _NUMBER,
            "stamina": _NUMBER,
            "accuracy": _NUMBER,
            "damage": Key(Form.TEXT),
            "defense": _NUMBER,
            "life_save": _NUMBER,
            "threat_level": _NUMBER,
            "skills": Key(Form.SCORES, ("combat skills",), scores=skills),
            "bonuses": Key(Form.SCORES, ("combat bonuses",)),
            "response_bonuses": Key(Form.SCORES),
            "qualities": Key(Form.LIST),
            "weaknesses": Key(Form.LIST),
            "quirks": Key(Form.LIST),
            "extra_fighting_spirit": _NUMBER,
            "trades": Key(Form.SCORES),
            "styles": Key(Form.LIST),
            "moves": Key(
                Form.LIST,
                ("special moves",),
                marks=SEMICOLONS,
                read_item=read_shorthand,
                write_item=shorthand,
            ),
            "identities": Key(Form.LIST),
        },
        profiles=[*book.profiles(), *thugs.samples()],
        entry_of=_entry_of,
        bill=_bill,
        types=(building.FIGHTER, thugs.THUG),
        adapt=_adapted,
    )


def _entry_of(line: Line) -> Entry:
    if line.type == thugs.THUG:
        return entry_of(line)
    return building.entry_of(line.profile) | {"name": line.name}


def _adapted(entry: Entry) -> Entry:
    """A table's columns serve Fighters and Thugs alike."""
    if thugs.is_thug(entry):
        return entry
    entry = dict(entry)
    for key in ("initiative", *_SHARED):
        try:
            entry |= {key: read_cell(entry[key], _NUMBER)} if key in entry else {}
        except InputError as error:
            raise error.at(f"{key} = {entry[key]!r}") from None
    for key, home in _SHARED.items():
        scores = entry.get(home, {})
        if key in entry and isinstance(scores, dict) and key not in scores:
            entry[home] = scores | {key: entry.pop(key)}
    return entry


def _bill(line: Line, settings: Settings) -> Bill:
    if line.type == thugs.THUG:
        items = [item for item in bill_of(line.profile, settings).items() if item[1]]
        return Bill(items).settled(thugs.line_of(line.profile, 1, settings).points, "to the least")
    accounts = building.budget(line.profile, settings).items()
    told = [f"{name}: {account}" for name, account in accounts if account.has or account.spends]
    return Bill([(f"Power Level {line.profile.power_level}", line.points)], told)
