"""What a game tells the readers and writers of gangs, which know no game by name."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from sim.cells import Form, Key

if TYPE_CHECKING:
    from sim.games.protocol import Line
    from sim.settings import Settings

Entry = dict[str, Any]  # of a gang file's `models`

POINTS = r"p(?:oin)?ts?\b\.?"
EACH = r"each|ea\b\.?|apiece|(?:per |/ ?)(?:model|figure|man)"
NAMING_KEYS = {
    "name": Key(Form.TEXT, ("character name", "model name", "nickname", "label")),
    "profile": Key(
        Form.TEXT, ("model", "unit", "figure", "character", "miniature", "troop", "unit name")
    ),
    "count": Key(
        Form.NUMBER,
        ("qty", "quantity", "number", "no", "num", "#", "n", "amount", "copies", "how many"),
        units=r"[x\u00d7]|models?|figures?",
    ),
}
PRICE_KEY = Key(Form.NUMBER, ("pts", "cost", "price", "value"), units=f"{POINTS}|{EACH}")


class Bill(NamedTuple):
    """What one model costs."""

    items: Sequence[tuple[str, float]]  # which add up to its points
    accounts: Sequence[str] = ()  # of any other currencies

    @property
    def points(self) -> int:
        return round(sum(cost for _, cost in self.items))

    def settled(self, points: int, why: str) -> Bill:
        """With an item for whatever else makes it come to `points`."""
        rest = round(points - sum(cost for _, cost in self.items), 6)
        return self._replace(items=[*self.items, (why, rest)]) if rest else self


@dataclass(frozen=True)
class Scribe:
    """Its functions raise InputError for what they cannot read."""

    keys: Mapping[str, Key]  # those of an entry, beyond NAMING_KEYS and `points`
    profiles: Sequence[str]  # the ready-made models
    entry_of: Callable[[Line], Entry]  # what the line is read back from
    bill: Callable[[Line, Settings], Bill]
    # The list that an item of a typed line belongs in, or None if it is not known.
    home_of: Callable[[str], str | None] = lambda item: None
    usual_list: str = ""  # where an unknown item goes, to be refused with the nearest name
    epithets: Mapping[str, str] = field(default_factory=dict)  # printed after a profile's name
    type_key: str = "type"
    types: Sequence[str] = ()
    adapt: Callable[[Entry], Entry] = lambda entry: entry  # to what the line reader takes
    type_for: Callable[[Entry], str | None] = lambda entry: None  # as its numbers imply
    # If profiles cannot be changed: a profile's entry by its parts, with every key that they set.
    parts_of: Callable[[str], Entry] | None = None
    # What two lines share if they are the same model, but for its name and its price.
    likeness: Callable[[Line], object] = lambda line: line.profile
