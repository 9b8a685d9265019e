"""A whole match, turn by turn, and its ending ("Roll Initiative", "End of the Game")."""

from sim.engine.bitsets import lowest, members
from sim.engine.dice import start_turn
from sim.engine.jit import rule
from sim.games.kungfu.ai import player
from sim.games.kungfu.board.journal import log
from sim.games.kungfu.board.sight import refresh_sight
from sim.games.kungfu.hooks import turn as hooks
from sim.games.kungfu.rules.activation import activate
from sim.games.kungfu.rules.free_actions import free_action
from sim.games.kungfu.rules.invariants import audit
from sim.games.kungfu.rules.morale import aftermath
from sim.games.kungfu.rules.opening import choose_attacker, deploy, roll_off
from sim.games.kungfu.rules.terrain import lay_out
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import MAX_IDS, NOBODY, Action, Ending, Event


@rule
def play(battle: Battle) -> None:
    choose_attacker(battle)
    lay_out(battle)
    deploy(battle)
    hooks.on_match_start(battle)
    audit(battle)
    side = battle.first = roll_off(battle, True)
    while battle.ending == Ending.PLAYING:
        take_turn(battle, side)
        side = 1 - side
        if battle.ending == Ending.PLAYING and side == battle.first:
            _check_time(battle)


@rule
def _check_time(battle: Battle) -> None:
    """The book sets no limit, and two gangs could hide from each other for ever."""
    if rounds(battle) >= battle.rulings.round_limit:
        battle.ending = Ending.ROUND_LIMIT
    elif battle.quiet_turns >= 2 * battle.rulings.quiet_rounds:
        battle.ending = Ending.STALEMATE


@rule
def rounds(battle: Battle) -> int:
    """A round is a turn for each side."""
    return (battle.turn + 1) // 2


@rule
def begin_turn(battle: Battle, side: int) -> None:
    battle.turn += 1
    battle.acting = side
    start_turn(battle.dice, battle.turn)
    log(battle, Event.TURN, NOBODY, side, rounds(battle), 0)
    now, own = battle.now, battle.sides[side].everyone
    now.distracted &= ~own
    now.revealed &= ~own
    now.done_reacting = now.has_struck = 0
    hooks.on_turn_start(battle)
    if battle.fallen | battle.morale_due:
        aftermath(battle)
    now.waiting = battle.sides[side].everyone & now.in_play & ~now.slumped
    refresh_sight(battle)
    for i in range(MAX_IDS):
        battle.sight.at_turn_start[i] = battle.sight.now[i]
    player.begin_turn(battle)


@rule
def take_turn(battle: Battle, side: int) -> None:
    begin_turn(battle, side)
    battle.now.attacked = False
    while battle.ending == Ending.PLAYING and battle.now.waiting & battle.now.in_play:
        call = player.next_call(battle, side)
        if call.group == 0:
            log(battle, Event.PASS, NOBODY, side, 0, 0)
            break
        if call.order.action != Action.DONE:
            free_action(battle, battle.models[lowest(call.group & battle.now.waiting)], call.order)
        elif not activate(battle, call.group, call.dice, call.motivated):
            break
    for i in members(battle.now.waiting):
        battle.models[i].banked_dice = 0  # they were for this turn
        battle.models[i].gifts.offered_dice = 0
    if battle.ending == Ending.PLAYING:
        hooks.on_turn_end(battle)
        aftermath(battle)
    battle.quiet_turns = 0 if battle.now.attacked else battle.quiet_turns + 1


@rule
def points_destroyed(battle: Battle, side: int) -> int:
    """The points of the enemies who are dead, Knocked Out or fled."""
    total = 0
    for i in members(battle.sides[1 - side].roster & ~battle.now.in_play):
        total += battle.models[i].points
    return total


@rule
def winning_side(battle: Battle) -> int:
    """NOBODY in a draw: a time-out, or both sides wiped out at once."""
    standing = battle.now.in_play & ~battle.now.swords
    if battle.ending != Ending.WIPE_OUT or standing == 0:
        return NOBODY
    return battle.models[lowest(standing)].side


@rule
def is_decisive(battle: Battle) -> bool:
    winner = winning_side(battle)
    if winner == NOBODY:
        return False
    won, lost = points_destroyed(battle, winner), points_destroyed(battle, 1 - winner)
    return 100 * (won - lost) >= battle.rules.decisive_percent * max(won, lost)
