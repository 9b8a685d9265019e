"""A whole match, turn by turn, and its ending ("Roll Initiative", "End of the Game")."""

from sim.engine.bitsets import count, lowest, members
from sim.engine.dice import any_of, start_turn, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.ai import player
from sim.games.kungfu.ai.appraisals import passed_over
from sim.games.kungfu.board.conduct import count_turns
from sim.games.kungfu.board.journal import log
from sim.games.kungfu.board.sight import refresh_sight
from sim.games.kungfu.board.status import acting_models
from sim.games.kungfu.hooks import scenario as scene_hooks
from sim.games.kungfu.hooks import turn as hooks
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.player_terms import Conduct, Tactic
from sim.games.kungfu.plots import plot_rules
from sim.games.kungfu.rules.activation import activate
from sim.games.kungfu.rules.drawing import draw_scenario
from sim.games.kungfu.rules.free_actions import free_action
from sim.games.kungfu.rules.invariants import audit
from sim.games.kungfu.rules.morale import aftermath
from sim.games.kungfu.rules.opening import choose_attacker, deploy_next, roll_off
from sim.games.kungfu.rules.terrain import lay_out
from sim.games.kungfu.rules.third_turn import roll_and_rampage, third_turn
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import MAX_GANGS, MAX_IDS, NOBODY, TABLE, Action, Ending, Purpose
from sim.games.kungfu.twists import undead


@rule
def open_match(battle: Battle) -> None:
    choose_attacker(battle)
    draw_scenario(battle)
    lay_out(battle)
    if battle.scene.on:
        plot_rules.set_up(battle)
    battle.deploying = battle.attacker


@rule
def step(battle: Battle) -> None:
    """Deploy one model, or play one call and all that follows it, up to the next.

    Between steps the battle is all the state that there is, so a copy of it can be played on.
    """
    if battle.deploying != NOBODY:
        deploy_next(battle)
        if battle.deploying == NOBODY:
            _begin_play(battle)
    elif not answer_call(battle):
        end_turn(battle)
        _hand_over(battle)
    battle.mind.plan.tactic = Tactic.AS_ADVISED


@rule
def _begin_play(battle: Battle) -> None:
    if battle.scene.on:
        scene_hooks.on_match_start(battle)
    hooks.on_match_start(battle)
    audit(battle)
    number = _draw_card(battle, 0) if _uses_cards(battle) else roll_off(battle, True) * MAX_GANGS
    battle.first = number // MAX_GANGS
    if battle.ending == Ending.PLAYING:
        begin_turn(battle, number)


@rule
def _hand_over(battle: Battle) -> None:
    last = battle.acting_player
    if battle.ending == Ending.PLAYING and battle.turn % count(battle.playing) == 0:
        _end_round(battle)
    if battle.ending == Ending.PLAYING:
        begin_turn(
            battle, _draw_card(battle, 1 << last) if _uses_cards(battle) else MAX_GANGS - last
        )


@rule
def _uses_cards(battle: Battle) -> bool:
    return count(battle.playing) > 2


@rare_rule
def _draw_card(battle: Battle, last: int) -> int:
    """ "Appendix 1". After a reshuffle, the gang in the set `last` may not act again."""
    if battle.deck == 0:
        battle.deck = battle.playing
    number = any_of(battle.dice, stream_of(TABLE, Purpose.ACTIVATION), battle.deck & ~last)
    battle.deck &= ~(1 << number)
    return number


@rule
def _end_round(battle: Battle) -> None:
    """The book sets no limit, and two gangs could hide from each other for ever."""
    if battle.scene.on:
        third_turn(battle)
        if battle.ending != Ending.PLAYING:
            return
    if rounds(battle) >= battle.rulings.round_limit:
        battle.ending = Ending.ROUND_LIMIT
    elif battle.quiet_turns >= count(battle.playing) * battle.rulings.quiet_rounds:
        battle.ending = Ending.STALEMATE


@rule
def rounds(battle: Battle) -> int:
    """A round is a turn for each gang."""
    gangs = count(battle.playing)
    return (battle.turn + gangs - 1) // gangs


@rule
def begin_turn(battle: Battle, number: int) -> None:
    battle.turn += 1
    battle.acting, battle.acting_player = number // MAX_GANGS, number
    start_turn(battle.dice, battle.turn)
    log(battle, Event.TURN, NOBODY, number, rounds(battle), 0)
    now, own = battle.now, acting_models(battle)
    now.distracted &= ~own
    now.revealed &= ~own
    now.done_reacting = now.has_struck = 0
    hooks.on_turn_start(battle)
    if battle.fallen | battle.morale_due or battle.scene.on:
        aftermath(battle)
    now.waiting = acting_models(battle) & now.in_play & ~now.slumped
    refresh_sight(battle)
    for i in range(MAX_IDS):
        battle.sight.at_turn_start[i] = battle.sight.now[i]
    player.begin_turn(battle)
    now.attacked = False


@rule
def answer_call(battle: Battle) -> bool:
    """Returns whether the turn goes on."""
    if battle.now.waiting & battle.now.in_play == 0:
        return False
    call = player.next_call(battle, battle.acting)
    if call.group == 0:
        log(battle, Event.PASS, NOBODY, battle.acting_player, 0, 0)
        count_turns(battle, battle.now.waiting & battle.now.in_play, Conduct.IDLE)
        return False
    if call.order.action != Action.DONE:
        free_action(battle, battle.models[lowest(call.group & battle.now.waiting)], call.order)
        goes_on = True
    else:
        goes_on = activate(battle, call.group, call.dice, call.motivated)
    if battle.scene.guest.due:
        _let_the_vampire_out(battle)
    left = battle.now.waiting & battle.now.in_play
    if battle.ending == Ending.PLAYING and not goes_on:
        unwanted = left & passed_over(battle)
        count_turns(battle, unwanted, Conduct.IDLE)
        count_turns(battle, left & ~unwanted, Conduct.CUT_OFF)
    return goes_on and left != 0 and battle.ending == Ending.PLAYING


@rule
def end_turn(battle: Battle) -> None:
    for i in members(battle.now.waiting):
        battle.models[i].banked_dice = 0  # they were for this turn
        battle.models[i].gifts.offered_dice = 0
    if battle.ending == Ending.PLAYING:
        hooks.on_turn_end(battle)
        aftermath(battle)
    battle.quiet_turns = 0 if battle.now.attacked else battle.quiet_turns + 1


@rare_rule
def _let_the_vampire_out(battle: Battle) -> None:
    if battle.ending == Ending.PLAYING:
        vampire = undead.wake_vampire(battle)
        aftermath(battle)
        battle.activations += 1
        roll_and_rampage(battle, vampire)
