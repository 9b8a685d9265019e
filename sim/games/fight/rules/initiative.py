"""Sizing and rolling the dice for Initiative and Control ("Initiative")."""

from sim.engine.bitsets import only_if
from sim.engine.jit import rare_rule, rule
from sim.games.fight.ai.outlook import price_of_spirit
from sim.games.fight.ai.spirit import advise_past_twelve, prefers_initiative, share_sizes
from sim.games.fight.board.choices import pick
from sim.games.fight.board.journal import log, used
from sim.games.fight.board.ladder import D6, D12
from sim.games.fight.board.rolls import roll_size
from sim.games.fight.board.status import boost_limit, style_of
from sim.games.fight.elements import Element
from sim.games.fight.referee.harm import control_after_hit_stun
from sim.games.fight.rules.conditions import lose_action
from sim.games.fight.sheets import has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import Choice, Event, Purpose, Rule

_INITIATIVE, _CONTROL = 1, 2
_HEAD_START = 2  # die sizes, for a Slow Startup move or a Sustained Hold


@rule
def _carried(me: Fighter, die: int) -> int:
    total = only_if(me.critical_hit == die, 2) + only_if(me.fast_recovery == die, 1)
    return total - only_if(me.slow_recovery == die, 1)


@rare_rule
def _cash_in(bout: Bout, me: Fighter, foe: Fighter, first: int, second: int) -> tuple[int, int]:
    """What Await Opening has banked, unless he means to wait again. The rest becomes Accuracy."""
    if pick(bout, me, Choice.KEEP_WAITING, 0, 1, 0):
        return first, second
    room, other_room = max(D12 - first, 0), max(D12 - second, 0)
    sizes = min(me.awaited, room + other_room)
    advised = share_sizes(bout, me, foe, first, second, sizes, -1.0)[0]
    taken = pick(bout, me, Choice.GAINS, max(sizes - other_room, 0), min(sizes, room), advised)
    me.awaited, me.awaited_accuracy = 0, me.awaited_accuracy + me.awaited - sizes
    return first + taken, second + sizes - taken


@rule
def free_sizes(bout: Bout, me: Fighter, foe: Fighter) -> tuple[int, int]:
    """His two dice before Fighting Spirit. What the last turn left him is used up."""
    first = D6 + me.basics.initiative + me.next_initiative + _carried(me, _INITIATIVE)
    second = D6 + me.basics.control + me.next_control + _carried(me, _CONTROL)
    first -= 1 if me.entangled else 0
    if me.startup or (me.grip and has(me.sheet.moves[me.grip], Element.SUSTAINED_HOLD)):
        first += _HEAD_START
    if foe.invisible:
        hindrance = foe.sheet.moves[foe.invisible].hindrance
        first, second = first - hindrance.initiative, second - hindrance.control
    gains, losses = max(me.next_gains, 0), me.offense_streak + (1 if me.harried else 0)
    if gains:
        advised = gains if prefers_initiative(bout, me, foe, first, second) else 0
        taken = pick(bout, me, Choice.GAINS, 0, gains, advised)
        first, second = first + taken, second + gains - taken
    if losses:
        advised = 0 if prefers_initiative(bout, me, foe, first - 1, second - 1) else losses
        taken = pick(bout, me, Choice.LOSSES, 0, losses, advised)
        first, second = first - taken, second - losses + taken
    if me.awaited:
        first, second = _cash_in(bout, me, foe, first, second)
    me.next_initiative = me.next_control = me.next_gains = 0
    me.critical_hit = me.fast_recovery = me.slow_recovery = 0
    me.harried = me.entangled = False
    return max(0, min(first, D12)), max(0, min(second, D12))


@rule
def buy_sizes(bout: Bout, me: Fighter, foe: Fighter, first: int, second: int) -> tuple[int, int]:
    """How many for each die. They are not yet paid for, so that the opponent cannot tell."""
    most = 0 if me.offense_streak else boost_limit(bout, me, 0)
    one = other = 0
    if most:
        price = price_of_spirit(bout, me, foe)
        one, other = share_sizes(bout, me, foe, first, second, most, price)
        one = pick(bout, me, Choice.INITIATIVE, 0, min(most, D12 - first), one)
        other = pick(bout, me, Choice.CONTROL, 0, min(most - one, D12 - second), other)
    return one, other


@rule
def pay_for_sizes(bout: Bout, me: Fighter, first: int, second: int, bought: int) -> None:
    me.spirit -= bought
    log(bout, Event.DIE_SIZES, me, first, second, bought)


@rare_rule
def _past_twelve(bout: Bout, me: Fighter, foe: Fighter) -> None:
    """He buys it at once, and not as he declares a move."""
    most = boost_limit(bout, me, 0)
    bought = pick(bout, me, Choice.PAST_TWELVE, 0, most, advise_past_twelve(bout, me, foe, most))
    me.spirit, me.control = me.spirit - bought, me.control + bought
    if bought:
        used(bout, me, Rule.CONTROL_PAST_TWELVE, bought)


@rule
def roll_dice(bout: Bout, me: Fighter, foe: Fighter, first: int, second: int, spends: bool) -> None:
    me.initiative = roll_size(bout, me, Purpose.INITIATIVE, first, 1)
    me.initiative += 1 if bout.momentum == me.id else 0
    rolled = roll_size(bout, me, Purpose.INITIATIVE, second, 1)
    me.control = rolled + style_of(me).control_bonus
    if rolled == 12 and spends:
        _past_twelve(bout, me, foe)
    if me.hit_stunned:
        me.control = control_after_hit_stun(bout, me)
    log(bout, Event.INITIATIVE, me, me.initiative, me.control, 0)
    if me.control == 0 and not me.prone and not me.stun_actions:
        lose_action(bout, me)


@rare_rule
def roll_off(bout: Bout, me: Fighter, foe: Fighter) -> bool:
    """A special Initiative roll, again on a tie. True if he wins it."""
    first, other = _roll_off_size(bout, me, foe), _roll_off_size(bout, foe, me)
    while True:
        mine = roll_size(bout, me, Purpose.CHECK, first, 1)
        his = roll_size(bout, foe, Purpose.CHECK, other, 1)
        log(bout, Event.ROLL_OFF, me, mine, his, 0)
        if mine != his:
            return mine > his


@rare_rule
def _roll_off_size(bout: Bout, me: Fighter, foe: Fighter) -> int:
    size = D6 + me.basics.initiative
    most = max(0, min(boost_limit(bout, me, me.attack.fee if me.holding else 0), D12 - size))
    advised = share_sizes(bout, me, foe, size, D12, most, price_of_spirit(bout, me, foe))[0]
    bought = pick(bout, me, Choice.ROLL_OFF, 0, most, advised)
    me.spirit -= bought
    return max(size + bought, 1)
