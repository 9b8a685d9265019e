"""Rounds, and who wins the match ("Combat Sequence", "Team Combat").

A drawn round counts for both sides. In a relay, each duel is a round.
"""

from sim.engine.bitsets import lowest
from sim.engine.jit import rare_rule, rule
from sim.games.fight.board.journal import log
from sim.games.fight.board.standing import unsettle
from sim.games.fight.board.status import on_stage
from sim.games.fight.rules.entrances import choose_super, read_stance, renew
from sim.games.fight.rules.turns import play_turn
from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Ending, Event, Tally

DRAW = -1
_TALLIES = len(Tally)


@rule
def team_of(bout: Bout, side: int) -> int:
    return (1 << bout.sides[side].members) - 1 << side * MAX_TEAM


@rule
def _spirit_to_begin(bout: Bout, me: Fighter) -> int:
    fresh = bout.round_number == 0 or bout.rulings.spirit_refills
    return me.sheet.fighting_spirit if fresh else me.spirit


@rule
def muster(bout: Bout) -> None:
    """Both teams at full strength."""
    for side in range(2):
        bout.sides[side].active, bout.sides[side].fallen = side * MAX_TEAM, 0
        for number in range(side * MAX_TEAM, side * MAX_TEAM + bout.sides[side].members):
            me = bout.fighters[number]
            renew(bout, me, me.sheet.life_bar, _spirit_to_begin(bout, me))


@rule
def open_match(bout: Bout) -> None:
    bout.round_number = bout.turn = bout.activations = 0
    for side in range(2):
        bout.sides[side].rounds_won = 0
        for number in range(side * MAX_TEAM, side * MAX_TEAM + bout.sides[side].members):
            for tally in range(_TALLIES):
                bout.fighters[number].tally[tally] = 0
        if bout.sides[side].members > 1:
            unsettle(bout)  # notes that were made in mid-turn must not reach the next match
    muster(bout)


@rule
def open_round(bout: Bout) -> None:
    a, b = on_stage(bout, 0), on_stage(bout, 1)
    bout.round_number, bout.round_turn, bout.elapsed = bout.round_number + 1, 0, 0
    bout.ending, bout.first_hit_made, bout.leader, bout.momentum = Ending.PLAYING, False, -1, -1
    a.x, a.facing, b.x, b.facing = 0, 1, bout.rules.opening_range, -1
    log(bout, Event.ROUND, a, bout.round_number, 0, 0)
    for side in range(2):
        foe = on_stage(bout, 1 - side)
        read_stance(bout, on_stage(bout, side), foe)
        for number in range(side * MAX_TEAM, side * MAX_TEAM + bout.sides[side].members):
            if bout.fighters[number].index.supers:
                choose_super(bout, bout.fighters[number], foe)


@rule
def _life_of(bout: Bout, side: int) -> tuple[int, int]:
    """What is left and the whole, of a tag team or else of the Fighter on the stage."""
    if not bout.rules.tag:
        return on_stage(bout, side).life, on_stage(bout, side).sheet.life_bar
    left = whole = 0
    for number in range(side * MAX_TEAM, side * MAX_TEAM + bout.sides[side].members):
        left, whole = (
            left + bout.fighters[number].life,
            whole + bout.fighters[number].sheet.life_bar,
        )
    return left, whole


@rule
def judge(bout: Bout) -> None:
    a, b = on_stage(bout, 0), on_stage(bout, 1)
    if a.life and b.life and bout.elapsed < bout.rules.clock:
        return
    (left_a, whole_a), (left_b, whole_b) = _life_of(bout, 0), _life_of(bout, 1)
    lead = left_a * whole_b - left_b * whole_a
    bout.winner = DRAW if lead == 0 else 0 if lead > 0 else 1
    bout.ending = Ending.TIME if a.life and b.life else Ending.KNOCK_OUT
    bout.ending = bout.ending if a.life or b.life else Ending.DOUBLE_KNOCK_OUT
    log(bout, Event.ROUND_ENDS, a, bout.ending, bout.winner, 0)


@rare_rule
def _pass_the_baton(bout: Bout) -> bool:
    """After a duel of a relay. Returns whether there is another, and settles the winner if not."""
    standing = 0
    for side in range(2):
        team, me = bout.sides[side], on_stage(bout, side)
        team.fallen |= 1 << me.id if bout.winner != side else 0
        standing |= 1 << side if team_of(bout, side) & ~team.fallen else 0
    if standing != 3:
        bout.winner = lowest(standing)
        return False
    for side in range(2):
        team, me = bout.sides[side], on_stage(bout, side)
        if bout.winner == side:
            rested = me.sheet.power_level + max(bout.rules.clock - bout.elapsed, 0) // 10
            renew(bout, me, min(me.life + rested, me.sheet.life_bar), _spirit_to_begin(bout, me))
        else:
            team.active = lowest(team_of(bout, side) & ~team.fallen)
    return True


@rule
def play_match(bout: Bout) -> None:
    open_match(bout)
    relay = not bout.rules.tag and bout.sides[0].members + bout.sides[1].members > 2
    while True:
        open_round(bout)
        while bout.ending == Ending.PLAYING:
            play_turn(bout)
            judge(bout)
        if relay and _pass_the_baton(bout):
            continue
        done = 0
        for side in range(2):
            bout.sides[side].rounds_won += 1 if bout.winner != 1 - side else 0
            done |= 1 << side if bout.sides[side].rounds_won >= bout.rules.rounds_to_win else 0
        if done:
            bout.winner = DRAW if done == 3 else lowest(done)
            return
        muster(bout)
