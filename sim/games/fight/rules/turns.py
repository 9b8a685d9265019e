"""One turn ("Turn Sequence for the Main Combat System")."""

from sim.engine.bitsets import lowest
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.appraisal import size_up
from sim.games.fight.board.journal import log, used
from sim.games.fight.board.ladder import D6, D12
from sim.games.fight.board.rolls import restart_dice, toss
from sim.games.fight.board.status import on_stage
from sim.games.fight.elements import Element
from sim.games.fight.referee.declarations import reserves
from sim.games.fight.rules.actions import act
from sim.games.fight.rules.entrances import clear_turn, take_over
from sim.games.fight.rules.grips import struggle
from sim.games.fight.rules.initiative import buy_sizes, free_sizes, pay_for_sizes, roll_dice
from sim.games.fight.rules.invariants import audit
from sim.games.fight.rules.movement import between, step_freely
from sim.games.fight.rules.proxies import tend_bombs
from sim.games.fight.rules.ties import act_at_once
from sim.games.fight.rules.upkeep import begin_turn, count_turn, end_turn, run_clock, stun_if_due
from sim.games.fight.sheets import has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Event, Manner, Rule

_MOST_SWITCHES = 20  # in a turn, which only a rigged Combo could reach


@rare_rule
def _bombs_go_off(bout: Bout, a: Fighter, b: Fighter) -> None:
    first, second = (b, a) if a.bomb_count and b.bomb_count and not toss(bout, a) else (a, b)
    tend_bombs(bout, first, second)
    tend_bombs(bout, second, first)


@rare_rule
def _after_the_dice(bout: Bout, me: Fighter, foe: Fighter) -> None:
    if me.invisible and not has(me.sheet.moves[me.invisible], Element.MAINTAIN_EFFECT):
        me.invisible = 0
    if me.illusion_steps and not me.grip and not foe.grip and not me.prone:
        step_freely(bout, me, foe, between(-me.illusion_steps, me.illusion_steps))
        me.moved = False
    me.illusion_steps = 0
    if me.grip:
        struggle(bout, me, foe)


@rule
def _roll_for_both(bout: Bout, a: Fighter, b: Fighter) -> None:
    """Neither reads what the other spends."""
    first_a, second_a = free_sizes(bout, a, b)
    first_b, second_b = free_sizes(bout, b, a)
    one_a, other_a = buy_sizes(bout, a, b, first_a, second_a)
    one_b, other_b = buy_sizes(bout, b, a, first_b, second_b)
    pay_for_sizes(bout, a, first_a + one_a, second_a + other_a, one_a + other_a)
    pay_for_sizes(bout, b, first_b + one_b, second_b + other_b, one_b + other_b)
    roll_dice(bout, a, b, first_a + one_a, second_a + other_a, True)
    roll_dice(bout, b, a, first_b + one_b, second_b + other_b, True)
    leader = a.id if a.initiative > b.initiative else b.id
    bout.leader = -1 if a.initiative == b.initiative else leader
    if a.invisible | a.illusion_steps | a.grip | b.invisible | b.illusion_steps | b.grip:
        drawn = bout.leader < 0 and (a.illusion_steps | b.illusion_steps) != 0
        slower, faster = (b, a) if (toss(bout, a) if drawn else bout.leader == a.id) else (a, b)
        _after_the_dice(bout, slower, faster)
        _after_the_dice(bout, faster, slower)


@rare_rule
def _tag_in(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """The newcomer rolls with no Fighting Spirit, and has an action of his own."""
    partner, bonus = bout.fighters[bout.sides[me.side].next_up], me.tag_bonus
    if not me.struck:
        end_turn(bout, me, foe)
    if me.struck or me.life == 0:
        bout.sides[me.side].next_up, me.tag_bonus = -1, 0
        return
    clear_turn(partner)
    take_over(bout, me, partner, foe)
    used(bout, partner, Rule.SWITCH, 0)
    first, second = min(D6 + partner.basics.initiative, D12), min(D6 + partner.basics.control, D12)
    roll_dice(bout, partner, foe, first, second, False)
    at_once = foe.acted or partner.initiative > foe.initiative
    partner.tag_bonus = bonus if bonus < 0 or at_once else 0


@rule
def _take_actions(bout: Bout) -> None:
    for _ in range(_MOST_SWITCHES + 4):
        a, b = on_stage(bout, 0), on_stage(bout, 1)
        if a.life == 0 or b.life == 0:
            return
        if bout.sides[0].next_up >= 0 or bout.sides[1].next_up >= 0:
            both = bout.sides[0].next_up >= 0 and bout.sides[1].next_up >= 0
            a_leaves = toss(bout, a) if both else bout.sides[0].next_up >= 0
            leaving, staying = (a, b) if a_leaves else (b, a)
            _tag_in(bout, leaving, staying)
            continue
        if a.acted and b.acted:
            return
        a_due, b_due = not a.acted and not a.holding, not b.acted and not b.holding
        if a_due and b_due and a.initiative == b.initiative:
            act_at_once(bout, a, b)
            continue
        if a_due and b_due:
            a_due = a.initiative > b.initiative
        elif not a_due and not b_due:
            a_due = not a.acted
        act(bout, a if a_due else b, b if a_due else a, Manner.ACTION)


@rare_rule
def replace_fallen(bout: Bout, side: int) -> None:
    """In a tag team the next in order enters as the turn ends."""
    me = on_stage(bout, side)
    if me.life == 0 and reserves(bout, me):
        bout.sides[side].fallen |= 1 << me.id
        partner = bout.fighters[lowest(reserves(bout, me))]
        clear_turn(partner)
        take_over(bout, me, partner, on_stage(bout, 1 - side))


@rare_rule
def _after_a_fall(bout: Bout, fallen: Fighter, other: Fighter) -> None:
    """If the round goes on, the other's turn ends as usual."""
    if other.life and reserves(bout, fallen):
        end_turn(bout, other, fallen)


@rule
def play_turn(bout: Bout) -> None:
    a, b = on_stage(bout, 0), on_stage(bout, 1)
    bout.turn, bout.round_turn = bout.turn + 1, bout.round_turn + 1
    restart_dice(bout)
    log(bout, Event.TURN, a, bout.round_turn, bout.rules.clock - bout.elapsed, 0)
    for side in range(2):
        bout.sides[side].switched, bout.sides[side].next_up = False, -1
        begin_turn(bout, on_stage(bout, side))
    size_up(bout, a, b)
    stun_if_due(bout, a)
    stun_if_due(bout, b)
    if a.bomb_count or b.bomb_count:
        _bombs_go_off(bout, a, b)
    if a.life and b.life:
        _roll_for_both(bout, a, b)
        _take_actions(bout)
    a, b = on_stage(bout, 0), on_stage(bout, 1)
    count_turn(bout, a)
    count_turn(bout, b)
    bout.momentum = bout.leader if bout.leader >= 0 and bout.fighters[bout.leader].landed else -1
    if a.life and b.life:
        end_turn(bout, a, b)
        end_turn(bout, b, a)
    elif bout.rules.tag:
        _after_a_fall(bout, b if a.life else a, a if a.life else b)
    if bout.rules.tag:
        replace_fallen(bout, 0)
        replace_fallen(bout, 1)
        a, b = on_stage(bout, 0), on_stage(bout, 1)
    if a.life and b.life:
        run_clock(bout, a, b)
    if bout.rules.audit:
        audit(bout, a, b)
        audit(bout, b, a)
