"""When the fight is over ("Ending the Game", "Nerve")."""

from sim.engine.bitsets import count
from sim.engine.jit import rule
from sim.games.streetfight.board.status import prone
from sim.games.streetfight.rules import nerve
from sim.games.streetfight.state import Battle
from sim.games.streetfight.terms import NOBODY, Ending


@rule
def _is_beaten(battle: Battle, side: int, to_the_last: bool) -> bool:
    roster = battle.sides[side].roster
    if to_the_last:
        return not roster & ~(battle.out | battle.knocked_out | battle.lost_nerve)
    return 2 * count(roster & (battle.out | prone(battle) | battle.lost_nerve)) >= count(roster)


@rule
def end(battle: Battle, ending: int, a_lost: bool, b_lost: bool) -> None:
    battle.ending = ending
    battle.winner = NOBODY if a_lost == b_lost else 1 if a_lost else 0


@rule
def take_count(battle: Battle) -> None:
    """After each part of a turn. If both sides are beaten at once, it is a draw."""
    tested = battle.book.options.nerve
    if tested and nerve.gone_down(battle):
        nerve.count_the_fallen(battle)
    to_the_last = tested and battle.book.rulings.nerve_changes_the_ending
    a_lost, b_lost = _is_beaten(battle, 0, to_the_last), _is_beaten(battle, 1, to_the_last)
    if a_lost or b_lost:
        end(battle, Ending.NOBODY_WILLING if to_the_last else Ending.HALF_DOWN, a_lost, b_lost)


@rule
def end_the_round(battle: Battle) -> None:
    """The book has no time limit."""
    battle.quiet_rounds += 1
    if battle.rounds >= battle.book.rulings.round_limit:
        end(battle, Ending.ROUND_LIMIT, False, False)
    elif battle.quiet_rounds >= battle.book.rulings.stalemate_rounds:
        end(battle, Ending.STALEMATE, False, False)
