"""Super Moves that ask for more Super Energy than a Fighter can hold."""

from collections.abc import Iterator

from sim.games.fight.book import table
from sim.games.fight.building.fighters import Fighter, SpecialMove
from sim.games.fight.building.parts import times_of
from sim.settings import Settings

_ENHANCER_ENERGY = 20


def out_of_reach(fighter: Fighter, settings: Settings) -> Iterator[str]:
    """The book allows them, and expects a campaign with a higher limit."""
    usual, most = (
        settings[name] if name in settings.known else table("settings")[name]["default"]
        for name in ("rules.super_cost", "rules.most_super_energy")
    )
    if usual > most:  # the settings have a warning of their own
        return
    limit = f"he can hold {most} (rules.most_super_energy)"
    costs = {move: _energy_cost(move, fighter, usual) for move in fighter.moves if move.is_super}
    unlimited = any(move.has("Infinite Supers") and cost <= most for move, cost in costs.items())
    for move, cost in costs.items():
        if unlimited and not move.has("Infinite Supers"):
            continue
        if cost > most:
            yield f"{move.name} can never be used: it costs {cost} Super Energy, and {limit}"
        elif move.has("Extended Duration") and cost + usual > most:
            yield (
                f"{move.name} can never be extended: that takes {cost + usual} Super Energy, "
                f"and {limit}"
            )


def _energy_cost(move: SpecialMove, fighter: Fighter, usual: int) -> int:
    """With the help of any Super Move Enhancer."""
    cost = usual * (1 + times_of(move.parts, "Increased Super Energy Cost"))
    cost //= 2 if move.has("Decreased Super Energy Cost") else 1
    enhanced = any(other.enhances_super == move.name for other in fighter.moves)
    return max(0, cost - _ENHANCER_ENERGY) if enhanced else cost
