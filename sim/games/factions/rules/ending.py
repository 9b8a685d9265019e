"""When the fight is over. The book has no morale and no time limit, so all of this is ours."""

from sim.engine.jit import rule
from sim.games.factions.state import Battle
from sim.games.factions.terms import NOBODY, Ending


@rule
def take_count(battle: Battle) -> None:
    """A side with nobody still fighting has lost. If both have, it is a draw."""
    a_stands, b_stands = battle.up & battle.sides[0].roster, battle.up & battle.sides[1].roster
    if not (a_stands and b_stands):
        battle.ending = Ending.ALL_DOWN
        battle.winner = 0 if a_stands else 1 if b_stands else NOBODY


@rule
def watch_the_clock(battle: Battle) -> None:
    battle.quiet_rounds += 1
    if battle.rounds >= battle.book.rulings.round_limit:
        battle.ending = Ending.ROUND_LIMIT
    elif battle.quiet_rounds > battle.book.rulings.stalemate_rounds:
        battle.ending = Ending.STALEMATE
