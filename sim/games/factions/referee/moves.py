"""How far a Move roll goes ("Rolling Move Within Combat")."""

from sim.engine.jit import rule
from sim.games.factions.numbers import MOVE_ROLLS
from sim.games.factions.state import Battle, Character

CLOSE_ENOUGH = 1.5  # metres from the one whom he moves towards


@rule
def metres_for(battle: Battle, mover: Character, roll: int) -> float:
    charts = battle.book.charts
    metres = charts.move_metres[max(0, min(roll, MOVE_ROLLS - 1))]
    return metres * (0.5 if mover.broken & charts.halves_move else 1.0)
