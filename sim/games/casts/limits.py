"""A user's limits, with their names as the game spells them."""

from collections.abc import Callable

from sim.errors import InputError
from sim.games.workshop import Limits


def understood(asked: Limits, theme: Callable[[str], str], part: Callable[[str], str]) -> Limits:
    """Each function gives the usual name, or raises InputError. All the problems are told."""
    found, problems = dict[str, tuple[str, ...]](), list[str]()
    for place, find in (("theme", theme), ("require", part), ("ban", part)):
        try:
            found[place] = tuple(sorted(set(map(find, getattr(asked, place)))))
        except InputError as error:
            problems += error.at(place).problems
    both = [name for name in found.get("require", ()) if name in found.get("ban", ())]
    if problems := problems + [f"{name} is both required and banned" for name in both]:
        raise InputError(*problems)
    return Limits(found["theme"], found["require"], found["ban"], asked.owned)
