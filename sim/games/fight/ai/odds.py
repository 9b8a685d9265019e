"""The arithmetic of a roll to hit."""

from sim.engine.jit import rule


@rule
def clamped(chance: float) -> float:
    return max(0.0, min(chance, 1.0))


@rule
def miss_chance(need: float) -> float:
    """Roughly, before the die and the Fighting Spirit are chosen.

    Full Offense brings a high roll within reach, and a low one still saves Fighting Spirit.
    """
    chance = min((need - 1) * (1 / 6), 0.35 + 0.065 * (need - 1))
    return clamped(max(chance, 0.03 * (need + 3)))


@rule
def spirit_to_hit(need: int, sides: int, face: float, price: float, most: int) -> int:
    """All or nothing, since each point is worth one `face` once the roll is within reach."""
    spent = min(most, max(need - 1, 0))
    return spent if min(spent, sides + 1 - need + spent) * face > spent * price else 0


@rule
def gamble(need: int, sides: int, face: float, price: float, most: int) -> float:
    """What the roll is worth, after the Fighting Spirit that he would add to it."""
    hits, spent = min(sides + 1 - need, sides), min(most, max(need - 1, 0))
    return max(max(hits, 0) * face, (hits + spent) * face - spent * price)
