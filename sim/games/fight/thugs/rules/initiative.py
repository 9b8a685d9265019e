"""The dice that begin a turn ("Thug Initiative and Control")."""

from sim.engine.bitsets import holds, lowest, members, only_if
from sim.engine.jit import rule
from sim.games.fight.board.choices import pick
from sim.games.fight.board.journal import log, used
from sim.games.fight.board.ladder import D6, D12, sides_of
from sim.games.fight.board.rolls import roll_size
from sim.games.fight.board.status import boost_limit, is_helpless, policy_of, style_of
from sim.games.fight.elements import Element, Quality
from sim.games.fight.sheets import has
from sim.games.fight.state import Bout, Fighter
from sim.games.fight.terms import QUALITY, Choice, Event, Purpose, Rule
from sim.games.fight.thugs.ai.worth import price_of_spirit, total_threat, usual_worth
from sim.games.fight.thugs.rules.blows import EXPERTISE
from sim.games.fight.thugs.stage import enjoys, occupied, place_of, thugs_at, thugs_left
from sim.games.fight.thugs.state import Scene
from sim.games.fight.thugs.terms import Ask, Expertise, ThugEvent

_INITIATIVE, _CONTROL = 1, 2
_HEAD_START = 2  # die sizes, for a Slow Startup move


@rule
def _carried(me: Fighter, die: int) -> int:
    """What the last turn left on that die, which is used up."""
    total = only_if(me.critical_hit == die, 2) + only_if(me.fast_recovery == die, 1)
    total -= only_if(me.slow_recovery == die, 1)
    if die == _CONTROL:
        return total + me.next_control
    return total + me.next_initiative - only_if(me.entangled, 1)


@rule
def _forget(me: Fighter) -> None:
    me.next_initiative = me.next_control = me.next_gains = 0
    me.critical_hit = me.fast_recovery = me.slow_recovery = 0
    me.harried = me.entangled = False


@rule
def _free_sizes(bout: Bout, me: Fighter) -> tuple[int, int]:
    """Against Thugs, Control is the die that the AI would rather keep."""
    first = D6 + me.basics.initiative + _carried(me, _INITIATIVE)
    first += _HEAD_START if me.startup else 0
    second = D6 + me.basics.control + _carried(me, _CONTROL)
    gains, losses = max(me.next_gains, 0), me.offense_streak + (1 if me.harried else 0)
    if gains:
        taken = pick(bout, me, Choice.GAINS, 0, gains, 0)
        first, second = first + taken, second + gains - taken
    if losses:
        taken = pick(bout, me, Choice.LOSSES, 0, losses, losses)
        first, second = first - taken, second - losses + taken
    if me.awaited and not pick(bout, me, Choice.KEEP_WAITING, 0, 1, 0):
        room, other_room = max(D12 - first, 0), max(D12 - second, 0)
        sizes = min(me.awaited, room + other_room)
        least = max(sizes - other_room, 0)
        taken = pick(bout, me, Choice.GAINS, least, min(sizes, room), least)
        me.awaited, me.awaited_accuracy = 0, me.awaited_accuracy + me.awaited - sizes
        first, second = first + taken, second + sizes - taken
    _forget(me)
    return max(0, min(first, D12)), max(0, min(second, D12))


@rule
def _repaying(gain: float, price: float, size: int, most: int) -> int:
    """The die sizes that are worth buying, if each brings `gain` over the die's sides."""
    sizes = 0
    while sizes < most and gain / (sides_of(size + sizes) + 2) > price:
        sizes += 1
    return sizes


@rule
def _buy_sizes(bout: Bout, scene: Scene, me: Fighter, first: int, second: int) -> tuple[int, int]:
    most, one, other = 0 if me.offense_streak else boost_limit(bout, me, 0), 0, 0
    if most:
        policy, price = policy_of(bout, me), price_of_spirit(bout, scene, me)
        actions, thugs = 1 + me.sheet.thug_thrashing, thugs_at(bout, lowest(occupied(bout)))
        ending = 1.0 if thugs_left(bout, scene) <= actions else 0.2
        gain = policy.initiative_worth * ending * total_threat(bout, scene, me)
        room = min(most, D12 - first)
        one = pick(bout, me, Choice.INITIATIVE, 0, room, _repaying(gain, price, first, room))
        gain = policy.control_worth * actions * usual_worth(bout, scene, me, thugs)
        gain *= 0.0 if is_helpless(me) else 0.5 if me.sheet.combo >= 4 else 0.3
        room = min(most - one, D12 - second)
        other = pick(bout, me, Choice.CONTROL, 0, room, _repaying(gain, price, second, room))
        me.spirit -= one + other
    log(bout, Event.DIE_SIZES, me, first + one, second + other, one + other)
    return first + one, second + other


@rule
def _roll_for_fighter(bout: Bout, scene: Scene, me: Fighter) -> None:
    first, second = _free_sizes(bout, me)
    first, second = _buy_sizes(bout, scene, me, first, second)
    scene.expertise, favoured = holds(scene.experts, me.id), int(Expertise.ATTACK)
    if scene.expertise:
        advised = Expertise.CONTROL if me.sheet.combo >= 4 else Expertise.ATTACK
        favoured = pick(bout, me, Ask.EXPERT, Expertise.ATTACK, Expertise.CONTROL, advised)
    if favoured != Expertise.ATTACK:
        scene.expertise = False
        used(bout, me, QUALITY + Quality.WEAPON_EXPERT, EXPERTISE)
    bonus = only_if(bout.momentum == me.id, 1) + only_if(
        favoured == Expertise.INITIATIVE, EXPERTISE
    )
    me.initiative = roll_size(bout, me, Purpose.INITIATIVE, first, 1) + bonus
    rolled = roll_size(bout, me, Purpose.INITIATIVE, second, 1)
    me.control = rolled + style_of(me).control_bonus
    me.control += only_if(favoured == Expertise.CONTROL, EXPERTISE)
    if rolled == 12:
        bought = pick(bout, me, Choice.PAST_TWELVE, 0, boost_limit(bout, me, 0), 0)
        me.spirit, me.control = me.spirit - bought, me.control + bought
        if bought:
            used(bout, me, Rule.CONTROL_PAST_TWELVE, bought)
    log(bout, Event.INITIATIVE, me, me.initiative, me.control, bonus)


@rule
def roll_initiative(bout: Bout, scene: Scene, me: Fighter) -> None:
    _roll_for_fighter(bout, scene, me)
    bout.leader, highest = me.id, me.initiative
    veil = me.sheet.moves[me.invisible]  # the Basic Move, which hinders nobody, if he can be seen
    me.invisible = only_if(has(veil, Element.MAINTAIN_EFFECT), me.invisible)
    for slot in members(occupied(bout)):
        thugs = thugs_at(bout, slot)
        size = place_of(scene, thugs).group.initiative + _carried(thugs, _INITIATIVE)
        size += only_if(enjoys(scene, thugs, ThugEvent.PLENTY_OF_ROOM), 1)
        size = max(0, min(size - only_if(thugs.harried, 1) - veil.hindrance.initiative, D12))
        _forget(thugs)
        bonus = only_if(bout.momentum == thugs.id, 1)
        thugs.initiative = roll_size(bout, thugs, Purpose.INITIATIVE, size, 1) + bonus
        log(bout, Event.INITIATIVE, thugs, thugs.initiative, size, bonus)
        if thugs.initiative >= highest:
            bout.leader = thugs.id if thugs.initiative > highest else -1
            highest = thugs.initiative
