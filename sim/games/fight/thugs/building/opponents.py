"""What a Fighter may have in a duel, and may not bring against Thugs."""

from collections.abc import Iterable

from sim.errors import InputError
from sim.games.fight import book
from sim.games.fight.building import Fighter


def not_played(fighter: Fighter) -> list[str]:
    moves = [move for each in (fighter, *fighter.identities) for move in each.moves]
    held = {part.name for move in moves for part in move.every_part()}
    if all(move.has("Self-Invulnerability") for move in moves if move.has("Bomb")):
        held.discard("Bomb")
    if sum(move.is_super for move in moves) < 2:
        held.discard("Limited Choice")
    return [name for name in book.table("thugs/book")["refused_to_fighters"] if name in held]


def refuse_what_is_not_played(fighters: Iterable[Fighter]) -> None:
    why = book.table("thugs/book")["refused_to_fighters"]
    found = {name: fighter.name for fighter in fighters for name in not_played(fighter)}
    if found:
        raise InputError(
            *(f"{who}: {x} is not played against Thugs: {why[x]}" for x, who in found.items()),
            f"To fight without, set forbid={','.join(found)!r}. `sim list thug-traits` has all.",
        )
